// What becomes of the cells' states when a world is given another rule.
import { cellCount } from '../base/numerals';
import { Board } from '../cells/board';
import { Cells } from '../cells/cells';
import type { Rule } from './rule';
import { hasMarks } from './states';

export function isOfOneFamily(from: Rule, to: Rule): boolean {
  return from.family === to.family;
}

/** Whether every state of one rule exists in another, and means the same there. */
export function keepsEveryState(from: Rule, to: Rule): boolean {
  return from.states <= firstLostState(from, to);
}

/** The board under another rule. A cell whose state is lost goes to 0, or to 1 if it is a live mark. */
export function boardUnder(board: Board, from: Rule, to: Rule): Board {
  if (keepsEveryState(from, to)) return board;
  const changed = changedCells(board, from, to);
  const alive = hasMarks(from) ? changed.intersect(board.bitPlane(0)) : Cells.NONE;
  return board.edited({ erase: changed, put: Board.of(alive) });
}

/** Says how many cells `boardUnder` changes, if any. */
export function ruleChangeWarnings(board: Board, from: Rule, to: Rule): string[] {
  const count = changedCells(board, from, to).population();
  if (count === 0n) return [];
  const cause = haveOtherMeanings(from, to)
    ? 'only live cells carry over'
    : `it has only ${to.states} states`;
  return [`The new rule changed ${cellCount(count)}, since ${cause}.`];
}

function haveOtherMeanings(from: Rule, to: Rule): boolean {
  const [before, after] = [from.legend.higherStates, to.legend.higherStates];
  return before !== undefined && after !== undefined && before !== after;
}

function firstLostState(from: Rule, to: Rule): number {
  return haveOtherMeanings(from, to) ? 2 : to.states;
}

function changedCells(board: Board, from: Rule, to: Rule): Cells {
  return board.above(firstLostState(from, to) - 1);
}
