// Lists the different squares of a board, each after its quarters, as the lines of a macrocell file.

import { MAX_LEVEL } from '../../base/limits';
import { during, type Task } from '../../base/task';
import { firstCells } from '../../cells/block';
import type { Board } from '../../cells/board';
import { foldTrees } from '../../cells/quadtree/fold';
import { LEAF_LEVEL, type Quadtree, TREE } from '../../cells/quadtree/quadtree';
import { levelEnclosing, reframing, squareRound } from '../../cells/quadtree/reframe';
import type { Rule } from '../../rules/rule';
import { ROOM_FOR_CELLS, TooLargeError, tooManyCellsFor } from '../size-limits';
import type { FileWriter } from '../text/file-writer';
import { DRAWN_LEVEL, DRAWN_SIDE, MAX_NODES, ROOT_CENTRE } from './layout';
import { DRAWN, NodeList, ROWS_PER_WORD } from './node-list';

/** How many branches could be listed in the time that one of our leaves takes, when it is drawn and when it is not. */
const [DRAWN_LEAF_COST, STATES_LEAF_COST] = [8, 64];

/** Lists a board's nodes. It gives up as soon as they are too many to read back, or to fit in `output`. */
export function* listNodes(board: Board, rule: Rule, output?: FileWriter): Task<NodeList> {
  const level = levelEnclosing(board.bounds(), ROOT_CENTRE);
  if (level > MAX_LEVEL) {
    throw new TooLargeError(`The pattern needs ${level} levels, and the limit for mc is ${MAX_LEVEL}.`);
  }
  const trees: Quadtree[] = [];
  for (const bitPlane of board.bitPlanes) {
    trees.push(yield* during(0, 0.3, reframing(bitPlane[TREE], squareRound(ROOT_CENTRE, level), level)));
  }
  const list = new NodeList();
  const check = () => {
    output?.checkRoom(list.bytes);
    if (list.length > MAX_NODES || list.cellsBytes > ROOM_FOR_CELLS) throw tooManyCellsFor('mc');
  };
  const isDrawn = rule.macrocellLeaves === 'drawn' && trees.length === 1;
  if (trees.length > 0) yield* during(0.3, 1, listTrees(trees, isDrawn, list, check));
  check();
  return list;
}

/** The trees are those of all the bit planes, and cover one square. */
function listTrees(trees: Quadtree[], isDrawn: boolean, list: NodeList, check: () => void): Task<number> {
  let leaves: readonly number[] = [];

  /** The cells of a square inside the present leaves, in one bit plane, with a byte to a row. */
  const bitsAt = (bit: number, x: number, y: number, width: number, height: number): number => {
    let bits = 0;
    for (let row = 0; row < height; row++) {
      bits |= ((trees[bit].words[leaves[bit] + y + row] >>> x) & firstCells(width)) << (DRAWN_SIDE * row);
    }
    return bits;
  };

  /** The line of a square inside the present leaves, or at level 0 the state of a cell. */
  const numberOfPart = (level: number, x: number, y: number): number => {
    if (isDrawn && level === DRAWN_LEVEL) {
      const upper = bitsAt(0, x, y, DRAWN_SIDE, ROWS_PER_WORD);
      return list.numberOf(DRAWN, upper, bitsAt(0, x, y + ROWS_PER_WORD, DRAWN_SIDE, ROWS_PER_WORD), 0, 0);
    }
    // A square of 4x4 still fits a word, so an empty one is passed over at once.
    if (level === 0 || level === 2) {
      let state = 0;
      for (let bit = 0; bit < trees.length; bit++)
        if (bitsAt(bit, x, y, 1 << level, 1 << level)) state |= 1 << bit;
      if (level === 0 || state === 0) return state;
    }
    const half = 1 << (level - 1);
    const nw = numberOfPart(level - 1, x, y);
    const ne = numberOfPart(level - 1, x + half, y);
    const sw = numberOfPart(level - 1, x, y + half);
    return list.numberOf(level, nw, ne, sw, numberOfPart(level - 1, x + half, y + half));
  };

  return foldTrees(trees, {
    costs: { leaf: isDrawn ? DRAWN_LEAF_COST : STATES_LEAF_COST, branch: 1 },
    leaf(nodes) {
      leaves = nodes;
      return numberOfPart(LEAF_LEVEL, 0, 0);
    },
    branch: (level, nw, ne, sw, se) => list.numberOf(level, nw, ne, sw, se),
    check,
  });
}
