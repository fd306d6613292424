import { expect, test } from 'vitest';
import { describeStats } from '../../source/analysis/stats';
import { CATALOG } from '../../source/catalog/catalog';
import { LIFE, parseRule } from '../../source/rules/rule-string';
import { boxOfSet, step } from '../support/reference';
import { movedOnTorus } from './brute-force';
import { investigate, named, together } from './investigate';

const statsOf = (cells, rule = 'B3/S23') => investigate(cells, rule, 0n).stats;
const changed = (a, b) => [...together(a, b)].filter((cell) => a.has(cell) !== b.has(cell));

test.each(CATALOG.filter(({ apgcode, period }) => apgcode && period > 1 && period <= 16))(
  'the figures of $name are those of their definitions',
  ({ name, period, dx, dy }) => {
    const phases = [named(name)];
    while (phases.length <= period) phases.push(step(phases.at(-1), LIFE));
    const changes = phases.slice(1).flatMap((phase, age) => changed(phases[age], phase));
    const sizes = phases.map(({ size }) => size);
    const ever = together(...phases);
    const { width, height } = boxOfSet(ever);
    expect(statsOf(phases[0])).toEqual({
      minPopulation: BigInt(Math.min(...sizes)),
      maxPopulation: BigInt(Math.max(...sizes)),
      heat: changes.length / period,
      mod: expect.any(Number),
      minRule: expect.any(String),
      maxRule: expect.any(String),
      ...(!dx && !dy && { width, height, volatility: new Set(changes).size / ever.size }),
    });
  },
);

test.each([
  ['block', 1],
  ['blinker', 1],
  ['toad', 2],
  ['glider', 2],
  ['pulsar', 3],
  ['tumbler', 7],
  ['queen bee shuttle', 15],
])('the mod of %s is %i', (name, mod) => expect(statsOf(named(name)).mod).toBe(mod));

test('a glider across the edges of a torus has the figures of a glider', () => {
  const cells = movedOnTorus(named('glider'), 9, 9, { width: 20, height: 20 });
  expect(statsOf(cells, 'B3/S23:T20,20')).toEqual({ minPopulation: 5n, maxPopulation: 5n, heat: 4, mod: 2 });
});

test('the figures are put in words', () => {
  expect(describeStats(statsOf(named('pulsar')))).toEqual([
    'Population 48 to 72',
    'Box 15x15',
    'Heat 42.7',
    'Volatility 0.73',
    'Mod 3',
  ]);
});

test.each([
  ['glider', 'B3aijn/S2ae3jnr', 'B2ikn34-r5-n678/S0234-k5678'],
  ['blinker', 'B3i/S2i', 'B2-a345678/S01c2345678'],
  ['block', 'B/S3a', 'B1e2-a345678/S012345678'],
])('the %s works from %s to %s', (name, least, greatest) => {
  const { minRule, maxRule } = statsOf(named(name));
  expect([minRule, maxRule].map((rule) => parseRule(rule).outcomes)).toEqual(
    [least, greatest].map((rule) => parseRule(rule).outcomes),
  );
});

test.each(['pulsar', 'pentadecathlon', 'lightweight spaceship'])(
  'the %s evolves alike at both ends of its range',
  (name) => {
    const { minRule, maxRule } = statsOf(named(name));
    for (let [cells, age] = [named(name), 0]; age < 15; [cells, age] = [step(cells, LIFE), age + 1]) {
      for (const rule of [minRule, maxRule]) expect(step(cells, parseRule(rule))).toEqual(step(cells, LIFE));
    }
  },
);

test('a rule that is not isotropic gives no range', () => {
  expect(statsOf(named('block'), 'B/S23H')).toMatchObject({ mod: 1 });
  expect(statsOf(named('block'), 'B/S23H').minRule).toBeUndefined();
});
