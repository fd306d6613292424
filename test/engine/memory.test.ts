// Worlds at the memory limit.

import { describe, expect, test, vi } from 'vitest';
import { OutOfMemoryError } from '../../source/base/errors';
import { MEBIBYTE } from '../../source/base/limits';
import { finish } from '../../source/base/task';
import { Board, drawing } from '../../source/cells/board';
import { Cells } from '../../source/cells/cells';
import { ByteTiles } from '../../source/engine/bytes/byte-tiles';
import { checkRoomToFill } from '../../source/engine/create-world';
import { HashLife } from '../../source/engine/hashlife/hashlife';
import { Tiles } from '../../source/engine/tiles/tiles';
import { World } from '../../source/engine/world';
import { VON_NEUMANN } from '../../source/rules/neighbourhood';
import { parseRule } from '../../source/rules/rule-string';
import { patternStart } from '../../source/timeline/start';
import { Timeline } from '../../source/timeline/timeline';
import { scrambledRule } from '../support/byte-reference';
import { picture, toCells, toSet } from '../support/reference';
import { GLIDER, GUN, goTo, runAlone, soupOf, worldOf } from './worlds';

test.each(['B3/S23', 'B3/S2-i34q', 'LifeHistory'])(
  'HashLife under a tight limit agrees with the tiles on %s',
  (rule) => {
    const tight = runAlone(HashLife, soupOf(400), 2001n, rule, 1.5 * MEBIBYTE);
    const roomy = runAlone(Tiles, soupOf(400), 2001n, rule);
    expect(finish(tight.toBoard()).equals(finish(roomy.toBoard()))).toBe(true);
  },
);

test.each([
  ['WireWorld', parseRule('wireworld'), 301n],
  ['a table of 256 states', scrambledRule(256, VON_NEUMANN, 9).rule, 41n],
])('HashLife under a tight limit agrees with the byte tiles on %s', (_, rule, generations) => {
  const start = new Board([soupOf(60, 1), soupOf(60, 2).union(soupOf(60, 3))]);
  const tight = runAlone(HashLife, start, generations, rule, 1.5 * MEBIBYTE);
  const roomy = runAlone(ByteTiles, start, generations, rule);
  expect(finish(tight.toBoard()).equals(finish(roomy.toBoard()))).toBe(true);
});

test('a world that outgrows the limit stops at a true generation', () => {
  const world = worldOf(soupOf(30), 'B2/S', { memoryBytes: 2 * MEBIBYTE });
  expect(() => goTo(world, 10n ** 6n)).toThrow(OutOfMemoryError);
  const roomy = runAlone(Tiles, soupOf(30), world.generation, 'B2/S');
  expect(world.generation).toBeGreaterThan(500n);
  expect([world.population(), world.bounds()]).toEqual([roomy.population(), roomy.bounds()]);
});

test.each(['B3/S012345678', 'B2/S', '/2/3', 'B2/S:T0,700', 'R2,C2,S0-24,B3-24'])(
  'a generation that a timeline has reached can be reached again: %s',
  (rule) => {
    const budget = { worldBytes: 0.75 * MEBIBYTE, checkpointBytes: 0, undoBytes: 0 };
    const timeline = new Timeline(patternStart(worldOf(soupOf(32), rule).snapshot()), budget);
    // Each new try starts with freshly packed cells, and so gets a little further than a replay would.
    for (let tries = 0; tries < 4; tries++) {
      expect(() => finish(timeline.seek(10n ** 6n))).toThrow(OutOfMemoryError);
      (timeline.world as World).restore(timeline.world.snapshot());
    }
    const last = timeline.world.snapshot();
    for (const earlier of [0n, 77n]) {
      finish(timeline.seek(earlier));
      finish(timeline.seek(last.generation));
      expect(timeline.world.snapshot().board.equals(last.board)).toBe(true);
    }
    expect(() => finish(timeline.seek(last.generation + last.generation / 4n))).toThrow(OutOfMemoryError);
  },
);

