import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OutOfMemoryError } from '../../source/base/errors';
import { MEBIBYTE } from '../../source/base/limits';
import { drawing } from '../../source/cells/board';
import { Cells } from '../../source/cells/cells';
import { Raster } from '../../source/cells/raster';
import { createWorld } from '../../source/engine/create-world';
import { INFINITE, parseEdges } from '../../source/rules/edges';
import { HEXAGONAL, MOORE, VON_NEUMANN } from '../../source/rules/neighbourhood';
import { parseRule } from '../../source/rules/rule-string';
import { byCounts, countingRule, drawnField, listed, scrambledRule } from '../support/byte-reference';
import { key, statesToBoard, toCells } from '../support/reference';
import {
  advance,
  anySeed,
  cellsOf,
  expectToFollow,
  fourStates,
  soup,
  WIREWORLD,
  worldOf,
} from './byte-worlds';

describe('transitions', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 45 }), fc.constantFrom(1, 2, 32, 33));
  const anyRule = fc.tuple(
    fc.constantFrom(2, 3, 7, 256),
    fc.constantFrom(MOORE, HEXAGONAL, VON_NEUMANN),
    fc.constantFrom(1, 3, 9),
  );

  test.each('T0 Pw,h Tw,h Tw+3,h Tw,h-2 Kw*,h Kw,h* Kw*+1,h Kw,h*+1 Cw,h Sw T0,h Tw,0 P0,h Pw,0'.split(' '))(
    'follow the reference on :%s',
    (shape) => {
      const property = fc.property(anyRule, side, side, anySeed, (settings, width, height, seed) => {
        const { rule, nextOf } = scrambledRule(...settings);
        const edges = parseEdges(shape.replace('w', width).replace('h', height));
        const field = soup(seed, 36, rule.states, edges, [-24, -24]);
        expectToFollow(worldOf(field, rule, edges), field, 8, () => nextOf);
      });
      fc.assert(property, { numRuns: 6 });
    },
  );

  test('outlast a cache that is too small for them', () => {
    const { rule, nextOf } = scrambledRule(256, MOORE, 1);
    const field = soup(1, 70, 256);
    expectToFollow(worldOf(field, rule, INFINITE, 0, { memoryBytes: MEBIBYTE }), field, 4, () => nextOf);
  });

  test("Langton's ant starts its highway after 9,977 steps, and then gains 12 cells in every 104", () => {
    const world = worldOf(drawnField('B'), parseRule('langtons-ant'));
    const populationAt = (generation) => {
      advance(world, generation);
      return world.population();
    };
    const before = populationAt(10_400);
    expect(populationAt(10_400 + 104 * 1000) - before).toBe(12_000n);
    expect(populationAt(10_400n + 104n * 10n ** 30n) - before).toBe(12n * 10n ** 30n);
  });
});

