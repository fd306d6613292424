// Cells go in and out of the engines as blocks of 32x32 bits.
import type { Box, Point } from '../base/geometry';
import { finish, isPauseDue, type Task } from '../base/task';
import { BLOCK_SIDE } from '../cells/block';
import { Board, type Edit } from '../cells/board';
import { CellsBuilder } from '../cells/builder';
import type { Cells } from '../cells/cells';
import { leafMargins } from '../cells/quadtree/measure';
import { TREE } from '../cells/quadtree/quadtree';
import { leafStripsOf } from '../cells/quadtree/walk';
import type { Raster } from '../cells/raster';
import type { Rule } from '../rules/rule';
import { bitPlaneCount, countedBitPlanes } from '../rules/states';
import type { CellSource } from './engine';

/** Sets or clears the same cells in some of the planes. Loading and editing are both lists of these. */
export interface Stroke {
  readonly cells: Cells;
  readonly bitPlanes: readonly number[];
  readonly isSet: boolean;
}

/** The strokes that draw a board where all is empty. */
export function strokesOfBoard(board: Board, bitPlaneCount: number): Stroke[] {
  return board.bitPlanes
    .slice(0, bitPlaneCount)
    .map((cells, bitPlane) => ({ cells, bitPlanes: [bitPlane], isSet: true }))
    .filter(({ cells }) => !cells.isEmpty);
}

export function strokesOfEdit({ erase, put }: Edit, bitPlaneCount: number): Stroke[] {
  const bitPlanes = [...Array(bitPlaneCount).keys()];
  const cleared = [erase, ...(bitPlaneCount > 1 ? put.bitPlanes : [])].filter((cells) => !cells.isEmpty);
  return [
    ...cleared.map((cells) => ({ cells, bitPlanes, isSet: false })),
    ...strokesOfBoard(put, bitPlaneCount),
  ];
}

/** The 32 rows are good only during the call, and must not be changed. */
type RowsVisitor = (column: number, row: number, rows: Uint32Array) => void;

/**
 * Visits cells row by row, as blocks of the lattice through `origin`, which must be within 2^52 cells of them. A leaf
 * that lies across several blocks is cut up, so a block may be visited up to four times, each with a part of its cells.
 */
export function* walkBlocks(cells: Cells, origin: Point, visit: RowsVisitor): Task<void> {
  const tree = cells[TREE];
  let visited = 0;
  for (const { nodes, xs, y } of leafStripsOf(tree, origin)) {
    for (let at = 0; at < nodes.length; at++) {
      cutLeaf(tree.words.subarray(nodes[at], nodes[at] + BLOCK_SIDE), xs[at], y, visit);
      if (isPauseDue(visited++)) yield;
    }
  }
}

/** Visits the blocks of each stroke in turn. */
export function* walkStrokes(
  strokes: readonly Stroke[],
  origin: Point,
  visit: (column: number, row: number, rows: Uint32Array, stroke: Stroke) => void,
): Task<void> {
  for (const stroke of strokes)
    yield* walkBlocks(stroke.cells, origin, (column, row, rows) => visit(column, row, rows, stroke));
}

function cutLeaf(leaf: Uint32Array, x: number, y: number, visit: RowsVisitor): void {
  if (x % BLOCK_SIDE === 0 && y % BLOCK_SIDE === 0) {
    visit(x / BLOCK_SIDE, y / BLOCK_SIDE, leaf);
    return;
  }
  for (let row = Math.floor(y / BLOCK_SIDE); row * BLOCK_SIDE < y + BLOCK_SIDE; row++) {
    for (let column = Math.floor(x / BLOCK_SIDE); column * BLOCK_SIDE < x + BLOCK_SIDE; column++) {
      const part = shifted(leaf, (x - column * BLOCK_SIDE) | 0, (y - row * BLOCK_SIDE) | 0);
      if (part) visit(column, row, part);
    }
  }
}

const shiftedRows = new Uint32Array(BLOCK_SIDE);

/** What is left in the block after moving a leaf by up to 31 cells each way, or null if nothing is. */
function shifted(leaf: Uint32Array, dx: number, dy: number): Uint32Array | null {
  let any = 0;
  for (let y = 0; y < BLOCK_SIDE; y++) {
    const bits = y >= dy && y < dy + BLOCK_SIDE ? leaf[y - dy] : 0;
    shiftedRows[y] = dx < 0 ? bits >>> -dx : bits << dx;
    any |= shiftedRows[y];
  }
  return any === 0 ? null : shiftedRows;
}

