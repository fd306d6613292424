import { LifeError } from '../../base/errors';
import { MAX_CELLS_BYTES, MEBIBYTE } from '../../base/limits';
import { BLOCK_SIDE } from '../block';

/**
 * Cells as a quadtree packed into one array of 32-bit words. A node is the index of its first word, and a
 * node of level k covers a square of side 2^k.
 *
 *     branch, above level 5     | NW | NE | SW | SE |           four nodes, one level down
 *     leaf, at level 5          | row 0 | row 1 | ... | row 31 |   bit i of a row is the cell in column i
 *
 * Node 0 is the empty square at every level, and no other node is empty. The first 32 words are zero, so it
 * reads correctly as a branch and as a leaf. Nodes may be shared. HashLife's memory has this same layout,
 * if it is read through a `CellFilter` wherever a cell has more than one bit.
 */
export interface Quadtree {
  readonly words: Uint32Array;
  readonly root: number;
  readonly level: number;
  /** The root's top-left cell. */
  readonly x: bigint;
  readonly y: bigint;
}

/** Picks the cells in some states out of a tree whose nodes hold every state. It may leave none of a node's. */
export interface CellFilter {
  keepsAny(node: number, level: number): boolean;
  /** The 32 rows of a node at level 5, in an array that the next call may reuse. */
  rowsOf(node: number): Uint32Array;
}

/** The key under which `Cells` keeps its tree. Only cells/, the engines and the macrocell format may import it. */
export const TREE = Symbol('tree');

export const EMPTY = 0;
export const LEAF_LEVEL = 5;

export const BRANCH_WORDS = 4;
export const BRANCH_BYTES = BRANCH_WORDS * Uint32Array.BYTES_PER_ELEMENT;

/** A child's place in its branch. Bit 0 says east and bit 1 says south. */
export const [NW, NE, SW, SE] = [0, 1, 2, 3];

export function sideOf(level: number): bigint {
  return 1n << BigInt(level);
}

/** How long an array must be to hold something for each node of a tree, at `node / BRANCH_WORDS`. */
export function nodeSlots({ words }: Pick<Quadtree, 'words'>): number {
  return words.length / BRANCH_WORDS;
}

export function tooManyCells(): LifeError {
  return new LifeError(`The pattern's cells take more than the limit of ${MAX_CELLS_BYTES / MEBIBYTE} MiB.`);
}

/** The growing array in which a new quadtree is written. */
export class NodeStore {
  words: Uint32Array = new Uint32Array(256);
  #used = BLOCK_SIDE;
  readonly #maxWords: number;

  constructor(maxBytes = Number.POSITIVE_INFINITY) {
    this.#maxWords = maxBytes / Uint32Array.BYTES_PER_ELEMENT;
  }

  /** A store that starts with a tree's nodes, in their places, and has room for some more words. */
  static extending({ words }: Quadtree, room: number): NodeStore {
    const store = new NodeStore();
    store.words = new Uint32Array(words.length + Math.max(room, 256));
    store.words.set(words);
    store.#used = words.length;
    return store;
  }

  get bytes(): number {
    return this.#used * Uint32Array.BYTES_PER_ELEMENT;
  }

  /** Makes room for a node, all zero. This may replace `words`. */
  allocate(size: number): number {
    if (this.#used + size > this.words.length) this.#grow();
    this.#used += size;
    return this.#used - size;
  }

  /** A leaf with the 32 rows that start at `rows[start]`. */
  leaf(rows: Uint32Array, start = 0): number {
    let any = 0;
    for (let row = 0; row < BLOCK_SIDE && !any; row++) any = rows[start + row];
    if (!any) return EMPTY;
    const node = this.allocate(BLOCK_SIDE);
    for (let row = 0; row < BLOCK_SIDE; row++) this.words[node + row] = rows[start + row];
    return node;
  }

  branch(nw: number, ne: number, sw: number, se: number): number {
    if ((nw | ne | sw | se) === EMPTY) return EMPTY;
    const node = this.allocate(BRANCH_WORDS);
    this.words[node + NW] = nw;
    this.words[node + NE] = ne;
    this.words[node + SW] = sw;
    this.words[node + SE] = se;
    return node;
  }

  /** The words that were written. */
  finish(): Uint32Array {
    // The system backs only the touched part of a large array, so trimming one would cost more than it frees.
    const isLarge = this.words.byteLength > MEBIBYTE;
    return isLarge ? this.words.subarray(0, this.#used) : this.words.slice(0, this.#used);
  }

  #grow(): void {
    if (this.words.length >= this.#maxWords) throw tooManyCells();
    const larger = new Uint32Array(Math.min(this.words.length * 4, this.#maxWords));
    larger.set(this.words);
    this.words = larger;
  }
}
