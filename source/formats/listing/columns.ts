// A list of coordinates with further columns, which is known by their names: "x,y,Remarks".
import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';

const LONGEST_NAMES = 500;
const [X_NAME, Y_NAME] = [/^(x|col(umn)?)$/i, /^(y|row)$/i];
const STATE_NAME = /^(state|status|value|(is_?)?a?live)$/i;
const DEAD = /^(0(\.0*)?|false|no|dead)$/i;

/** Cuts a line of the list down to its x and y. */
export type PairFinder = (line: string) => string;

/** Undefined unless the line names x, y and some other column. */
export function pairFinderFor(heading: string): PairFinder | undefined {
  if (heading.length > LONGEST_NAMES) return undefined;
  const separator = /[,;\t]/.exec(heading)?.[0] ?? ' ';
  const names = fieldsOf(heading, separator);
  const [x, y, state] = [X_NAME, Y_NAME, STATE_NAME].map((name) => names.findIndex((one) => name.test(one)));
  // With only blanks between them, more words than three are a title.
  const isTitle = separator === ' ' && (names.length > 3 || x + y !== 1);
  if (x < 0 || y < 0 || names.findLastIndex(Boolean) < 2 || isTitle) return undefined;

  return (line) => {
    const fields = fieldsOf(line, separator);
    if (DEAD.test(fields[state] ?? '')) {
      throw new LifeError(
        `The column ${quoted(names[state])} says ${quoted(fields[state])}, but every listed cell is alive. Delete the rows of dead cells.`,
      );
    }
    return fields.length > Math.max(x, y) ? `${fields[x]};${fields[y]}` : line.trim();
  };
}

/** A separator between quotation marks is text. */
function fieldsOf(line: string, separator: string): string[] {
  const plain = line.replace(/"([^"]*)"/g, (_, text: string) => text.replaceAll(separator, '_'));
  const fields =
    separator === ' ' ? plain.trim().split(/\s+/, LONGEST_NAMES) : plain.split(separator, LONGEST_NAMES);
  return fields.map((field) => field.trim());
}
