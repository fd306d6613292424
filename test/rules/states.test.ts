import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { sow } from '../../source/cells/soup';
import { findStart } from '../../source/commands/start/start';
import { RULE_CATALOG, searchRules } from '../../source/rules/names';
import { hasParity } from '../../source/rules/parity';
import { parseRule, parseRuleString } from '../../source/rules/rule-string';
import { liveCells, stateName } from '../../source/rules/states';
import { drawnField } from '../support/byte-reference';
import { statesToBoard } from '../support/reference';

test.each([
  ['life', 'A dead cell with 3 live neighbours is born, and a live one with 2 or 3 survives.'],
  [
    'B1/S0234V',
    'A dead cell with 1 live neighbour out of 4 is born, and a live one with 0 or 2 to 4 survives.',
  ],
  ['/2/3', /2 live neighbours is born, and no live one survives. A dying cell takes a generation/],
  ['bosco', /34 to 45 live neighbours in a square of range 5 is born, and a live one with 33 to 57 survives/],
  [
    'R1,C2,S1-3,B2,NW191202191',
    /a sum of 2 in a weighted neighbourhood of range 1 is born, .* 1 to 3 survives/,
  ],
  ['R50,C2,S9,B1-6765201,NG', /a sum of 1 to 6765201 in a Gaussian/],
  ['tlife', /where its live neighbours lie/],
])('%s is described in plain words', (name, words) => {
  expect(parseRule(name).describe()).toMatch(words);
});

test.each([
  ['/2/4', 3n, [false, true, false, false], 'dying 1 of 2'],
  ['lifehistory', 2n, [false, true, false, true], 'trail'],
  ['wireworld', 3n, [false, true, true, true], 'tail'],
])('under %s, the states 1 to 3 count as %s cells', (name, population, alive, nameOfTwo) => {
  const rule = parseRule(name);
  expect(liveCells(statesToBoard(drawnField('ABC')), rule).population()).toBe(population);
  expect([0, 1, 2, 3].map((state) => rule.legend.isAlive(state))).toEqual(alive);
  expect(stateName(rule, 2)).toBe(nameOfTwo);
});

test.each([
  ['B2/S34H', '-1,-1 0,-1 -1,0 1,0 0,1 1,1'],
  ['langtons-ant', '0,-1 -1,0 1,0 0,1'],
  ['R2,C2,S,B1,N3', '0,-2 0,-1 -2,0 -1,0 1,1 2,2'],
])('the neighbours under %s are %s', (name, offsets) => {
  expect(parseRule(name).neighbours().join(' ')).toBe(offsets);
});

test('only a background that blinks gives a rule parity', () => {
  const rules = ['B03/S23', 'B0/S3V', 'R2,C2,S3,B0', 'B03/S238', 'B0/S4V', 'R2,C2,S24,B0', 'life'];
  expect(rules.filter((text) => hasParity(parseRule(text)))).toEqual(rules.slice(0, 3));
});

test("a seed sows Life's soup under every rule of its family, and an ant starts alone", async () => {
  const plain = RULE_CATALOG.filter(({ rule }) => rule.startsWith('B') && rule.includes('/S'));
  const size = { width: 30, height: 30 };
  const atDefault = finish(sow({ ...size, percent: 35, seed: 1 }));
  const isAlike = async ({ name }) =>
    (
      await findStart(undefined, { seed: 1, rule: parseRuleString(name) }, size)
    ).snapshot.board.occupied.equals(atDefault);
  expect(await Promise.all(plain.map(isAlike))).toEqual(Array(17).fill(true));
  expect(parseRule('langtons-ant').soupStyle()).toEqual({ percent: 100, states: [2], patchSide: 1 });
  expect(parseRule('R10,C0,M1,S123..212,B123..170,NM').soupStyle().percent).toBeCloseTo((100 * 123) / 441, 1);
});

test('a search of the rules puts names before descriptions', () => {
  const found = (query) => searchRules(query).map(({ name }) => name);
  expect(found('Brian')).toEqual(['brians-brain']);
  expect(found('345/2/4')).toEqual(['star-wars']);
  expect(found('ant').slice(0, 2)).toEqual(['langtons-ant', 'llrr-ant']);
  expect(found('')).toHaveLength(RULE_CATALOG.length);
});
