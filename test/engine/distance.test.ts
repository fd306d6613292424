// Far generations. Populations of famous patterns are the published ones.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { Board, drawing } from '../../source/cells/board';
import { ByteTiles } from '../../source/engine/bytes/byte-tiles';
import { HashLife } from '../../source/engine/hashlife/hashlife';
import { Tiles } from '../../source/engine/tiles/tiles';
import { E, HEXAGONAL, MOORE, VON_NEUMANN, W } from '../../source/rules/neighbourhood';
import { scrambledRule } from '../support/byte-reference';
import {
  boardToStates,
  evolve,
  evolveStates,
  moved,
  picture,
  statesOf,
  toCells,
  toSet,
} from '../support/reference';
import { GLIDER, GUN, goTo, RABBITS, runAlone, soupOf, worldOf } from './worlds';

const cellsOf = (world, origin?) => toSet(world.snapshot().board.occupied, origin);

describe('the plane', () => {
  test.each(['B3/S23', 'LifeHistory'])(
    'a gun adds a glider every 30 generations, past any plain number: %s',
    (rule) => {
      const world = worldOf(GUN, rule);
      expect(goTo(world, 10n ** 6n).population()).toBe(166_713n);
      expect(goTo(world, 10n ** 6n + 30n * 10n ** 40n).population()).toBe(166_713n + 5n * 10n ** 40n);
    },
  );

  test('a glider is exactly where it should be at 10^100, and can be edited and stepped there', () => {
    const world = goTo(worldOf(GLIDER), 10n ** 100n - 4n);
    const far = 10n ** 100n / 4n;
    world.edit(drawing(toCells(picture('xx xx', 20, 0)).movedBy(far, far), 1));
    goTo(world, 10n ** 100n);
    expect(cellsOf(world, { x: far, y: far })).toEqual(new Set([...GLIDER, ...picture('xx xx', 20, 0)]));
  });

  test('cells can be drawn further apart than the tiles reach', () => {
    const world = goTo(worldOf(GLIDER), 4n);
    world.edit(drawing(toCells(picture('xxx')).movedBy(10n ** 30n, 0n), 1));
    goTo(world, 9n);
    expect([world.population(), world.bounds().x + world.bounds().width]).toEqual([8n, 10n ** 30n + 2n]);
  });

  test('a B0 rule keeps its parity across jumps from even and odd generations', () => {
    const world = worldOf(picture('x'), 'B0/S');
    const populations = [10n ** 9n + 1n, 10n ** 12n + 1n, 10n ** 15n].map((far) =>
      goTo(world, far).population(),
    );
    expect(populations).toEqual([9n, 9n, 1n]);
  });

  test.each([Tiles, HashLife])('rabbits settle into 1,744 cells on %o', (Engine) => {
    expect(runAlone(Engine, RABBITS, 17_331n).population()).toBe(1744n);
  });

  test.each(['345/2/4', '23/3/40', 'LifeHistory', 'B03/S23'])(
    'long steps of HashLife agree with the tiles on %s',
    (rule) => {
      const [jumped, stepped] = [HashLife, Tiles].map((Engine) =>
        finish(runAlone(Engine, soupOf(70), 601n, rule).toBoard()),
      );
      expect([jumped.isEmpty, jumped.equals(stepped)]).toEqual([false, true]);
    },
  );

  test.each([
    ['Moore', MOORE],
    ['hexagonal', HEXAGONAL],
    ['von Neumann', VON_NEUMANN],
    ['one-dimensional', W | E],
  ])('long steps of HashLife agree with the byte tiles on %s tables', (_, neighbours) => {
    const agrees = (states, calm, seed) => {
      const { rule } = scrambledRule(states, neighbours, calm);
      const start = new Board(states > 3 ? [soupOf(40, seed), soupOf(40, seed + 1)] : [soupOf(40, seed)]);
      const [jumped, stepped] = [HashLife, ByteTiles].map((Engine) =>
        finish(runAlone(Engine, start, 75n, rule).toBoard()),
      );
      expect(jumped.equals(stepped)).toBe(true);
    };
    const anyStates = fc.constantFrom(3, 5, 29, 256);
    fc.assert(fc.property(anyStates, fc.constantFrom(3, 9, 27), fc.nat(1000), agrees), { numRuns: 6 });
  });
});

describe('a bounded world', () => {
  test('gets there by its cycle', () => {
    const world = goTo(worldOf(GLIDER, 'B3/S23:T50'), 200n * 10n ** 50n + 7n);
    expect(cellsOf(world)).toEqual(evolve(GLIDER, 7, world.rule, world.edges));
  });

  test('forgets its cycle at an edit', () => {
    const world = goTo(worldOf(picture('xx xx'), 'B3/S23:T40'), 10n ** 9n);
    world.edit(drawing(toCells(picture('.x. ..x xxx', 10, -10)), 1));
    goTo(world, 10n ** 9n + 160_000n + 16n);
    expect(cellsOf(world)).toEqual(new Set([...picture('xx xx'), ...picture('.x. ..x xxx', 14, -6)]));
  });

  test.each(['B03/S23:T6,5', 'B013/S2:P5,5', '/2/3:T7', 'LifeHistory:K6*,6'])(
    'finds a true cycle under %s',
    (rule) => {
      const start = picture('xx. .xx .x.', -1, -1);
      const world = goTo(worldOf(start, rule), 1001n);
      expect(boardToStates(world.snapshot().board)).toEqual(
        evolveStates(statesOf(start), 1001, world.rule, world.edges),
      );
    },
  );
});

describe('a tube or a strip', () => {
  test.each(['/2/3:T0,5', 'B1/S1:P3,0', 'B03/S23:T4,0', 'B2/S:T0,2'])(
    'follows cells that meet at the speed of light: %s',
    (rule) => {
      const isAlongX = /[TP]0/.test(rule);
      const pair = picture(isAlongX ? 'xx x.' : 'xx .x', -1, -1);
      const start = new Set([...pair, ...(isAlongX ? moved(pair, 420, 0) : moved(pair, 0, 420))]);
      const world = goTo(worldOf(start, rule), 270n);
      expect(boardToStates(world.snapshot().board)).toEqual(
        evolveStates(statesOf(start), 270, world.rule, world.edges),
      );
    },
  );

  test('takes a glider round and round to a far generation', () => {
    const world = goTo(worldOf(GLIDER, 'B3/S23:T0,30'), 120n * 10n ** 30n + 3n);
    expect(cellsOf(world, { x: 30n * 10n ** 30n, y: 0n })).toEqual(evolve(GLIDER, 3, world.rule));
  });

  test('steps cells that lie far apart, up to a limit', () => {
    const blinker = toCells(picture('xxx'));
    const apart = (gap) => worldOf(blinker.union(blinker.movedBy(gap, 0n)), 'B3/S23:P0,9');
    expect(goTo(apart(10n ** 12n), 1n).bounds()).toEqual({
      x: 1n,
      y: -1n,
      width: 10n ** 12n + 1n,
      height: 3n,
    });
    expect(() => goTo(apart(10n ** 20n), 1n)).toThrow(/2\^51/);
  });
});
