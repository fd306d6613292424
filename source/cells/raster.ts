import { type Box, boxFrom, type Point, type Size } from '../base/geometry';
import { BLOCK_SIDE, firstCell } from './block';
import type { Board } from './board';
import { type CellFilter, EMPTY, LEAF_LEVEL, NW, type Quadtree, SE, TREE } from './quadtree/quadtree';

/** A node this many levels below a dot's size lights one dot, even if it lies across two. */
const FINE_LEVELS = 2;

/** Once a node spans at most 2^30 dots, a plain number places it well within a dot. */
const NEAR_LEVELS = 30;

/** The number of cells in a node, if that is known without visiting them. */
export type KnownCount = (node: number, level: number) => number | undefined;

/** A picture of part of a world, in which each dot stands for a square of 2^scale cells a side. */
export class Raster implements Size {
  /** Row by row, the state of each dot's cell. A dot of several cells has every bit that any of their states has. */
  readonly dots: Uint8Array;
  readonly corner: Point;
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** If not, it is to be given just the cells that a population counts, as one bit plane. */
  readonly hasStates: boolean = true;
  protected readonly dotsPerCell: number;
  /** That of the tree that is being drawn. */
  protected filter?: CellFilter;

  constructor(corner: Point, { width, height }: Size, scale = 0) {
    this.corner = corner;
    this.width = width;
    this.height = height;
    this.scale = scale;
    this.dots = new Uint8Array(width * height);
    this.dotsPerCell = 2 ** -scale;
  }

  /** The cells that the picture covers. */
  get box(): Box {
    const scale = BigInt(this.scale);
    return boxFrom(this.corner, BigInt(this.width) << scale, BigInt(this.height) << scale);
  }

  /** Sets a bit of the state from the 32 rows at `rows[start]`, whose top-left cell is (x, y) cells from the corner. */
  plotBlock(x: number, y: number, rows: Uint32Array, start = 0, bit = 1): void {
    let merged = 0;
    for (let row = 0; row < BLOCK_SIDE; row++) {
      merged |= rows[start + row];
      if (merged === 0) continue;
      const dotY = Math.floor((y + row) * this.dotsPerCell);
      if (row < BLOCK_SIDE - 1 && dotY === Math.floor((y + row + 1) * this.dotsPerCell)) continue;
      if (dotY >= 0 && dotY < this.height) this.#plotRow(x, dotY, merged, bit);
      merged = 0;
    }
  }

  /** Whether a square of cells lies within one dot that is lit already, so that drawing it would change nothing. */
  isLitAcross(x: number, y: number, side: number, bit = 1): boolean {
    const dotX = Math.floor(x * this.dotsPerCell);
    const dotY = Math.floor(y * this.dotsPerCell);
    const isOneDot = (x + side) * this.dotsPerCell <= dotX + 1 && (y + side) * this.dotsPerCell <= dotY + 1;
    return isOneDot && (this.dots[dotY * this.width + dotX] & bit) !== 0;
  }

  plotBoard(board: Board): void {
    for (const [bitPlane, cells] of board.bitPlanes.entries()) this.plotTree(cells[TREE], 1 << bitPlane);
  }

  /** Draws a quadtree, visiting only nodes that are in view and not much smaller than a dot. */
  plotTree(tree: Quadtree, bit = 1, filter?: CellFilter, _knownCount?: KnownCount): void {
    this.filter = filter;
    const view = this.box;
    const descend = (node: number, level: number, x: bigint, y: bigint): void => {
      const side = 1n << BigInt(level);
      if (node === EMPTY || x >= view.width || y >= view.height || x + side <= 0n || y + side <= 0n) return;
      if (level <= this.scale + NEAR_LEVELS) {
        this.plotNode(tree.words, node, level, Number(x), Number(y), Number(side), bit);
        return;
      }
      for (let place = NW; place <= SE; place++) {
        const half = side / 2n;
        descend(tree.words[node + place], level - 1, place & 1 ? x + half : x, place & 2 ? y + half : y);
      }
    };
    descend(tree.root, tree.level, tree.x - view.x, tree.y - view.y);
  }

  #plotRow(x: number, dotY: number, cells: number, bit: number): void {
    const cellsPerDot = 1 / this.dotsPerCell;
    for (let bits = cells; bits !== 0; ) {
      const dotX = Math.floor((x + firstCell(bits)) * this.dotsPerCell);
      if (dotX >= 0 && dotX < this.width) this.dots[dotY * this.width + dotX] |= bit;
      const nextDot = (dotX + 1) * cellsPerDot - x;
      bits = nextDot < BLOCK_SIDE ? bits & (bits - 1) & (-1 << Math.max(nextDot, 0)) : 0;
    }
  }

  protected plotLeaf(words: Uint32Array, leaf: number, x: number, y: number, bit = 1): void {
    if (this.filter) this.plotBlock(x, y, this.filter.rowsOf(leaf), 0, bit);
    else this.plotBlock(x, y, words, leaf, bit);
  }

  /** Draws a node that is not empty, whose top-left cell is (x, y) cells from the corner. */
  protected plotNode(
    words: Uint32Array,
    node: number,
    level: number,
    x: number,
    y: number,
    side: number,
    bit: number,
  ): void {
    const left = Math.floor(x * this.dotsPerCell);
    const top = Math.floor(y * this.dotsPerCell);
    const right = Math.ceil((x + side) * this.dotsPerCell) - 1;
    const bottom = Math.ceil((y + side) * this.dotsPerCell) - 1;
    if (left >= this.width || top >= this.height || right < 0 || bottom < 0) return;
    if (this.filter?.keepsAny(node, level) === false) return;

    if (left >= right && top >= bottom) {
      this.dots[top * this.width + left] |= bit;
    } else if (level === LEAF_LEVEL) {
      this.plotLeaf(words, node, x, y, bit);
    } else if (level <= this.scale - FINE_LEVELS) {
      this.dots[Math.max(top, 0) * this.width + Math.max(left, 0)] |= bit;
    } else {
      const half = side / 2;
      for (let place = NW; place <= SE; place++) {
        const child = words[node + place];
        if (child === EMPTY) continue;
        this.plotNode(words, child, level - 1, place & 1 ? x + half : x, place & 2 ? y + half : y, half, bit);
      }
    }
  }
}
