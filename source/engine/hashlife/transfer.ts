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
  type Quadtree,
  SE,
  SW,
} from '../../cells/quadtree/quadtree';
import { SlicedRecursion } from '../../cells/quadtree/sliced-recursion';
import type { Heap } from './heap';

/** Copying a node costs about as much as visiting this many, so a slice is about a millisecond. */
const COPY_WEIGHT = 4;

/** Where a tree is copied to, and what has been copied so far. */
interface Copier {
  leaf(node: number): number;
  branch(nw: number, ne: number, sw: number, se: number): number;
  readonly copies: { get(node: number): number | undefined; set(node: number, copy: number): void };
}

function copyTree({ words, root, level }: Quadtree, { leaf, branch, copies }: Copier): Task<number> {
  const recursion = new SlicedRecursion();
  const visit = (node: number, at: number): number => {
    let copy = node === EMPTY ? EMPTY : copies.get(node);
    if (copy !== undefined) return copy;
    if (!recursion.mayEnter(COPY_WEIGHT)) return EMPTY;
    if (at === LEAF_LEVEL) {
      copy = leaf(node);
    } else {
      const nw = visit(words[node + NW], at - 1);
      const ne = visit(words[node + NE], at - 1);
      const sw = visit(words[node + SW], at - 1);
      const se = visit(words[node + SE], at - 1);
      if (recursion.isSpent) return EMPTY;
      copy = branch(nw, ne, sw, se);
    }
    copies.set(node, copy);
    return copy;
  };
  return recursion.run(
    () => visit(root, level),
    () => 0,
  );
}

/** The heap's node that has a tree's cells in some planes, and nothing in the others. */
export function importTree(heap: Heap, tree: Quadtree, planes: readonly number[]): Task<number> {
  const { words } = tree;

  const imported = new Uint32Array(words.length / BRANCH_WORDS);
  return copyTree(tree, {
    leaf: (node) =>
      heap.leaf((to, start) => {
        to.fill(0, start, start + heap.planes * BLOCK_SIDE);
        for (const plane of planes)
          to.set(words.subarray(node, node + BLOCK_SIDE), start + plane * BLOCK_SIDE);
      }),
    branch: (nw, ne, sw, se) => heap.branch(nw, ne, sw, se),
    copies: {
      get: (node) => imported[node / BRANCH_WORDS] || undefined,
      set(node, copy) {
        imported[node / BRANCH_WORDS] = copy;
      },
    },
  });
}

/** A copy of one plane of a tree in the heap, which outlives collections. */
export function* exportTree(tree: Quadtree, plane: number): Task<Cells> {
  const store = new NodeStore();
  const root = yield* copyTree(tree, {
    leaf: (node) => store.leaf(tree.words, node + plane * BLOCK_SIDE),
    branch: (nw, ne, sw, se) => store.branch(nw, ne, sw, se),
    copies: new Map(),
  });
  return new Cells({ ...tree, words: store.finish(), root });
}

/** A node of the heap with the cells of another, of the same level, set or cleared in it. */
export function merge(heap: Heap, world: number, change: number, level: number, isSet: boolean): number {
  const merged = new Map<string, number>();
  const visit = (under: number, over: number, at: number): number => {
    if (over === EMPTY) return under;
    if (under === EMPTY) return isSet ? over : EMPTY;
    const key = `${under} ${over}`;
    let node = merged.get(key);
    if (node === undefined) {
      const part = (place: number) => visit(heap.words[under + place], heap.words[over + place], at - 1);
      const write = (words: Uint32Array, start: number) => {
        for (let at = 0; at < heap.planes * BLOCK_SIDE; at++) {
          words[start + at] = isSet
            ? words[under + at] | words[over + at]
            : words[under + at] & ~words[over + at];
        }
      };
      node = at === LEAF_LEVEL ? heap.leaf(write) : heap.branch(part(NW), part(NE), part(SW), part(SE));
      merged.set(key, node);
    }
    return node;
  };
  return visit(world, change, level);
}
