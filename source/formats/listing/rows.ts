// Finds a listing's rows of marks among its other lines.
import { LifeError } from '../../base/errors';
import type { Size } from '../../base/geometry';
import type { Task } from '../../base/task';
import type { Metadata } from '../metadata';
import { isComment } from '../text/comments';
import type { Cursor, Stretch } from '../text/cursor';
import { type Line, type ListingHeading, sizesIn } from './heading';
import { countSizeLines, type Separator, separatorOf } from './layout';
import { MarkLegend, marksIn } from './marks';
import { isNumeric, isRemark, isRow, PROMPT_KEY, unbracketed, withPlainValues } from './row';

const BLANK_BEFORE_ZERO = /(?:^ *[,;\t]|[,;\t|] *[,;\t|]) *0/;

/** Where the rows are, and what is known of them before they are read. */
export interface Rows extends Stretch {
  readonly cursor: Cursor;
  /** Undefined for a picture. */
  readonly separator?: Separator;
  /** The numbers in the size lines above. */
  readonly sizes: readonly number[];
  readonly legend: MarkLegend;
}

/** Takes the comments above the rows too. Returns undefined if there are no rows, or only a few amid prose. */
export function* findRows(
  cursor: Cursor,
  heading: ListingHeading,
  metadata: Metadata,
): Task<Rows | undefined> {
  const sizeLines = countSizeLines(heading.sample);
  const sizes = heading.sample.slice(0, sizeLines).flatMap(sizesIn);
  const sample = heading.sample.slice(sizeLines);
  const rows = sample.filter(({ text }) => isRow(text) && !(sizeLines > 0 && PROMPT_KEY.test(text)));
  const hasTitle = heading.titles.length > 0;
  if (rows.length === 0 || (hasTitle && sizeLines === 0 && 2 * rows.length <= sample.length))
    return undefined;

  const separator = separatorOf(rows);
  const legend = new MarkLegend(isZeroOnBlanks(rows, separator));
  const values = separator === undefined ? '' : withPlainValues(rows.map(({ text }) => text).join());
  // Then any other mark is the stray one, wherever it comes.
  if (values.includes('0') && values.includes('1')) legend.add('01');

  // A spreadsheet saves the empty line under a title as a row of blanks. It is no row where dead cells are written.
  const isFilled = ({ text }: Line) => /[^\s,;"]/.test(text);
  const filled = hasTitle && values.includes('0') ? sample.find(isFilled) : undefined;
  const blankStart = yield* readComments(cursor, (filled ?? sample[0]).position, separator, metadata);
  const start = filled?.position ?? blankStart ?? sample[0].position;
  const generation = separator === undefined ? yield* lastGeneration(cursor, start) : undefined;
  return { cursor, start, end: heading.end, ...generation, separator, sizes, legend };
}

function isZeroOnBlanks(rows: readonly Line[], separator: Separator | undefined): boolean {
  const hasBlanks = separator === undefined || rows.some(({ whole }) => BLANK_BEFORE_ZERO.test(whole));
  return hasBlanks && marksIn(rows.map(({ text }) => text).join()).join() === '0';
}

/**
 * Takes the comments above a position, and returns where the dead rows just above it start, if there are any. In
 * plaintext those are empty lines after the comments, and from a spreadsheet they are lines of tabs.
 */
function* readComments(
  cursor: Cursor,
  to: number,
  separator: Separator | undefined,
  metadata: Metadata,
): Task<number | undefined> {
  let start: number | undefined;
  let isAfterComment = false;
  for (const line of cursor.lines(0, to)) {
    if (cursor.isPauseDue()) yield;
    const text = line.trim();
    if (text) {
      start = undefined;
      isAfterComment = isComment(text) && /[^#\s]/.test(text);
      if (isAfterComment) metadata.addListingComment(text);
    } else if (separator === undefined ? isAfterComment : isRowOfTabs(line, separator)) {
      start ??= cursor.position;
    }
  }
  return start;
}

function isRowOfTabs(line: string, separator: Separator): boolean {
  return separator === '\t' && line.includes('\t');
}

/**
 * Visits the rows until `visit` returns true. Comments among them go to `metadata`. Words that follow as many rows as
 * a size line gives are ignored: they are notes, or keys such as n and q that were typed at the prompt.
 */
export function* forEachRow(rows: Rows, visit: (line: string) => unknown, metadata?: Metadata): Task<void> {
  const { cursor, separator, sizes } = rows;
  let [count, filledCount] = [0, 0];
  for (const line of cursor.lines(rows.start, rows.end)) {
    if (cursor.isPauseDue()) yield cursor.progress;
    const text = line.trim();
    if (text[0] === '!' || (text[0] === '#' && isWords(text, rows))) {
      metadata?.addListingComment(text);
    } else if (separator === undefined || unbracketed(text) || isRowOfTabs(line, separator)) {
      const isComplete = sizes.includes(count) || sizes.includes(filledCount);
      if ((text && isComplete && isWords(text, rows)) || visit(line)) return;
      count++;
      if (text) filledCount = count;
    }
  }
}

function isWords(text: string, { separator, legend }: Rows): boolean {
  if (separator === undefined) return !isRow(text) && /\p{L}/u.test(text);
  if (isNumeric(unbracketed(text))) return false;
  return legend.live === '1' || isRemark(text) || !isRow(text) || PROMPT_KEY.test(text);
}

/**
 * The rows of the last generation, if the text from `from` on is what `life --print` prints: generations of x and
 * dots, each ended by a row of asterisks.
 *
 * A row of asterisks may be live cells too. It ends a generation only if all other rows are `x` and `.`,
 * and either an `x` comes before it or it is as wide as the dead row above and an empty line follows.
 */
function* lastGeneration(cursor: Cursor, from: number): Task<Stretch | undefined> {
  if (!cursor.text.includes('*', from)) return undefined;
  let last: (Stretch & Size) | undefined;
  let [start, width, height] = [from, 0, 0];
  // Nothing that we print has comments above it.
  const isBare = cursor.text.search(/\S/) >= from;
  let hasCrosses = false;
  let needsEmptyLine = false;

  for (const line of cursor.lines(from)) {
    if (cursor.isPauseDue()) yield cursor.progress;
    const row = line.trim();
    if (!row) {
      needsEmptyLine = false;
    } else if (needsEmptyLine) {
      return undefined;
    } else if (!/[^x.]/.test(row)) {
      if (height++ === 0) start = cursor.position;
      width = row.length;
      hasCrosses ||= row.includes('x');
    } else {
      const couldBeDeadWorld = isBare && row.length === width;
      if (/[^*]/.test(row) || height === 0 || !(hasCrosses || couldBeDeadWorld)) return undefined;
      last = { start, end: cursor.position, width, height };
      height = 0;
      needsEmptyLine = !hasCrosses;
    }
  }

  if (!last || needsEmptyLine) return undefined;
  if (height === 0) return last;
  if (height === last.height && width === last.width) return { start, end: cursor.text.length };
  throw new LifeError('The printed run is cut short in its last generation.');
}
