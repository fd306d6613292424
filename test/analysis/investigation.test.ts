import { describe, expect, test } from 'vitest';
import { Investigation } from '../../source/analysis/investigation';
import { Examiner } from '../../source/analysis/provers/examiner';
import { countedSnapshot } from '../../source/analysis/reduction';
import { describeVerdict } from '../../source/analysis/verdict';
import { DEFAULT_MEMORY_BYTES, MEBIBYTE } from '../../source/base/limits';
import { finish } from '../../source/base/task';
import { sow } from '../../source/cells/soup';
import { identifyJson, identifyText } from '../../source/commands/output/identify-report';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { picture, toSet } from '../support/reference';
import { countsOf, investigate, named, snapshotOf, together } from './investigate';

describe('an investigation', () => {
  const soup = toSet(finish(sow({ width: 40, height: 30, percent: 35, seed: 7 })));

  test.each(['B3/S23', 'B3/S23:T40,30'])(
    'finds the same in slices, as the horizon creeps on, under %s',
    (rule) => {
      const whole = investigate(soup, rule);
      const sliced = new Investigation(snapshotOf(soup, rule), DEFAULT_MEMORY_BYTES);
      for (let horizon = 0n; horizon <= whole.verdict.since; horizon++)
        while (!sliced.pursue(horizon).next().done);
      expect(sliced.verdict).toEqual(whole.verdict);
      expect(countsOf(sliced)).toEqual(countsOf(whole));
    },
  );

  test('counts generations from where the world starts', () => {
    const start = 10n ** 30n;
    const investigation = new Investigation(
      snapshotOf(named('R-pentomino'), 'B3/S23', start),
      DEFAULT_MEMORY_BYTES,
    );
    finish(investigation.pursue(10n ** 100n));
    expect(investigation.verdict.since).toBe(start + 1103n);
  });

  test('follows a collision that is a trillion generations away', () => {
    const since = (distance, horizon) =>
      investigate(together(named('glider'), named('block', distance, distance)), 'B3/S23', horizon).verdict
        .since;
    expect(since(25e10 + 10, 10n ** 100n)).toBe(since(10, 1000n) + 10n ** 12n);
  });

  test('gives up quietly when memory runs out', () => {
    const investigation = new Investigation(snapshotOf(picture('xx x. .x'), 'B2/S'), 2 * MEBIBYTE);
    finish(investigation.pursue(1_000_000n));
    expect(investigation.verdict).toBeUndefined();
    expect(investigation.generation).toBeGreaterThan(0n);
    expect(investigation.generation).toBeLessThan(1_000_000n);
  });

  test('still proves a lifespan when there is no room for every phase of an object', () => {
    const cells = together(named("Gabriel's p138"), named('Herschel', 300, 0));
    const start = snapshotOf(cells);
    const examiner = new Examiner(createWorld(start), start, 32 * 1024);
    const world = createWorld(start);
    finish(advanceTo(world, 400n));
    const { verdict, census } = finish(examiner.examine(countedSnapshot(world)));
    expect(verdict).toMatchObject({ kind: 'settled', since: 128n });
    expect(finish(census)).toContainEqual(expect.objectContaining({ apgcode: 'ov_p138', name: null }));
  });

  test('leaves a large world alone unless it is thorough', () => {
    const investigation = new Investigation(
      snapshotOf(named('block'), 'B3/S23:T3000,3000'),
      DEFAULT_MEMORY_BYTES,
    );
    finish(investigation.pursue(0n, false));
    expect(investigation.verdict).toBeUndefined();
    finish(investigation.pursue(0n, true));
    expect(investigation.verdict.kind).toBe('still');
  });
});

describe('a verdict in words', () => {
  test.each([
    [{ kind: 'extinct', since: 130n }, 'Extinct since 130'],
    [{ kind: 'still', since: 7n }, 'Still since 7'],
    [{ kind: 'oscillator', since: 0n, period: 3 }, 'Period 3 since 0'],
    [{ kind: 'settled', since: 1103n }, 'Settled since 1,103'],
    [{ kind: 'spaceship', since: 0n, period: 4, dx: 1, dy: -1 }, 'Spaceship c/4 diagonal'],
    [{ kind: 'spaceship', since: 0n, period: 4, dx: -2, dy: 0 }, 'Spaceship c/2 orthogonal'],
    [{ kind: 'spaceship', since: 0n, period: 7, dx: 0, dy: -2 }, 'Spaceship 2c/7 orthogonal'],
    [{ kind: 'spaceship', since: 0n, period: 1, dx: 0, dy: 1 }, 'Spaceship c orthogonal'],
    [{ kind: 'spaceship', since: 0n, period: 6, dx: -1, dy: -2 }, 'Spaceship (2,1)c/6'],
  ])('%o reads "%s"', (verdict, words) => expect(describeVerdict(verdict)).toBe(words));
});

describe('the report', () => {
  const report = (format, name, horizon) => format(investigate(named(name), 'B3/S23', horizon), horizon);

  test('gives the fields of a spaceship in order', () => {
    expect(JSON.stringify(report(identifyJson, 'glider', 0n))).toBe(
      '{"kind":"spaceship","since":"0","population":"5","period":4,"dx":1,"dy":1,' +
        '"census":[{"apgcode":"xq4_153","name":"glider","count":1}],' +
        '"stats":{"minPopulation":"5","maxPopulation":"5","heat":4,"mod":2,' +
        '"minRule":"B3aijn/S2ae3jnr","maxRule":"B2ikn34-r5-n678/S0234-k5678"}}',
    );
  });

  test('is unsettled until the very generation at which the verdict holds', () => {
    expect(report(identifyJson, 'diehard', 129n)).toEqual({ kind: 'unsettled', population: '2' });
    expect(report(identifyJson, 'diehard', 130n)).toMatchObject({ kind: 'extinct', since: '130' });
    expect(report(identifyJson, 'R-pentomino', 1102n)).toEqual({ kind: 'unsettled', population: '118' });
  });

  test('fails, and does not say unsettled, if memory ran out before the horizon', () => {
    const investigation = new Investigation(snapshotOf(picture('xx x. .x'), 'B2/S'), 2 * MEBIBYTE);
    finish(investigation.pursue(1_000_000n));
    for (const format of [identifyJson, identifyText]) {
      expect(() => format(investigation, 1_000_000n)).toThrow(/--memory/);
    }
  });

  test('is a few lines for a person', () => {
    expect(report(identifyText, 'R-pentomino', 1103n).split('\n')).toEqual([
      'Settled since 1,103',
      'Population 116',
      'Census: 8 blocks, 6 gliders, 4 beehives, 4 blinkers, 1 boat, 1 loaf, 1 ship',
    ]);
  });
});
