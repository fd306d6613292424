// History: a two-state rule whose odd states are alive. The others mark where cells have been, but for the wall,
// which kills its neighbours.
import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';
import { Board } from '../../cells/board';
import type { Cells } from '../../cells/cells';
import { decide, truthTable } from '../gates';
import { NW, offsetsOf } from '../neighbourhood';
import { notationOf, parseOutcomes } from '../notations/birth-survival';
import { blinks, steadyOutcomes } from '../parity';
import type { Legend, Rule } from '../rule';
import type { GateTransition } from '../transition';
import { type Family, PLAIN_SOUP, type Reading } from './family';
import { twoStateRule } from './two-state';
import { describeOutcomes } from './words';

export const HISTORY: Family = {
  id: 'history',
  title: 'History',
  named: [['lifehistory', 'LifeHistory', 'Life, with a trail wherever a cell has lived']],
  parse,
};

const [ALIVE, TRAIL, MARKED_ALIVE, MARKED_DEAD, WALL] = [1, 2, 3, 4, 6];
const NAMES = ['dead', 'alive', 'trail', 'marked alive', 'marked dead', 'start alive', 'wall'];

const LEGEND: Legend = {
  higherStates: 'marks',
  isAlive: (state) => state % 2 === 1,
  aliveWord: 'live',
  nameOf: (state) => NAMES[state],
  colors: [undefined, [0, 255, 0], [0, 0, 128], [216, 255, 216], [255, 0, 0], [255, 255, 0], [96, 96, 96]],
  greys: [1, 0, 1, 0, 0.75, 0, 0.75],
  withoutMarks: (board) => new Board([board.plane(0), ...Board.of(wallsOf(board), WALL).planes.slice(1)]),
};

/** There is no state 7, so only a wall has both of the higher bits. */
function wallsOf(board: Board): Cells {
  return board.plane(1).intersect(board.plane(2));
}

/** Reads a two-state rule followed by "History" or "Super". */
function parse(text: string, spellingOf: (name: string) => string): Reading | null {
  if (/^map([^=]{6}|[^=]{22}|[^=]{86})$/i.test(text)) return null;
  const [, base, ending] = /^(.+?)[-\s]*(history|super)$/i.exec(text) ?? [];
  const parsed = base && parseOutcomes(spellingOf(base), text);
  if (!parsed) return null;

  const { outcomes, neighbours } = parsed;
  if (blinks(outcomes)) {
    throw new LifeError(
      `The rule ${quoted(text)} has B0 and a blinking background, which ${ending} does not take.`,
    );
  }
  if (ending.toLowerCase() === 'history') return { rule: historyRule(outcomes, neighbours) };
  const rule = twoStateRule(outcomes);
  const warning = `${text} is run as ${rule.name}: its odd states are alive, and its marks are dropped.`;
  return { rule, isSuper: true, warning };
}

/** `neighbours` are the cells that count as beside a wall. */
function historyRule(outcomes: Uint8Array, neighbours: number): Rule {
  return {
    family: HISTORY.id,
    name: `${notationOf(outcomes, neighbours).replace(/^B3\/S23$/, 'Life')}History`,
    states: NAMES.length,
    range: 1,
    legend: LEGEND,
    transition: transitionOf(neighbours),
    outcomes,
    describe: () => `${describeOutcomes(outcomes)} A cell that dies leaves a trail.`,
    soupStyle: () => PLAIN_SOUP,
    neighbours: () => offsetsOf(neighbours),
    liveOutcomes: (board) => (wallsOf(board).isEmpty ? steadyOutcomes(outcomes) : undefined),
    macrocellLeaves: 'numbered',
  };
}

function nextState(state: number, lives: number, isBesideWall: number): number {
  if (state === WALL) return WALL;
  if (state % 2 === 0) return !lives ? state : state === MARKED_DEAD ? MARKED_ALIVE : ALIVE;
  if (lives && !isBesideWall) return state;
  return state === ALIVE ? TRAIL : MARKED_DEAD;
}

function transitionOf(neighbours: number): GateTransition {
  const outcomes = [0, 1, 2].map((bit) =>
    truthTable(5, ([isBesideWall, lives, fours, twos, ones]) => {
      return ((nextState(4 * fours + 2 * twos + ones, lives, isBesideWall) >> bit) & 1) === 1;
    }),
  );
  return {
    kind: 'gates',
    traits: (gates, [ones, twos, fours]) => [ones, gates.and(twos, fours)],
    next(gates, [ones, twos, fours], lives, [, walls]) {
      const isBesideWall = walls.filter((_, place) => neighbours & (NW >> place)).reduce(gates.or);
      return outcomes.map((ofBit) => decide(gates, [isBesideWall, lives, fours, twos, ones], ofBit));
    },
  };
}
