import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { finish } from '../../source/base/task';
import { SCENES } from '../../source/catalog/scenes';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { stageOf } from '../../source/ui/watch/stage';
import { sceneOrder } from '../../source/ui/watch/tour';
import { visibleRegion } from '../../source/view/camera';
import { blank, mount } from '../support/app';
import { until } from '../support/until';

const MEMORY = 2 ** 24;
const windowOf = (columns, rows, kind = 'text') => ({ columns, rows, graphics: { kind } });
const titled = (start) => SCENES.find(({ title }) => title.startsWith(start));

/** A function from generations, which must not go back, to the scene's cells then. */
function cellsOf({ start }) {
  const world = createWorld(start.snapshot);
  return (generation) => {
    finish(advanceTo(world, BigInt(generation)));
    return world.snapshot().board;
  };
}

/** Makes the tour begin with some scenes, since those that draw the least numbers come first. */
function beginWith(...scenes) {
  const random = vi.spyOn(Math, 'random');
  for (const other of SCENES)
    random.mockReturnValueOnce(scenes.includes(other) ? scenes.indexOf(other) / 10 : 0.5);
  onTestFinished(() => random.mockRestore());
}

const touring = (tour, size = { columns: 80, rows: 24 }) =>
  mount(blank(8, 8), { isScreensaver: true, isPaused: false, analysisBytes: 0, tour, size });

test('a round has every scene once, in a new order, and none follows itself', () => {
  const order = sceneOrder();
  const seen = Array.from({ length: 10 * SCENES.length }, () => order.next().value);
  const round = seen.slice(0, SCENES.length);
  expect(new Set(round).size).toBe(SCENES.length);
  expect(seen.slice(SCENES.length, 2 * SCENES.length)).not.toEqual(round);
  expect(seen.filter((scene, at) => scene === seen[at + 1])).toEqual([]);
});

describe.each(SCENES)('$title', (scene) => {
  test('has a caption that fits 80 columns, and lasts from 10 to 45 seconds', () => {
    const seconds = scene.generations / (scene.step ?? 1) / scene.fps;
    expect(scene.remark).toMatch(/^[ -~]{20,78}$/);
    expect([seconds >= 10, seconds <= 45]).toEqual([true, true]);
  });

  test('can be staged in any window', () => {
    for (const viewport of [windowOf(1, 1), windowOf(21, 7, 'letters'), windowOf(131, 37, 'blocks')])
      expect(() => cellsOf(stageOf(scene, viewport, MEMORY))(2)).not.toThrow();
  });
});

test.each(SCENES.filter((scene) => scene.patterns && !scene.follows))(
  '$title has more than ash in view all along',
  (scene) => {
    for (const viewport of [windowOf(80, 24), windowOf(200, 50)]) {
      const stage = stageOf(scene, viewport, MEMORY);
      const [cellsAt, view] = [cellsOf(stage), visibleRegion(stage.camera, viewport).box];
      const tenths = [1, 2, 3, 4, 5, 6, 7, 8].filter((tenth) => {
        const generation = Math.floor((scene.generations * tenth) / 10);
        return cellsAt(generation)
          .crop(view)
          .equals(cellsAt(generation + 6).crop(view));
      });
      expect(tenths).toEqual([]);
    }
  },
);

test.each([
  ['Oscillators', 1680],
  // Each has then gone whole times round a world of 80 columns.
  ['A race', 80 * 210],
])('the patterns of "%s" keep clear of each other', (title, period) => {
  const cellsAt = cellsOf(stageOf(titled(title), windowOf(80, 24), MEMORY));
  expect(cellsAt(0).equals(cellsAt(period))).toBe(true);
});

test('a caption covers the foot of the grid for its first seconds', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  beginWith(titled('The Gosper'));
  const app = await touring({ fps: 0.1 });
  await app.shows(/█.*\n +The Gosper glider gun\n +In 1970 .*$/s);
  expect(app.screen().split('\n')).toHaveLength(24);
  vi.advanceTimersByTime(8000);
  await until(() => expect(app.screen()).not.toContain('Gosper'));
  expect(app.screen().split('\n')).toHaveLength(24);
});

test('a caption is wrapped in a narrow window, and is never cut short', async () => {
  beginWith(titled('The Gosper'));
  const app = await touring({ fps: 0.1 }, { columns: 50, rows: 20 });
  await app.shows('In 1970', 'grow for ever.');
  expect(app.screen().split('\n')).toHaveLength(20);
});

test('a scene gives way after 45 seconds, however slow its pace', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  beginWith(titled('The Gosper'));
  const app = await touring({ fps: 0.1 });
  await app.shows('Gosper');
  vi.advanceTimersByTime(45_000);
  await until(() => expect(app.timeline.start.soup).toBeDefined());
});

test('the scene after one that scrolls is in view', async () => {
  beginWith(titled('Rule 90'), titled('Oscillators'));
  const app = await touring({ fps: 120 });
  await app.shows('Oscillators');
  await until(() => expect(app.timeline.world.generation).toBeGreaterThan(2n));
  await app.shows(/█.*Oscillators/s);
});

test('a soup that has come to rest gives way before its time', async () => {
  beginWith(titled('Maze'));
  const app = await touring({ fps: 120 }, { columns: 16, rows: 8 });
  await app.shows('Maze');
  const { segment } = app.timeline;
  await until(() => expect(app.timeline.segment).not.toBe(segment));
  expect(segment.reached).toBeLessThan(150n);
});

test('every scene is played in turn, and any key quits', async () => {
  const app = await touring({ fps: 120, step: 3000n }, { columns: 40, rows: 10 });
  const restart = vi.spyOn(app.timeline, 'restart');
  await until(() => expect(restart.mock.calls.length).toBeGreaterThan(SCENES.length));
  await app.send('x');
  expect(app.host.quit).toHaveBeenCalled();
});

test("a screensaver that stays with a Wolfram rule begins again, so that its picture's cost has a limit", async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { start } = stageOf(titled('Rule 30'), windowOf(80, 12), MEMORY);
  const app = await mount(start, {
    isScreensaver: true,
    isPaused: false,
    analysisBytes: 0,
    pace: { fps: 60, step: 500n },
  });
  await until(() => {
    vi.advanceTimersByTime(500);
    expect(app.timeline.start).not.toBe(start);
  });
  expect(app.timeline.world.edges.kind).toBe('tube');
});
