// Life and its kin: two states, and an outcome for each of the 512 neighbourhoods.
import { LifeError } from '../../base/errors';
import { CENTRE, NE, neighboursThatMatter, offsetsOf, tabulate } from '../neighbourhood';
import { notationOf, parseOutcomes } from '../notations/birth-survival';
import { steadyOutcomes } from '../parity';
import type { Rule, TwoStateRule } from '../rule';
import type { GateTransition } from '../transition';
import { DEAD_OR_ALIVE, type Family, listedSoup, loneCell, type NamedRule, PLAIN_SOUP } from './family';
import { describeOutcomes } from './words';

const NAMED: readonly NamedRule[] = [
  ['life', 'B3/S23', "Conway's own: gliders, guns and ash"],
  ['highlife', 'B36/S23', 'Like Life, with a small pattern that copies itself'],
  ['seeds', 'B2/S', 'No cell survives, yet nearly everything explodes', { percent: 2 }],
  ['day-and-night', 'B3678/S34678', 'Live and dead regions behave alike', { percent: 50 }],
  ['maze', 'B3/S12345', 'Grows into a maze', { percent: 5 }],
  ['mazectric', 'B3/S1234', 'A maze with longer, straighter corridors', { percent: 5 }],
  ['2x2', 'B36/S125', 'Patterns made of 2x2 blocks stay made of them'],
  ['34-life', 'B34/S34', 'Small oscillators and ships, but large soups boil', { percent: 14 }],
  ['anneal', 'B4678/S35678', 'A twisted majority vote that smooths regions', { percent: 50 }],
  ['coral', 'B3/S45678', 'Grows slowly, with the texture of coral', { percent: 36 }],
  ['diamoeba', 'B35678/S5678', 'Solid diamonds with restless edges', { percent: 48 }],
  ['drylife', 'B37/S23', 'Like Life, but large soups keep growing'],
  ['life-without-death', 'B3/S012345678', 'Cells never die, and ladders shoot out', { percent: 3 }],
  ['morley', 'B368/S245', 'Settles quickly, with slow ships'],
  ['pedestrian-life', 'B38/S23', 'Like Life, with natural guns and oblique puffers'],
  ['replicator', 'B1357/S1357', 'Every pattern copies itself', { percent: 0.2 }],
  ['tlife', 'B3/S2-i34q', 'Like Life, with a common T-shaped ship'],
  ['rule-30', 'W30', "Wolfram's chaotic triangle, drawn downwards"],
  ['rule-90', 'W90', "Draws Sierpinski's triangle from one cell"],
  ['rule-110', 'W110', 'A row of cells that can compute anything'],
];

export const TWO_STATE: Family = {
  id: 'two-state',
  title: 'Two states',
  named: NAMED,
  parse(text) {
    return parseTwoState(text) ?? parseWolfram(text);
  },
};

const TRANSITION: GateTransition = {
  kind: 'gates',
  traits: (_gates, [alive]) => [alive],
  next: (_gates, _bits, lives) => [lives],
};

export function twoStateRule(outcomes: Uint8Array, name = notationOf(outcomes)): TwoStateRule {
  return {
    family: TWO_STATE.id,
    name,
    states: 2,
    range: 1,
    legend: DEAD_OR_ALIVE,
    transition: TRANSITION,
    outcomes,
    describe: () => describeOutcomes(outcomes),
    soupStyle: () => listedSoup(NAMED, name) ?? PLAIN_SOUP,
    neighbours: () => offsetsOf(neighboursThatMatter(outcomes)),
    liveOutcomes: () => steadyOutcomes(outcomes),
    macrocellLeaves: 'drawn',
  };
}

/** Whether the rule is its outcomes and no more, and empty space stays empty. Only then has a pattern objects. */
export function isPlainTwoState(rule: Rule): rule is TwoStateRule {
  return rule.states === 2 && rule.outcomes?.[0] === 0;
}

export function parseTwoState(text: string): TwoStateRule | null {
  const outcomes = parseOutcomes(text)?.outcomes;
  return outcomes ? twoStateRule(outcomes) : null;
}

/** Reads one of Wolfram's elementary automata, such as W30, as a rule that draws each new row under the last. */
export function parseWolfram(text: string): TwoStateRule | null {
  if (!/^w\d+$/i.test(text)) return null;
  const code = Number(text.slice(1));
  if (code > 254 || code % 2 === 1) {
    throw new LifeError(
      `The Wolfram rule "${text}" needs an even number up to 254; an odd one fills empty space.`,
    );
  }
  const rowAbove = (cells: number) => Math.floor(cells / NE);
  const outcomes = tabulate((cells) => (cells & CENTRE) !== 0 || ((code >> rowAbove(cells)) & 1) === 1);
  return {
    ...twoStateRule(outcomes, `W${code}`),
    describe: () =>
      'A cell is born by the three cells above it, and never dies, so each row follows from the last.',
    soupStyle: () => ({ ...loneCell(1), isAtTop: true }),
  };
}
