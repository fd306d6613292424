import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { sow } from '../../source/cells/soup';
import { INFINITE } from '../../source/rules/edges';
import { parseRuleString } from '../../source/rules/rule-string';
import { evolve, moved, toSet } from '../support/reference';
import { history, islandsOf, lifespan, maxObjects, movedOnTorus, staysApart } from './brute-force';
import { investigate, named, together } from './investigate';

/** Life in which a cell is also born of NW and E, which no turn or flip of the rule allows. */
function lopsidedLife() {
  const table = [...parseRuleString('B3/S23').rule.outcomes];
  table[256 + 8] = 1;
  const bytes = table.join('').match(/.{8}/g);
  return `MAP${Buffer.from(bytes.map((bits) => Number.parseInt(bits, 2))).toString('base64')}`;
}

const RULES = ['B3/S23', 'B36/S23', 'B3678/S34678', 'B368/S245', 'B2-a/S12', 'B2/S34H', lopsidedLife()];
const GRIDS = ['P8,7', 'T7,7', 'T8,6', 'T8+3,6', 'T6,7-2', 'K8*,7', 'K6,8*+1', 'C7,8', 'S7', 'T2,6', 'T1,9'];
const numRuns = Number(process.env.SOUPS ?? 80);

const soupOf = (width, height, seed) => toSet(finish(sow({ width, height, percent: 40, seed })));

function expectCycle(verdict, { generations, since, period }, edges) {
  const [first, again] = [generations[since], generations[since + period]];
  const isInPlace = [...first].every((cell) => again.has(cell));
  const kind = first.size === 0 ? 'extinct' : !isInPlace ? 'spaceship' : period > 1 ? 'oscillator' : 'still';
  expect(verdict).toMatchObject({ kind, since: BigInt(since), population: BigInt(first.size) });
  if (kind !== 'extinct') expect(verdict.period).toBe(period);
  if (kind !== 'spaceship') return;
  const move = edges.kind === 'torus' ? movedOnTorus : moved;
  expect(move(first, verdict.dx, verdict.dy, edges)).toEqual(again);
}

/** Says whether a lifespan was compared. */
function expectAgreement(cells, ruleString, last) {
  const { rule, edges = INFINITE } = parseRuleString(ruleString);
  const run = history(cells, rule, edges, last);
  const { verdict, census } = investigate(cells, ruleString, BigInt(last));
  expect(census === undefined).toBe(verdict === undefined);
  if (run.period) return expectCycle(verdict, run, edges);
  if (verdict && verdict.kind !== 'settled')
    expect(Number(verdict.since) + (verdict.period ?? 1)).not.toBeLessThan(last);
  const since = lifespan(run.generations, rule);
  // Objects that brute force finds apart may still be about to meet, unless they stay so for a long while.
  const isSettled = since !== undefined && since < last && staysApart(run.generations[last], rule);
  if (!isSettled) return false;
  expect(verdict).toMatchObject({ since: BigInt(since), population: BigInt(run.generations[since].size) });
  return true;
}

test('verdicts on bounded soups agree with brute force', () => {
  const cases = fc.tuple(fc.constantFrom(...RULES), fc.constantFrom(...GRIDS), fc.nat());
  const property = fc.property(cases, ([rule, grid, seed]) => {
    const { width, height } = parseRuleString(`${rule}:${grid}`).edges;
    expectAgreement(soupOf(width, height, seed), `${rule}:${grid}`, 200);
  });
  fc.assert(property, { numRuns });
});

test('verdicts on soups of the plane agree with brute force', () => {
  let lifespans = 0;
  const property = fc.property(fc.constantFrom(...RULES), fc.nat(), (ruleString, seed) => {
    // With a glider on its way out, a soup that leaves anything is settled and does not repeat as a whole.
    const cells = together(soupOf(5, 5, seed), /^B36?\/S23$/.test(ruleString) ? named('glider', 40, 40) : []);
    // The reference is too slow for what explodes.
    fc.pre(evolve(cells, 40, parseRuleString(ruleString).rule).size < 50);
    if (expectAgreement(cells, ruleString, 200)) lifespans++;
  });
  fc.assert(property, { numRuns: numRuns / 2 });
  expect(lifespans).toBeGreaterThan(0);
});

test('lifespans agree with brute force when a spaceship is sent past an object', () => {
  const ships = fc.constantFrom('glider', 'lightweight spaceship', 'heavyweight spaceship');
  const objects = fc.constantFrom('block', 'blinker', 'boat', 'eater 1', 'toad');
  let lifespans = 0;
  const property = fc.property(ships, objects, fc.integer({ min: -8, max: 8 }), (ship, object, lane) => {
    const target = ship === 'glider' ? named(object, 12 + lane, 12) : named(object, -12, lane);
    if (expectAgreement(together(named(ship), target), 'B3/S23', 200)) lifespans++;
  });
  fc.assert(property, { numRuns: numRuns / 2 });
  // At least a quarter of the lanes miss the object altogether.
  expect(lifespans).toBeGreaterThan(numRuns / 8);
});

test('a census splits the ash of crowded rules into as many objects as brute force can', () => {
  const rules = fc.constantFrom('B3/S12345', 'B36/S125', 'B3/S012', 'B35/S0234', 'B3/S1237', 'B2-a/S12');
  const property = fc.property(rules, fc.nat(), (ruleString, seed) => {
    const { rule } = parseRuleString(ruleString);
    const ash = evolve(soupOf(7, 6, seed), 40, rule);
    fc.pre(ash.size > 0 && ash.size < 80 && islandsOf(ash).length <= 5);
    const { since, period } = history(ash, rule, { kind: 'infinite' }, 20);
    fc.pre(since === 0);
    const { verdict, census } = investigate(ash, ruleString, 0n);
    fc.pre(verdict.kind !== 'spaceship');
    expect(census.reduce((sum, { count }) => sum + count, 0)).toBe(maxObjects(ash, rule, period));
  });
  fc.assert(property, { numRuns: numRuns / 2 });
});