describe.each([
  'B3/S23',
  '/2/3',
  'B3/S23:T0,4000',
  'B3/S23:P4000,0',
  'wireworld',
  'wireworld:T4000',
  'bosco',
])('under %s', (rule) => {
  const fill = drawing(soupOf(3000), 1);
  const blocks = toCells([...picture('xx xx', -1500, -1500), ...picture('xx xx', 1500, 1500)]);

  test.each([
    ['before the first step', () => {}],
    ['after an edit', (world) => world.edit(drawing(toCells(picture('x')), 1))],
    ['after a step', (world) => goTo(world, 1n)],
  ])('an edit that does not fit changes nothing, %s', (_, prepare) => {
    const [world, untouched] = [0, 1].map(() => worldOf(blocks, rule, { memoryBytes: 2 * MEBIBYTE }));
    for (const each of [world, untouched]) prepare(each);
    expect(() => world.edit(fill)).toThrow(OutOfMemoryError);
    expect(world.snapshot().board.equals(untouched.snapshot().board)).toBe(true);
    expect(goTo(world, 2n).snapshot().board.equals(goTo(untouched, 2n).snapshot().board)).toBe(true);
  });

  test('a fill that does not fit is refused before it is sown', () => {
    const { rule: parsed, edges } = worldOf(blocks, rule);
    const check = (side) => () =>
      checkRoomToFill({ width: side, height: side, percent: 40, seed: 1 }, parsed, edges, 2 * MEBIBYTE);
    expect(check(3000)).toThrow(OutOfMemoryError);
    expect(check(300)).not.toThrow();
  });

  test('a replayed edit is never refused, and nor is erasing', () => {
    const world = goTo(worldOf(blocks, rule, { memoryBytes: 2 * MEBIBYTE }), 1n);
    world.edit(fill, true);
    expect(world.snapshot().board.occupied.intersect(fill.put.occupied).equals(fill.put.occupied)).toBe(true);
    world.edit(drawing(toCells(picture('xxxx xxxx')), 0));
    expect(world.snapshot().board.crop({ x: 0n, y: 0n, width: 4n, height: 2n }).isEmpty).toBe(true);
  });
});

test.each(['B3/S23', 'LifeHistory', 'B3/S23:T0,2000', 'wireworld'])(
  'ever larger edits are taken until one is refused, and the world then still holds the others: %s',
  (rule) => {
    const world = goTo(
      worldOf(GUN, rule, { memoryBytes: 2 * MEBIBYTE }),
      rule.includes(':') ? 1n : 10n ** 6n,
    );
    let wanted = world.snapshot().board;
    expect(() => {
      for (let side = 100; side < 2000; side += 100) {
        const edit = drawing(soupOf(side).movedBy(BigInt(-30 * side), 0n), 1);
        world.edit(edit);
        wanted = wanted.edited(edit);
      }
    }).toThrow(OutOfMemoryError);
    expect(wanted.occupied.population()).toBeGreaterThan(50_000n);
    expect(world.snapshot().board.equals(wanted)).toBe(true);
  },
);

test('a world goes on after an edit that would have fitted only without its other cells', () => {
  const wires = Cells.filling({ x: 0n, y: 0n, width: 500n, height: 500n });
  const world = worldOf(GLIDER, 'wireworld:T0,8000', { memoryBytes: 2 * MEBIBYTE });
  world.edit(drawing(wires, 3));
  const more = Cells.filling({ x: 0n, y: 2000n, width: 1400n, height: 1400n });
  expect(() => world.edit(drawing(more, 3))).toThrow(OutOfMemoryError);
  expect(goTo(world, 2n).population()).toBe(250_000n);
});

test('an edit of few cells is refused if the room that they need round them does not fit', () => {
  const world = worldOf(GLIDER, 'B3/S23:T0,4096', { memoryBytes: 2 * MEBIBYTE });
  const line = Cells.filling({ x: 0n, y: 9n, width: 30_000n, height: 1n });
  expect(() => world.edit(drawing(line, 1))).toThrow(OutOfMemoryError);
  expect(goTo(world, 4n).population()).toBe(5n);
});

test('a large world is counted rightly after each small edit', () => {
  const world = worldOf(soupOf(3000));
  const before = world.population();
  const row = { x: 0n, y: 0n, width: 100n, height: 1n };
  const inRow = world.snapshot().board.crop(row).occupied.population();
  const populations = [1, 0].map((state) => {
    world.edit(drawing(Cells.filling(row), state), true);
    return world.population();
  });
  expect(populations).toEqual([before - inRow + 100n, before - inRow]);
});

test('a large world is edited without being loaded, and takes the edits in their order', () => {
  const create = vi.fn();
  const full = Cells.filling({ x: 0n, y: 0n, width: 2n ** 15n, height: 2n ** 15n });
  const world = new World(worldOf(full).snapshot(), [{ bytesFor: () => 0, create }], { memoryBytes: 1 });
  for (const [cells, state, isReplay] of [
    ['xxxx', 0, true],
    ['xxx', 1, true],
    ['xx', 0, true],
    ['x', 1, false],
  ])
    world.edit(drawing(toCells(picture(cells)), state), isReplay);
  const corner = world.snapshot().board.crop({ x: 0n, y: 0n, width: 5n, height: 1n });
  expect(toSet(corner.occupied)).toEqual(picture('x.x.x'));
  expect(create).not.toHaveBeenCalled();
});

test.each(['B3/S23:T8192', '/2/256:T4096'])(
  'a bounded world that does not fit is refused at once: %s',
  (rule) => {
    expect(() => worldOf(GLIDER, rule, { memoryBytes: 8 * MEBIBYTE })).toThrow(/--memory/);
  },
);

test('tiles that gliders have left are freed', () => {
  expect(runAlone(Tiles, GLIDER, 100_000n).workload.blocks).toBeLessThan(100);
});
