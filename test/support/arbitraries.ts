import fc from 'fast-check';
import { parseEdges } from '../../source/rules/edges';
import { HEXAGONAL, MOORE, VON_NEUMANN } from '../../source/rules/neighbourhood';
import { mapName } from '../../source/rules/notations/map';
import { parseRule } from '../../source/rules/rule-string';
import { countingRule, scrambledRule } from './byte-reference';
import { key } from './reference';

const digits = (least) => fc.subarray([...'012345678'].slice(least)).map((counts) => counts.join(''));

/** Life most often, then random B/S rules, the other notations, and tables with no symmetry at all. */
export const anyRule = fc
  .oneof(
    { arbitrary: fc.constant('B3/S23'), weight: 3 },
    fc.tuple(digits(1), digits(0)).map(([birth, survival]) => `B${birth}/S${survival}`),
    fc.constantFrom('B36/S23', 'B1/S1V', 'B2/S34H', 'B2-a/S12', 'B3/S2-i34q', 'B2ce3aiy/S1c23-a4t'),
    fc
      .uint8Array({ minLength: 512, maxLength: 512 })
      .map((bytes) => mapName(bytes.map((byte, at) => (at ? byte % 2 : 0)))),
  )
  .map(parseRule);

const counts = fc.tuple(digits(1), digits(0));
const anyNeighbours = fc.constantFrom(MOORE, HEXAGONAL, VON_NEUMANN);
const ruleOf = (names) => names.map((name) => parseRule(name));

/** Each kind of rule that runs on bit planes. */
export const RULE_KINDS = {
  'two states': fc.oneof(
    { arbitrary: anyRule, weight: 6 },
    ruleOf(fc.nat(127).map((half) => `W${2 * half}`)),
  ),
  B0: ruleOf(
    fc.oneof(
      counts.map(([birth, survival]) => `B0${birth}/S${survival}`),
      fc.constantFrom('B03/S23', 'B0123478/S01234678', 'B02/S1V', 'B013/S26H', 'B02-a/S1c3'),
    ),
  ),
  Generations: ruleOf(
    fc.oneof(
      fc
        .tuple(counts, fc.oneof(fc.integer({ min: 3, max: 9 }), fc.integer({ min: 3, max: 256 })))
        .map(([[birth, survival], states]) => `${survival}/${birth}/${states}`),
      fc.constantFrom('/2/3', '345/2/4', '12/1/3V', '34/2/5H', '12/2-a/3', '23/3/256'),
    ),
  ),
  History: ruleOf(
    fc.oneof(
      counts.map(([birth, survival]) => `B${birth}/S${survival}History`),
      fc.constantFrom('LifeHistory', 'B2/S34HHistory', 'B1/S012VHistory', 'B0123478/S01234678History'),
    ),
  ),
  Super: ruleOf(fc.constantFrom('LifeSuper', 'B2/S34HSuper', 'B1/S012VSuper', 'B0123478/S01234678Super')),
  'two-state rule files': fc
    .tuple(anyNeighbours, fc.constantFrom(3, 9))
    .map((settings) => scrambledRule(2, ...settings).rule),
};

/** Rules as a rule file gives them, with more than two states and no symmetry. */
export const anyFileRule = fc
  .tuple(fc.constantFrom(3, 7, 256), anyNeighbours, fc.constantFrom(3, 9))
  .map((settings) => scrambledRule(...settings).rule);

/** Larger than Life of range 2, with B0 or without. */
export const anyCountingRule = fc
  .oneof(
    fc.record({ states: fc.constantFrom(2, 3, 256), least: fc.integer({ min: 3, max: 5 }) }),
    fc.constant({ states: 2, least: 0 }),
  )
  .chain(({ states, least }) =>
    fc
      .constantFrom('M', 'N', 'C', '+')
      .map(
        (shape) => countingRule({ shape, range: 2, states, births: [[least, 6]], survivals: [[3, 7]] }).rule,
      ),
  );

/** Weights of any size and sign. A sum from 1 to a third of the greatest gives birth, and so may 0. */
export const anyWeightedRule = fc
  .tuple(fc.constantFrom(1, 1, 2), fc.constantFrom(2, 2, 3, 5), fc.constantFrom(1, 7, 127))
  .chain(([range, states, heaviest]) => {
    const list = (length, min, max) =>
      fc.array(fc.integer({ min, max }), { minLength: length, maxLength: length });
    return fc.record({
      range: fc.constant(range),
      states: fc.constant(states),
      weights: list((2 * range + 1) ** 2, -heaviest, heaviest),
      stateWeights: fc.option(list(states, 0, 15), { nil: undefined, freq: 2 }),
      least: fc.constantFrom(1, states > 2 ? 1 : 0),
      lastSurvival: fc.constantFrom(0.4, 1),
    });
  })
  .map(({ least, lastSurvival, ...definition }) => {
    const { states, weights, stateWeights } = definition;
    // Only two states may give birth in empty space.
    if (stateWeights && states > 2) definition.stateWeights = stateWeights.with(0, 0);
    const positive = weights.reduce((sum, weight) => sum + Math.max(weight, 0), 0);
    const most = positive * Math.max(...(definition.stateWeights ?? [1]));
    const part = (share) => Math.ceil(most * share);
    const births = most > 0 ? [[least, part(1 / 3)]] : [];
    return countingRule({ ...definition, shape: 'W', births, survivals: [[0, part(lastSurvival)]] }).rule;
  });

const side = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constantFrom(1, 2, 31, 32, 33, 64));

export const anyBoundedEdges = fc
  .tuple(side, side, fc.integer({ min: 1, max: 40 }))
  .chain(([w, h, s]) =>
    fc.constantFrom(
      ...[`P${w},${h}`, `T${w},${h}`, `T${w}+${s},${h}`, `T${w},${h}-${s}`, `C${w},${h}`, `S${w}`],
      ...[`K${w}*,${h}`, `K${w},${h}*`, `K${w}*+1,${h}`, `K${w},${h}*+1`],
    ),
  )
  .map(parseEdges);

export const anyTubeOrStrip = side
  .chain((across) => fc.constantFrom(`T0,${across}`, `T${across},0`, `P0,${across}`, `P${across},0`))
  .map(parseEdges);

/** A random patch of cells, up to `most` a side, somewhere within `reach` of the origin. */
export const anyPatch = (reach, most = 14) => {
  const [place, length] = [fc.integer({ min: -reach, max: reach }), fc.integer({ min: 1, max: most })];
  const bits = fc.array(fc.boolean(), { minLength: most * most, maxLength: most * most });
  return fc.tuple(place, place, length, length, bits).map(([x, y, width, height, alive]) => {
    const cells = alive.slice(0, width * height);
    return new Set(cells.flatMap((on, at) => (on ? key(x + (at % width), y + Math.floor(at / width)) : [])));
  });
};
