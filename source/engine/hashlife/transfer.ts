// Moving quadtrees into and out of HashLife's heap. Each shared node is visited once.

import type { Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import { Cells } from '../../cells/cells';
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
} from '../../cells/quadtree/quadtree';
import { SlicedRecursion } from '../../cells/quadtree/sliced-recursion';
import { TupleTable } from '../../cells/quadtree/tuple-table';
import type { Heap } from './heap';

/** Copying a node costs about as much as visiting this many, so a slice is about a millisecond. */
const COPY_WEIGHT = 4;

/** What has been copied. `find` gives the entry for the nodes in `key`, whose value is 0 until it is set. */
type Copies = Pick<TupleTable, 'key' | 'find' | 'value' | 'setValue'>;

/** The nodes of one tree need no hashing. */
function copiesByNode(tree: Quadtree): Copies {
  const [key, copies] = [new Uint32Array(1), new Uint32Array(nodeSlots(tree))];
  return {
    key,
    find: () => key[0] / BRANCH_WORDS,
    value: (entry) => copies[entry],
    setValue(entry, copy) {
      copies[entry] = copy;
    },
  };
}

/** The heap's node whose bit planes, from the first, are these trees. They must all cover one square. */
export function importTrees(heap: Heap, trees: readonly Quadtree[]): Task<number> {
  const [{ level: rootLevel }] = trees;
  const copies = trees.length === 1 ? copiesByNode(trees[0]) : new TupleTable(trees.length);
  const recursion = new SlicedRecursion();
  /** By level, each bit plane's node for the square that is being copied. */
  const nodes = Array.from({ length: rootLevel + 1 }, () => trees.map((tree) => tree.root));

  const readBitPlane = (bitPlane: number) => {
    const leaf = nodes[LEAF_LEVEL][bitPlane];
    return trees[bitPlane]?.words.subarray(leaf, leaf + BLOCK_SIDE);
  };
  const visitChild = (level: number, place: number): number => {
    for (let bitPlane = 0; bitPlane < trees.length; bitPlane++)
      nodes[level - 1][bitPlane] = trees[bitPlane].words[nodes[level][bitPlane] + place];
    return visit(level - 1);
  };
  const visit = (level: number): number => {
    let any = EMPTY;
    for (let bitPlane = 0; bitPlane < trees.length; bitPlane++) {
      copies.key[bitPlane] = nodes[level][bitPlane];
      any |= nodes[level][bitPlane];
    }
    if (any === EMPTY) return EMPTY;
    const entry = copies.find();
    if (copies.value(entry) !== EMPTY) return copies.value(entry);
    if (!recursion.mayEnter(COPY_WEIGHT * (level === LEAF_LEVEL ? heap.blockWeight : 1))) return EMPTY;
    if (level === LEAF_LEVEL) {
      copies.setValue(entry, heap.block(readBitPlane));
    } else {
      const nw = visitChild(level, NW);
      const ne = visitChild(level, NE);
      const sw = visitChild(level, SW);
      const se = visitChild(level, SE);
      if (recursion.isSpent) return EMPTY;
      copies.setValue(entry, heap.branch(nw, ne, sw, se));
    }
    return copies.value(entry);
  };
  return recursion.run(
    () => visit(rootLevel),
    () => 0,
  );
}

/** A copy of one bit plane of a tree in the heap, which outlives collections. */
export function* exportTree(heap: Heap, tree: Quadtree, bitPlane: number): Task<Cells> {
  const { words } = tree;
  const store = new NodeStore();
  const copies = new Map<number, number>();
  const recursion = new SlicedRecursion();
  const visit = (node: number, level: number): number => {
    let copy = node === EMPTY ? EMPTY : copies.get(node);
    if (copy !== undefined) return copy;
    if (!recursion.mayEnter(COPY_WEIGHT)) return EMPTY;
    if (level === LEAF_LEVEL) {
      copy = store.leaf(heap.rowsOf(node, 1 << bitPlane));
    } else {
      const nw = visit(words[node + NW], level - 1);
      const ne = visit(words[node + NE], level - 1);
      const sw = visit(words[node + SW], level - 1);
      const se = visit(words[node + SE], level - 1);
      if (recursion.isSpent) return EMPTY;
      copy = store.branch(nw, ne, sw, se);
    }
    copies.set(node, copy);
    return copy;
  };
  const root = yield* recursion.run(
    () => visit(tree.root, tree.level),
    () => 0,
  );
  return new Cells({ ...tree, words: store.finish(), root });
}

/** A node of the heap with the bits of another, of the same level, set or cleared in it. */
export function merge(heap: Heap, world: number, change: number, level: number, isSet: boolean): number {
  const merged = new Map<string, number>();
  const rows = new Uint32Array(BLOCK_SIDE);
  const visit = (under: number, over: number, at: number): number => {
    if (over === EMPTY) return under;
    if (under === EMPTY) return isSet ? over : EMPTY;
    const key = `${under} ${over}`;
    let node = merged.get(key);
    if (node === undefined) {
      const part = (place: number) => visit(heap.words[under + place], heap.words[over + place], at - 1);
      const mergeBitPlane = (bitPlane: number) => {
        rows.set(heap.rowsOf(under, 1 << bitPlane));
        const bits = heap.rowsOf(over, 1 << bitPlane);
        for (let y = 0; y < BLOCK_SIDE; y++) rows[y] = isSet ? rows[y] | bits[y] : rows[y] & ~bits[y];
        return rows;
      };
      node =
        at === LEAF_LEVEL ? heap.block(mergeBitPlane) : heap.branch(part(NW), part(NE), part(SW), part(SE));
      merged.set(key, node);
    }
    return node;
  };
  return visit(world, change, level);
}
