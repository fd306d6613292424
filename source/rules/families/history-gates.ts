// The transitions of History and Super. history.ts names the states.
import { decide, type Gates, type Signal, truthTable } from '../gates';
import { NW } from '../neighbourhood';
import type { GateTransition } from '../transition';

export const WALL = 6;

/** What a live cell leaves, and what is born on a mark. Any other leaves nothing, and any other birth is a 1. */
const AFTER_DEATH: Record<number, number> = { 1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12 };
const AFTER_BIRTH: Record<number, number> = { 4: 3, 8: 7 };
const VANISHING_LABEL = 14;

/** The next state, as far as it does not depend on the neighbours' colours and labels. */
function nextState(state: number, lives: number, isBesideWall: number): number {
  if (state === WALL) return WALL;
  if (isBesideWall && (state === 7 || state === 8 || state >= 13)) return 0;
  if (state % 2 === 1) return lives && !isBesideWall ? state : (AFTER_DEATH[state] ?? 0);
  if (lives) return AFTER_BIRTH[state] ?? 1;
  return state === VANISHING_LABEL ? 0 : state;
}

/** The number that some bits spell, from the highest. */
const numberOf = (bits: readonly number[]) => bits.reduce((number, bit) => 2 * number + bit, 0);

/** Gates for `nextState` on some bit planes. `stateOf` may read a number that never occurs as any state. */
function nextStateGates(bitPlanes: number, stateOf = (number: number) => number) {
  const outcomes = Array.from({ length: bitPlanes }, (_, bitPlane) =>
    truthTable(2 + bitPlanes, ([isBesideWall, lives, ...bits]) => {
      return ((nextState(stateOf(numberOf(bits)), lives, isBesideWall) >> bitPlane) & 1) === 1;
    }),
  );
  return (gates: Gates, bits: readonly Signal[], lives: Signal, isBesideWall: Signal) =>
    outcomes.map((ofBit) => decide(gates, [isBesideWall, lives, ...bits.toReversed()], ofBit));
}

/** Whether any of a cell's neighbours has a trait, given that of all the 3x3 cells. */
function anyOf(gates: Gates, neighbours: number, trait: readonly Signal[]): Signal {
  return trait.filter((_, place) => neighbours & (NW >> place)).reduce(gates.or);
}

export function historyTransition(neighbours: number): GateTransition {
  // There is no state 7, so only a wall has both of the higher bits.
  const nextOf = nextStateGates(3, (number) => Math.min(number, WALL));
  return {
    kind: 'gates',
    traits: (gates, [ones, twos, fours]) => [ones, gates.and(twos, fours)],
    next: (gates, bits, lives, [, walls]) => nextOf(gates, bits, lives, anyOf(gates, neighbours, walls)),
  };
}

const SUPER_BIT_PLANES = 5;
const ALIVE = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25];

/** The states that a newborn may inherit. Those from 13 up leave no trail. */
const [TRAILING, TRAILLESS] = [ALIVE.slice(4, 6), ALIVE.slice(6)];

/** A label that is not born on turns into another beside any of some states. */
const LABELS = [
  { from: 16, to: 14, beside: [...ALIVE, 14] },
  { from: 18, to: 22, beside: [22] },
  { from: 20, to: 18, beside: [18] },
  { from: 22, to: 20, beside: [20] },
  { from: 24, to: 18, beside: [...ALIVE, 14, 18] },
];

/** The states that a cell's neighbours must tell apart. Each is a trait, after that of being alive. */
const TOLD_APART = [...ALIVE, WALL, 14, 18, 20, 22];

function isState(gates: Gates, bits: readonly Signal[], state: number): Signal {
  const [set, clear] = [1, 0].map((value) => bits.filter((_, bit) => ((state >> bit) & 1) === value));
  return clear.reduce(gates.andNot, set.reduce(gates.and));
}

export function superTransition(neighbours: number): GateTransition {
  const nextOf = nextStateGates(SUPER_BIT_PLANES);
  return {
    kind: 'gates',
    traits: (gates, bits) => [bits[0], ...TOLD_APART.map((state) => isState(gates, bits, state))],
    next(gates, bits, lives, [, ...traits]) {
      const seen = traits.map((trait) => anyOf(gates, neighbours, trait));
      const beside = (states: readonly number[]) =>
        states.map((state) => seen[TOLD_APART.indexOf(state)]).reduce(gates.or);

      let next = nextOf(gates, bits, lives, beside([WALL]));
      const [isBorn, ...stays] = [1, ...LABELS.map(({ from }) => from)].map((state) =>
        isState(gates, next, state),
      );
      /** Where `when` holds, the next state is `from` so far. */
      const change = (when: Signal, from: number, to: number) => {
        next = next.map((signal, bit) => (((from ^ to) >> bit) & 1 ? gates.xor(signal, when) : signal));
      };
      for (const [state, when] of inheritance(gates, beside)) {
        change(gates.and(gates.andNot(isBorn, bits[0]), when), 1, state);
      }
      for (const [index, label] of LABELS.entries()) {
        change(gates.and(stays[index], beside(label.beside)), label.from, label.to);
      }
      return next;
    },
  };
}

/**
 * When a newborn takes each state other than 1. It takes the colour that its live neighbours share, where a 7 goes
 * with the trailing colours and a 3 with the trailless. A mixture of 7 and trailless colours gives 13.
 */
function inheritance(gates: Gates, beside: (states: readonly number[]) => Signal): [number, Signal][] {
  const besideOnly = (states: readonly number[], alsoAllowed: readonly number[] = []) => {
    const others = ALIVE.filter((state) => !states.includes(state) && !alsoAllowed.includes(state));
    return gates.andNot(beside(states), beside(others));
  };
  const shared = [...TRAILING, ...TRAILLESS].map((state): [number, Signal] => [
    state,
    besideOnly([state], [TRAILING.includes(state) ? 7 : 3]),
  ]);
  const isShared = shared.map(([, when]) => when).reduce(gates.or);
  return [...shared, [13, gates.andNot(besideOnly([7, ...TRAILLESS]), isShared)]];
}
