// A listing that lists the live cells, x and then y.
import { LifeError } from '../../base/errors';
import type { Point } from '../../base/geometry';
import type { Task } from '../../base/task';
import { quoted } from '../../base/text';
import type { Metadata } from '../metadata';
import type { Pattern } from '../pattern';
import { isComment } from '../text/comments';
import type { Cursor, Stretch } from '../text/cursor';
import { AnchoredBuilder, EndMarkCheck, pointAt } from '../text/positions';
import { type PairFinder, pairFinderFor } from './columns';
import { type Line, type ListingHeading, SAMPLE_LINES, SAMPLE_WIDTH, sizesIn } from './heading';
import { isNumeric, pairsIn } from './row';

const COLUMN_NAMES = /^\W*(x|y|rows?|col(?:umn)?s?)\W+(x|y|rows?|col(?:umn)?s?)\W*$/i;
/** A title such as ">10", which passes for a row with a mistake in it. */
const MARKED_NUMBER = /^[^\d\s"([{+-]\s*\d+$/;
const SAMPLE_CHARACTERS = 2 ** 16;
const THREE_CELLS = /^[01](?:[\s,;]*[01]){2,}[\s,;]*$/;

interface CoordinateList extends Stretch {
  /** The numbers above the pairs, which may be a size, a count of cells or a number of generations. */
  readonly numbers: readonly number[];
  /** Which column is which, if they have names. */
  readonly order?: 'xy' | 'yx';
  readonly findPair?: PairFinder;
}

/** Where a listing's list of coordinates starts, if that is what it is. */
export function coordinateListIn(heading: ListingHeading): CoordinateList | undefined {
  const { titles, end } = heading;
  const hasNumberedTitle = MARKED_NUMBER.test(heading.sample[0]?.text ?? '');
  const sample = heading.sample.slice(Number(hasNumberedTitle));
  const firstName = COLUMN_NAMES.exec(titles.at(-1)?.text ?? '')?.[1];
  const order = firstName === undefined ? undefined : /^[xc]/i.test(firstName) ? 'xy' : 'yx';

  if (order && sample.length > 0) return { start: sample[0].position, end, numbers: [], order };

  // A pair belongs to the heading only if lone numbers follow it.
  const isNumbers = (line: Line) => line.text === '0' || (sizesIn(line).length > 0 && !pairsOf(line));
  const skipped = sample.length > 1 && sizesIn(sample[0]).length === 2 && isNumbers(sample[1]) ? 1 : 0;
  const first = sample.findIndex((line, index) => index >= skipped && !isNumbers(line));
  const lines = first < 0 ? [] : sample.slice(first);
  const pairs = lines.flatMap((line) => pairsOf(line) ?? []);
  const otherLines = lines.filter((line) => !pairsOf(line)).length;
  if (pairs.length < 2 + otherLines) return undefined;

  const numbers = sample.slice(0, first).flatMap(sizesIn);
  const hasBlanks = lines.some(({ whole }) => /^ *\t/.test(whole));
  const isHeightKnown = otherLines === 0 && sample.length < SAMPLE_LINES && !hasBlanks;
  const isGrid = !/[[({]/.test(lines[0].text) && couldBeGrid(pairs, numbers, isHeightKnown);
  return isGrid ? undefined : { start: lines[0].position, end, numbers };
}

/**
 * Where a list with further columns starts. Its rows may hold words, so the heading cannot tell them from titles. Three
 * columns of only 0 and 1 are a grid, whatever they are called, and its size may come first.
 */
export function listWithColumnsIn(cursor: Cursor, { end }: ListingHeading): CoordinateList | undefined {
  const lines: Line[] = [];
  for (const whole of cursor.lines(0, Math.min(cursor.text.length, SAMPLE_CHARACTERS))) {
    const text = whole.trim().slice(0, SAMPLE_WIDTH);
    if (text && !isComment(text)) lines.push({ text, whole, position: cursor.position });
    if (lines.length === 2 * SAMPLE_LINES) break;
  }
  for (const [index, { whole, position }] of lines.entries()) {
    const findPair = pairFinderFor(whole);
    const rows = findPair ? lines.slice(index + 1) : [];
    const isGrid = rows.every(
      (row, at) => THREE_CELLS.test(row.text) || (at === 0 && rows.length > 1 && sizesIn(row).length > 0),
    );
    if (!isGrid) return { start: position + whole.length, end, numbers: [], order: 'xy', findPair };
  }
  return undefined;
}

/** A sampled line may have been cut short after any pair. */
function pairsOf({ text }: Line): [string, string][] | undefined {
  const pairs = pairsIn(text.length < SAMPLE_WIDTH ? text : text.replace(/[([{][^([{]*$/, ''));
  return pairs?.length ? pairs : undefined;
}

/** Two columns of only 0 and 1 are a grid, unless a size above them says that they cannot be. */
function couldBeGrid(pairs: string[][], numbers: readonly number[], isHeightKnown: boolean): boolean {
  const isCells = (pair: string[]) => pair.every((value) => value === '0' || value === '1');
  if (!pairs.slice(1).every(isCells)) return false;
  const sizes = isCells(pairs[0]) ? numbers : [...numbers, ...pairs[0].map(Number)];
  const height = pairs.filter(isCells).length;
  const hasSize = !isCells(pairs[0]) || numbers.some((number) => number !== 1);
  return !hasSize || !isHeightKnown || (sizes.includes(2) && sizes.includes(height));
}

export function* readCoordinates(cursor: Cursor, list: CoordinateList, metadata: Metadata): Task<Pattern> {
  const builder = new AnchoredBuilder();
  const endMark = new EndMarkCheck();
  let first: Point | undefined;
  let [count, exceedsOthers] = [0, true];
  for (const whole of cursor.lines()) {
    if (cursor.isPauseDue()) yield cursor.progress;
    const line = whole.trim();
    const isSkipped = isComment(line) && !isNumeric(line);
    if (isSkipped) metadata.addListingComment(line);
    if (!line || isSkipped || cursor.position < list.start) continue;
    const pairs = pairsIn(list.findPair?.(whole) ?? line);
    if (!pairs && cursor.position >= list.end) continue;
    if (!pairs) throw new LifeError(`${quoted(line)} is not a position, which is two whole numbers.`);
    for (const [one, other] of pairs) {
      const point = list.order === 'yx' ? pointAt(other, one) : pointAt(one, other);
      endMark.see(point);
      first ??= point;
      if (count++ === 0) continue;
      exceedsOthers &&= first.x > point.x && first.y > point.y;
      builder.add(point);
    }
  }

  endMark.finish(metadata);
  const isCounted = list.order !== undefined || list.numbers.at(-1) === count;
  if (!first || isCounted || !exceedsOthers || first.x <= 0n || first.y <= 0n) {
    if (first) builder.add(first);
    return metadata.patternOf(builder.build());
  }
  metadata.warn(
    `The first pair, ${first.x} and ${first.y}, was read as the board's size. If it is a cell, put the line x,y above it.`,
  );
  return metadata.patternOf(builder.build(), { x: 0n, y: 0n, width: first.x, height: first.y });
}
