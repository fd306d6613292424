import { OutOfMemoryError } from '../../base/errors';
import type { Box, Point } from '../../base/geometry';
import { bitLength, max, min } from '../../base/integers';
import { getOrInsert } from '../../base/maps';
import { finish, type Task } from '../../base/task';
import { Board, type Edit } from '../../cells/board';
import { Cells } from '../../cells/cells';
import { boundsOf } from '../../cells/quadtree/measure';
import {
  type CellFilter,
  EMPTY,
  LEAF_LEVEL,
  NE,
  NW,
  type Quadtree,
  SE,
  SW,
  sideOf,
  TREE,
} from '../../cells/quadtree/quadtree';
import { levelEnclosing, reframing, squareRound } from '../../cells/quadtree/reframe';
import type { Raster } from '../../cells/raster';
import { hasParity } from '../../rules/parity';
import type { Rule } from '../../rules/rule';
import { bitPlaneCount, countedBitPlanes } from '../../rules/states';
import type { Candidate, Engine } from '../engine';
import type { MemoryBudget } from '../wasm';
import { Heap } from './heap';
import { exportTree, importTrees, merge } from './transfer';

/** About a millisecond of work. */
const [BIT_NODES_PER_SLICE, BYTE_NODES_PER_SLICE] = [1500, 2500];
/** A shorter step than this costs no less. */
const MIN_STEP = 16n;
/** Each step visits the whole pattern, so a long way begins with a longer one. */
const [LONG_WAY, LONG_FIRST_STEP] = [2n ** 20n, 1024n];
/** After a step of this many slices, steps grow more slowly, so that cancelling or going back loses less. */
const SLOW_STEP_SLICES = 1000;
const SHORTENING = 16n;
/** The smallest root whose great-grandchildren are whole nodes. */
const MIN_LEVEL = LEAF_LEVEL + 3;
const PLACES = [NW, NE, SW, SE];
/** HashLife saves memory only by sharing. With less than this for each distinct block it would crawl, and then fail. */
const [BYTES_PER_BIT_PLANE, BYTES_PER_BYTE_BLOCK] = [448, 2048];

const isLookup = (rule: Rule) => rule.transition.kind === 'lookup';

export function hashLifeFor(rule: Rule): Candidate {
  const blockBytes = isLookup(rule) ? BYTES_PER_BYTE_BLOCK : bitPlaneCount(rule) * BYTES_PER_BIT_PLANE;
  return {
    isHashLife: true,
    bytesFor: ({ distinct }) => distinct * blockBytes,
    create: (budget) => new HashLife(rule, budget),
  };
}

/** The plane as one shared quadtree: the quickest way to a far generation, and the only way to hold a huge one. */
export class HashLife implements Engine {
  readonly #rule: Rule;
  readonly #heap: Heap;
  readonly #hasParity: boolean;
  readonly #nodesPerSlice: number;
  /** The bits of a state of which any makes a cell count towards the population and the bounds. */
  readonly #countedBits: number;
  /** Whether the generation is odd, if the rule has parity. */
  #isOdd = false;
  #root = EMPTY;
  #level = MIN_LEVEL;
  /** Padding the root and stepping it both leave its centre where it is. */
  #centre: Point = { x: 0n, y: 0n };
  #generationsRun = 0n;
  #longestStep = MIN_STEP;
  #slicesInStep = 0;
  /** Set once a longer step has run out of memory. */
  #stepThatFits?: bigint;

  constructor(rule: Rule, budget: MemoryBudget) {
    this.#rule = rule;
    this.#heap = new Heap(rule, budget);
    this.#hasParity = hasParity(rule);
    this.#nodesPerSlice = isLookup(rule) ? BYTE_NODES_PER_SLICE : BIT_NODES_PER_SLICE / bitPlaneCount(rule);
    this.#countedBits = 2 ** countedBitPlanes(rule) - 1;
  }

  get bytes(): number {
    return this.#heap.words.byteLength;
  }

