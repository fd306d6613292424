import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { Board } from '../../source/cells/board';
import { Cells } from '../../source/cells/cells';
import { createWorld } from '../../source/engine/create-world';
import { readPattern } from '../../source/formats/read';
import { INFINITE, parseEdges } from '../../source/rules/edges';
import { parseRule } from '../../source/rules/rule-string';
import { countingRule, listed, offsetsOf, SHAPE_TESTS } from '../support/byte-reference';
import { boardToStates } from '../support/reference';
import { advance, anySeed, BOSCO, expectToFollow, randomNumbers, soup, worldOf } from './byte-worlds';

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
