import { LifeError } from '../../base/errors';
import { MAX_CELLS_BYTES, MAX_LEVEL } from '../../base/limits';
import { withCommas } from '../../base/numerals';
import { quoted } from '../../base/text';
import { BLOCK_SIDE } from '../../cells/block';
import { Board } from '../../cells/board';
import { Cells } from '../../cells/cells';
import { LEAF_LEVEL, NodeStore, sideOf } from '../../cells/quadtree/quadtree';
import { DRAWN_LEVEL, DRAWN_SIDE, MAX_NODES, ROOT_CENTRE } from './layout';

/** Checks the nodes of a macrocell file, numbers them from 1, and hands each to every bit plane of the board. */
export class NodeReader {
  readonly #levels: Uint16Array;
  /** A bit plane is added when a state first needs it. The nodes before that are empty in it. */
  readonly #bitPlanes: BitPlaneBuilder[];
  readonly #rows = new Uint8Array(DRAWN_SIDE);
  #count = 0;
  #highestLevel = 0;

  /** The system backs only the touched part of a large array, so `maxNodes` may be far too many. */
  constructor(maxNodes: number) {
    this.#levels = new Uint16Array(Math.min(maxNodes, MAX_NODES) + 1);
    this.#bitPlanes = [new BitPlaneBuilder(this.#levels.length)];
  }

  /** Adds a node that is drawn cell by cell, such as ".*$..*$***$". */
  addDrawn(line: string): void {
    const rows = this.#rows;
    for (let y = 0; y < DRAWN_SIDE; y++) rows[y] = 0;
    for (let at = 0, x = 0, y = 0; at < line.length; at++) {
      const mark = line[at];
      if (mark === '$') {
        x = 0;
        y++;
      } else if ((mark === '*' || mark === '.') && x < DRAWN_SIDE && y < DRAWN_SIDE) {
        rows[y] |= (mark === '*' ? 1 : 0) << x++;
      } else {
        throw new LifeError(`${quoted(line)} is not a macrocell leaf, which is 8 rows of 8 cells at most.`);
      }
    }
    this.#bitPlanes[0].addRows(this.#nextNumber(DRAWN_LEVEL), DRAWN_LEVEL, rows);
  }

  /** Adds a node of level 1, from the states of its four cells. */
  addStates([nw, ne, sw, se]: readonly number[]): void {
    const number = this.#nextNumber(1);
    for (let bit = 0; (nw | ne | sw | se) >> bit > 0; bit++) {
      const row = (west: number, east: number) => ((west >> bit) & 1) | (((east >> bit) & 1) << 1);
      this.#bitPlanes[bit] ??= new BitPlaneBuilder(this.#levels.length);
      this.#bitPlanes[bit].addRows(number, 1, [row(nw, ne), row(sw, se)]);
    }
  }

  addBranch(level: number, children: readonly number[]): void {
    if (level < 1 || level > MAX_LEVEL) {
      throw new LifeError(`A node's level must be from 1 to the limit of ${MAX_LEVEL}.`);
    }
    for (const child of children) this.#checkChild(child, level - 1);
    const number = this.#nextNumber(level);
    for (const bitPlane of this.#bitPlanes) bitPlane.addBranch(number, level, children);
  }

  /** The cells under the last node, which is the root. */
  toBoard(): Board {
    if (this.#count === 0) return Board.EMPTY;
    const level = this.#levels[this.#count];
    if (level < this.#highestLevel) {
      throw new LifeError('The last node is not the largest, so the file has been cut short.');
    }
    return new Board(this.#bitPlanes.map((bitPlane) => bitPlane.cellsUnder(this.#count, level)));
  }

  #checkChild(child: number, level: number): void {
    if (child > this.#count) throw new LifeError(`Node ${child} is used before it is defined.`);
    if (child === 0 || this.#levels[child] === level) return;
    throw new LifeError(
      `Node ${child} is of level ${this.#levels[child]}, but level ${level} is needed here.`,
    );
  }

  #nextNumber(level: number): number {
    if (this.#count === MAX_NODES) {
      throw new LifeError(`The file has more than the limit of ${withCommas(MAX_NODES)} nodes.`);
    }
    this.#levels[++this.#count] = level;
    this.#highestLevel = Math.max(this.#highestLevel, level);
    return this.#count;
  }
}

/** The side of the largest node that is smaller than our leaves. */
const PATCH_SIDE = BLOCK_SIDE / 2;

/** Builds one bit of the states from the numbered nodes of a macrocell file. A node that was not added is empty. */
class BitPlaneBuilder {
  readonly #store = new NodeStore(MAX_CELLS_BYTES);
  /** By number: a node's place in the store or, if it is smaller than a leaf, its rows of bits. */
  readonly #places: Uint32Array;
  readonly #patches: Uint16Array;
  readonly #rows = new Uint32Array(BLOCK_SIDE);

  constructor(numbers: number) {
    this.#places = new Uint32Array(numbers);
    this.#patches = new Uint16Array(numbers * PATCH_SIDE);
  }

  /** Adds a node that is smaller than a leaf. */
  addRows(number: number, level: number, rows: ArrayLike<number>): void {
    for (let y = 0; y < 1 << level; y++) this.#patches[number * PATCH_SIDE + y] = rows[y];
  }

  addBranch(number: number, level: number, [nw, ne, sw, se]: readonly number[]): void {
    const [places, patches, rows] = [this.#places, this.#patches, this.#rows];
    if (level > LEAF_LEVEL) {
      places[number] = this.#store.branch(places[nw], places[ne], places[sw], places[se]);
      return;
    }
    const half = 1 << (level - 1);
    for (let y = 0; y < half; y++) {
      rows[y] = patches[nw * PATCH_SIDE + y] | (patches[ne * PATCH_SIDE + y] << half);
      rows[half + y] = patches[sw * PATCH_SIDE + y] | (patches[se * PATCH_SIDE + y] << half);
    }
    if (level === LEAF_LEVEL) places[number] = this.#store.leaf(rows);
    else this.addRows(number, level, rows);
  }

  cellsUnder(number: number, level: number): Cells {
    let root = this.#places[number];
    if (level < LEAF_LEVEL) {
      this.#rows.fill(0).set(this.#patches.subarray(number * PATCH_SIDE, (number + 1) * PATCH_SIDE));
      root = this.#store.leaf(this.#rows);
    }
    const half = sideOf(level - 1);
    return new Cells({
      words: this.#store.finish(),
      root,
      level: Math.max(level, LEAF_LEVEL),
      x: ROOT_CENTRE.x - half,
      y: ROOT_CENTRE.y - half,
    });
  }
}
