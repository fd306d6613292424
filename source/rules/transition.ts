// The three forms in which a rule can tell the engines a cell's next state.
import type { Gates, Signal } from './gates';

export type Transition = GateTransition | CountTransition | LookupTransition;

/** Logic on the bits of the states, given what the rule's 512 outcomes say. This is the fastest form. */
export interface GateTransition {
  readonly kind: 'gates';
  /** What a cell's neighbours need to know of it. The first is whether it is alive. */
  traits(gates: Gates, bits: readonly Signal[]): Signal[];
  /** The bits of the next state, from the lowest. `around` has each trait of the 3x3 cells, in reading order. */
  next(gates: Gates, bits: readonly Signal[], lives: Signal, around: readonly Signal[][]): Signal[];
}

/** Whether a cell is alive next, 0 or 1, for each count of its live neighbours. A cell is not its own neighbour. */
export interface CountOutcomes {
  readonly birth: Uint8Array;
  readonly survival: Uint8Array;
  /** Where the count 0 is in both. Negative counts, which weights can give, come before it. */
  readonly zeroAt: number;
}

/** By a weighted count of the cells within the rule's range. A cell that does not survive goes through the rest. */
export interface CountTransition extends CountOutcomes {
  readonly kind: 'counts';
  /** What a live neighbour at this offset adds to the count. The outcomes already allow for the cell's own weight. */
  weightAt(x: number, y: number): number;
  /** What each state multiplies that by, with 0 for state 0. Without these, only state 1 counts. */
  readonly stateWeights?: readonly number[];
}

/** Any function of the 3x3 cells. The engines remember its answers, so it need not be quick. */
export interface LookupTransition {
  readonly kind: 'lookup';
  /** The neighbours that matter, as a neighbourhood. */
  readonly neighbours: number;
  /** The next state of the middle one of 3x3 cells, given in reading order. Empty space stays empty. */
  readonly next: (cells: Uint8Array) => number;
  /** True if a cell in state 0 is known never to change, as round the wires of WireWorld. That saves stepping it. */
  readonly keepsEmptyCells?: boolean;
}
