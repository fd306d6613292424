// Moving quadtrees into and out of HashLife's heap. Each shared node is visited once.

import { getOrInsert } from '../../base/maps';
import type { Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import { Cells } from '../../cells/cells';
import { foldTrees } from '../../cells/quadtree/fold';
import { EMPTY, LEAF_LEVEL, NE, NodeStore, NW, type Quadtree, SE, SW } from '../../cells/quadtree/quadtree';
import { SlicedRecursion } from '../../cells/quadtree/sliced-recursion';
import type { Heap } from './heap';

/** Copying a node costs about as much as visiting this many, so a slice is about a millisecond. */
const COPY_WEIGHT = 4;

/** The heap's node whose bit planes, from the first, are these trees. They must all cover one square. */
export function importTrees(heap: Heap, trees: readonly Quadtree[]): Task<number> {
  return foldTrees(trees, {
    costs: { leaf: COPY_WEIGHT * heap.blockWeight, branch: COPY_WEIGHT },
    leaf: (leaves) => heap.block((bit) => trees[bit]?.words.subarray(leaves[bit], leaves[bit] + BLOCK_SIDE)),
    branch: (_level, nw, ne, sw, se) => heap.branch(nw, ne, sw, se),
  });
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
    return getOrInsert(merged, `${under} ${over}`, () => {
      const part = (place: number) => visit(heap.words[under + place], heap.words[over + place], at - 1);
      const mergeBitPlane = (bitPlane: number) => {
        rows.set(heap.rowsOf(under, 1 << bitPlane));
        const bits = heap.rowsOf(over, 1 << bitPlane);
        for (let y = 0; y < BLOCK_SIDE; y++) rows[y] = isSet ? rows[y] | bits[y] : rows[y] & ~bits[y];
        return rows;
      };
      return at === LEAF_LEVEL
        ? heap.block(mergeBitPlane)
        : heap.branch(part(NW), part(NE), part(SW), part(SE));
    });
  };
  return visit(world, change, level);
}
