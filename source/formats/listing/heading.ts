// Passes the comments, titles and underlines above a listing and the notes below it, and takes a sample of its lines.
import { LifeError } from '../../base/errors';
import type { Task } from '../../base/task';
import { quoted } from '../../base/text';
import { isComment } from '../text/comments';
import type { Cursor } from '../text/cursor';
import { areClear, marksIn } from './marks';
import { isNumeric, isRemark, isRow, unbracketed, withPlainValues } from './row';

export const SAMPLE_LINES = 64;
export const SAMPLE_WIDTH = 2000;
const MAX_DECORATION_LINES = 2;
const LONGEST_NOTES = 2 ** 13;
/** Two letters that are no usual marks, in a line that neither starts as a row would nor has a number for a field. */
const NOTE = /^(?![\d.]|-\d|.*[,;\t]\d)(?:[\P{L}ox]*[^\P{L}ox]){2}/iu;
const UNDERLINE = /^[-=_~#\s]+$/;
const ONE_SYMBOL_REPEATED = /^(?:([-=_~#*+.])(?:\1|\s)*|\p{L})$/u;
/** Up to three numbers, such as "3", "3x4" or "30 40 5". A spreadsheet pads the line with separators. */
const SIZE_LINE = /^"?[1-9]\d{0,8}"?(?:(?: ?[x,;\t] ?| +)"?[1-9]\d{0,8}"?){0,2}[\s,;"]*$/i;

/** A line, or the start of a very long one. */
export interface Line {
  /** Without the white space round it. */
  readonly text: string;
  readonly whole: string;
  readonly position: number;
}

export interface ListingHeading {
  readonly titles: readonly Line[];
  /** The first lines below the titles, but for comments and empty lines. */
  readonly sample: readonly Line[];
  /** Where the notes below the listing start, or else the end of the text. */
  readonly end: number;
}

export function notAPattern(line: string): LifeError {
  const kind = /\p{L}{2}/u.test(line.slice(0, SAMPLE_WIDTH)) ? 'prose, not a pattern' : 'not a pattern';
  return new LifeError(`${quoted(line)} is ${kind}. Use RLE, rows of cells or a list of coordinates.`);
}

/** The numbers of a line that could give a listing's size, and none for any other. */
export function sizesIn({ text }: Line): number[] {
  return SIZE_LINE.test(text) ? Array.from(text.matchAll(/\d+/g), Number) : [];
}

export function* readHeading(cursor: Cursor): Task<ListingHeading> {
  const titles: Line[] = [];
  let sample: Line[] = [];
  /** If rows follow such a comment, the sample was only a line drawn above it. */
  let isBelowComment = false;
  const end = startOfNotes(cursor);
  for (const untrimmed of cursor.lines(0, end)) {
    if (cursor.isPauseDue()) yield;
    const text = untrimmed.trim().slice(0, SAMPLE_WIDTH);
    if (!text || !unbracketed(text)) continue;
    const line = { text, whole: untrimmed.slice(0, SAMPLE_WIDTH), position: cursor.position };
    const isWords = isRemark(text) || !isRow(text);
    const drawnLine = isComment(text) ? UNDERLINE : ONE_SYMBOL_REPEATED;
    if (isWords && sample.every((above) => drawnLine.test(above.text))) {
      if (!isComment(text)) sample = [];
      if (!isComment(text) && titles.length < SAMPLE_LINES) titles.push(line);
      isBelowComment = true;
    } else if (!(isWords && isComment(text))) {
      if (isBelowComment) sample = [];
      isBelowComment = false;
      if (sample.push(line) === SAMPLE_LINES) break;
    }
  }
  return { titles, sample: sample.slice(countDecoration(sample)), end };
}

/** Where the prose that ends a text starts. A line that could be a row with a mistake in it is no prose. */
function startOfNotes(cursor: Cursor): number {
  const { length } = cursor.text;
  const from = Math.max(length - LONGEST_NOTES, 0);
  let start: number | undefined;
  for (const line of cursor.filledLines(from)) {
    if (isRemark(line)) continue;
    start = NOTE.test(line) && !isRow(line) ? (start ?? cursor.position) : undefined;
  }
  return start === undefined || start === from ? length : start;
}

/** How many of the first lines only look like rows: underlines, and above numbers also titles of one letter. */
function countDecoration(sample: readonly Line[]): number {
  const isNumbers = (line: Line) =>
    sizesIn(line).length > 0 || /^[-+\d\s,;"()[\]]+$/.test(withPlainValues(line.text));
  const firstNumeric = sample.findIndex(
    ({ text }) => /\d|true|false/i.test(text) && (!isComment(text) || isNumeric(text)),
  );
  const isAboveNumbers = firstNumeric > 0 && isNumbers(sample[firstNumeric]);
  const count = isAboveNumbers ? firstNumeric : sample.findIndex(({ text }) => !UNDERLINE.test(text));
  if (count <= 0 || count > Math.min(MAX_DECORATION_LINES, sample.length - count)) return 0;

  const cellsOf = ({ text }: Line) => withPlainValues(unbracketed(text)).replace(/[\s,;|"]/g, '');
  const below = marksIn(
    sample
      .slice(count)
      .filter(({ text }) => isRow(text))
      .map(cellsOf)
      .join(''),
  );
  if (!isAboveNumbers && !areClear(below)) return 0;
  const isDecoration = (line: Line) => {
    const marks = marksIn(cellsOf(line));
    const isForeign = marks.some((mark) => !below.includes(mark));
    const isOtherWidth =
      (isAboveNumbers || marks.length > 1) && cellsOf(line).length !== cellsOf(sample[count]).length;
    return isForeign && (isOtherWidth || !areClear([...new Set([...marks, ...below])]));
  };
  return sample.slice(0, count).findLastIndex(isDecoration) + 1;
}
