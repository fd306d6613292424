// The formats that spell out every cell of a rectangle.
import { type Box, cellBox, union } from '../../base/geometry';
import { checkSides, MAX_SIDE } from '../../base/limits';
import { dimensions, withCommas } from '../../base/numerals';
import { finish, type Task } from '../../base/task';
import type { Cells } from '../../cells/cells';
import { boxOf, INFINITE } from '../../rules/edges';
import type { Pattern } from '../pattern';
import { TooLargeError } from '../size-limits';
import { commentLines, PLAINTEXT_LABELS } from '../text/comments';
import { FileWriter } from '../text/file-writer';

export function writePlaintext(pattern: Pattern, output: FileWriter): Task<void> {
  output.addLines(commentLines(pattern, PLAINTEXT_LABELS));
  return writeRows(pattern.board.occupied, boxToWrite(pattern, output), { dead: '.', alive: 'O' }, output);
}

export function writeText(pattern: Pattern, output: FileWriter): Task<void> {
  return writeRows(pattern.board.occupied, boxToWrite(pattern, output), CLASSIC_MARKS, output);
}

export function writeCsv(pattern: Pattern, output: FileWriter): Task<void> {
  const box = boxToWrite(pattern, output);
  // Two lines of one cell each would read back as a size line and a 1x1 grid.
  const ending = box.width === 1n && box.height === 2n ? ',\n' : '\n';
  return writeRows(pattern.board.occupied, box, { dead: '0', alive: '1', between: ',', ending }, output);
}

/** A bounded world's whole grid, or else the box round the cells. An empty plane is one dead cell. */
function boxToWrite({ board, edges = INFINITE }: Pattern, { format }: FileWriter): Box {
  const [grid, live] = [boxOf(edges), board.bounds()];
  const box = grid && live ? union(grid, live) : (grid ?? live ?? cellBox({ x: 0n, y: 0n }));
  if (box.width <= MAX_SIDE && box.height <= MAX_SIDE) return box;
  const limit = `the limit for ${format} is ${withCommas(MAX_SIDE)} cells a side`;
  throw new TooLargeError(`The pattern is ${dimensions(box)}, and ${limit}.`);
}

/** What is written for a dead cell, for a live one, between two cells and after a row, in ASCII. A cell is one byte. */
interface Marks {
  readonly dead: string;
  readonly alive: string;
  readonly between?: string;
  readonly ending?: string;
}

const CLASSIC_MARKS: Marks = { dead: '.', alive: 'x' };

const BYTES_PER_SLICE = 2 ** 18;

/** Writes every cell of a box, which must enclose them, a line to a row. */
function* writeRows(cells: Cells, box: Box, marks: Marks, output: FileWriter): Task<void> {
  const { dead, alive, between = '', ending = '\n' } = marks;
  const deadRow = new TextEncoder().encode(new Array(Number(box.width)).fill(dead).join(between) + ending);
  const height = Number(box.height);
  output.reserve(deadRow.length * height);
  const rowsPerSlice = Math.ceil(BYTES_PER_SLICE / deadRow.length);
  const line = new Uint8Array(deadRow.length);
  const rows = cells.rows(box);
  for (let y = 0, row = rows.next(); y < height; y++) {
    line.set(deadRow);
    if (!row.done && row.value.y === y) {
      markRuns(line, row.value.changes, 1 + between.length, alive.charCodeAt(0));
      row = rows.next();
    }
    output.addBytes(line);
    if (y % rowsPerSlice === rowsPerSlice - 1) yield y / height;
  }
}

function markRuns(line: Uint8Array, changes: readonly number[], pitch: number, mark: number): void {
  for (let at = 0; at < changes.length; at += 2) {
    for (let x = changes[at]; x < changes[at + 1]; x++) line[x * pitch] = mark;
  }
}

/** One generation of a printed run: rows of `x` and `.`, a line of asterisks, and an empty line. */
export function printedGeneration(cells: Cells, box: Box): Uint8Array {
  checkSides(box, 'The printed world');
  const footer = `${'*'.repeat(Number(box.width))}\n\n`;
  const output = new FileWriter('txt', Infinity);
  output.reserve(Number((box.width + 1n) * box.height) + footer.length);
  finish(writeRows(cells, box, CLASSIC_MARKS, output));
  output.add(footer);
  return output.finish();
}
