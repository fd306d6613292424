import type { Size } from '../../base/geometry';
import { BLOCK_SIDE } from '../../cells/block';
import { COLUMN_VECTORS } from '../circuits/steppers';

export const LANES = 4;
export const WORD_BYTES = 4;

/** The first word of every bit plane holds no cells, and a copy from it clears its bits. */
export const DEAD_WORD = 0;

/**
 * Where each cell of a bounded world lies in a bit plane, which holds one bit of each state.
 *
 * A bit plane is a row of columns, each 32 cells wide, with a ghost column at either end. A column is cut into four
 * quarters of `depth` rows, one to each lane of its vectors, so the row below any row is in the next vector:
 *
 *                     lane 0       lane 1        lane 2        lane 3
 *     halo          | row -1     | row d - 1   | row 2d - 1  | row 3d - 1 |
 *     vector 1      | row 0      | row d       | row 2d      | row 3d     |
 *       ...
 *     vector d      | row d - 1  | row 2d - 1  | row 3d - 1  | row 4d - 1 |
 *     halo          | row d      | row 2d      | row 3d      | row 4d     |
 *
 * The ghost cells just outside the world, and the halos, are filled before each step; see copies.ts.
 */
export class Layout {
  /** How many columns hold the world's cells. */
  readonly columns: number;
  readonly depth: number;
  readonly columnWords: number;
  readonly bitPlaneWords: number;
  /** The word of each row, from row 0, within its column. */
  readonly rowWords: Uint32Array;

  constructor({ width, height }: Size) {
    this.columns = Math.ceil(width / BLOCK_SIDE);
    this.depth = Math.ceil(height / (LANES * COLUMN_VECTORS)) * COLUMN_VECTORS;
    this.columnWords = (this.depth + 2) * LANES;
    this.bitPlaneWords = this.columnStart(this.columns + 1);
    this.rowWords = new Uint32Array(LANES * this.depth).map(
      (_, y) => (1 + (y % this.depth)) * LANES + Math.floor(y / this.depth),
    );
  }

  /** The first word of a column, from -1 (a ghost) to `columns` (the other). */
  columnStart(column: number): number {
    return LANES + (column + 1) * this.columnWords;
  }

  /** The word that holds the cell (x, y), which may be one step outside the world. */
  wordOf(x: number, y: number): number {
    const inColumn = y < 0 ? 0 : (this.rowWords[y] ?? this.columnWords - 1);
    return this.columnStart(Math.floor(x / BLOCK_SIDE)) + inColumn;
  }
}
