// A rule's transition as the engines on bit planes need it: its own gates, fed by the circuit for its outcomes.

import type { Signal } from '../../rules/gates';
import { outcomesByParity } from '../../rules/parity';
import type { Rule } from '../../rules/rule';
import type { VectorFunction } from './assembler';
import { circuitFor, type RowSignals } from './circuit';

/** The states of 128 cells: a signal for each bit plane, from the lowest bit. */
export type States = readonly Signal[];

export type ThreeRows = readonly [above: RowSignals, middle: RowSignals, below: RowSignals];

export interface Step {
  /** What a cell's neighbours need to know of it, such as whether it is alive. */
  traits(gates: VectorFunction, states: States): Signal[];
  /** The next states, given the rows round the cells for each of the traits. */
  next(gates: VectorFunction, states: States, around: readonly ThreeRows[]): States;
}

const cellsOf = (rows: ThreeRows) => rows.flatMap(({ west, centre, east }) => [west, centre, east]);

/** The step from an even generation, and then the step from an odd one if that differs. */
export function stepsOf({ name, outcomes, transition }: Rule): Step[] {
  if (!outcomes || transition.kind !== 'gates') throw new RangeError(`${name} does not run on bit planes.`);
  return outcomesByParity(outcomes)
    .map(circuitFor)
    .map((lives) => ({
      traits: transition.traits,
      next: (gates, states, around) =>
        transition.next(gates, states, lives(gates, ...around[0]), around.map(cellsOf)),
    }));
}
