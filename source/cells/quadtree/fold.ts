// Builds something else from the bit planes of a board, such as HashLife's nodes or the lines of a macrocell file.
import type { Task } from '../../base/task';
import { BLOCK_SIDE } from '../block';
import { BRANCH_WORDS, EMPTY, LEAF_LEVEL, NE, NW, nodeSlots, type Quadtree, SE, SW } from './quadtree';
import { SlicedRecursion } from './sliced-recursion';
import { TupleTable } from './tuple-table';

/** Gives each square that holds cells a number other than 0. An empty square has 0. */
interface Fold {
  /** As `SlicedRecursion` counts them. */
  readonly costs: { readonly leaf: number; readonly branch: number };
  /** `leaves` has the square's node in each tree. */
  leaf(leaves: readonly number[]): number;
  branch(level: number, nw: number, ne: number, sw: number, se: number): number;
  /** Is called before each slice, and may throw. */
  check?(): void;
}

/** The numbers so far. `find` gives the entry for the nodes in `key`, whose value is 0 until it is set. */
type Results = Pick<TupleTable, 'key' | 'find' | 'value' | 'setValue'>;

/** The nodes of one tree need no hashing. */
function resultsByNode(tree: Quadtree): Results {
  const [key, results] = [new Uint32Array(1), new Uint32Array(nodeSlots(tree))];
  return {
    key,
    find: () => key[0] / BRANCH_WORDS,
    value: (entry) => results[entry],
    setValue(entry, result) {
      results[entry] = result;
    },
  };
}

/** Walks trees that cover one square in step, from the leaves up, and gives the root's number. Shared squares come once. */
export function foldTrees(trees: readonly Quadtree[], { costs, leaf, branch, check }: Fold): Task<number> {
  const [{ level: rootLevel }] = trees;
  const results = trees.length === 1 ? resultsByNode(trees[0]) : new TupleTable(trees.length);
  const recursion = new SlicedRecursion();
  /** By level, each tree's node for the square that is being visited. */
  const nodes = Array.from({ length: rootLevel + 1 }, () => trees.map((tree) => tree.root));
  let visitedWords = 0;

  const visitChild = (level: number, place: number): number => {
    for (let bit = 0; bit < trees.length; bit++)
      nodes[level - 1][bit] = trees[bit].words[nodes[level][bit] + place];
    return visit(level - 1);
  };
  const visit = (level: number): number => {
    let any = EMPTY;
    for (let bit = 0; bit < trees.length; bit++) {
      results.key[bit] = nodes[level][bit];
      any |= nodes[level][bit];
    }
    if (any === EMPTY) return 0;
    const entry = results.find();
    if (results.value(entry) !== 0) return results.value(entry);
    const isLeaf = level === LEAF_LEVEL;
    if (!recursion.mayEnter(isLeaf ? costs.leaf : costs.branch)) return 0;
    if (isLeaf) {
      results.setValue(entry, leaf(nodes[level]));
    } else {
      const nw = visitChild(level, NW);
      const ne = visitChild(level, NE);
      const sw = visitChild(level, SW);
      const se = visitChild(level, SE);
      if (recursion.isSpent) return 0;
      results.setValue(entry, branch(level, nw, ne, sw, se));
    }
    visitedWords += isLeaf ? BLOCK_SIDE : BRANCH_WORDS;
    return results.value(entry);
  };

  const allWords = Math.max(...trees.map((tree) => tree.words.length));
  return recursion.run(
    () => {
      check?.();
      return visit(rootLevel);
    },
    () => visitedWords / allWords,
  );
}
