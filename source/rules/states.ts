// What a rule's states mean, for the screen and for files.
import type { Board } from '../cells/board';
import type { Cells } from '../cells/cells';
import { CENTRE, HEXAGONAL, MOORE, NW, type Rgb, type Rule, VON_NEUMANN } from './rule';
import { forEachNeighbour } from './shapes';

export type Offset = readonly [x: number, y: number];

const HISTORY_NAMES = ['dead', 'alive', 'trail', 'marked alive', 'marked dead', 'start alive', 'wall'];
const HISTORY_COLORS: readonly (Rgb | undefined)[] = [
  undefined,
  [0, 255, 0],
  [0, 0, 128],
  [216, 255, 216],
  [255, 0, 0],
  [255, 255, 0],
  [96, 96, 96],
];

/** The cells that population and bounds count: the live ones under History, and otherwise all that are not 0. */
export function liveCells(board: Board, rule: Rule): Cells {
  return rule.family === 'history' ? board.plane(0) : board.occupied;
}

/** Whether a cell in this state counts as a live neighbour. A rule file has no such notion, so there all but 0 do. */
export function isAlive(rule: Rule, state: number): boolean {
  if (rule.family === 'transitions') return state !== 0;
  return rule.family === 'history' ? state % 2 === 1 : state === 1;
}

/** The smallest of the three usual neighbourhoods that holds every cell that matters to a table. */
export function neighboursOfTable(table: Uint8Array): number {
  const suffices = (neighbours: number) =>
    table.every((outcome, cells) => outcome === table[cells & (neighbours | CENTRE)]);
  return [VON_NEUMANN, HEXAGONAL].find(suffices) ?? MOORE;
}

/** Where a cell's neighbours lie, in reading order. */
export function neighbourOffsets(rule: Rule): Offset[] {
  const offsets: Offset[] = [];
  if (rule.family === 'larger-than-life') {
    forEachNeighbour(rule.shape, rule.range, (x, y) => offsets.push([x, y]));
    return offsets;
  }
  const neighbours = 'neighbours' in rule ? rule.neighbours : neighboursOfTable(rule.table);
  forEachNeighbour('M', 1, (x, y) => offsets.push([x, y]));
  return offsets.filter(([x, y]) => neighbours & (NW >> (3 * (y + 1) + x + 1)));
}

export function stateName(rule: Rule, state: number): string {
  const given = rule.stateNames?.[state];
  if (given) return given;
  if (rule.family === 'transitions') return state === 0 ? 'empty' : `state ${state}`;
  if (rule.family === 'history') return HISTORY_NAMES[state];
  return ['dead', 'alive'][state] ?? (rule.states > 3 ? `dying ${state - 1} of ${rule.states - 2}` : 'dying');
}

/** The rule's own colour for each state. Where it has none, for a state or for all, the theme decides. */
export function stateColors(rule: Rule): readonly (Rgb | undefined)[] | undefined {
  if (rule.family !== 'history') return rule.colors;
  return HISTORY_COLORS.map((color, state) => rule.colors?.[state] ?? color);
}
