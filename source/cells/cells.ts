import { type Box, encloses, intersection, type Point, type Turn } from '../base/geometry';
import type { Task } from '../base/task';
import { BLOCK_SIDE } from './block';
import { areEqual, boxTree, combine } from './quadtree/combine';
import {
  type BlockCost,
  type BlockCounts,
  blockCountsOf,
  boundsOf,
  populationOf,
  sampledCorners,
  sumOverNodes,
  unsharedBytesOf,
} from './quadtree/measure';
import { EMPTY, LEAF_LEVEL, type Quadtree, TREE } from './quadtree/quadtree';
import { alignedWith, levelEnclosing, reframe, reframing, squareRound } from './quadtree/reframe';
import { turned } from './quadtree/turn';
import { leafStripsOf, type Row, rowsOf } from './quadtree/walk';

export type { BlockCost, BlockCounts, Row };

/** Below this, counting all the cells again is about as quick as counting a change. */
const MIN_BYTES_TO_CARRY_COUNT = 2 ** 20;

/**
 * A set of cells, of any extent. It never changes; each operation on it returns a new one. Parts that are alike may
 * be stored once, and only the walks take time by the cell.
 */
export class Cells {
  static readonly NONE = new Cells({
    words: new Uint32Array(BLOCK_SIDE),
    root: EMPTY,
    level: LEAF_LEVEL,
    x: 0n,
    y: 0n,
  });

  readonly [TREE]: Quadtree;
  #population?: bigint;
  #bounds?: Box | null;
  #blockCounts?: BlockCounts;

  /** Others make cells with `CellsBuilder`, or from other cells. */
  constructor(tree: Quadtree) {
    this[TREE] = tree;
  }

  /** Every cell of a box. */
  static filling(box: Box): Cells {
    return new Cells(boxTree(box));
  }

  get isEmpty(): boolean {
    return this[TREE].root === EMPTY;
  }

  /** The memory that keeping these cells costs. */
  get bytes(): number {
    return this[TREE].words.byteLength;
  }

  population(): bigint {
    this.#population ??= populationOf(this[TREE]);
    return this.#population;
  }

  /** The box round the cells, or null if there are none. */
  bounds(): Box | null {
    this.#bounds ??= boundsOf(this[TREE]);
    return this.#bounds;
  }

  /** How many 32x32 blocks hold cells. */
  blockCounts(): BlockCounts {
    this.#blockCounts ??= blockCountsOf(this[TREE]);
    return this.#blockCounts;
  }

  /** Adds up a cost over the blocks that hold cells. It is asked once for blocks that are stored once. */
  sumOverBlocks(cost: BlockCost): Task<number> {
    return sumOverNodes(this[TREE], cost);
  }

  /**
   * The memory that these cells would take if parts that are alike were stored apart, as a `CellsBuilder` stores them.
   * It depends on where the builder's origin is. Without one, the answer is quicker and right within a factor of 4.
   */
  *unsharedBytes(origin?: Point): Task<number> {
    if (!origin) return yield* unsharedBytesOf(this[TREE]);
    const level = levelEnclosing(this.bounds(), origin);
    return yield* unsharedBytesOf(yield* reframing(this[TREE], squareRound(origin, level), level));
  }

  /** The corners of at most `count` blocks, spread evenly over those that are stored. */
  sampledBlocks(count: number): Point[] {
    // An odd stride does not fall in step with the quarters of the tree.
    return sampledCorners(this[TREE], Math.ceil(this.blockCounts().distinct / count) | 1);
  }

  /** The rows of the 32x32 square with this top-left cell. */
  blockAt(corner: Point): Uint32Array {
    const { words, root } = reframe(this[TREE], corner, LEAF_LEVEL);
    return words.subarray(root, root + BLOCK_SIDE);
  }

  /** The corner of the block that holds the top-left corner of the box. Walking from here copies nothing. */
  blockOrigin(): Point {
    const tree = this[TREE];
    const { x, y } = this.bounds() ?? tree;
    const side = BigInt(BLOCK_SIDE);
    return { x: x - ((x - tree.x) % side), y: y - ((y - tree.y) % side) };
  }

  equals(other: Cells): boolean {
    const [box, otherBox] = [this.bounds(), other.bounds()];
    if (!box || !otherBox) return box === otherBox;
    const isSameBox = (['x', 'y', 'width', 'height'] as const).every((key) => box[key] === otherBox[key]);
    return isSameBox && areEqual(this[TREE], other[TREE]);
  }

  union(other: Cells): Cells {
    if (this.isEmpty || other.isEmpty) return this.isEmpty ? other : this;
    return this.#changedBy(other, 'union');
  }

  subtract(other: Cells): Cells {
    return this.isEmpty || other.isEmpty ? this : this.#changedBy(other, 'difference');
  }

  intersect(other: Cells): Cells {
    return this.isEmpty || other.isEmpty
      ? Cells.NONE
      : new Cells(combine(this[TREE], other[TREE], 'intersection'));
  }

  /** The cells that lie in a box. */
  crop(box: Box): Cells {
    const bounds = this.bounds();
    if (!bounds || encloses(box, bounds)) return this;
    const shared = intersection(box, bounds);
    return shared ? this.intersect(Cells.filling(shared)) : Cells.NONE;
  }

  /** The cells turned or flipped about the cell (0, 0). */
  turned(turn: Turn): Cells {
    return new Cells(turned(this[TREE], turn));
  }

  movedBy(dx: bigint, dy: bigint): Cells {
    const tree = this[TREE];
    const moved = new Cells({ ...tree, x: tree.x + dx, y: tree.y + dy });
    moved.#population = this.#population;
    moved.#bounds = this.#bounds && { ...this.#bounds, x: this.#bounds.x + dx, y: this.#bounds.y + dy };
    return moved;
  }

  /** The same cells, with the top-left corner of their box at (x, y). */
  movedTo(x: bigint, y: bigint): Cells {
    const box = this.bounds();
    return box ? this.movedBy(x - box.x, y - box.y) : this;
  }

  /** The rows that hold cells, from the top. Places count from `origin`, which must be within 2^52 cells. */
  rows(origin: Point): Generator<Row> {
    return rowsOf(this[TREE], origin);
  }

  /** Visits each unbroken run of cells, in reading order. Places count from `origin`, as for `rows`. */
  forEachRun(origin: Point, visit: (x: number, y: number, length: number) => void): void {
    for (const { y, changes } of this.rows(origin)) {
      for (let at = 0; at < changes.length; at += 2) visit(changes[at], y, changes[at + 1] - changes[at]);
    }
  }

  /** Visits the 32 rows of each block that holds cells, in reading order. The block (0, 0) has its corner at `origin`. */
  forEachBlock(origin: Point, visit: (column: number, row: number, rows: Uint32Array) => void): void {
    const tree = alignedWith(this[TREE], origin);
    for (const { nodes, xs, y } of leafStripsOf(tree, origin)) {
      for (const [index, leaf] of nodes.entries()) {
        visit(xs[index] / BLOCK_SIDE, y / BLOCK_SIDE, tree.words.subarray(leaf, leaf + BLOCK_SIDE));
      }
    }
  }

  /** After a small change to many cells that have been counted, only the change is counted. */
  #changedBy(change: Cells, operation: 'union' | 'difference'): Cells {
    const changed = new Cells(combine(this[TREE], change[TREE], operation));
    if (this.#population !== undefined && this.bytes > MIN_BYTES_TO_CARRY_COUNT + 16 * change.bytes) {
      const added = operation === 'union' ? change.population() : 0n;
      changed.#population = this.#population + added - this.intersect(change).population();
    }
    return changed;
  }
}