  *load(board: Board, generation: bigint): Task<void> {
    const given = (board.bitPlanes.find((bitPlane) => !bitPlane.isEmpty) ?? Cells.NONE)[TREE];
    const half = sideOf(given.level - 1);
    const isSmall = given.level < MIN_LEVEL;
    this.#centre = isSmall ? { x: given.x, y: given.y } : { x: given.x + half, y: given.y + half };
    this.#heap.exports.forgetCalls();
    this.#root = EMPTY;
    this.#level = levelEnclosing(board.bounds(), this.#centre, Math.max(given.level, MIN_LEVEL));
    this.#generationsRun = 0n;
    this.#longestStep = MIN_STEP;
    this.#stepThatFits = undefined;
    this.#isOdd = this.#hasParity && generation % 2n === 1n;
    yield* this.#rebuild(() => this.#import(board));
  }

  run(distance: bigint): bigint {
    if (this.#root === EMPTY) return this.#count(distance);
    if (distance >= LONG_WAY) this.#longestStep = max(this.#longestStep, LONG_FIRST_STEP);
    // Longer steps all start from even generations, so that their results hold for one another.
    const generations = this.#isOdd
      ? 1n
      : min(distance, min(this.#longestStep, this.#stepThatFits ?? distance));
    try {
      return this.#step(bitLength(generations) - 1);
    } catch (error) {
      if (!(error instanceof OutOfMemoryError) || generations <= MIN_STEP) throw error;
      // A step holds the world at several times at once, and the longer it is, the less those have in common.
      this.#stepThatFits = max(generations / SHORTENING, MIN_STEP);
      this.#heap.exports.forgetCalls();
      return 0n;
    }
  }

  population(): bigint {
    const { population, TOO_MANY } = this.#heap.exports;
    const large = new Map<number, bigint>();
    const count = (node: number, level: number): bigint => {
      const cells = population(node, level, this.#countedBits);
      if (cells < TOO_MANY.value) return BigInt(cells);
      return getOrInsert(large, node, () =>
        PLACES.reduce((sum, place) => sum + count(this.#heap.words[node + place], level - 1), 0n),
      );
    };
    return count(this.#root, this.#level);
  }

  bounds(): Box | null {
    return boundsOf(this.#tree, this.#filterFor(this.#countedBits));
  }

  draw(raster: Raster): void {
    const { population, TOO_MANY } = this.#heap.exports;
    const tooMany = TOO_MANY.value;
    const knownCount = (node: number, level: number) => {
      const cells = population(node, level, this.#countedBits);
      return cells < tooMany ? cells : undefined;
    };
    const eachBit = Array.from({ length: this.#heap.bitPlanes }, (_, bitPlane) => 1 << bitPlane);
    if (raster.hasStates) for (const bit of eachBit) raster.plotTree(this.#tree, bit, this.#filterFor(bit));
    else raster.plotTree(this.#tree, 1, this.#filterFor(this.#countedBits), knownCount);
  }

  *toBoard(): Task<Board> {
    const bitPlanes: Cells[] = [];
    for (let bitPlane = 0; bitPlane < this.#heap.bitPlanes; bitPlane++)
      bitPlanes.push(yield* exportTree(this.#heap, this.#tree, bitPlane));
    return new Board(bitPlanes);
  }

  edit({ erase, put }: Edit): boolean {
    const { bitPlanes } = this.#heap;
    const cleared = bitPlanes > 1 ? erase.union(put.occupied) : erase;
    const level = Math.max(...[cleared, put].map((cells) => levelEnclosing(cells.bounds(), this.#centre)));
    while (this.#level < level) {
      this.#heap.makeRoom(this.#root);
      this.#pad();
    }
    finish(this.#rebuild(() => this.#rootWith(Board.of(cleared, 2 ** bitPlanes - 1), put)));
    return true;
  }

  *#rootWith(cleared: Board, put: Board): Task<number> {
    const kept = merge(this.#heap, this.#root, yield* this.#import(cleared), this.#level, false);
    return merge(this.#heap, kept, yield* this.#import(put), this.#level, true);
  }

  /** The node that has a board's cells in the root's square. */
  *#import(board: Board): Task<number> {
    if (board.isEmpty) return EMPTY;
    const { x, y, level } = this.#tree;
    const trees: Quadtree[] = [];
    for (const { [TREE]: tree } of board.bitPlanes.slice(0, this.#heap.bitPlanes)) {
      const isFramed = tree.x === x && tree.y === y && tree.level === level;
      trees.push(isFramed ? tree : yield* reframing(tree, { x, y }, level));
    }
    return yield* importTrees(this.#heap, trees);
  }

  /** Picks the cells whose states have any of these bits. One plane of bits can be read as it lies. */
  #filterFor(bits: number): CellFilter | undefined {
    const heap = this.#heap;
    if (heap.bitPlanes === 1 && !isLookup(this.#rule)) return undefined;
    return {
      keepsAny: (node, level) => (heap.exports.bitPlanesUsed(node, level) & bits) !== 0,
      rowsOf: (node) => heap.rowsOf(node, bits),
    };
  }

  /** A view of the heap, good until the next change. */
  get #tree(): Quadtree {
    const { x, y } = squareRound(this.#centre, this.#level);
    return { words: this.#heap.words, root: this.#root, level: this.#level, x, y };
  }

  /** Works on a step of 2^step generations, and says how many it has covered: all or none. */
  #step(step: number): bigint {
    const { advance, isInMiddleQuarter, UNKNOWN } = this.#heap.exports;
    while (this.#heap.workTowardsRoom(this.#root)) {
      // In 2^step generations the cells must not leave the middle half, which is all that a result holds.
      if (this.#level < Math.max(step + 3, MIN_LEVEL) || !isInMiddleQuarter(this.#root)) {
        this.#pad();
        continue;
      }
      const result = advance(this.#root, this.#level, step, this.#isOdd, this.#nodesPerSlice);
      if (result !== UNKNOWN.value) return this.#finishStep(result, 1n << BigInt(step));
      this.#slicesInStep++;
      break;
    }
    return 0n;
  }

  /** No step is longer than all before it, so a long way shows progress from the start and its speed can be judged. */
  #finishStep(result: number, generations: bigint): bigint {
    this.#root = result;
    this.#level--;
    this.#generationsRun += generations;
    const wasSlow = this.#slicesInStep > SLOW_STEP_SLICES;
    this.#longestStep = max(wasSlow ? this.#generationsRun / 4n : this.#generationsRun, this.#longestStep);
    this.#slicesInStep = 0;
    return this.#count(generations);
  }

  #count(generations: bigint): bigint {
    if (this.#hasParity && generations % 2n === 1n) this.#isOdd = !this.#isOdd;
    return generations;
  }

  /** Replaces the root by one that is built outside the recursion, clearing the heap for it if need be. */
  *#rebuild(build: () => Task<number>): Task<void> {
    while (!this.#heap.workTowardsRoom(this.#root)) yield;
    try {
      this.#root = yield* build();
    } catch (error) {
      if (!(error instanceof OutOfMemoryError)) throw error;
      this.#heap.collectNow(this.#root);
      this.#root = yield* build();
    }
  }

  /** Surrounds the root with empty space, doubling its side. The heap's reserve has room for that. */
  #pad(): void {
    const { branch } = this.#heap.exports;
    const child = (place: number) => this.#heap.words[this.#root + place];
    this.#root = branch(
      branch(EMPTY, EMPTY, EMPTY, child(NW)),
      branch(EMPTY, EMPTY, child(NE), EMPTY),
      branch(EMPTY, child(SW), EMPTY, EMPTY),
      branch(child(SE), EMPTY, EMPTY, EMPTY),
    );
    this.#level++;
  }
}
