import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LIFE, parseRule } from '../../source/rules/rule-string';
import { gapsIn, missingFrom, overlapOf, unionOf } from '../../source/search/tally/ranges';
import { emptyTally } from '../../source/search/tally/tally';
import { parseTally, tallyJson } from '../../source/search/tally/tally-json';
import { Dispatcher } from '../../source/search/workers/dispatcher';
import { Searcher } from '../../source/search/workers/searcher';

const SETTINGS = { root: 'inklife_a_', rule: LIFE, symmetry: 'C1', horizon: 100_000n, memoryBytes: 2 ** 26 };
const EMPTY = emptyTally({ ...SETTINGS, rule: 'B3/S23' });
const STOPPED_CLOCK = { now: () => 0 };

const searchAll = (range, settings = {}) =>
  new Searcher({ ...SETTINGS, ...settings }).search([range], 1, STOPPED_CLOCK);

/** Searches up to seven soups of each range, since the clock ticks once for each. */
function interrupted(settings = {}) {
  const searcher = new Searcher({ ...SETTINGS, ...settings });
  let ticks = 0;
  return async (soups) => searcher.search(soups, 7, { now: () => ticks++ });
}

test('ranges are joined, subtracted and compared', () => {
  const ranges = unionOf([
    [20, 30],
    [0, 5],
    [5, 10],
    [40, 40],
  ]);
  expect(ranges).toEqual([
    [0, 10],
    [20, 30],
  ]);
  expect(missingFrom(ranges, [5, 35])).toEqual([
    [10, 20],
    [30, 35],
  ]);
  expect(missingFrom(ranges, [12, 14])).toEqual([[12, 14]]);
  expect(gapsIn(ranges)).toEqual([[10, 20]]);
  expect([overlapOf(ranges, [[10, 20]]), overlapOf(ranges, [[10, 22]])]).toEqual([undefined, [20, 22]]);
});

test('a tally counts each object, and keeps the first ten soups that held it', () => {
  const { census, ...rest } = tallyJson(searchAll([0, 12]).tally);
  const ids = (...numbers) => numbers.map((number) => `inklife_a_${number}`);
  expect(rest).toEqual({
    format: 1,
    root: 'inklife_a_',
    rule: 'B3/S23',
    symmetry: 'C1',
    ranges: [[0, 12]],
    soups: 12,
    unsettled: [],
    limits: [],
  });
  expect(census[0]).toEqual({
    apgcode: 'xp2_7',
    name: 'blinker',
    count: 109,
    samples: ids(0, 1, 2, 3, 5, 6, 7, 8, 9, 11),
  });
});

const countsIn = ({ census }) =>
  Object.fromEntries([...census.values()].map(({ apgcode, count }) => [apgcode, count]));

test('a soup that grows counts its engine once, and what it leaves of other kinds than the engine makes', () => {
  const counts = countsIn(searchAll([47_450, 47_451], { root: 'inklife_c_' }).tally);
  expect(counts).toMatchObject({
    yl144_1_16_afb5f3db909e60548f086e22ee3353ac: 1,
    xs6_696: 10,
    xs5_253: 4,
    xs7_2596: 1,
  });
  expect(counts).not.toHaveProperty('xs4_33');
});

test('hexagonal objects are counted under one code each, and an older tally is merged to match', () => {
  const { tally } = searchAll([0, 300], { root: 'a_', rule: parseRule('B2/S34H') });
  expect(countsIn(tally)).toEqual({
    ...{ xp2_3: 1020, xp2_142: 147, xp4_29: 105, xp2_13: 51, xp2_145: 29 },
    ...{ xp4_14g: 29, xp3_356: 14, xp4_md: 8, xp12_387: 2 },
  });
  const older = readFileSync(new URL('hexagonal-tally.json', import.meta.url), 'utf8');
  expect(tallyJson(parseTally(older))).toEqual(tallyJson(tally));
});

test('what an older tally joined across a corner that the hexagon lacks is counted as two objects', () => {
  const census = [{ apgcode: 'xs2_21', name: null, count: 3, samples: ['a_0'] }];
  const older = { ...tallyJson(EMPTY), root: 'a_', rule: 'B/S0H', ranges: [[0, 1]], soups: 1, census };
  expect(countsIn(parseTally(JSON.stringify({ ...older, limits: undefined })))).toEqual({ xs1_1: 6 });
});

test('a soup with no verdict by the horizon is listed', () => {
  const { tally, tooLarge } = searchAll([0, 2], { horizon: 10n });
  expect(tooLarge).toBe(0);
  expect(tallyJson(tally)).toMatchObject({
    census: [],
    unsettled: ['inklife_a_0', 'inklife_a_1'],
    limits: [{ to: '10', memory: 64, ranges: [[0, 2]] }],
  });
});

