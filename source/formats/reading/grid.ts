import { CellsBuilder } from '../../engine/cells/builder';
import { LifeError } from '../../engine/errors';
import type { Pattern } from '../../engine/pattern';
import { quoted } from '../text';
import { Comments, isComment } from './comments';
import type { Cursor } from './cursor';
import { cellsOf, type GridCell, isGridLine, keepsBlanks, type Separator, separatorOf } from './grid-row';

/** One number, for a square, or two in either order. A spreadsheet pads the line with separators. */
const SIZE_LINE = /^"?([1-9]\d{0,8})"?(?:(?: ?[x,;\t] ?| +)"?([1-9]\d{0,8})"?)?[\s,;"]*$/i;

interface Heading {
  /** Where the first row starts. */
  readonly start: number;
  readonly separator: Separator;
  readonly size?: readonly [number, number];
}

/** Reads rows of 0 and 1, as typed at the prompt or saved by a spreadsheet. */
export function readGrid(cursor: Cursor): Pattern {
  const comments = new Comments();
  const { start, separator, size } = readHeading(cursor, comments);
  const builder = new CellsBuilder();
  const outline = new Outline(separator);

  for (const line of cursor.lines(start)) {
    const trimmed = line.trim();
    // At the prompt, what follows a whole grid is keys, such as n and q.
    if (size?.includes(outline.height) && trimmed && !isGridLine(trimmed) && !isComment(trimmed)) break;
    if (isComment(trimmed)) {
      comments.add(trimmed);
    } else if (trimmed || (separator === '\t' && line.includes('\t'))) {
      const row = cellsOf(line, separator);
      for (let x = 0; x < row.length; x++) if (row[x]) builder.addRun(x, outline.height);
      outline.addRow(row, cursor.position);
    }
  }

  outline.checkRows(cursor);
  const { width, height } = outline;
  if (size && ![`${width},${height}`, `${height},${width}`].includes(size.join())) {
    throw new LifeError(`The grid is ${width}x${height}, but its size line says ${size.join('x')}.`);
  }
  const frame = { x: 0n, y: 0n, width: BigInt(width), height: BigInt(height) };
  return { ...comments.credits, cells: builder.build(), frame };
}

/** Passes the comments, titles and size line above the rows. */
function readHeading(cursor: Cursor, comments: Comments): Heading {
  const sample: { line: string; position: number }[] = [];
  let title: number | undefined;
  let tabs: number | undefined;
  for (const line of cursor.lines()) {
    const trimmed = line.trim();
    if (!trimmed) {
      // A spreadsheet saves a dead row as nothing but tabs.
      if (sample.length === 0 && line.includes('\t')) tabs ??= cursor.position;
    } else if (isGridLine(trimmed)) {
      if (sample.push({ line, position: cursor.position }) === 3) break;
    } else if (sample.length === 0) {
      if (isComment(trimmed)) comments.add(trimmed);
      else title ??= checkedTitle(trimmed, cursor.position);
      tabs = undefined;
    }
  }

  const size = sizeIn(sample.map(({ line }) => line.trim()));
  const rows = size ? sample.slice(1) : sample;
  const separator = rows.map(({ line }) => separatorOf(line)).find(Boolean) ?? '';
  // A number or two among words are no grid.
  const isLoneNumber = rows.length === 1 && !size && !separator && rows[0].line.trim().length > 1;
  if (
    rows.length === 0 ||
    isLoneNumber ||
    (title !== undefined && !size && rows.length === 1 && !separator)
  ) {
    const [line] = cursor.filledLines(title ?? sample[0].position);
    throw new LifeError(`${quoted(line)} is not a pattern, and no grid of 0 and 1 follows it.`);
  }
  if (size) return { start: sample[0].position + sample[0].line.length, separator, size };
  return { start: (separator === '\t' ? tabs : undefined) ?? rows[0].position, separator };
}

function checkedTitle(line: string, position: number): number {
  if (/\p{L}/u.test(line) || !/\d/.test(line)) return position;
  throw new LifeError(`${quoted(line)} is neither a title nor a row of 0 and 1.`);
}

/** The size that the first of these lines gives, unless that line could as well be a row like the next. */
function sizeIn([first, second, third]: (string | undefined)[]): [number, number] | undefined {
  const [, rows, columns = rows] = SIZE_LINE.exec(first ?? '') ?? [];
  if (!rows || second === undefined) return undefined;
  const isOneCellGrid = first === '1' && second.length === 1 && third === undefined;
  const isPackedRow = first?.length === second.length && !/[^01]/.test(first + second);
  const isRow = isPackedRow || (rows === '1' && columns === '1');
  return isRow && !isOneCellGrid ? undefined : [Number(rows), Number(columns)];
}

/** The shape of the rows that have been read. */
class Outline {
  height = 0;
  readonly #separator: Separator;
  #mostFields = 0;
  #mostWritten = 0;
  #firstWritten?: number;
  #hasZeros = false;
  #hasBlanks = false;
  #ragged?: { position: number; written: number };
  #isUneven = false;

  constructor(separator: Separator) {
    this.#separator = separator;
  }

  /** A separator at the end of every row adds no column, unless blanks are how this grid writes dead cells. */
  get width(): number {
    return this.#hasBlanks ? this.#mostFields : this.#mostWritten;
  }

  addRow(row: readonly GridCell[], position: number): void {
    const written = row.findLastIndex((cell) => cell !== undefined) + 1;
    const firstBlank = row.indexOf(undefined);
    this.#firstWritten ??= written;
    this.#hasZeros ||= row.includes(false);
    this.#hasBlanks ||= firstBlank >= 0 && (firstBlank < row.length - 1 || written !== this.#firstWritten);
    if (written !== this.#firstWritten) this.#ragged ??= { position, written };
    this.#isUneven ||= this.height > 0 && row.length !== this.#mostFields;
    this.#mostFields = Math.max(this.#mostFields, row.length);
    this.#mostWritten = Math.max(this.#mostWritten, written);
    this.height++;
  }

  /** Rows may stop early where dead cells are blank. Where they are spelled out, a cell has been lost. */
  checkRows(cursor: Cursor): void {
    const mayStopEarly = keepsBlanks(this.#separator) && !this.#hasZeros;
    if (this.#ragged && this.#isUneven && !mayStopEarly) {
      cursor.position = this.#ragged.position;
      throw new LifeError(
        `This row has ${this.#ragged.written} cells, but the first has ${this.#firstWritten}.`,
      );
    }
    if (this.#mostWritten === 0) throw new LifeError('The grid has separators, but no 0 or 1.');
  }
}
