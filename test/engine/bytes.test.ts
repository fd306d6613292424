import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { OutOfMemoryError } from '../../source/base/errors';
import { MEBIBYTE } from '../../source/base/limits';
import { finish } from '../../source/base/task';
import { Board, drawing } from '../../source/cells/board';
import { Cells } from '../../source/cells/cells';
import { Raster } from '../../source/cells/raster';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { readPattern } from '../../source/formats/read';
import { INFINITE, parseEdges } from '../../source/rules/edges';
import { lookupRule } from '../../source/rules/families/lookup';
import { HEXAGONAL, MOORE, VON_NEUMANN } from '../../source/rules/neighbourhood';
import { parseRule } from '../../source/rules/rule-string';
import {
  byCounts,
  countingRule,
  drawnField,
  isInside,
  listed,
  offsetsOf,
  SHAPE_TESTS,
  scrambledRule,
  stepField,
} from '../support/byte-reference';
import { boardToStates, boxOfSet, key, statesToBoard, toCells } from '../support/reference';

const fourStates = (next) => lookupRule({ name: 'Four', states: 4, neighbours: MOORE, next });
const WIREWORLD = parseRule('wireworld');
const BOSCO = parseRule('bosco');

const worldOf = (field, rule, edges = INFINITE, generation = 0, resources = {}) =>
  createWorld({ board: statesToBoard(field), rule, edges, generation: BigInt(generation) }, resources);
const advance = (world, generation) => finish(advanceTo(world, BigInt(generation)));
const cellsOf = (world) => listed(boardToStates(world.snapshot().board));

/** The same numbers for the same seed, each below a bound. */
function randomNumbers(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor(state / 7) % bound;
  };
}

/** Half of a square's cells are alive, and a few have other states. Those outside the world are left out. */
function soup(seed, side, states, edges = INFINITE, [left, top] = [-(side >> 1), -(side >> 1)]) {
  const random = randomNumbers(seed);
  const field = new Map();
  for (let at = 0; at < side * side; at++) {
    const cell = [left + (at % side), top + Math.floor(at / side)];
    const state = random(4) ? random(2) : random(states);
    if (state && isInside(edges, cell)) field.set(key(...cell), state);
  }
  return field;
}

/** Steps a world and the reference side by side, and returns the last field. */
function expectToFollow(world, start, generations, nextAt) {
  let field = start;
  for (const _ of Array(generations)) {
    field = stepField(field, world.edges, world.rule.range, nextAt(Number(world.generation)));
    advance(world, world.generation + 1n);
  }
  expect(cellsOf(world)).toBe(listed(field));
  expect(world.population()).toBe(BigInt(field.size));
  expect(world.bounds()).toEqual(boxOfSet(new Set(field.keys())));
  return field;
}

const anySeed = fc.integer({ min: 1, max: 1_000_000 });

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

