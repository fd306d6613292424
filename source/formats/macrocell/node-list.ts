import { BLOCK_BYTES, lastCell } from '../../cells/block';
import { BRANCH_BYTES, LEAF_LEVEL } from '../../cells/quadtree/quadtree';
import { TupleTable } from '../../cells/quadtree/tuple-table';
import { digitsIn, type FileWriter } from '../text/file-writer';
import { DRAWN_SIDE } from './layout';

/** In place of a level, this marks a square that is drawn cell by cell. */
export const DRAWN = 0;
export const ROWS_PER_WORD = 4;
const ROW_MASK = 0xff;

/**
 * The lines, numbered from 1, each as five words:
 *
 *     branch         | level | NW | NE | SW | SE |              line numbers, or at level 1 states
 *     drawn square   | 0 | rows 0 to 3 | rows 4 to 7 | 0 | 0 |   a byte to a row, from the lowest
 */
export class NodeList {
  /** The length of the lines. */
  bytes = 0;
  /** The memory that a reader will need for one bit plane. */
  cellsBytes = 0;
  readonly #lines = new TupleTable(5);

  get length(): number {
    return this.#lines.size;
  }

  /** The number of a line, which is added if it is new. An empty square has the number 0, and no line. */
  numberOf(level: number, nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    const known = this.#lines.size;
    const number = this.#lines.findNode(level, nw, ne, sw, se);
    if (number <= known) return number;
    if (level === DRAWN) this.bytes += this.#drawnLength(number);
    else
      this.bytes +=
        digitsIn(level) + digitsIn(nw) + digitsIn(ne) + digitsIn(sw) + digitsIn(se) + '    \n'.length;
    if (level >= LEAF_LEVEL) this.cellsBytes += level === LEAF_LEVEL ? BLOCK_BYTES : BRANCH_BYTES;
    return number;
  }

  writeLine(number: number, output: FileWriter): void {
    if (this.#lines.word(number, 0) === DRAWN) {
      for (let y = 0, height = this.#drawnHeight(number); y < height; y++)
        output.add(drawnRow(this.#row(number, y)));
    } else {
      for (let index = 0; index < 5; index++) {
        if (index > 0) output.add(' ');
        output.addNumber(this.#lines.word(number, index));
      }
    }
    output.add('\n');
  }

  #row(number: number, y: number): number {
    return (
      (this.#lines.word(number, y < ROWS_PER_WORD ? 1 : 2) >>> (DRAWN_SIDE * (y % ROWS_PER_WORD))) & ROW_MASK
    );
  }

  #drawnHeight(number: number): number {
    let height = DRAWN_SIDE;
    while (this.#row(number, height - 1) === 0) height--;
    return height;
  }

  #drawnLength(number: number): number {
    let length = '\n'.length;
    for (let y = this.#drawnHeight(number) - 1; y >= 0; y--)
      length += lastCell(this.#row(number, y)) + 1 + '$'.length;
    return length;
  }
}

const drawnRows = new Array<string>(ROW_MASK + 1);

/** A row up to its last live cell, and the `$` that ends it. */
function drawnRow(bits: number): string {
  drawnRows[bits] ??= bits === 0 ? '$' : (bits & 1 ? '*' : '.') + drawnRow(bits >> 1);
  return drawnRows[bits];
}
