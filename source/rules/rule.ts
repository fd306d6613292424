// What the rest of the program may ask of a rule. Each module in families/ gives the answers for its own rules.
import type { Board } from '../cells/board';
import type { Edges } from './edges';
import type { Transition } from './transition';

export const MAX_STATES = 256;

export type Rgb = readonly [red: number, green: number, blue: number];
export type Offset = readonly [x: number, y: number];

/** Clockwise, from the top of the screen. */
export const HEADINGS = ['north', 'east', 'south', 'west'] as const;
export type Heading = (typeof HEADINGS)[number];

export interface Rule {
  /** The id of its `Family`. Only this folder looks at it: other layers ask one of the questions below. */
  readonly family: string;
  /** The canonical spelling, which Golly reads too. */
  readonly name: string;
  /** Cells have the states from 0 to one less than this. */
  readonly states: number;
  /** How far away a neighbour may be. */
  readonly range: number;
  readonly legend: Legend;
  readonly transition: Transition;
  /**
   * Whether a cell is alive next, 0 or 1, for each of the 512 neighbourhoods, if the rule is spelled that way. Its
   * symmetries are the rule's. If the first is 1, the rule has B0, which parity.ts explains.
   */
  readonly outcomes?: Uint8Array;

  /** One or two short sentences. */
  describe(): string;
  /** The random start that shows the rule at its best. */
  soupStyle(): SoupStyle;
  /** Where a cell's neighbours lie, in reading order. */
  neighbours(): Offset[];
  /** Present if a cell goes by a weighted sum and not by a count. Each cell in range, itself too, adds `at` times `ofState`. */
  readonly weights?: { at(x: number, y: number): number; ofState(state: number): number };
  /** The outcomes of a two-state rule without B0 that moves this board's live cells alike, if there is one. */
  liveOutcomes?(board: Board): Uint8Array | undefined;
  /** Refuses a grid that the rule does not run on. */
  checkEdges?(edges: Edges): void;
  /** The grid that Golly makes of the one in a rule string, if that may be another. */
  fitEdges?(edges: Edges): Edges;

  /** How Golly writes the smallest squares of a macrocell file. Absent if it opens none under this rule. */
  readonly macrocellLeaves?: 'drawn' | 'numbered';
  /** True if Golly runs the rule only when it is given a rule file. */
  readonly gollyNeedsFile?: boolean;
  /** The whole rule file, if the rule came from one. */
  readonly fileText?: string;
  /** By state, from the rule or from a file that restyles it. Any may be missing, and then the legend decides. */
  readonly colors?: readonly (Rgb | undefined)[];
  readonly stateNames?: readonly (string | undefined)[];
}

/** Life and its kin. */
export interface TwoStateRule extends Rule {
  readonly outcomes: Uint8Array;
}

/** What a rule's states mean. */
export interface Legend {
  /**
   * What the states from 2 up are, if that is known. Dying cells fade out in order. Marks are drawn, but only the odd
   * ones are alive and counted. A change of rule does not turn one kind into the other.
   */
  readonly higherStates?: 'dying' | 'marks';
  /** Whether a cell in this state counts as a live neighbour. */
  isAlive(state: number): boolean;
  /** What such neighbours are called. */
  readonly aliveWord: string;
  nameOf(state: number): string;
  /** By state. Where there is none, the theme decides. */
  readonly colors?: readonly (Rgb | undefined)[];
  /** By state, which way a cell points, as an ant does. It is drawn as an arrow where there is room. */
  readonly headings?: readonly (Heading | undefined)[];
  /** The state that is drawn until another is chosen, if it is not 1. */
  readonly firstPen?: number;
  /** By state, for a picture without colour: from 0 for black to 1 for white. */
  readonly greys?: readonly number[];
  /** The board less whatever cannot affect its live cells. */
  withoutMarks?(board: Board): Board;
}

export interface SoupStyle {
  /** Each cell's chance of being sown, from 0 to 100. */
  readonly percent: number;
  /** A sown cell takes one of these, each as likely as any other. A state may be listed more than once. */
  readonly states: readonly number[];
  /** If present, only a square of this side is sown, in the middle of the world. */
  readonly patchSide?: number;
  /** True if that square goes at the top instead, since patterns grow only downwards. */
  readonly isAtTop?: boolean;
}
