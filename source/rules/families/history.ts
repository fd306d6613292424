// History and Super: a two-state rule whose odd states are alive. The others mark where cells have been, but for the
// wall, which kills its neighbours. History is Super kept to the states 0 to 6.
import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';
import { Board } from '../../cells/board';
import { Cells } from '../../cells/cells';
import { offsetsOf } from '../neighbourhood';
import { notationOf, parseOutcomes } from '../notations/birth-survival';
import { blinks, steadyOutcomes } from '../parity';
import type { Legend, Rgb, Rule } from '../rule';
import { type Family, PLAIN_SOUP } from './family';
import { historyTransition, superTransition, WALL } from './history-gates';
import { describeOutcomes } from './words';

export const HISTORY: Family = {
  id: 'history',
  title: 'History',
  named: [
    ['lifehistory', 'LifeHistory', 'Life, with a trail wherever a cell has lived'],
    ['lifesuper', 'LifeSuper', 'LifeHistory, with labels and colours that cells hand down'],
  ],
  parse,
};

/** By state, with Golly's colours for Super. */
const STATES: readonly (readonly [name: string, color?: Rgb])[] = [
  ['dead'],
  ['alive', [0, 255, 0]],
  ['trail', [0, 0, 160]],
  ['marked alive', [255, 216, 255]],
  ['marked dead', [255, 0, 0]],
  ['start alive', [255, 255, 0]],
  ['wall', [96, 96, 96]],
  ['second mark, alive', [255, 105, 180]],
  ['second mark, dead', [128, 0, 128]],
  ['blue alive', [0, 191, 255]],
  ['blue trail', [0, 64, 128]],
  ['turquoise alive', [64, 224, 208]],
  ['turquoise trail', [0, 128, 64]],
  ['white alive', [255, 255, 255]],
  ['vanishing label', [255, 99, 71]],
  ['salmon alive', [250, 128, 114]],
  ['label until touched', [219, 112, 147]],
  ['orange alive', [255, 165, 0]],
  ['cycling label 1', [245, 222, 179]],
  ['cyan alive', [0, 255, 255]],
  ['cycling label 2', [192, 192, 192]],
  ['lime alive', [192, 255, 128]],
  ['cycling label 3', [255, 182, 193]],
  ['mint alive', [0, 255, 127]],
  ['hidden label', [1, 1, 1]],
  ['rose alive', [255, 0, 127]],
];

const SUPER_COLORS = STATES.map(([, color]) => color);

const KINDS = {
  history: {
    ending: 'History',
    colors: SUPER_COLORS.slice(0, WALL + 1)
      .with(2, [0, 0, 128])
      .with(3, [216, 255, 216]),
    transitionOf: historyTransition,
    words: 'A cell that dies leaves a trail.',
  },
  super: {
    ending: 'Super',
    colors: SUPER_COLORS,
    transitionOf: superTransition,
    words: "Most cells leave a trail, and a newborn may take its parents' colour.",
  },
};

/** Reads a two-state rule followed by "History" or "Super". */
function parse(text: string): Rule | null {
  if (/^map([^=]{6}|[^=]{22}|[^=]{86})$/i.test(text)) return null;
  const [, base, ending] = /^(.+?)[-\s]*(history|super)$/i.exec(text) ?? [];
  const parsed = base && parseOutcomes(base.replace(/^life$/i, 'B3/S23'), text);
  if (!parsed) return null;

  const { outcomes, neighbours } = parsed;
  if (blinks(outcomes)) {
    throw new LifeError(
      `The rule ${quoted(text)} has B0 and a blinking background, which ${ending} does not take.`,
    );
  }
  return markedRule(/super/i.test(ending) ? 'super' : 'history', outcomes, neighbours);
}

/** `neighbours` are the cells that count as beside a wall or a mark. */
function markedRule(kind: keyof typeof KINDS, outcomes: Uint8Array, neighbours: number): Rule {
  const { ending, colors, transitionOf, words } = KINDS[kind];
  return {
    family: HISTORY.id,
    name: notationOf(outcomes, neighbours).replace(/^B3\/S23$/, 'Life') + ending,
    states: colors.length,
    range: 1,
    legend: legendOf(colors, neighbours),
    transition: transitionOf(neighbours),
    outcomes,
    describe: () => `${describeOutcomes(outcomes)} ${words}`,
    soupStyle: () => PLAIN_SOUP,
    neighbours: () => offsetsOf(neighbours),
    liveOutcomes: (board) => (cellsIn(board, WALL).isEmpty ? steadyOutcomes(outcomes) : undefined),
    macrocellLeaves: 'numbered',
  };
}

function legendOf(colors: readonly (Rgb | undefined)[], neighbours: number): Legend {
  return {
    higherStates: 'marks',
    isAlive: (state) => state % 2 === 1,
    aliveWord: 'live',
    nameOf: (state) => STATES[state][0],
    colors,
    greys: colors.map((_, state) => (state % 2 === 1 ? 0 : [0, 2, 10, 12, 24].includes(state) ? 1 : 0.75)),
    withoutMarks: (board) => withoutMarks(board, neighbours),
  };
}

/** Keeps the live cells and the walls. Beside a wall, 8 and the labels cannot be born, so they are kept too, as 8. */
function withoutMarks(board: Board, neighbours: number): Board {
  const [alive, walls] = [board.bitPlane(0), cellsIn(board, WALL)];
  const marks = walls.isEmpty ? Cells.NONE : cellsIn(board, 8).union(board.above(13).subtract(alive));
  const barren = offsetsOf(marks.isEmpty ? 0 : neighbours)
    .map(([x, y]) => marks.intersect(walls.movedBy(BigInt(-x), BigInt(-y))))
    .reduce((all, cells) => all.union(cells), Cells.NONE);
  return new Board([alive, walls, walls, barren]);
}

/** The cells in a state that is not 0. */
function cellsIn(board: Board, state: number): Cells {
  const hasBit = (bit: number) => ((state >> bit) & 1) === 1;
  const withAll = [0, 1, 2, 3, 4].filter(hasBit).map((bit) => board.bitPlane(bit));
  return board.bitPlanes
    .filter((_, bit) => !hasBit(bit))
    .reduce(
      (cells, bitPlane) => cells.subtract(bitPlane),
      withAll.reduce((cells, bitPlane) => cells.intersect(bitPlane)),
    );
}
