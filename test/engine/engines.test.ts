// One suite for every engine and every family of rules: whatever is done, it must agree with the plain reference.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SYSTEM_CLOCK } from '../../source/base/clock';
import { finish } from '../../source/base/task';
import { drawing } from '../../source/cells/board';
import { Raster } from '../../source/cells/raster';
import { byteTilesFor } from '../../source/engine/bytes/byte-tiles';
import { createWorld } from '../../source/engine/create-world';
import { hashLifeFor } from '../../source/engine/hashlife/hashlife';
import { tilesFor } from '../../source/engine/tiles/tiles';
import { advanceTo, World } from '../../source/engine/world';
import { INFINITE, isPlain } from '../../source/rules/edges';
import { parseRule, parseRuleString } from '../../source/rules/rule-string';
import {
  anyBoundedEdges,
  anyCountingRule,
  anyFileRule,
  anyPatch,
  anyTubeOrStrip,
  anyWeightedRule,
  RULE_KINDS,
} from '../support/arbitraries';
import { drawnField, evolveAny, listed } from '../support/byte-reference';
import {
  boardToStates,
  boxOfSet,
  key,
  moved,
  picture,
  point,
  statesOf,
  statesToBoard,
  toCells,
} from '../support/reference';

const MEMORY = 2 ** 26;

/** A world that has only one engine. */
const alone = (candidateFor) => (start) =>
  new World(start, [candidateFor(start.rule, start.edges)], { memoryBytes: MEMORY, clock: SYSTEM_CLOCK });

const PLANE = fc.constant(INFINITE);
const anyEdgesAtAll = fc.oneof(PLANE, anyTubeOrStrip, { arbitrary: anyBoundedEdges, weight: 3 });
const anyPlainEdges = fc.oneof(
  PLANE,
  anyBoundedEdges.filter((edges) => isPlain(edges) && Math.min(edges.width, edges.height) >= 4),
);

const LOOKUPS = { 'rule files': anyFileRule };

const ENGINES = [
  { name: 'the grid', anyEdges: anyBoundedEdges },
  { name: 'tubes and strips', anyEdges: anyTubeOrStrip },
  { name: 'the tiles', make: alone(tilesFor), anyEdges: PLANE },
  { name: 'HashLife', make: alone(hashLifeFor), anyEdges: PLANE },
  { name: 'the tiles and HashLife by turns', anyEdges: PLANE },
  { name: 'byte tiles, by lookups', make: alone(byteTilesFor), anyEdges: anyEdgesAtAll, kinds: LOOKUPS },
  { name: 'HashLife, by lookups', make: alone(hashLifeFor), anyEdges: PLANE, kinds: LOOKUPS },
  { name: 'byte tiles and HashLife by turns', anyEdges: PLANE, kinds: LOOKUPS },
  {
    name: 'byte tiles, by counts',
    anyEdges: anyPlainEdges,
    kinds: { 'Larger than Life': anyCountingRule, weights: anyWeightedRule },
  },
];

const anyAction = fc.oneof(
  { weight: 3, arbitrary: fc.record({ steps: fc.oneof(fc.nat(3), fc.nat(20)) }) },
  { weight: 2, arbitrary: fc.record({ erase: anyPatch(36), put: anyPatch(36) }) },
  fc.record({ keep: fc.constant(true) }),
  fc.record({ restore: fc.nat() }),
);

function within(edges, cells) {
  const fold = (at, side) => (side === Infinity ? at : (((at % side) + side) % side) - Math.floor(side / 2));
  return new Set([...cells].map(point).map(([x, y]) => key(fold(x, edges.width), fold(y, edges.height))));
}

/** Two cells in three are alive, and the rest run down through the rule's states from the last. */
function inStates(rule, cells) {
  const stateAt = (index) =>
    index % 3 < 2 ? 1 : rule.states - 1 - (Math.floor(index / 3) % (rule.states - 1));
  return new Map([...cells].map((cell, index) => [cell, stateAt(index)]));
}

function expectSame(world, states) {
  const isCounted = (cell) => world.rule.family !== 'history' || states.get(cell) % 2 === 1;
  const counted = new Set([...states.keys()].filter(isCounted));
  expect(listed(boardToStates(world.snapshot().board))).toBe(listed(states));
  expect(world.population()).toBe(BigInt(counted.size));
  expect(world.bounds()).toEqual(boxOfSet(counted));
}

