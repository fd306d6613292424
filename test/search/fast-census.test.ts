import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catagolueBlock, catagolueSoup } from '../../source/cells/catagolue-soup';
import { LIFE, parseRule } from '../../source/rules/rule-string';
import { hasSpeedLimit } from '../../source/search/census/escapes';
import { FastCensus } from '../../source/search/census/fast-census';
import { provenCensus } from '../../source/search/census/proven-census';
import { picture, point } from '../support/reference';

const LIMITS = { horizon: 20_000n, memoryBytes: 2 ** 26 };

function countsOf(objects) {
  const counts = {};
  for (const { apgcode, count } of objects) counts[apgcode] = (counts[apgcode] ?? 0) + count;
  return counts;
}

function blockOf(...parts) {
  const rows = new Uint32Array(32);
  for (const [x, y] of parts.flatMap((part) => [...part].map(point))) rows[y] |= 1 << x;
  return rows;
}

// These are apgluxe 4.2's, but for inklife_a_124, where it stops before a glider hits something.
test('each soup has the census that is known for it', () => {
  const lines = readFileSync(new URL('censuses.tsv', import.meta.url), 'utf8')
    .split('\n')
    .slice(1, -1);
  const fast = new FastCensus(LIFE);
  expect(lines).toHaveLength(400);
  for (const [id, census] of lines.map((line) => line.split('\t'))) {
    const known = [...census.matchAll(/(\w+):(\d+)/g)].map(([, apgcode, count]) => [apgcode, Number(count)]);
    expect(countsOf(fast.of(catagolueBlock(id, 'C1'), 100_000)), id).toEqual(Object.fromEntries(known));
  }
});

test.each([
  ['B3/S23', 'C1', 25],
  ['B3/S23', 'D2_x', 15],
  ['B3/S23', 'D8_1', 10],
  ['B36/S23', 'C1', 20],
  ['B3678/S34678', 'C2_4', 20],
  ['B36/S125', 'D4_+2', 20],
  ['B3/S2-i34q', 'C1', 20],
  ['B2/S34H', 'C1', 20],
  ['B368/S245', 'C1', 20],
])('in %s and %s, the fast path agrees with the provers on each soup', (name, symmetry, soups) => {
  const rule = parseRule(name);
  const fast = new FastCensus(rule);
  let compared = 0;
  for (let soup = 0; soup < soups; soup++) {
    const id = `agree_${soup}`;
    const census = fast.of(catagolueBlock(id, symmetry), Number(LIMITS.horizon));
    if (!census) continue;
    expect(countsOf(census), id).toEqual(countsOf(provenCensus(catagolueSoup(id, symmetry), rule, LIMITS)));
    compared++;
  }
  expect(compared).toBeGreaterThan(soups / 2);
});

test('spaceships that fly side by side, or lead in two directions, are each counted once', () => {
  const gliders = [picture('.x. ..x xxx', 0, 20), picture('.x. ..x xxx', 20, 0)];
  const lightweight = picture('x..x. ....x x...x .xxxx', 10, 10);
  const fast = new FastCensus(LIFE);
  expect(countsOf(fast.of(blockOf(...gliders), 1000))).toEqual({ xq4_153: 2 });
  expect(countsOf(fast.of(blockOf(lightweight, picture('xx xx')), 1000))).toEqual({ xq4_6frc: 1, xs4_33: 1 });
});

test('what has not settled by the horizon has no census, and leaves nothing behind for the next soup', () => {
  const pentomino = blockOf(picture('.xx xx. .x.', 10, 10));
  const fast = new FastCensus(LIFE);
  expect(fast.of(pentomino, 1100)).toBeUndefined();
  expect(fast.of(catagolueBlock('inklife_c_47450', 'C1'), 100_000)).toBeUndefined();
  expect(countsOf(fast.of(pentomino, 2000))).toEqual({
    ...{ xs4_33: 8, xq4_153: 6, xs6_696: 4, xp2_7: 4 },
    ...{ xs5_253: 1, xs7_2596: 1, xs6_356: 1 },
  });
});

test('an explosion is left to the provers', () => {
  expect(new FastCensus(parseRule('B1/S012345678')).of(catagolueBlock('a', 'C1'), 100_000)).toBeUndefined();
});

// Conway's proof needs no birth on one or two neighbours, and no survival on four or five.
test.each([
  ['B3/S23', true],
  ['B36/S23', true],
  ['B3/S12', true],
  ['B3/S245', false],
  ['B3/S235', false],
  ['B2/S', false],
  ['B1c/S', false],
])("whether %s has Life's speed limit", (name, expected) => {
  expect(hasSpeedLimit(parseRule(name))).toBe(expected);
});
