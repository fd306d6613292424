// Each family of rules that runs on bit planes, as gates. The engines know no more of a family than this file tells.
import { hasParity, tablesByParity } from '../../rules/parity';
import { type GenerationsRule, type HistoryRule, NW, type Rule } from '../../rules/rule';
import type { Signal, VectorFunction } from './assembler';
import { type Circuit, circuitFor, type RowSignals } from './circuit';
import { decide, truthTable } from './decision';

/** The states of 128 cells: a signal for each plane, from the lowest bit. */
export type States = readonly Signal[];

export type ThreeRows = readonly [above: RowSignals, middle: RowSignals, below: RowSignals];

export interface Transition {
  /** What a cell's neighbours need to know of it, such as whether it is alive. */
  traits(gates: VectorFunction, states: States): Signal[];
  /** The next states, given the rows round the cells for each of the traits. */
  next(gates: VectorFunction, states: States, around: readonly ThreeRows[]): States;
}

/** How many bits a state has. */
export function planeCount(rule: Rule): number {
  return Math.ceil(Math.log2(rule.states));
}

/** A cell counts towards the population and the bounds if it is in any of this many planes, from the first. */
export function countedPlanes(rule: Rule): number {
  return rule.family === 'history' ? 1 : planeCount(rule);
}

function twoStates(lives: Circuit): Transition {
  return {
    traits: (_, [alive]) => [alive],
    next: (gates, _, [alive]) => [lives(gates, ...alive)],
  };
}

function generations(lives: Circuit, rule: GenerationsRule): Transition {
  const isDying = (gates: VectorFunction, [, ...higher]: States) => higher.reduce(gates.or, gates.zero());
  return {
    traits: (gates, states) => [gates.andNot(states[0], isDying(gates, states))],
    next(gates, states, [alive]) {
      const dying = isDying(gates, states);
      const isOne = gates.andNot(lives(gates, ...alive), dying);
      // No state is above the last, so no other has all of its bits.
      const isLast = states.filter((_, bit) => ((rule.states - 1) >> bit) & 1).reduce(gates.and);
      const ages = gates.andNot(gates.andNot(gates.or(states[0], dying), isOne), isLast);
      const plusOne = states.map((digit, bit) =>
        bit === 0 ? gates.not(digit) : gates.xor(digit, states.slice(0, bit).reduce(gates.and)),
      );
      const [lowest, ...higher] = plusOne.map((digit) => gates.and(digit, ages));
      return [gates.or(lowest, isOne), ...higher];
    },
  };
}

const [ALIVE, TRAIL, MARKED_ALIVE, MARKED_DEAD, WALL] = [1, 2, 3, 4, 6];

function nextHistoryState(state: number, lives: number, isBesideWall: number): number {
  if (state === WALL) return WALL;
  if (state % 2 === 0) return !lives ? state : state === MARKED_DEAD ? MARKED_ALIVE : ALIVE;
  if (lives && !isBesideWall) return state;
  return state === ALIVE ? TRAIL : MARKED_DEAD;
}

function history(lives: Circuit, rule: HistoryRule): Transition {
  const outcomes = [0, 1, 2].map((bit) =>
    truthTable(5, ([isBesideWall, isLiving, fours, twos, ones]) => {
      return ((nextHistoryState(4 * fours + 2 * twos + ones, isLiving, isBesideWall) >> bit) & 1) === 1;
    }),
  );
  return {
    // There is no state 7, so only a wall has both of the higher bits.
    traits: (gates, [ones, twos, fours]) => [ones, gates.and(twos, fours)],
    next(gates, [ones, twos, fours], [alive, walls]) {
      const isBesideWall = walls
        .flatMap(({ west, centre, east }) => [west, centre, east])
        .filter((_, place) => rule.neighbours & (NW >> place))
        .reduce(gates.or);
      const inputs = [isBesideWall, lives(gates, ...alive), fours, twos, ones];
      return outcomes.map((table) => decide(gates, inputs, table));
    },
  };
}

/** The step from an even generation, and then the step from an odd one if that differs. */
export function transitionsOf(rule: Rule): Transition[] {
  if (!('table' in rule)) throw new RangeError(`${rule.name} does not run on bit planes.`);
  const [even, odd] = tablesByParity(rule);
  return (hasParity(rule) ? [even, odd] : [even]).map((table) => {
    const lives = circuitFor(table);
    if (rule.family === 'generations') return generations(lives, rule);
    return rule.family === 'history' ? history(lives, rule) : twoStates(lives);
  });
}
