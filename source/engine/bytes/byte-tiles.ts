// The host's side of the engine in assembly/: it grows the memory, answers for the rule, and moves cells in and out.

import { OutOfMemoryError } from '../../base/errors';
import { boxFrom, centreOf, encloses, type Point, widened } from '../../base/geometry';
import { max, min } from '../../base/integers';
import { finish, isPauseDue, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import type { Board, Edit } from '../../cells/board';
import type { Cells } from '../../cells/cells';
import { type Edges, INFINITE } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import { BlockEngine, type BlockRange, type BlockVisitor, isQuickerToLookUp, walkBlocks } from '../blocks';
import { type Candidate, type Engine, MAX_AT_ONCE, type Workload } from '../engine';
import type { MemoryBudget } from '../wasm';
import { type NextStateByRows, nextStateByRows } from './lookup';
import { type BytesWasm, setUpWasm, tileLevelOf } from './set-up';

/** Blocks are placed by 32-bit numbers, so cells must lie this near the origin, with room left to grow. */
const REACH = 2n ** 35n;

/** About a millisecond, in the engine's units. */
const SLICE_WORK = 300_000;

const MISSES_PER_SLICE = 256;
const ALL_BITS = 0xff;

/** A cycle is found as a multiple of this, which has many periods as factors. */
const FINGERPRINT_STRIDE = 720;
/** A fingerprint visits every tile, so the stride is that much longer for each this many. */
const TILES_PER_STRIDE = 1024;

/** Like a lack of memory, this stops a world and leaves it readable. */
class TooWideError extends OutOfMemoryError {
  override message = 'Under this rule, a pattern may be at most 2^36 cells across.';
}

export function byteTilesFor(rule: Rule, edges: Edges): Candidate {
  return {
    pace: {
      blockMs: 0.000_2,
      handoverMs: 0.02,
      trialShare: 1 / 32,
      firstTrialMs: 1500,
      earlyGenerations: 100,
    },
    bytesFor: ({ used }) => used * BLOCK_SIDE ** 2,
    reaches: (board) => {
      const box = board.bounds();
      return !box || max(box.width, box.height) <= REACH;
    },
    create: (budget, limit) => new ByteTiles(rule, budget, limit, edges),
  };
}

/** Tiles with a byte a cell, for the rules that do not fit a circuit. */
export class ByteTiles extends BlockEngine implements Engine {
  origin: Point = { x: 0n, y: 0n };
  readonly fingerprints = {
    stride: () =>
      BigInt(FINGERPRINT_STRIDE * Math.ceil((this.#wasm.exports.tileCount.value + 1) / TILES_PER_STRIDE)),
    take: () => this.#wasm.exports.hash(),
  };
  #isOdd = false;
  readonly #rule: Rule;
  readonly #edges: Edges;
  readonly #wasm: BytesWasm;
  readonly #nextState?: NextStateByRows;

  constructor(rule: Rule, budget: MemoryBudget, limit: number, edges: Edges = INFINITE) {
    super(rule);
    this.#rule = rule;
    this.#edges = edges;
    this.#wasm = setUpWasm(rule, edges, budget, limit);
    if (rule.transition.kind === 'lookup') this.#nextState = nextStateByRows(rule.transition);
  }

  get bytes(): number {
    return this.#wasm.bytes;
  }

  get workload(): Workload {
    const { tileCount, steppedTiles } = this.#wasm.exports;
    return { blocks: tileCount.value, awakeBlocks: steppedTiles.value };
  }

  population(): bigint {
    return BigInt(this.#wasm.exports.population());
  }

  run(distance: bigint): bigint {
    const { exports } = this.#wasm;
    // Nothing will ever change again, in odd generations or in even ones.
    const covered = exports.isStill() ? distance : BigInt(this.#step(Number(min(distance, MAX_AT_ONCE))));
    if (covered % 2n === 1n) this.#isOdd = !this.#isOdd;
    return covered;
  }

  /** Moves the origin to where the cells lie. */
  *load(board: Board, generation: bigint): Task<void> {
    this.#isOdd = generation % 2n === 1n;
    const box = board.bounds();
    // On a corner of the board's own blocks, so that they go in uncut.
    const corner = board.bitPlane(0).blockOrigin();
    const centre = box ? centreOf(box) : corner;
    const start = (extent: number, axis: 'x' | 'y') =>
      Number.isFinite(extent)
        ? -BigInt(extent >> 1)
        : centre[axis] - ((centre[axis] - corner[axis]) % BigInt(BLOCK_SIDE));
    this.origin = { x: start(this.#edges.width, 'x'), y: start(this.#edges.height, 'y') };
    this.#wasm.exports.clear();
    if (!this.#isInReach(board)) throw new TooWideError();
    yield* this.#paint(board);
  }

  edit({ erase, put }: Edit): boolean {
    if (!this.#isInReach(put)) return false;
    const box = this.bounds();
    const touched = box ? erase.crop(box).union(put.occupied) : put.occupied;
    this.#wasm.exports.abandonGeneration();
    // Setting no bits takes all the memory that the edit needs, before any cell has changed.
    finish(this.#write(touched, 0, true));
    this.#makeRoom();
    finish(this.#write(touched, ALL_BITS, false));
    finish(this.#paint(put));
    return true;
  }

  /** Steps up to `generations`, for about a millisecond, and says how many it finished. */
  #step(generations: number): number {
    const { exports } = this.#wasm;
    let done = 0;
    for (
      let work = SLICE_WORK;
      work > 0 && done < generations && !exports.isStill();
      work = exports.workLeft.value
    ) {
      // Running out of memory waits for the next call, so that the generations that were finished are counted.
      if (done > 0 && !this.#hasRoom) break;
      this.#makeRoom();
      done += exports.step(generations - done, this.#isOdd !== (done % 2 === 1), work, this.bytes);
      this.#resolveMisses();
      if (exports.missCount.value > 0) break;
    }
    return done;
  }

  /** Whether cells can be put here without moving the origin. */
  #isInReach(board: Board): boolean {
    const box = board.bounds();
    return !box || encloses(widened(boxFrom(this.origin, 0n, 0n), REACH), box);
  }

  /** Gives states to cells that have none. */
  *#paint(board: Board): Task<void> {
    for (let bitPlane = 0; bitPlane < this.bitPlanes; bitPlane++)
      yield* this.#write(board.bitPlane(bitPlane), 1 << bitPlane, true);
  }

  #write(cells: Cells, bits: number, isSet: boolean): Task<void> {
    const { exports } = this.#wasm;
    return walkBlocks(cells, this.origin, (column, row, rows) => {
      this.#makeRoom();
      this.#wasm.words.set(rows, exports.blockRows.value / 4);
      exports.writeBlock(column, row, bits, isSet);
    });
  }

  *forEachBlock(range: BlockRange, visit: BlockVisitor): Task<void> {
    const { words, exports } = this.#wasm;
    const rows = words.subarray(exports.blockRows.value / 4, exports.blockRows.value / 4 + BLOCK_SIDE);
    const [columnAt, rowAt] = [exports.COLUMN.value / 4, exports.ROW.value / 4];
    const side = 2 ** tileLevelOf(this.#rule) / BLOCK_SIDE;
    let [column, row, visited] = [0, 0, 0];
    const read = (bitPlane: number) => {
      exports.readBlock(column, row, 1 << bitPlane);
      return rows;
    };
    for (const tile of this.#tilesNear(range, side)) {
      const left = (words[tile + columnAt] | 0) * side;
      const top = (words[tile + rowAt] | 0) * side;
      for (row = Math.max(top, range.top); row < top + side && row <= range.bottom; row++) {
        for (column = Math.max(left, range.left); column < left + side && column <= range.right; column++) {
          visit(column, row, read);
          if (isPauseDue(visited++)) yield;
        }
      }
    }
  }

  /** The first word of each tile, of `side` blocks a side, that may hold cells in a range, and perhaps of others. */
  #tilesNear(range: BlockRange, side: number): number[] {
    const { words, exports } = this.#wasm;
    const [cellsAt, olderAt] = [exports.CELLS.value / 4, exports.OLDER.value / 4];
    const emptyCells = exports.emptyCells.value;
    const tiles: number[] = [];
    const offer = (tile: number) => {
      if (tile !== 0 && words[tile + cellsAt] !== emptyCells) tiles.push(tile);
    };

    const [left, top, right, bottom] = [range.left, range.top, range.right, range.bottom].map((block) =>
      Math.floor(block / side),
    );
    if (isQuickerToLookUp({ left, top, right, bottom }, exports.tileCount.value)) {
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) offer(exports.findTile(column, row) >>> 2);
      }
    } else {
      for (let tile = exports.newestTile.value >>> 2; tile !== 0; tile = words[tile + olderAt] >>> 2)
        offer(tile);
    }
    return tiles;
  }

  /** Asks the rule for neighbourhoods that the cache lacks. assembly/cache.ts draws an entry. */
  #resolveMisses(): void {
    const { words, exports } = this.#wasm;
    if (!this.#nextState) return;
    for (let left = Math.min(exports.missCount.value, MISSES_PER_SLICE); left > 0; left--) {
      const entry = exports.lastMiss() / 4;
      exports.resolveLastMiss(this.#nextState(words[entry], words[entry + 1], words[entry + 2]));
    }
  }

  get #hasRoom(): boolean {
    return this.#wasm.exports.bytesNeeded() <= this.bytes;
  }

  #makeRoom(): void {
    if (this.#hasRoom) return;
    const { exports, bytes, spareBytes } = this.#wasm;
    this.#wasm.grow(Math.max(exports.bytesNeeded() - bytes, Math.min(bytes / 2, spareBytes)));
  }
}
