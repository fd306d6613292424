// A rule's states, by its legend and by any file that restyles it.
import type { Board } from '../cells/board';
import type { Cells } from '../cells/cells';
import type { Rgb, Rule } from './rule';

/** Whether some cells are drawn that population and bounds do not count. The counted ones are then the first plane. */
export function hasMarks({ legend }: Rule): boolean {
  return legend.higherStates === 'marks';
}

/** The cells that population and bounds count. */
export function liveCells(board: Board, rule: Rule): Cells {
  return hasMarks(rule) ? board.bitPlane(0) : board.occupied;
}

export function stateName(rule: Rule, state: number): string {
  return rule.stateNames?.[state] || rule.legend.nameOf(state);
}

/** The rule's own colour for each state. Where it has none, for a state or for all, the theme decides. */
export function stateColors({ colors, legend }: Rule): readonly (Rgb | undefined)[] | undefined {
  return legend.colors?.map((color, state) => colors?.[state] ?? color) ?? colors;
}

/** How many bits a state has. */
export function bitPlaneCount(rule: Rule): number {
  return Math.ceil(Math.log2(rule.states));
}

/** A cell counts towards the population and the bounds if it is in any of this many bit planes, from the first. */
export function countedBitPlanes(rule: Rule): number {
  return hasMarks(rule) ? 1 : bitPlaneCount(rule);
}