describe('a world of bytes', () => {
  /** An electron that goes round a loop of six cells. */
  const CLOCK = '.BA. C..C .CC.';
  const FAR = 10n ** 40n;

  test('draws each state, and from afar every bit that a dot covers', () => {
    const world = worldOf(
      drawnField('AB.A CC..', -2, -1),
      fourStates((cells) => cells[4]),
    );
    advance(world, 1);
    const dots = (width, height, scale) => {
      const raster = new Raster({ x: -2n, y: -1n }, { width, height }, scale);
      world.draw(raster);
      return [...raster.dots];
    };
    expect(dots(4, 2, 0)).toEqual([1, 2, 0, 1, 3, 3, 0, 0]);
    expect(dots(2, 1, 1)).toEqual([3, 1]);
  });

  test.each([
    ['transitions', scrambledRule(256, MOORE, 1).rule, scrambledRule(256, MOORE, 1).nextOf, 60],
    ...[{ shape: 'C', range: 2, states: 4, births: [[5, 7]], survivals: [[6, 9]] }].map((definition) => [
      'counts',
      countingRule(definition).rule,
      byCounts(definition),
      30,
    ]),
  ])('forgets a half-made generation of %s when it is edited', (_, rule, next, side) => {
    // Far copies make the generation too long for one slice.
    const field = soup(5, side, rule.states);
    const copies = Array.from({ length: rule.range > 1 ? 3000 : 1 }, (_, index) =>
      key(1000 + 300 * index, 0),
    );
    const world = worldOf(new Map(), rule);
    advance(world, 1);
    world.edit({ erase: Cells.NONE, put: statesToBoard(field) });
    world.edit(drawing(toCells(copies), 1));
    world.advanceTowards(2n);
    expect(world.generation).toBe(1n);

    const put = drawnField('ABC CBA');
    world.edit({ erase: toCells([...copies, key(5, 5)]), put: statesToBoard(put) });
    field.delete(key(5, 5));
    expectToFollow(world, new Map([...field, ...put]), 2, () => next);
  });

  test('holds cells that are millions apart in little memory, and far from the origin', () => {
    const field = new Map([...drawnField(CLOCK), ...drawnField(CLOCK, 7_500_000, 3)]);
    const board = statesToBoard(field).movedBy(FAR, -FAR);
    const world = createWorld(
      { board, rule: WIREWORLD, edges: INFINITE, generation: 0n },
      { memoryBytes: MEBIBYTE },
    );
    advance(world, 1);
    const later = [...drawnField('.CB. C..A .CC.'), ...drawnField('.CB. C..A .CC.', 7_500_000, 3)];
    expect(world.snapshot().board.equals(statesToBoard(new Map(later)).movedBy(FAR, -FAR))).toBe(true);
  });

  test('moves to an edit that is far away, and refuses one that spreads it too wide', () => {
    const world = worldOf(new Map(), WIREWORLD, parseEdges('T0,20'));
    advance(world, 1);
    world.edit({ erase: Cells.NONE, put: statesToBoard(drawnField(CLOCK)).movedBy(FAR, 0n) });
    advance(world, 2);
    expect(world.bounds()).toEqual({ x: FAR, y: 0n, width: 4n, height: 3n });
    expect(() => world.edit(drawing(toCells(['0,0']), 3))).toThrow(/2\^36 cells across/);
    advance(world, 3);
    expect(world.population()).toBe(6n);
  });

  test('takes cells any distance apart on the plane', () => {
    const world = worldOf(drawnField(CLOCK), WIREWORLD);
    advance(world, 1);
    world.edit({ erase: Cells.NONE, put: statesToBoard(drawnField(CLOCK)).movedBy(FAR, 0n) });
    advance(world, 3);
    expect([world.population(), world.bounds().width]).toEqual([12n, FAR + 4n]);
  });

  test.each(['T0', 'T20,20', 'K20*,20'])('reaches a far generation on :%s once it repeats', (suffix) => {
    const world = worldOf(drawnField(CLOCK), WIREWORLD, parseEdges(suffix));
    advance(world, 6n * FAR + 1n);
    expect(cellsOf(world)).toBe(listed(drawnField('.CB. C..A .CC.')));
  });

  test('stays at its last good generation when memory runs out, and can get there again', () => {
    const rule = parseRule('R4,C2,S0-80,B1-80');
    const world = worldOf(drawnField('A'), rule, INFINITE, 0, { memoryBytes: MEBIBYTE });
    const start = world.snapshot();
    expect(() => advance(world, 1000)).toThrow(OutOfMemoryError);
    expect(world.generation).toBeGreaterThan(10n);
    expect(world.population()).toBe((8n * world.generation + 1n) ** 2n);
    const reached = world.generation;
    world.restore(start);
    while (world.generation < reached) world.advanceTowards(reached, reached);
    expect(world.population()).toBe((8n * reached + 1n) ** 2n);
  });

  test('gives back the memory that a ship has left behind', () => {
    const rule = fourStates((cells) => cells[0]);
    const world = worldOf(drawnField('AB'), rule, INFINITE, 0, { memoryBytes: MEBIBYTE });
    advance(world, 100_000);
    expect(cellsOf(world)).toBe(listed(drawnField('AB', 100_000, 100_000)));
  });
});