describe.each(ENGINES)('$name', ({ make = createWorld, anyEdges, kinds = RULE_KINDS }) => {
  const anyFamily = fc.oneof(...Object.values(kinds));

  test.each(Object.entries(kinds))('steps, edits and restores as the reference does: %s', (_, anyOfKind) => {
    const actions = fc.array(anyAction, { minLength: 3, maxLength: 7 });
    const follows = (rule, edges, generation, patch, script) => {
      let states = inStates(rule, within(edges, patch));
      const world = make({ board: statesToBoard(states), generation: BigInt(generation), rule, edges });
      const kept = [{ snapshot: world.snapshot(), states }];
      for (const action of script) {
        if ('steps' in action) {
          states = evolveAny(states, action.steps, rule, edges, Number(world.generation));
          finish(advanceTo(world, world.generation + BigInt(action.steps)));
        } else if (action.put) {
          const [erase, put] = [within(edges, action.erase), inStates(rule, within(edges, action.put))];
          world.edit({ erase: toCells(erase), put: statesToBoard(put) });
          states = new Map([...[...states].filter(([cell]) => !erase.has(cell)), ...put]);
        } else if (action.keep) {
          kept.push({ snapshot: world.snapshot(), states });
        } else {
          const { snapshot, states: then } = kept[action.restore % kept.length];
          world.restore(snapshot);
          expect(world.generation).toBe(snapshot.generation);
          states = then;
        }
        expectSame(world, states);
      }
    };
    fc.assert(fc.property(anyOfKind, anyEdges, fc.nat(130), anyPatch(36), actions, follows), {
      numRuns: 25,
    });
  });

  test('gives a dot every bit of the states of its cells, at any zoom and offset', () => {
    const place = fc.integer({ min: -90, max: 30 });
    const draws = (rule, edges, patches, scale, left, top) => {
      const states = inStates(rule, within(edges, new Set(patches.flatMap((patch) => [...patch]))));
      const world = make({ board: statesToBoard(states), generation: 0n, rule, edges });
      finish(advanceTo(world, 1n));
      const raster = new Raster({ x: BigInt(left), y: BigInt(top) }, { width: 50, height: 40 }, scale);
      world.draw(raster);
      const wanted = new Uint8Array(50 * 40);
      for (const [cell, state] of evolveAny(states, 1, rule, edges)) {
        const [x, y] = point(cell);
        const [column, row] = [(x - left) >> scale, (y - top) >> scale];
        if (column >= 0 && column < 50 && row >= 0 && row < 40) wanted[row * 50 + column] |= state;
      }
      expect(raster.dots.join()).toBe(wanted.join());
    };
    const patches = fc.array(anyPatch(100), { maxLength: 4 });
    fc.assert(fc.property(anyFamily, anyEdges, patches, fc.nat(6), place, place, draws), { numRuns: 50 });
  });

  test('notices a cell that is set in or beside ash that has gone to sleep', () => {
    const near = fc.integer({ min: -3, max: 4 });
    const wakes = (rule, edges, corner, wait, x, y, anyState) => {
      const ash = statesOf(within(edges, moved(picture('xx... xx... ..... ..xxx'), ...corner)));
      const [cell] = within(edges, [key(corner[0] + x, corner[1] + y)]);
      const world = make({ board: statesToBoard(ash), generation: 0n, rule, edges });
      finish(advanceTo(world, BigInt(wait)));
      world.edit(drawing(toCells([cell]), anyState % rule.states));
      finish(advanceTo(world, BigInt(wait + 6)));
      const edited = evolveAny(ash, wait, rule, edges).set(cell, anyState % rule.states);
      expectSame(world, evolveAny(edited, 6, rule, edges, wait));
    };
    const [corner, wait] = [fc.tuple(near, near), fc.integer({ min: 4, max: 9 })];
    // Under these, the block and the blinker really are ash.
    const lifeLike = fc.constantFrom('Life', 'LifeHistory', '23/3/3').map((name) => parseRule(name));
    const rules = kinds === RULE_KINDS ? fc.oneof(anyFamily, lifeLike) : anyFamily;
    fc.assert(fc.property(rules, anyEdges, corner, wait, near, near, fc.nat(6), wakes), { numRuns: 60 });
  });
});

test.each([
  ['B03/S23', 0, 1, drawnField('AAA'), drawnField('AA.AA AA.AA AA.AA', -1, -1)],
  ['B03/S23', 0, 2, drawnField('AAA'), drawnField('AAAAA', -1, 0)],
  ['B03/S23', 1, 1, drawnField('AAA'), drawnField('')],
  ['B0123478/S01234678', 0, 1, drawnField('AAA'), drawnField('A A A', 1, -1)],
  ['W30', 0, 3, drawnField('A'), drawnField('...A ..AAA .AA..A AA.AAAA', -3, 0)],
  ['/2/3', 0, 1, drawnField('AA'), drawnField('AA BB AA', 0, -1)],
  ['345/2/4', 0, 1, drawnField('AA BB CC'), drawnField('AA BB CC', 0, -1)],
  ['LifeHistory', 0, 1, drawnField('AAA'), drawnField('.A BAB .A', 0, -1)],
  ['LifeHistory', 0, 1, drawnField('AA AAF'), drawnField('AB ABF')],
  ['B3/S23:T0,1', 0, 1, drawnField('AAA'), drawnField('A...A', -1, 0)],
])(
  '%s from generation %i steps as in Golly, and so does the reference',
  (name, from, steps, before, after) => {
    const { rule, edges = INFINITE } = parseRuleString(name);
    const world = createWorld({ board: statesToBoard(before), generation: BigInt(from), rule, edges });
    finish(advanceTo(world, BigInt(from + steps)));
    expectSame(world, after);
    expect(evolveAny(before, steps, rule, edges, from)).toEqual(after);
  },
);