describe('Larger than Life', () => {
  /** Intervals near the counts of a soup, so that cells are born, survive and die. */
  const anyDefinition = (shape) =>
    fc
      .tuple(fc.integer({ min: 1, max: 5 }), fc.constantFrom(2, 2, 3, 256), anySeed)
      .map(([range, states, seed]) => {
        const random = randomNumbers(seed);
        const most = offsetsOf(shape, range).length;
        const interval = () => {
          const least = 1 + random(Math.ceil(most / 2));
          return [least, Math.min(least + random(Math.ceil(most / 3)), most)];
        };
        return { shape, range, states, births: [interval(), interval()], survivals: [interval()] };
      });

  test.each(Object.keys(SHAPE_TESTS))('follows the reference with the shape %s', (shape) => {
    const side = fc.integer({ min: 10, max: 40 });
    const anyEdges = fc
      .tuple(side, side)
      .chain(([w, h]) => fc.constantFrom('T0', `T${w},${h}`, `P${w},${h}`));
    const property = fc.property(
      anyDefinition(shape),
      anyEdges.map(parseEdges),
      anySeed,
      (definition, edges, seed) => {
        const { rule, nextAt } = countingRule(definition);
        const field = soup(seed, 26, rule.states, edges);
        expectToFollow(worldOf(field, rule, edges), field, 4, nextAt);
      },
    );
    fc.assert(property, { numRuns: 5 });
  });

  test.each(['T131,12', 'T12,260', 'P130,20'])('reaches across tiles and seams on :%s', (suffix) => {
    const { rule, nextAt } = countingRule({
      shape: 'M',
      range: 3,
      states: 3,
      births: [[3, 12]],
      survivals: [[4, 20]],
    });
    const edges = parseEdges(suffix);
    const field = soup(4, 12, 3, edges, [-(edges.width >> 1), -(edges.height >> 1)]);
    expectToFollow(worldOf(field, rule, edges), field, 24, nextAt);
  });

  const byGolly = readFileSync('test/engine/weighted.tsv', 'utf8').trim().split('\n').slice(1);

  test.each(byGolly.map((line) => line.split('\t')))(
    'runs %s as Golly 5 does',
    (rule, start, generations, end) => {
      const read = (body) => finish(readPattern(`x = 0, y = 0, rule = ${rule}\n${body}`, 'a.rle')).board;
      const atOrigin = (board) => listed(boardToStates(board.movedBy(-board.bounds().x, -board.bounds().y)));
      const world = worldOf(boardToStates(read(start)), parseRule(rule));
      advance(world, generations);
      expect(atOrigin(world.snapshot().board)).toBe(atOrigin(read(end)));
    },
  );

  const drawn = (seed, length, least, most) => {
    const random = randomNumbers(seed);
    return Array.from({ length }, () => least + random(most - least + 1));
  };

  test.each([
    ['Gaussian weights', { shape: 'G', range: 1 }, [5, 7], [7, 11]],
    ['Gaussian weights with B0', { shape: 'G', range: 2 }, [0, 35], [30, 50]],
    ['Gaussian sums past 65,535', { shape: 'G', range: 20 }, [50_000, 70_000], [66_000, 80_000]],
    [
      'a custom neighbourhood',
      { shape: '@', range: 3, weights: drawn(1, 49, 0, 1).with(24, 0) },
      [7, 10],
      [8, 14],
    ],
    [
      'the heaviest weights',
      { shape: 'W', range: 3, weights: Array(49).fill(127) },
      [1778, 2540],
      [1524, 3175],
    ],
    [
      'sums of both signs that span more than 65,535',
      { shape: 'W', range: 4, states: 3, weights: drawn(2, 81, -127, 127), stateWeights: [0, 15, 9] },
      [3000, 9000],
      [0, 5000],
    ],
    [
      'a weight for state 0',
      { shape: 'W', range: 1, states: 3, weights: [1, 2, 1, 2, 3, 2, 1, -2, 1], stateWeights: [2, 5, 0] },
      [28, 36],
      [10, 40],
    ],
  ])('follows the reference with %s', (_, definition, birth, survival) => {
    const { rule, nextAt } = countingRule({
      states: 2,
      ...definition,
      births: [birth],
      survivals: [survival],
    });
    const field = soup(6, 30, rule.states);
    expect(expectToFollow(worldOf(field, rule), field, rule.range > 9 ? 1 : 3, nextAt).size).toBeGreaterThan(
      20,
    );
  });

  test('under the widest Gaussian, only a cell that sees a solid square has the sum 51^4', () => {
    const square = (x, side) => ({ x, y: x, width: side, height: side });
    const board = Board.of(Cells.filling(square(0n, 120n)));
    const world = createWorld({
      board,
      rule: parseRule(`R50,C2,S${51 ** 4},B,NG`),
      edges: INFINITE,
      generation: 0n,
    });
    advance(world, 1);
    expect([world.bounds(), world.population()]).toEqual([square(50n, 20n), 400n]);
  });

  test('counts past 255', () => {
    const definition = { shape: 'C', range: 12, states: 2, births: [[200, 262]], survivals: [[240, 280]] };
    const { rule, nextAt } = countingRule(definition);
    const field = soup(2, 40, 2);
    expect(expectToFollow(worldOf(field, rule), field, 2, nextAt).size).toBeGreaterThan(100);
  });

  test('counts past 65,535: in a solid square, only the middle sees all of its range', () => {
    const square = (x, side) => ({ x, y: x, width: side, height: side });
    const board = Board.of(Cells.filling(square(0n, 300n)));
    const rule = parseRule(`R130,C2,S${261 ** 2 - 1},B`);
    const world = createWorld({ board, rule, edges: INFINITE, generation: 0n });
    advance(world, 1);
    expect([world.bounds(), world.population()]).toEqual([square(130n, 40n), 1600n]);
  });

  test.each([
    ['a blinking background', [[3, 9]], 0],
    ['a blinking background, from an odd generation', [[10, 20]], 1],
    ['a live background', [[14, 24]], 0],
  ])('runs B0 with %s', (_, survivals, generation) => {
    const { rule, nextAt } = countingRule({ shape: 'M', range: 2, states: 2, births: [[0, 7]], survivals });
    for (const edges of ['T0', 'T30,22', 'P30,22'].map(parseEdges)) {
      const field = soup(3, 16, 2, edges);
      expect(expectToFollow(worldOf(field, rule, edges, generation), field, 5, nextAt).size).toBeGreaterThan(
        0,
      );
    }
  });

  test.each([
    ['K20*,20', /not on :K20\*,20/],
    ['T0,20', /not on :T0,20/],
    ['T9,20', /at least 10 cells/],
  ])('is refused on :%s', (suffix, cause) => {
    expect(() => worldOf(new Map(), BOSCO, parseEdges(suffix))).toThrow(cause);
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
