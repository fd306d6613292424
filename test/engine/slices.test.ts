// Work that is put down half done, and the choice of engine on the plane.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { finish } from '../../source/base/task';
import { Board, drawing } from '../../source/cells/board';
import { CellsBuilder } from '../../source/cells/builder';
import { HashLife } from '../../source/engine/hashlife/hashlife';
import { Tiles } from '../../source/engine/tiles/tiles';
import { LIFE, parseRuleString } from '../../source/rules/rule-string';
import { evolve, evolveStates, picture, point, statesOf, toCells, toSet } from '../support/reference';
import { GLIDER, GUN, goTo, RABBITS, runAlone, worldOf } from './worlds';

afterEach(() => vi.restoreAllMocks());

describe('a world too large for one slice', () => {
  /** Copies of a pattern, each across the corner of four blocks, over a square of 6,144 cells a side. */
  function fieldOf(cells) {
    const builder = new CellsBuilder();
    for (const [x, y] of [...cells].map(point)) {
      for (let top = -3040; top < 3072; top += 64) {
        for (let left = -3040; left < 3072; left += 64) builder.addRun(left + x - 1, top + y - 1);
      }
    }
    return builder.build();
  }
  const start = picture('.xx xx. .x.');
  const [field, erase, put] = [start, picture('.x'), picture('x', 2, 2)].map(fieldOf);

  /** The planes of the edited field three generations on. */
  function editedPlanes(rule) {
    const states = [...evolveStates(statesOf(picture('..x xx. .xx')), 3, rule)];
    const bits = rule.states > 2 ? [1, 2] : [1];
    return bits.map((bit) => fieldOf(states.filter(([, state]) => state & bit).map(([cell]) => cell)));
  }

  test.each(['B3/S23', 'B3/S23:T6144', 'B3/S23:T0,6144', '23/3/4', '23/3/4:T6144'])(
    'can be read and edited while it loads or steps: %s',
    (rule) => {
      const edited = editedPlanes(parseRuleString(rule).rule);
      const world = worldOf(field, rule);
      const snapshot = world.snapshot();
      goTo(world, 1n).restore(snapshot);
      let slices = 0;
      for (; world.generation === 0n; slices++) world.advanceTowards(1n);
      expect(slices).toBeGreaterThan(10);

      // The last slice but one ends in the middle of the generation.
      for (const stop of [2, slices - 1]) {
        world.restore(snapshot);
        for (let slice = 0; slice < stop; slice++) world.advanceTowards(1n);
        expect([world.generation, world.population()]).toEqual([0n, 5n * 96n * 96n]);
        world.edit({ erase, put: Board.of(put) });
        const { bitPlanes } = goTo(world, 3n).snapshot().board;
        expect(edited.every((cells, bitPlane) => bitPlanes[bitPlane].equals(cells))).toBe(true);
      }
    },
  );

  test.each([2n, 3n])('goes on rightly far from an edit in the middle of the step from %s', (generation) => {
    const tiles = runAlone(Tiles, field, generation);
    expect(tiles.run(1n)).toBe(0n);
    tiles.edit(drawing(toCells(picture('x', 5000, 0)), 1));
    for (let left = 8n - generation; left > 0n; ) left -= tiles.run(left);
    expect(finish(tiles.toBoard()).occupied.equals(fieldOf(evolve(start, 8, LIFE)))).toBe(true);
  });
});

describe('the choice of engine', () => {
  /** A world whose clock moves only while an engine runs, by what `costs` says for the generations that it covered. */
  function timedWorld(cells, costs) {
    const spent = { Tiles: 0, HashLife: 0 };
    const turns = [];
    for (const Engine of [Tiles, HashLife]) {
      const { run } = Engine.prototype;
      vi.spyOn(Engine.prototype, 'run').mockImplementation(function (distance) {
        const covered = run.call(this, distance);
        spent[Engine.name] += costs[Engine.name](Number(covered));
        if (turns.at(-1) !== Engine.name) turns.push(Engine.name);
        return covered;
      });
    }
    const clock = { now: () => spent.Tiles + spent.HashLife };
    return { world: worldOf(cells, 'B3/S23', { clock }), spent, turns };
  }

  test('a single step is for the tiles', () => {
    const { world, turns } = timedWorld(GLIDER, { Tiles: () => 0.001, HashLife: () => 0.001 });
    expect(toSet(goTo(world, 1n).snapshot().board.occupied)).toEqual(evolve(GLIDER, 1, LIFE));
    expect(turns).toEqual(['Tiles']);
  });

  test('HashLife takes over where it is faster, and stays', () => {
    const { world, turns } = timedWorld(GUN, {
      Tiles: (generations) => generations / 100,
      HashLife: () => 0.01,
    });
    expect(goTo(world, 10n ** 6n).population()).toBe(166_713n);
    expect(turns.slice(turns.indexOf('HashLife'))).toEqual(['HashLife']);
  });

  test('where it is slower, it is tried again and again for a small share of the time', () => {
    const costs = { Tiles: (generations) => generations, HashLife: (generations) => 1 + 5 * generations };
    const { world, spent, turns } = timedWorld(RABBITS, costs);
    for (let generation = 31n; generation <= 17_331n; generation += 20n) goTo(world, generation);
    expect(world.population()).toBe(1744n);
    expect(turns.filter((name) => name === 'HashLife').length).toBeGreaterThan(2);
    expect(spent.HashLife).toBeLessThan(spent.Tiles / 8);
  });
});
