// Does a command's work on each of several patterns, and prints the reports.
import stringWidth from 'string-width';
import { LifeError } from '../../base/errors';
import { withCommas } from '../../base/numerals';
import { printable } from '../../base/text';
import { describeFailure } from '../../terminal/failure';
import { ProgressLine } from '../../terminal/progress';
import { print, printJson, warn } from '../../terminal/standard-streams';
import type { Report, Reporter } from './report';

/** A longer name pushes its own line along, and no other. */
const MAX_NAME_COLUMNS = 40;

/** Prints a line for each pattern as it is done, or one JSON array. One that fails does not stop the others. */
export async function reportOnEach(
  words: readonly string[],
  isJson: boolean | undefined,
  work: (word: string, reporter: Reporter) => Promise<Report>,
): Promise<void> {
  if (words.length === 0)
    warn('There are no pattern files in the folder itself. Its subfolders are not searched.');
  const widthOf = (file: string) => stringWidth(printable(file));
  const columns = Math.min(
    words.reduce((most, file) => Math.max(most, widthOf(file)), 0),
    MAX_NAME_COLUMNS,
  );
  const progress = new ProgressLine();
  const [objects, failed]: [object[], string[]] = [[], []];
  for (const [at, file] of words.entries()) {
    const heading = `Pattern ${withCommas(at + 1)} of ${withCommas(words.length)}`;
    progress.update(() => heading);
    const warnings: string[] = [];
    const reporter = { heading: `${heading}: `, warn: (warning: string) => warnings.push(warning) };
    const { json, line } = await work(file, reporter).catch((failure) => {
      failed.push(file);
      const error = describeFailure(failure).replaceAll('\n', ' ');
      return { json: { error }, line: `Error: ${error}` };
    });

    if (!isJson || warnings.length > 0) progress.erase();
    for (const warning of warnings)
      warn(printable(warning.startsWith(file) ? warning : `${file}: ${warning}`));
    if (isJson) objects.push({ file, ...json });
    else print(`${printable(`${file}${' '.repeat(Math.max(columns - widthOf(file), 0))}  ${line}`)}\n`);
  }
  progress.erase();
  if (isJson) printJson(objects);
  if (failed.length === 0) return;
  const others = failed.length > 1 ? ` and ${withCommas(failed.length - 1)} more` : '';
  throw new LifeError(`${printable(failed[0])}${others} failed, of ${withCommas(words.length)} in all.`);
}
