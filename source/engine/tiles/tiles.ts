import binary, { type Exports } from '#wasm/tiles';
import { type Box, encloses, type Point } from '../../base/geometry';
import { min } from '../../base/integers';
import { finish, isPauseDue, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import type { Board, Edit } from '../../cells/board';
import { Cells } from '../../cells/cells';
import { sideOf, TREE } from '../../cells/quadtree/quadtree';
import { squareRound } from '../../cells/quadtree/reframe';
import type { Rule } from '../../rules/rule';
import { bitPlaneCount } from '../../rules/states';
import {
  BlockEngine,
  type BlockRange,
  type BlockVisitor,
  isQuickerToLookUp,
  type Stroke,
  strokesOfBoard,
  strokesOfEdit,
  walkStrokes,
} from '../blocks';
import { COLUMN_VECTORS, stepperFor } from '../circuits/steppers';
import { type Candidate, type Engine, MAX_AT_ONCE, type Workload } from '../engine';
import { MAX_ENGINE_BYTES, type MemoryBudget, PAGE_BYTES, WasmInstance } from '../wasm';

/** Tiles are placed by 32-bit numbers, so a pattern must lie in a square of this level, with room left to grow. */
const REACH_LEVEL = 35;
/** The origin moves to a far pattern only by multiples of 2^24, which keeps HashLife's squares where they were. */
const ORIGIN_LEVEL = 24n;
/** A tile's record, and its share of the lists. */
const BYTES_PER_BLOCK = 448;
/** About a millisecond of stepping. */
const TILES_PER_SLICE = 24_000;

/** The word within a buffer's vectors of each of its rows. */
const ROW_WORDS = Uint8Array.from(
  { length: BLOCK_SIDE },
  (_, y) => (y % COLUMN_VECTORS) * 4 + Math.floor(y / COLUMN_VECTORS),
);

function originFor(board: Board): Point {
  const cells = board.bitPlanes.find((bitPlane) => !bitPlane.isEmpty) ?? Cells.NONE;
  const tree = cells[TREE];
  const box = cells.bounds() ?? tree;
  const near = (corner: bigint, place: bigint) => {
    const centre = corner + sideOf(Math.max(tree.level - 1, 5));
    return centre + (((place - centre) / (1n << ORIGIN_LEVEL)) << ORIGIN_LEVEL);
  };
  return { x: near(tree.x, box.x), y: near(tree.y, box.y) };
}

function isInReach(origin: Point, cells: Cells | Board): boolean {
  const box = cells.bounds();
  return !box || encloses(squareRound(origin, REACH_LEVEL), box);
}

export function tilesFor(rule: Rule): Candidate {
  return {
    pace: {
      blockMs: 0.000_04,
      handoverMs: 0.002,
      trialShare: 1 / 16,
      firstTrialMs: 500,
      earlyGenerations: 2000,
    },
    bytesFor: ({ used }) => used * bitPlaneCount(rule) * BYTES_PER_BLOCK,
    reaches: (board) => isInReach(originFor(board), board),
    create: (budget, limit) => new Tiles(rule, budget, limit),
  };
}

/** The plane as sleeping tiles: the quickest way through chaos, and through single steps. */
export class Tiles extends BlockEngine implements Engine {
  origin: Point = { x: 0n, y: 0n };
  readonly #wasm: WasmInstance<Exports>;
  readonly #capacity: number;
  readonly #bucketCount: number;
  readonly #paintRows: number;

  constructor(rule: Rule, budget: MemoryBudget, maxBytes: number) {
    super(rule);
    this.#wasm = new WasmInstance({ binary, stepper: stepperFor('tiles', rule) }, budget);
    this.#wasm.exports.setBitPlanes(this.bitPlanes);
    const { PAINT_ROWS, TILE_BYTES, BYTES_PER_NUMBER } = this.#wasm.exports;
    this.#paintRows = PAINT_ROWS.value / 4;
    const maxTiles = Math.min(maxBytes, MAX_ENGINE_BYTES) / TILE_BYTES.value;
    this.#capacity = Math.ceil(maxTiles / 1024 + 1) * 1024;
    this.#bucketCount = 2 ** Math.floor(Math.log2(this.#capacity / 8));
    this.#wasm.grow(BYTES_PER_NUMBER.value * this.#capacity + 4 * this.#bucketCount + PAGE_BYTES);
  }

  get workload(): Workload {
    const { tileCount, awakeCount } = this.#wasm.exports;
    return { blocks: tileCount.value, awakeBlocks: awakeCount.value };
  }

  get bytes(): number {
    return this.#wasm.bytes;
  }

  *load(board: Board, generation: bigint): Task<void> {
    this.origin = originFor(board);
    this.#wasm.exports.reset(this.#capacity, this.#bucketCount);
    this.#wasm.exports.setParity(generation % 2n === 1n);
    // Tiles are stepped in the order that they are made. Row by row, the neighbours that each reads are in the cache.
    yield* walkStrokes(strokesOfBoard(board, this.bitPlanes), this.origin, (column, row, rows, stroke) => {
      this.#makeRoom();
      this.#paintBlock(column, row, rows, stroke);
    });
  }

  edit(edit: Edit): boolean {
    const strokes = strokesOfEdit(edit, this.bitPlanes);
    if (!strokes.every(({ cells }) => isInReach(this.origin, cells))) return false;
    // All the room is taken first, so that running out of it changes no cell.
    const surround = (column: number, row: number) => {
      this.#makeRoom();
      this.#wasm.exports.surround(column, row);
    };
    finish(walkStrokes(strokes, this.origin, surround));
    finish(walkStrokes(strokes, this.origin, this.#paintBlock));
    return true;
  }

  run(distance: bigint): bigint {
    const generations = Number(min(distance, MAX_AT_ONCE));
    this.#makeRoom();
    return BigInt(this.#wasm.exports.step(generations, TILES_PER_SLICE / this.bitPlanes));
  }

  population(): bigint {
    const { population, buffer } = this.#wasm.exports;
    return BigInt(population(buffer.value, this.countedBitPlanes));
  }

  override bounds(): Box | null {
    const { findBounds, buffer, left, top, right, bottom } = this.#wasm.exports;
    if (!findBounds(buffer.value, this.countedBitPlanes)) return null;
    return {
      x: this.origin.x + BigInt(left.value),
      y: this.origin.y + BigInt(top.value),
      width: BigInt(right.value - left.value),
      height: BigInt(bottom.value - top.value),
    };
  }

  *forEachBlock(range: BlockRange, visit: BlockVisitor): Task<void> {
    const { left, top, right, bottom } = range;
    const { words, exports } = this.#wasm;
    const { COLUMN, ROW, IN_USE, TILE_BYTES, FIRST_ROWS, buffer, firstTile, endTile } = exports;
    const [columnAt, rowAt, inUseAt, tileWords] = [COLUMN, ROW, IN_USE, TILE_BYTES].map(
      ({ value }) => value / 4,
    );
    const rowsAt = (buffer.value + FIRST_ROWS.value) / 4;
    const rows = new Uint32Array(BLOCK_SIDE);
    let start = 0;
    const read = (bitPlane: number) => {
      const first = start + bitPlane * tileWords + rowsAt;
      for (let y = 0; y < BLOCK_SIDE; y++) rows[y] = words[first + ROW_WORDS[y]];
      return rows;
    };
    const offer = (tile: number) => {
      start = tile * tileWords;
      const column = words[start + columnAt] | 0;
      const row = words[start + rowAt] | 0;
      const isInRange = column >= left && column <= right && row >= top && row <= bottom;
      if (isInRange && words[start + inUseAt]) visit(column, row, read);
    };

    if (isQuickerToLookUp(range, exports.tileCount.value)) {
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) offer(exports.findTile(column, row));
      }
    } else {
      for (let tile = firstTile.value, end = endTile.value, count = 0; tile < end; tile += this.bitPlanes) {
        offer(tile);
        if (isPauseDue(count++)) yield;
      }
    }
  }

  readonly #paintBlock = (
    column: number,
    row: number,
    rows: Uint32Array,
    { bitPlanes, isSet }: Stroke,
  ): void => {
    this.#wasm.words.set(rows, this.#paintRows);
    for (let at = 0; at < bitPlanes.length; at++)
      this.#wasm.exports.paintBitPlane(column, row, bitPlanes[at], isSet);
  };

  #makeRoom(): void {
    if (this.#wasm.exports.hasRoom()) return;
    const { bytes, spareBytes, exports } = this.#wasm;
    const least = exports.ROOM_TO_STEP.value * exports.TILE_BYTES.value * this.bitPlanes;
    this.#wasm.grow(Math.max(least, Math.min(bytes / 2, spareBytes)));
  }
}