/** Block columns and rows, both ends included. */
export interface BlockRange {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** `read` gives the block's 32 rows in one bit plane, in an array that the next call reuses. */
export type BlockVisitor = (column: number, row: number, read: (bitPlane: number) => Uint32Array) => void;

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** Whether a range has fewer places than the world has tiles. Looking each up makes drawing cost by the window. */
export function isQuickerToLookUp({ left, top, right, bottom }: BlockRange, tileCount: number): boolean {
  const fits32Bits = Math.max(-left, -top, right, bottom) < 2 ** 31;
  return fits32Bits && (right - left + 1) * (bottom - top + 1) < tileCount;
}

/** Reads the cells of an engine that keeps them on a lattice of blocks, as all but HashLife do. */
export abstract class BlockEngine implements CellSource {
  /** The top-left cell of the block in column 0 and row 0. */
  abstract readonly origin: Point;
  protected readonly bitPlanes: number;
  protected readonly countedBitPlanes: number;

  constructor(rule: Rule) {
    this.bitPlanes = bitPlaneCount(rule);
    this.countedBitPlanes = countedBitPlanes(rule);
  }

  /** Visits every block in the range that holds cells, and perhaps empty ones too. */
  abstract forEachBlock(range: BlockRange, visit: BlockVisitor): Task<void>;

  abstract population(): bigint;

  *toBoard(): Task<Board> {
    const builders = Array.from({ length: this.bitPlanes }, () => new CellsBuilder(Infinity));
    yield* this.forEachBlock(EVERYWHERE, (column, row, read) => {
      for (let bitPlane = 0; bitPlane < this.bitPlanes; bitPlane++)
        builders[bitPlane].addBlock(column, row, read(bitPlane));
    });
    return new Board(builders.map((builder) => builder.build(this.origin.x, this.origin.y)));
  }

  draw(raster: Raster): void {
    const view = raster.box;
    const x = view.x - this.origin.x;
    const y = view.y - this.origin.y;
    const blockAt = (cell: bigint) => Math.floor(Number(cell) / BLOCK_SIDE);
    const range = {
      left: blockAt(x),
      top: blockAt(y),
      right: blockAt(x + view.width - 1n),
      bottom: blockAt(y + view.height - 1n),
    };
    const [left, top] = [Number(x), Number(y)];
    const plot: BlockVisitor = (column, row, read) => {
      const blockX = column * BLOCK_SIDE - left;
      const blockY = row * BLOCK_SIDE - top;
      for (let bitPlane = 0; bitPlane < this.bitPlanes; bitPlane++) {
        if (raster.isLitAcross(blockX, blockY, BLOCK_SIDE, 1 << bitPlane)) continue;
        raster.plotBlock(blockX, blockY, read(bitPlane), 0, 1 << bitPlane);
      }
    };
    const counted = new Uint32Array(BLOCK_SIDE);
    const plotCounted: BlockVisitor = (column, row, read) => {
      counted.fill(0);
      for (let bitPlane = 0; bitPlane < this.countedBitPlanes; bitPlane++) {
        const rows = read(bitPlane);
        for (let at = 0; at < BLOCK_SIDE; at++) counted[at] |= rows[at];
      }
      raster.plotBlock(column * BLOCK_SIDE - left, row * BLOCK_SIDE - top, counted);
    };
    finish(this.forEachBlock(range, raster.hasStates ? plot : plotCounted));
  }

  bounds(): Box | null {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    const widen: BlockVisitor = (column, row, read) => {
      const x = column * BLOCK_SIDE;
      const y = row * BLOCK_SIDE;
      if (x >= left && y >= top && x + BLOCK_SIDE <= right && y + BLOCK_SIDE <= bottom) return;
      for (let bitPlane = 0; bitPlane < this.countedBitPlanes; bitPlane++) {
        const margins = leafMargins(read(bitPlane));
        if (margins.left < 0) continue;
        left = Math.min(left, x + margins.left);
        top = Math.min(top, y + margins.top);
        right = Math.max(right, x + BLOCK_SIDE - margins.right);
        bottom = Math.max(bottom, y + BLOCK_SIDE - margins.bottom);
      }
    };
    finish(this.forEachBlock(EVERYWHERE, widen));
    if (left > right) return null;
    return {
      x: this.origin.x + BigInt(left),
      y: this.origin.y + BigInt(top),
      width: BigInt(right - left),
      height: BigInt(bottom - top),
    };
  }
}
