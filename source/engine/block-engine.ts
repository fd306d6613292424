// What every engine but HashLife shares: reading cells that are kept as a lattice of 32x32 blocks.
import type { Box, Point } from '../base/geometry';
import { finish, type Task } from '../base/task';
import { BLOCK_SIDE } from '../cells/block';
import { Board } from '../cells/board';
import { CellsBuilder } from '../cells/builder';
import { leafMargins } from '../cells/quadtree/measure';
import type { Raster } from '../cells/raster';
import type { Rule } from '../rules/rule';
import { countedPlanes, planeCount } from './circuits/transitions';
import type { CellSource } from './engine';

/** Block columns and rows, both ends included. */
export interface BlockRange {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** `read` gives the block's 32 rows in one plane, in an array that the next call reuses. */
export type BlockVisitor = (column: number, row: number, read: (plane: number) => Uint32Array) => void;

const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** Whether a range has fewer places than the world has tiles. Looking each up makes drawing cost by the window. */
export function isQuickerToLookUp({ left, top, right, bottom }: BlockRange, tileCount: number): boolean {
  const fits32Bits = Math.max(-left, -top, right, bottom) < 2 ** 31;
  return fits32Bits && (right - left + 1) * (bottom - top + 1) < tileCount;
}

export abstract class BlockEngine implements CellSource {
  /** The top-left cell of the block in column 0 and row 0. */
  abstract readonly origin: Point;
  protected readonly planes: number;
  protected readonly countedPlanes: number;

  constructor(rule: Rule) {
    this.planes = planeCount(rule);
    this.countedPlanes = countedPlanes(rule);
  }

  /** Visits every block in the range that holds cells, and perhaps empty ones too. */
  abstract forEachBlock(range: BlockRange, visit: BlockVisitor): Task<void>;

  abstract population(): bigint;

  *toBoard(): Task<Board> {
    const builders = Array.from({ length: this.planes }, () => new CellsBuilder(Infinity));
    yield* this.forEachBlock(EVERYWHERE, (column, row, read) => {
      for (let plane = 0; plane < this.planes; plane++) builders[plane].addBlock(column, row, read(plane));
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
      for (let plane = 0; plane < this.planes; plane++) {
        if (raster.isLitAcross(blockX, blockY, BLOCK_SIDE, 1 << plane)) continue;
        raster.plotBlock(blockX, blockY, read(plane), 0, 1 << plane);
      }
    };
    const counted = new Uint32Array(BLOCK_SIDE);
    const plotCounted: BlockVisitor = (column, row, read) => {
      counted.fill(0);
      for (let plane = 0; plane < this.countedPlanes; plane++) {
        const rows = read(plane);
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
      for (let plane = 0; plane < this.countedPlanes; plane++) {
        const margins = leafMargins(read(plane));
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
