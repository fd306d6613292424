// What a rule is. Each family has its own way of giving a cell's next state; the engines pick by `family`.
import { bitCount } from '../base/integers';
import type { Shape } from './shapes';
import type { SoupStyle } from './soup-style';

interface RuleBase {
  /** The canonical spelling, which Golly reads too. */
  readonly name: string;
  /** Cells have the states from 0 to one less than this. */
  readonly states: number;
  /** How far away a neighbour may be. */
  readonly range: number;
  /** The whole rule file, if the rule came from one. */
  readonly fileText?: string;
  /** By state, from the rule or from a file that restyles it. Any may be missing. */
  readonly colors?: readonly (Rgb | undefined)[];
  readonly stateNames?: readonly (string | undefined)[];
}

/**
 * A rule that decides births and survivals by which of the eight nearest cells are alive.
 *
 * A neighbourhood is a nine-bit number with these weights, as in MAP rule strings:
 *
 *     256 128  64
 *      32  16   8
 *       4   2   1
 */
interface TableRule extends RuleBase {
  /**
   * Whether the centre cell is alive next, 0 or 1, for each of the 512 neighbourhoods. If the first is 1, the rule
   * has B0, and engines step by `tablesByParity` instead.
   */
  readonly table: Uint8Array;
}

/** Life and its kin. */
export interface TwoStateRule extends TableRule {
  readonly family: 'two-state';
}

/** State 1 is alive. A cell that does not survive goes through the higher states to 0, and cannot be born meanwhile. */
export interface GenerationsRule extends TableRule {
  readonly family: 'generations';
}

/** The odd states are alive. The others mark where cells have been, but for state 6, which is a wall. */
export interface HistoryRule extends TableRule {
  readonly family: 'history';
  /** The cells that count as beside a wall: `MOORE`, `HEXAGONAL` or `VON_NEUMANN`. */
  readonly neighbours: number;
}

/** Whether a cell is alive next, 0 or 1, for each count of its live neighbours. A cell is not its own neighbour. */
export interface CountOutcomes {
  readonly birth: Uint8Array;
  readonly survival: Uint8Array;
}

/** As Generations, but by a count of the live cells in a wider neighbourhood. */
export interface LargerThanLifeRule extends RuleBase, CountOutcomes {
  readonly family: 'larger-than-life';
  readonly shape: Shape;
}

export type Rgb = readonly [red: number, green: number, blue: number];

/** Any transitions between up to 256 states, as a rule file gives them. */
export interface TransitionRule extends RuleBase {
  readonly family: 'transitions';
  /** The neighbours that matter, as a neighbourhood. */
  readonly neighbours: number;
  /** The next state of the middle one of 3x3 cells, given in reading order. Empty space stays empty. */
  readonly next: (cells: Uint8Array) => number;
  /** True if a cell in state 0 is known never to change, as round the wires of WireWorld. That saves stepping it. */
  readonly keepsEmptyCells?: boolean;
  /** True if Golly comes with a file for this rule. */
  readonly comesWithGolly?: boolean;
  /** A built-in rule says what it does in plain words, and how it is best started. */
  readonly description?: string;
  readonly soupStyle?: SoupStyle;
}

export type NeighbourhoodRule = TwoStateRule | GenerationsRule | HistoryRule;

export type Rule = NeighbourhoodRule | LargerThanLifeRule | TransitionRule;

export const MAX_STATES = 256;

export function twoStateRule(name: string, table: Uint8Array): TwoStateRule {
  return { family: 'two-state', name, states: 2, range: 1, table };
}

const NEIGHBOURHOODS = 512;
export const [NW, N, NE, W, CENTRE, E, SW, S, SE] = [256, 128, 64, 32, 16, 8, 4, 2, 1];

export const MOORE = NW | N | NE | W | E | SW | S | SE;
export const HEXAGONAL = MOORE & ~(NE | SW);
export const VON_NEUMANN = N | E | S | W;

/** The place of one cell of a neighbourhood, such as `NE`, among the 3x3 in reading order. */
export function placeOf(cell: number): number {
  return Math.clz32(cell) - Math.clz32(NW);
}

export function tabulate(isAlive: (neighbourhood: number) => boolean): Uint8Array {
  const table = new Uint8Array(NEIGHBOURHOODS);
  for (let cells = 0; cells < NEIGHBOURHOODS; cells++) table[cells] = isAlive(cells) ? 1 : 0;
  return table;
}

/** The table of a rule file that has two states. */
export function tableOfTransitions({ next }: TransitionRule): Uint8Array {
  const statesOf = (cells: number) =>
    Uint8Array.from({ length: 9 }, (_, place) => (cells & (NW >> place) ? 1 : 0));
  return tabulate((cells) => next(statesOf(cells)) === 1);
}

/** The neighbour counts at which a cell is born and survives, if nothing but the count of these neighbours matters. */
export function countsOf(
  table: Uint8Array,
  neighbours: number,
): { birth: number[]; survival: number[] } | null {
  const outcomes: number[][] = [[], []];
  for (let cells = 0; cells < NEIGHBOURHOODS; cells++) {
    const byCount = outcomes[cells & CENTRE ? 1 : 0];
    const count = bitCount(cells & neighbours);
    byCount[count] ??= table[cells];
    if (byCount[count] !== table[cells]) return null;
  }
  const [birth, survival] = outcomes.map((byCount) => [...byCount.keys()].filter((count) => byCount[count]));
  return { birth, survival };
}