describe('unsettled soups', () => {
  const SHORT = { ...SETTINGS, horizon: 300n };
  const stored = tallyJson(searchAll([0, 30], SHORT).tally);
  const goOn = (json, limits) =>
    new Dispatcher(parseTally(JSON.stringify(json)), [0, 30], limits, STOPPED_CLOCK);

  test.each([
    ['the same limits', stored, SHORT, false],
    ['smaller limits', stored, { horizon: 200n, memoryBytes: 2 ** 20 }, false],
    ['a later horizon', stored, { ...SHORT, horizon: 301n }, true],
    ['more memory', stored, { ...SHORT, memoryBytes: 2 ** 27 }, true],
    ['limits that were not kept', { ...stored, limits: undefined }, SHORT, true],
  ])('are tried again or not under %s', (_, json, limits, isTried) => {
    expect(stored.unsettled.length).toBeGreaterThan(5);
    expect(goOn(json, limits).progress().left).toBe(isTried ? stored.unsettled.length : 0);
  });

  test('stay listed until they have been tried, and then count as in one long search', async () => {
    const stopped = goOn(stored, SETTINGS);
    const searchSoups = interrupted();
    let calls = 0;
    const twice = (soups) => (++calls > 2 ? Promise.reject(new Error('died')) : searchSoups(soups));
    await expect(stopped.run(twice, 1)).rejects.toThrow('died');
    const halfWay = tallyJson(stopped.progress().tally);
    expect(halfWay.unsettled).toEqual(stored.unsettled.slice(3));

    const search = goOn(halfWay, SETTINGS);
    await search.run(searchSoups, 2);
    expect(tallyJson(search.progress().tally)).toEqual(tallyJson(searchAll([0, 30]).tally));
  });
});

test.each([1, 3])(
  '%i threads that are cut short, fail now and then, and go on from a tally find the same',
  async (threads) => {
    const search = new Dispatcher(searchAll([30, 50]).tally, [0, 100], SETTINGS, STOPPED_CLOCK);
    const searchSoups = interrupted();
    let calls = 0;
    await search.run(
      (range) => (++calls % 5 === 0 ? Promise.reject(new Error('died')) : searchSoups(range)),
      threads,
    );
    expect(search.progress().left).toBe(0);
    expect(tallyJson(search.progress().tally)).toEqual(tallyJson(searchAll([0, 100]).tally));
  },
);

test('a range that always fails stops the search, and what was found is kept', async () => {
  const search = new Dispatcher(EMPTY, [0, 100], SETTINGS, STOPPED_CLOCK);
  const searchSoups = interrupted();
  const run = search.run(
    (range) => (range[0][0] === 3 ? Promise.reject(new Error('died')) : searchSoups(range)),
    1,
  );
  await expect(run).rejects.toThrow('Searching soups 3 to 6 failed 3 times: died');
  expect(search.progress().tally.ranges).toEqual([[0, 3]]);
});

test('a rule that explodes stops the search, and its soups are listed', async () => {
  const rule = parseRule('B2/S');
  const search = new Dispatcher({ ...EMPTY, rule: rule.name }, [0, 1000], SETTINGS, STOPPED_CLOCK);
  await expect(search.run(interrupted({ rule, horizon: 300n, memoryBytes: 2 ** 20 }), 1)).rejects.toThrow(
    /B2\/S explodes/,
  );
  expect(
    search
      .progress()
      .tally.unsettled.slice(0, 4)
      .map(({ soup }) => soup),
  ).toEqual([0, 1, 2, 3]);
});

const STORED = {
  ...{
    format: 1,
    root: 'a1',
    rule: 'B3/S23',
    symmetry: 'D2_x',
    ranges: [
      [0, 2],
      [10, 12],
    ],
    soups: 4,
  },
  census: [{ apgcode: 'xs4_33', name: 'block', count: 3, samples: ['a10', 'a110'] }],
  unsettled: ['a111'],
  limits: [{ to: '500', memory: 8, ranges: [[11, 12]] }],
};
const withEntry = (change) => ({ census: [{ ...STORED.census[0], ...change }] });

test('a tally of format 1 is read as it was written', () => {
  expect(tallyJson(parseTally(JSON.stringify(STORED)))).toEqual(STORED);
});

test.each([
  [{ format: 2 }, 'later release'],
  [{ format: undefined }, 'not a tally'],
  [{ root: 7 }, '"root"'],
  [{ symmetry: 'C3' }, '"symmetry"'],
  [{ soups: 5 }, '"soups"'],
  [
    {
      ranges: [
        [0, 2],
        [1, 3],
      ],
    },
    '"ranges"',
  ],
  [{ ranges: [[0, 1.5]] }, '"ranges"'],
  [{ census: null }, '"census"'],
  [{ census: [...STORED.census, ...STORED.census] }, '"apgcode"'],
  [withEntry({ count: -1 }), '"count"'],
  [withEntry({ samples: ['a15'] }), '"samples"'],
  [{ unsettled: ['b10'] }, '"unsettled"'],
  [{ unsettled: ['a111', 'a111'] }, '"unsettled"'],
  [{ limits: [{ ...STORED.limits[0], to: 'soon' }] }, '"to"'],
])('a tally with %j is refused', (change, cause) => {
  expect(() => parseTally(JSON.stringify({ ...STORED, ...change }))).toThrow(cause);
});
