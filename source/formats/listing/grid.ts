// A listing that has a row of marks for each row of cells. One pass learns the marks, and a second draws them.
import { LifeError } from '../../base/errors';
import type { Size } from '../../base/geometry';
import { during, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import { Board } from '../../cells/board';
import { CellsBuilder } from '../../cells/builder';
import type { Metadata } from '../metadata';
import type { Pattern } from '../pattern';
import type { Cursor } from '../text/cursor';
import { type ListingHeading, notAPattern } from './heading';
import { keepsBlanks, packed, type Separator } from './layout';
import { GridOutline, PictureBlanks } from './outline';
import { findRows, forEachRow, type Rows } from './rows';

const SPACE = ' '.charCodeAt(0);
const USUAL_LIVE_MARK = /[1#ox]/;

export function* readGrid(cursor: Cursor, heading: ListingHeading, metadata: Metadata): Task<Pattern> {
  const rows = yield* during(0, 0.1, findRows(cursor, heading, metadata));
  const builder = new CellsBuilder();
  const size = rows && (yield* during(0.1, 1, draw(rows, builder, metadata)));
  if (!size || isLikeProse(size, rows, heading.titles.length > 0)) {
    const [line] = cursor.filledLines((heading.titles[0] ?? heading.sample[0])?.position);
    throw notAPattern(line);
  }
  checkSize(size, rows, metadata);
  const declaredBox = { x: 0n, y: 0n, width: BigInt(size.width), height: BigInt(size.height) };
  return metadata.patternOf(Board.of(builder.build()), declaredBox);
}

function draw(rows: Rows, builder: CellsBuilder, metadata: Metadata): Task<Size> {
  const { separator } = rows;
  return separator === undefined
    ? drawPicture(rows, builder, metadata)
    : drawGrid(rows, separator, builder, metadata);
}

function* drawGrid(rows: Rows, separator: Separator, builder: CellsBuilder, metadata: Metadata): Task<Size> {
  const { cursor, legend } = rows;
  const marksOf = (line: string) => {
    const marks = packed(line, separator, legend);
    legend.add(marks);
    return plain(marks);
  };
  const learn = (line: string) => marksOf(line) && legend.dead && legend.live;
  yield* during(0, 0, forEachRow(rows, learn));

  const outline = new GridOutline();
  const drawRow = (line: string) => {
    const row = marksOf(line);
    addRow(builder, row, legend.dead ?? ' ', 0, outline.height);
    outline.add(row, cursor.position);
  };
  yield* forEachRow(rows, drawRow, metadata);
  outline.check(cursor, keepsBlanks(separator) && !legend.dead);
  return outline;
}

function* drawPicture(rows: Rows, builder: CellsBuilder, metadata: Metadata): Task<Size> {
  const { cursor, legend } = rows;
  const blanks = new PictureBlanks();
  const learn = (line: string) => {
    legend.add(line);
    blanks.add(line, cursor.position);
  };
  yield* during(0, 0.4, forEachRow(rows, learn));
  const { dead } = legend;
  if (dead) blanks.checkAreNoCells(cursor);

  let [y, width, height] = [0, 0, 0];
  const drawRow = (line: string) => {
    const row = plain(dead ? line.replace(/\s+/g, '') : line.trimEnd());
    addRow(builder, row, dead ?? ' ', 0, y++);
    if (row) [width, height] = [Math.max(width, row.length), y];
  };
  yield* during(0.4, 1, forEachRow(rows, drawRow, metadata));
  return { width, height };
}

/** Prose has lines that could be rows too: a number, a lone sign, a row of dots. */
function isLikeProse(
  { width, height }: Size,
  { separator, sizes, legend }: Rows,
  hasTitle: boolean,
): boolean {
  const isTitledPicture = hasTitle && separator === undefined;
  if (isTitledPicture && !legend.live) return true;
  if (height > 1) return false;
  const isNumber = separator === '' && sizes.length === 0 && (hasTitle || width > 1);
  return isNumber || (!legend.dead && (isTitledPicture || !USUAL_LIVE_MARK.test(legend.live ?? '')));
}

/** Adds the live cells of a row that has one character for each. Blanks are dead too. */
export function addRow(builder: CellsBuilder, row: string, dead: string, x: number, y: number): void {
  const deadCode = dead.charCodeAt(0);
  let word = 0;
  for (let index = 0; index < row.length; index++) {
    const code = row.charCodeAt(index);
    const bit = (x + index) & (BLOCK_SIDE - 1);
    word |= Number(code !== deadCode && code !== SPACE) << bit;
    if (bit < BLOCK_SIDE - 1 && index < row.length - 1) continue;
    builder.addWord(Math.floor((x + index) / BLOCK_SIDE), y, word);
    word = 0;
  }
}

/** A row as `addRow` takes it: every blank a space, and every mark one UTF-16 unit. */
function plain(row: string): string {
  return row.replace(/[^\S ]/g, ' ').replace(/[\ud800-\udbff]/g, '');
}

/** The size lines give the two sides in either order, or one for a square, and perhaps other numbers too. */
function checkSize({ width, height }: Size, { sizes, separator }: Rows, metadata: Metadata): void {
  const others = sizes.toSpliced(sizes.indexOf(height), sizes.length > 1 ? 1 : 0);
  if (sizes.length === 0 || (sizes.includes(height) && others.includes(width))) return;
  const stated = sizes.length === 1 ? `${sizes[0]}x${sizes[0]}` : sizes.join(sizes.length === 2 ? 'x' : ', ');
  const doubt = `The grid is ${width}x${height}, but its size line says ${stated}.`;
  // A picture may leave out its dead rows, but a grid that lacks rows has been cut short.
  if (separator !== undefined && !sizes.includes(height)) throw new LifeError(doubt);
  metadata.warn(doubt);
}
