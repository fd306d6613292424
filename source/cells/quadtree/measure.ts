// What can be told of a quadtree by visiting each shared node once: its population, its box and its size.

import type { Box, Extent, Point } from '../../base/geometry';
import { bitCount } from '../../base/integers';
import { getOrInsert } from '../../base/maps';
import { finish, type Task } from '../../base/task';
import { BLOCK_BYTES, BLOCK_SIDE, firstCell, lastCell } from '../block';
import {
  BRANCH_BYTES,
  BRANCH_WORDS,
  type CellFilter,
  EMPTY,
  LEAF_LEVEL,
  NE,
  NW,
  nodeSlots,
  type Quadtree,
  SE,
  SW,
  sideOf,
} from './quadtree';
import { SlicedRecursion } from './sliced-recursion';

/** A measure of the block whose 32 rows start at `rows[start]`. */
export type BlockCost = (rows: Uint32Array, start: number) => number;

export const cellsInBlock: BlockCost = (rows, start) => {
  let total = 0;
  for (let row = 0; row < BLOCK_SIDE; row++) total += bitCount(rows[start + row] | 0);
  return total;
};

/** Adds up a cost over the tree, counting a shared node at each use. The sum is exact up to 2^53. */
export function* sumOverNodes(tree: Quadtree, ofLeaf: BlockCost, ofBranch = 0): Task<number> {
  const { words } = tree;
  /** One more than each node's sum, so that 0 means unknown. */
  const sums = new Float64Array(nodeSlots(tree));
  const recursion = new SlicedRecursion();
  let visitedWords = 0;
  const sumOf = (node: number, level: number): number => {
    if (node === EMPTY) return 0;
    if (sums[node / BRANCH_WORDS] > 0) return sums[node / BRANCH_WORDS] - 1;
    if (!recursion.mayEnter()) return 0;
    let sum = level === LEAF_LEVEL ? ofLeaf(words, node) : ofBranch;
    for (let place = NW; place <= SE && level > LEAF_LEVEL; place++)
      sum += sumOf(words[node + place], level - 1);
    if (recursion.isSpent) return 0;
    visitedWords += level === LEAF_LEVEL ? BLOCK_SIDE : BRANCH_WORDS;
    sums[node / BRANCH_WORDS] = sum + 1;
    return sum;
  };
  return yield* recursion.run(
    () => sumOf(tree.root, tree.level),
    () => visitedWords / words.length,
  );
}

/** The memory that the tree would take if it shared no node. */
export function unsharedBytesOf(tree: Quadtree): Task<number> {
  return sumOverNodes(tree, () => BLOCK_BYTES, BRANCH_BYTES);
}

/** Counts the live cells, with big integers only if a plain sum would not be exact. */
export function populationOf(tree: Quadtree): bigint {
  const sum = finish(sumOverNodes(tree, cellsInBlock));
  if (Number.isSafeInteger(sum + 1)) return BigInt(sum);
  const counted = new Map<number, bigint>();
  const count = (node: number, level: number): bigint => {
    if (node === EMPTY) return 0n;
    if (level === LEAF_LEVEL) return BigInt(cellsInBlock(tree.words, node));
    const part = (place: number) => count(tree.words[node + place], level - 1);
    return getOrInsert(counted, node, () => part(NW) + part(NE) + part(SW) + part(SE));
  };
  return count(tree.root, tree.level);
}

/** How many dead lines lie between each side of a leaf and its live cells. An empty leaf's `left` is -1. */
export function leafMargins(rows: Uint32Array, start = 0): Record<Side, number> {
  let columns = 0;
  let filledRows = 0;
  for (let row = 0; row < BLOCK_SIDE; row++) {
    columns |= rows[start + row];
    if (rows[start + row]) filledRows |= 1 << row;
  }
  return {
    left: firstCell(columns),
    right: BLOCK_SIDE - 1 - lastCell(columns),
    top: firstCell(filledRows),
    bottom: BLOCK_SIDE - 1 - lastCell(filledRows),
  };
}

type Side = keyof Extent;

const CHILDREN_ALONG = { left: [NW, SW], right: [NE, SE], top: [NW, NE], bottom: [SW, SE] };

const FEW_NODES = 64;

function withoutRepeats(nodes: number[]): number[] {
  const kept: number[] = [];
  for (const node of new Uint32Array(nodes).sort()) if (node !== kept.at(-1)) kept.push(node);
  return kept;
}

