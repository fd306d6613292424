// Set operations on quadtrees. Each brings its two trees into one frame, and then visits each pair of nodes once.

import { type Box, encloses } from '../../base/geometry';
import { bitLength, max, min } from '../../base/integers';
import { getOrInsert } from '../../base/maps';
import { BLOCK_SIDE, firstCells } from '../block';
import { boundsOf } from './measure';
import {
  BRANCH_WORDS,
  EMPTY,
  LEAF_LEVEL,
  NE,
  NodeStore,
  NW,
  nodeSlots,
  type Quadtree,
  SE,
  SW,
  sideOf,
} from './quadtree';
import { reframe } from './reframe';
import { TupleTable } from './tuple-table';

/** Each operation, on one row of each of two leaves. */
const OPERATIONS = {
  union: (a: number, b: number) => a | b,
  difference: (a: number, b: number) => a & ~b,
  intersection: (a: number, b: number) => a & b,
};

type Frame = Pick<Quadtree, 'x' | 'y' | 'level'>;

function squareOf({ x, y, level }: Frame): Box {
  return { x, y, width: sideOf(level), height: sideOf(level) };
}

function inFrame(tree: Quadtree, frame: Frame): Quadtree {
  const isFramed = tree.x === frame.x && tree.y === frame.y && tree.level === frame.level;
  return isFramed ? tree : reframe(tree, frame, frame.level);
}

/** Adds branches above a tree's root until it encloses a box. Its nodes must be in the store. */
function grownAround(tree: Quadtree, box: Box, store: NodeStore): Quadtree {
  let { x, y, level, root } = tree;
  for (; !encloses(squareOf({ x, y, level }), box); level++) {
    const [east, south] = [box.x < x, box.y < y];
    const children: [number, number, number, number] = [EMPTY, EMPTY, EMPTY, EMPTY];
    children[Number(east) + 2 * Number(south)] = root;
    root = store.branch(...children);
    if (east) x -= sideOf(level);
    if (south) y -= sideOf(level);
  }
  return { words: store.words, root, level, x, y };
}

/** Copies a tree's nodes into a store, each once. */
function copier(tree: Quadtree, store: NodeStore): (node: number, level: number) => number {
  const copies = new Uint32Array(nodeSlots(tree));
  return function copy(node, level): number {
    if (node === EMPTY) return EMPTY;
    const part = (place: number) => copy(tree.words[node + place], level - 1);
    copies[node / BRANCH_WORDS] ||=
      level === LEAF_LEVEL
        ? store.leaf(tree.words, node)
        : store.branch(part(NW), part(NE), part(SW), part(SE));
    return copies[node / BRANCH_WORDS];
  };
}

/** A change this many times smaller than a tree is added to a copy of its words, which leaves a few of them unused. */
const SMALL_CHANGE = 16;

export function combine(first: Quadtree, second: Quadtree, operation: keyof typeof OPERATIONS): Quadtree {
  const isUnion = operation === 'union';
  if (isUnion && first.words.length * SMALL_CHANGE < second.words.length)
    return combine(second, first, operation);
  const box = isUnion ? boundsOf(second) : null;
  const isSmallChange =
    operation !== 'intersection' && second.words.length * SMALL_CHANGE < first.words.length;
  const mustGrow = box !== null && !encloses(squareOf(first), box);
  const extended =
    isSmallChange || mustGrow ? NodeStore.extending(first, 4 * second.words.length) : undefined;
  const a = extended && box ? grownAround(first, box, extended) : first;
  const b = inFrame(second, a);

  const store = (isSmallChange && extended) || new NodeStore();
  // What becomes of a node where the other tree is empty.
  const drop = () => EMPTY;
  const aloneA = isSmallChange
    ? (node: number) => node
    : operation === 'intersection'
      ? drop
      : copier(a, store);
  const aloneB = isUnion ? copier(b, store) : drop;
  const combineRows = OPERATIONS[operation];
  const rows = new Uint32Array(BLOCK_SIDE);
  const done = new TupleTable(2);

  const visit = (nodeA: number, nodeB: number, level: number): number => {
    if (nodeA === EMPTY) return aloneB(nodeB, level);
    if (nodeB === EMPTY) return aloneA(nodeA, level);
    done.key[0] = nodeA;
    done.key[1] = nodeB;
    const pair = done.find();
    if (done.value(pair) > 0) return done.value(pair) - 1;
    let node: number;
    if (level === LEAF_LEVEL) {
      for (let y = 0; y < BLOCK_SIDE; y++) rows[y] = combineRows(a.words[nodeA + y], b.words[nodeB + y]);
      node = store.leaf(rows);
    } else {
      const part = (place: number) => visit(a.words[nodeA + place], b.words[nodeB + place], level - 1);
      node = store.branch(part(NW), part(NE), part(SW), part(SE));
    }
    done.setValue(pair, node + 1);
    return node;
  };

  const root = visit(a.root, b.root, a.level);
  return { ...a, words: store.finish(), root };
}

/** Whether two trees hold the same cells, given that their cells have the same box. */
export function areEqual(a: Quadtree, second: Quadtree): boolean {
  const b = inFrame(second, a);
  const twins = new Uint32Array(nodeSlots(a));
  const isSame = (nodeA: number, nodeB: number, level: number): boolean => {
    if (nodeA === EMPTY || nodeB === EMPTY) return nodeA === nodeB;
    if (level === LEAF_LEVEL) {
      for (let y = 0; y < BLOCK_SIDE; y++) if (a.words[nodeA + y] !== b.words[nodeB + y]) return false;
      return true;
    }
    if (twins[nodeA / BRANCH_WORDS] === nodeB) return true;
    for (let place = NW; place <= SE; place++) {
      if (!isSame(a.words[nodeA + place], b.words[nodeB + place], level - 1)) return false;
    }
    twins[nodeA / BRANCH_WORDS] = nodeB;
    return true;
  };
  return isSame(a.root, b.root, a.level);
}

/** Every cell of a box. A level has at most four kinds of node: full, or cut on the right, below, or both. */
export function boxTree(box: Box): Quadtree {
  const store = new NodeStore();
  const built = new Map<string, number>();
  const fill = (level: number, wide: bigint, high: bigint): number => {
    const [width, height] = [min(wide, sideOf(level)), min(high, sideOf(level))];
    if (width <= 0n || height <= 0n) return EMPTY;
    const half = sideOf(level - 1);
    const part = (dx: bigint, dy: bigint) => fill(level - 1, width - dx, height - dy);
    return getOrInsert(built, `${level} ${width} ${height}`, () =>
      level === LEAF_LEVEL
        ? store.leaf(new Uint32Array(BLOCK_SIDE).fill(firstCells(Number(width)), 0, Number(height)))
        : store.branch(part(0n, 0n), part(half, 0n), part(0n, half), part(half, half)),
    );
  };
  const level = Math.max(bitLength(max(box.width, box.height)), LEAF_LEVEL);
  const root = fill(level, box.width, box.height);
  return { words: store.finish(), root, level, x: box.x, y: box.y };
}
