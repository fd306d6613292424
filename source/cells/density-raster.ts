import { bitCount } from '../base/integers';
import { BLOCK_SIDE, firstCell, firstCells } from './block';
import { cellsInBlock } from './quadtree/measure';
import {
  BRANCH_WORDS,
  type CellFilter,
  EMPTY,
  LEAF_LEVEL,
  NW,
  nodeSlots,
  type Quadtree,
  SE,
} from './quadtree/quadtree';
import { type KnownCount, Raster } from './raster';

/** The share of a node's cells that are there, from 0 to 1. */
type ShareOfNode = (node: number, level: number) => number;

const FULL = 255;

/** Too little to be seen, but enough not to be rounded to 0, which stands for a share that is not yet known. */
const LEAST_SHARE = 2 ** -100;

/** The shares of the nodes of trees that never change, so that panning over one does not count it again. */
const keptShares = new WeakMap<Uint32Array, Float32Array>();

/**
 * A raster that finds how full each dot is, and not its state. A dot that holds any cell has 1 in `dots`. Each cell
 * must be plotted once at most.
 */
export class DensityRaster extends Raster {
  override readonly hasStates = false;
  /** Row by row, the share of each dot's cells that are there. */
  readonly #shares = new Float32Array(this.dots.length);
  #shareOfNode: ShareOfNode = () => 0;

  /** Row by row, from 0 for an empty dot to 255 for a full one. A dot that holds any cell has at least 1. */
  densities(): Uint8Array {
    const densities = this.dots.slice();
    for (let dot = 0; dot < densities.length; dot++) {
      if (densities[dot] !== 0) densities[dot] = Math.min(Math.max(FULL * this.#shares[dot] + 0.5, 1), FULL);
    }
    return densities;
  }

  override plotBlock(x: number, y: number, rows: Uint32Array, start = 0): void {
    const { dotsPerCell, width, height } = this;
    const [cellsPerDot, shareOfCell] = [1 / dotsPerCell, dotsPerCell * dotsPerCell];
    for (let row = 0; row < BLOCK_SIDE; row++) {
      const dotY = Math.floor((y + row) * dotsPerCell);
      if (dotY < 0 || dotY >= height) continue;
      for (let cells = rows[start + row] | 0; cells !== 0; ) {
        const first = firstCell(cells);
        const dotX = Math.floor((x + first) * dotsPerCell);
        const nextDot = Math.max((dotX + 1) * cellsPerDot - x, first + 1);
        const inDot = nextDot < BLOCK_SIDE ? cells & firstCells(nextDot) : cells;
        if (dotX >= 0 && dotX < width) this.#add(dotY * width + dotX, bitCount(inDot) * shareOfCell);
        cells ^= inDot;
      }
    }
  }

  /** With `knownCount` the cost is by the dots. Without it, the tree must never change, and is counted once. */
  override plotTree(tree: Quadtree, bit?: number, filter?: CellFilter, knownCount?: KnownCount): void {
    this.#shareOfNode = knownCount ? sharesByCount(tree, knownCount) : sharesOf(tree);
    super.plotTree(tree, bit, filter);
  }

  /** A node as large as a dot goes whole to the dot that its middle is in, which moves it by half a dot at most. */
  protected override plotNode(
    words: Uint32Array,
    node: number,
    level: number,
    x: number,
    y: number,
    side: number,
  ): void {
    const { dotsPerCell, width, height } = this;
    const [left, top, dots] = [x * dotsPerCell, y * dotsPerCell, side * dotsPerCell];
    if (left >= width || top >= height || left + dots <= 0 || top + dots <= 0) return;
    if (this.filter?.keepsAny(node, level) === false) return;
    if (dots <= 1) {
      const dot = nearest(top + dots / 2, height) * width + nearest(left + dots / 2, width);
      this.dots[dot] = 1;
      // At the raster's edge, two nodes may go to one dot.
      this.#shares[dot] = Math.max(this.#shares[dot], this.#shareOfNode(node, level) * dots * dots);
    } else if (level === LEAF_LEVEL) {
      this.plotLeaf(words, node, x, y);
    } else {
      const half = side / 2;
      for (let place = NW; place <= SE; place++) {
        const child = words[node + place];
        if (child !== EMPTY)
          this.plotNode(words, child, level - 1, x + (place & 1) * half, y + (place >> 1) * half, half);
      }
    }
  }

  #add(dot: number, share: number): void {
    this.dots[dot] = 1;
    this.#shares[dot] += share;
  }
}

/** The nearest of `count` dots to a place along them. */
function nearest(place: number, count: number): number {
  return Math.min(Math.max(Math.floor(place), 0), count - 1);
}

function meanOfChildren(words: Uint32Array, node: number, level: number, shareOf: ShareOfNode): number {
  let sum = 0;
  for (let place = NW; place <= SE; place++) {
    if (words[node + place] !== EMPTY) sum += shareOf(words[node + place], level - 1);
  }
  return sum / 4;
}

function sharesByCount({ words }: Quadtree, knownCount: KnownCount): ShareOfNode {
  const large = new Map<number, number>();
  const shareOf: ShareOfNode = (node, level) => {
    const count = knownCount(node, level);
    if (count !== undefined) return count / 4 ** level;
    const share = large.get(node) ?? meanOfChildren(words, node, level, shareOf);
    large.set(node, share);
    return share;
  };
  return shareOf;
}

function sharesOf(tree: Quadtree): ShareOfNode {
  const { words } = tree;
  const shares = keptShares.get(words) ?? new Float32Array(nodeSlots(tree));
  keptShares.set(words, shares);
  const shareOf: ShareOfNode = (node, level) => {
    shares[node / BRANCH_WORDS] ||= Math.max(
      level === LEAF_LEVEL
        ? cellsInBlock(words, node) / BLOCK_SIDE ** 2
        : meanOfChildren(words, node, level, shareOf),
      LEAST_SHARE,
    );
    return shares[node / BRANCH_WORDS];
  };
  return shareOf;
}