/** The dead lines along one side of the root. Only the nodes that face that side are visited. */
function margin(tree: Quadtree, side: Side, opposite: Side, filter?: CellFilter): bigint {
  const { words, root, level: rootLevel } = tree;
  const childrenOf = (nodes: number[], level: number, along: Side) => {
    const children: number[] = [];
    for (const node of nodes) {
      for (const place of CHILDREN_ALONG[along])
        if (words[node + place] !== EMPTY) children.push(words[node + place]);
    }
    const kept = filter ? children.filter((child) => filter.keepsAny(child, level - 1)) : children;
    return kept.length > FEW_NODES ? withoutRepeats(kept) : kept;
  };

  let lines = 0n;
  let front = [root];
  for (let level = rootLevel; level > LEAF_LEVEL; level--) {
    const near = childrenOf(front, level, side);
    if (near.length === 0) lines += sideOf(level - 1);
    front = near.length > 0 ? near : childrenOf(front, level, opposite);
  }
  let least = BLOCK_SIDE;
  for (const leaf of front)
    least = Math.min(least, (filter ? leafMargins(filter.rowsOf(leaf)) : leafMargins(words, leaf))[side]);
  return lines + BigInt(least);
}

export function boundsOf(tree: Quadtree, filter?: CellFilter): Box | null {
  if (tree.root === EMPTY || filter?.keepsAny(tree.root, tree.level) === false) return null;
  const left = margin(tree, 'left', 'right', filter);
  const top = margin(tree, 'top', 'bottom', filter);
  return {
    x: tree.x + left,
    y: tree.y + top,
    width: sideOf(tree.level) - left - margin(tree, 'right', 'left', filter),
    height: sideOf(tree.level) - top - margin(tree, 'bottom', 'top', filter),
  };
}

export interface BlockCounts {
  /** With a shared leaf counted at each use. */
  readonly used: number;
  readonly distinct: number;
  /** About what share of the distinct leaves' cells are alive, judging by one row of each. */
  readonly density: number;
  /** The squares larger than a block that hold cells, with a shared one counted once. */
  readonly distinctBranches: number;
  /** The memory that those squares and the distinct blocks take. */
  readonly distinctBytes: number;
}

export function blockCountsOf(tree: Quadtree): BlockCounts {
  const { words } = tree;
  const counted = new Float64Array(nodeSlots(tree));
  let [distinct, distinctBranches, sampled] = [0, 0, 0];
  const count = (node: number, level: number): number => {
    if (node === EMPTY) return 0;
    let total = counted[node / BRANCH_WORDS];
    if (total > 0) return total;
    if (level === LEAF_LEVEL) {
      total = 1;
      sampled += bitCount(words[node + ((BLOCK_SIDE / 2 + distinct++) % BLOCK_SIDE)] | 0);
    } else {
      distinctBranches++;
      for (let child = NW; child <= SE; child++) total += count(words[node + child], level - 1);
    }
    counted[node / BRANCH_WORDS] = total;
    return total;
  };
  const used = count(tree.root, tree.level);
  const distinctBytes = distinct * BLOCK_BYTES + distinctBranches * BRANCH_BYTES;
  return {
    used,
    distinct,
    distinctBranches,
    distinctBytes,
    density: sampled / Math.max(distinct * BLOCK_SIDE, 1),
  };
}

/** The top-left cells of one in every `stride` distinct leaves. */
export function sampledCorners(tree: Quadtree, stride: number): Point[] {
  const isSeen = new Uint8Array(nodeSlots(tree));
  /** By level, the place of the present node in its parent. */
  const path = new Array<number>(tree.level).fill(NW);
  const along = (bit: number) => path.reduce((sum, place, at) => (place & bit ? sum + sideOf(at) : sum), 0n);
  const corners: Point[] = [];
  let leaves = 0;
  const visit = (node: number, level: number): void => {
    if (node === EMPTY || isSeen[node / BRANCH_WORDS]) return;
    isSeen[node / BRANCH_WORDS] = 1;
    if (level === LEAF_LEVEL) {
      if (leaves++ % stride === 0) corners.push({ x: tree.x + along(NE), y: tree.y + along(SW) });
      return;
    }
    for (let place = NW; place <= SE; place++) {
      path[level - 1] = place;
      visit(tree.words[node + place], level - 1);
    }
  };
  visit(tree.root, tree.level);
  return corners;
}
