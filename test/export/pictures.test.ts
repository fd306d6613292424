// Picture files are decoded, and their cells compared with those of the plain algorithm.
import { describe, expect, test } from 'vitest';
import { MEBIBYTE } from '../../source/base/limits';
import { finish } from '../../source/base/task';
import { Cells } from '../../source/cells/cells';
import { writePicture } from '../../source/export/write';
import { LIFE, parseRuleString } from '../../source/rules/rule-string';
import { THEMES } from '../../source/view/themes';
import { GLIDER, GUN, RABBITS, soupOf, worldOf } from '../engine/worlds';
import { evolve, evolveStates, key, moved, picture, point, statesOf, toSet } from '../support/reference';
import { DECODERS } from './decode';

const [BLACK, WHITE] = ['#000000', '#ffffff'];
const IN_COLOR = { level: 3, background: [0, 0, 0] };
const [NEWBORN, OLD] = [THEMES.aurora.dark.ages[0], THEMES.aurora.dark.ages.at(-1)];
const BLINKER = picture('xxx');
const PENTADECATHLON = picture('..x....x.. xx.xxxx.xx ..x....x..');
const EASTBOUND_SHIP = picture('x..x. ....x x...x .xxxx');

const DEFAULTS = {
  theme: 'aurora',
  level: 0,
  fps: 10,
  step: 1n,
  cellSize: 1,
  credits: {},
  memoryBytes: 64 * MEBIBYTE,
};
const taskOf = (format, world, request = {}) => writePicture(world, { ...DEFAULTS, format, ...request });

function draw(format, world, request = {}) {
  const file = finish(taskOf(format, world, request));
  return { ...DECODERS[format](file.content), content: Buffer.from(file.content), warnings: file.warnings };
}

/** For each frame of a picture with a pixel to a cell, the cells that differ from the background. */
function cellsOf({ width, frames }, background = WHITE) {
  const cellsIn = (pixels) =>
    pixels.flatMap((color, at) => (color === background ? [] : key(at % width, Math.floor(at / width))));
  return frames.map((pixels) => new Set(cellsIn(pixels)));
}

/** The frames, moved so that the box round all of them begins at (1, 1), and the size with that margin. */
function framed(frames) {
  const [xs, ys] = [0, 1].map((axis) =>
    frames.flatMap((cells) => [...cells].map((cell) => point(cell)[axis])),
  );
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const size = [Math.max(...xs) - left + 3, Math.max(...ys) - top + 3];
  return { frames: frames.map((cells) => moved(cells, 1 - left, 1 - top)), size };
}

function expectFrames(drawn, frames) {
  expect({ frames: cellsOf(drawn), size: [drawn.width, drawn.height] }).toEqual(framed(frames));
}

const generations = (cells, list) => list.map((generation) => evolve(cells, generation, LIFE));
const upTo = (count) => [...Array(count).keys()];

describe.each(['png', 'svg'])('a %s', (format) => {
  test('shows the generation that is asked for, with a margin of one cell', () => {
    const world = worldOf(RABBITS);
    expectFrames(draw(format, world, { to: 150n }), generations(RABBITS, [150]));
    expect(world.generation).toBe(150n);
  });

  test('shows all of a bounded world, and all of a tube across it', () => {
    const torus = draw(format, worldOf(GLIDER, 'B3/S23:T10,8'));
    expect([torus.width, torus.height, cellsOf(torus)]).toEqual([10, 8, [moved(GLIDER, 5, 4)]]);
    const tube = draw(format, worldOf(GLIDER, 'B3/S23:T0,8'));
    expect([tube.width, tube.height, cellsOf(tube)]).toEqual([5, 8, [moved(GLIDER, 1, 4)]]);
  });

  test('of an empty world is blank', () => {
    expect(draw(format, worldOf(new Set())).frames).toEqual([Array(9).fill(WHITE)]);
  });

  test('colours cells by the ages that they have come to', () => {
    const [pixels] = draw(format, worldOf(BLINKER), { ...IN_COLOR, to: 10n ** 30n }).frames;
    expect(pixels.slice(5, 10)).toEqual([BLACK, NEWBORN, OLD, NEWBORN, BLACK]);
  });
});

test.each([3, 13, 50])('with cells of %i pixels, all formats give the same pixels', (cellSize) => {
  const [png, svg, gif] = ['png', 'svg', 'gif'].map((format) =>
    draw(format, worldOf(GLIDER, 'B3/S23:T6,6'), { ...IN_COLOR, cellSize, to: 5n })
      .frames.at(-1)
      .join(),
  );
  expect([svg === png, gif === png]).toEqual([true, true]);
});

test('a picture of the screen has the ages that are on it', () => {
  const region = { corner: { x: -1n, y: 0n }, width: 5, height: 1, scale: 0 };
  const ages = { region, values: Uint8Array.of(0, 4, 63, 4, 0) };
  const [pixels] = draw('png', worldOf(BLINKER), { ...IN_COLOR, ages }).frames;
  expect(pixels.slice(6, 9)).toEqual([NEWBORN, OLD, NEWBORN]);
});

test('each state has a colour of its own, and without colour, a dark grey', () => {
  const { rule } = parseRuleString('star-wars');
  const soup = toSet(soupOf(12));
  const states = evolveStates(statesOf(soup), 5, rule);
  const [cells] = framed([new Set(states.keys())]).frames;
  for (const look of [IN_COLOR, {}]) {
    const { width, frames } = draw('png', worldOf(soup, 'star-wars'), { ...look, to: 5n });
    const colors = [...cells].map(point).map(([x, y]) => frames[0][y * width + x]);
    const pairs = [...states.values()].map((state, at) => `${state} ${colors[at]}`);
    expect([new Set(colors).size, new Set(pairs).size]).toEqual([3, 3]);
    if (!look.level) expect(colors.filter((color) => color >= '#808080')).toEqual([]);
  }
});

test("History's trail is in the picture, in its own colour", () => {
  const drawn = draw('png', worldOf(GLIDER, 'LifeHistory'), { ...IN_COLOR, to: 20n });
  const visited = generations(GLIDER, upTo(21)).flatMap((cells) => [...cells]);
  expect(cellsOf(drawn, BLACK)).toEqual(framed([new Set(visited)]).frames);
  expect(drawn.frames[0].filter((color) => color === '#00ff00')).toHaveLength(5);
});

test.each([1n, 100n, 600n, 1200n, 10n ** 6n, 10n ** 99n])(
  'a row of %s cells is about 800 pixels across',
  (width) => {
    const world = worldOf(Cells.filling({ x: 0n, y: 0n, width, height: 1n }));
    const file = finish(taskOf('svg', world, { cellSize: undefined }));
    expect(file.width / 800).toBeGreaterThan(2 / 3);
    expect(file.width / 800).toBeLessThan(3 / 2);
  },
);

test('a huge pattern is darker where it is denser', () => {
  const strip = (x, height) => Cells.filling({ x, y: 0n, width: 2n ** 38n, height });
  const world = worldOf(strip(0n, 2n ** 30n).union(strip(2n ** 39n, 2n ** 25n)));
  const { width, height, frames } = draw('png', world, { cellSize: undefined });
  const [dense, empty, sparse] = [100, 400, 700].map((x) => frames[0][width + x]);
  expect([width, height, dense, empty]).toEqual([3 * 256 + 2, 3, BLACK, WHITE]);
  expect(sparse > '#404040' && sparse < '#c0c0c0').toBe(true);
});

describe('a GIF', () => {
  test('has a frame every step, and its last at the generation that is asked for', () => {
    const world = worldOf(RABBITS);
    expectFrames(draw('gif', world, { to: 50n, step: 12n }), generations(RABBITS, [0, 12, 24, 36, 48, 50]));
    expect(world.generation).toBe(50n);
  });

  test('of what does not repeat has 100 frames, and leaves the world where it was', () => {
    const world = worldOf(GUN);
    const frames = [GUN];
    while (frames.length < 100) frames.push(evolve(frames.at(-1), 1, LIFE));
    expectFrames(draw('gif', world), frames);
    expect(world.generation).toBe(0n);
  });

  test.each([
    [1n, upTo(15)],
    [6n, [0, 6, 12, 18, 24]],
    [15n, [0]],
  ])('of an oscillator, at a step of %s, runs until it is back at its start', (step, shown) => {
    expectFrames(draw('gif', worldOf(PENTADECATHLON), { step }), generations(PENTADECATHLON, shown));
  });

  test.each([1, 12])('holds on to what does not change, with cells of %i pixels', (cellSize) => {
    const cells = new Set([
      ...picture('xx xx'),
      ...moved(picture('xx xx'), 0, 4),
      ...moved(picture('x.. .x. ..x'), 5, 0),
    ]);
    const request = { level: 3, theme: 'mono', cellSize, to: 70n };
    const [gif, png] = ['gif', 'png'].map((format) => draw(format, worldOf(cells, 'B3/S23:P18,14'), request));
    expect(gif.frames.at(-1).join()).toBe(png.frames[0].join());
  });

  test('keeps up with a spaceship', () => {
    const phases = generations(EASTBOUND_SHIP, upTo(4)).map((cells, frame) => moved(cells, -(frame >> 1), 0));
    expectFrames(draw('gif', worldOf(EASTBOUND_SHIP)), phases);
  });

  test.each(['T8,6', 'T0,6', 'T7,0', 'T8+3,6', 'T8-2,6', 'T8,6+1', 'T9,6-2', 'K8*,6', 'K7,6*'])(
    'of a glider on :%s runs until it is back where it began',
    (suffix) => {
      const { rule, edges } = parseRuleString(`B3/S23:${suffix}`);
      const [dx, dy] = [edges.width, edges.height].map((side) => (side === Infinity ? 1 : 0));
      let [cells, laps] = [evolve(GLIDER, 4, rule, edges), 1];
      const isBack = () => [...moved(GLIDER, laps * dx, laps * dy)].every((cell) => cells.has(cell));
      for (; !isBack(); laps++) cells = evolve(cells, 4, rule, edges);
      expect(finish(taskOf('gif', worldOf(GLIDER, `B3/S23:${suffix}`))).frames).toBe(4 * laps);
    },
  );

  test('of a glider that takes too long to come back has 100 frames', () => {
    expect(finish(taskOf('gif', worldOf(GLIDER, 'B3/S23:T60,59'))).frames).toBe(100);
  });

  test('loops with the ages and trails of a long run', () => {
    const loop = draw('gif', worldOf(PENTADECATHLON), IN_COLOR);
    const run = draw('gif', worldOf(PENTADECATHLON), { ...IN_COLOR, to: 104n });
    expect(loop.frames).toEqual(run.frames.slice(90));
    expect(loop.frames[0]).not.toEqual(run.frames[0]);
  });

  test.each(['B3/S23', 'LifeHistory'])('of a glider under %s has the same colours in each half', (rule) => {
    const { frames } = draw('gif', worldOf(GLIDER, rule), IN_COLOR);
    const colors = frames.map((pixels) => new Set(pixels));
    expect(colors.slice(2)).toEqual(colors.slice(0, 2));
    expect(colors[0].size).toBeGreaterThan(2);
  });

  test('loops for ever at the rate that is asked for, up to 50 fps', () => {
    const at = (fps) => draw('gif', worldOf(BLINKER), { fps, to: 5n });
    expect(at(15)).toMatchObject({ delays: [7, 6, 7, 7, 6, 7], loopsForEver: true, warnings: [] });
    expect(at(120)).toMatchObject({
      delays: Array(6).fill(2),
      warnings: [expect.stringContaining('50 fps')],
    });
  });

  test('tells its progress, which never falls', () => {
    const shares = [...taskOf('gif', worldOf(GUN), { to: 30n })].filter((share) => share !== undefined);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([new Set(shares).size > 30, shares.at(-1)]).toEqual([true, 1]);
  });
});

describe('the name and the author', () => {
  const credits = { name: '</title><script>&\x1b\0\uffff', author: `Grüße, 生命${'!'.repeat(300)}` };
  const drawn = (format) => draw(format, worldOf(GLIDER), { credits });

  test('stay text in an SVG', () => {
    const text = drawn('svg').content.toString();
    expect(text).toContain('<title>&lt;/title&gt;&lt;script&gt;&amp;</title>');
    expect(text).toContain(`>${credits.author}</dc:creator>`);
  });

  test('are Latin-1 in a PNG where that will do, and else UTF-8', () => {
    const { text, content } = drawn('png');
    expect(text).toEqual({ Title: '</title><script>&' });
    expect(content.includes(`iTXtAuthor\0\0\0\0\0${credits.author}`)).toBe(true);
  });

  test('are the comment of a GIF', () => {
    expect(drawn('gif').comment).toBe(`Title: </title><script>&\nAuthor: ${credits.author}`);
  });
});

describe('limits', () => {
  test('10,000 frames are drawn, and one more is refused before the world is run', () => {
    expect(finish(taskOf('gif', worldOf(BLINKER), { to: 9999n })).frames).toBe(10_000);
    const world = worldOf(BLINKER);
    expect(() => draw('gif', world, { to: 10_000n })).toThrow(/10,001 frames.*10,000.*--step 2 /);
    expect(world.generation).toBe(0n);
  });

  test.each(['png', 'svg', 'gif'])(
    'a %s is refused past 8,192 pixels, before a bounded world is run',
    (format) => {
      const request = { cellSize: 2, to: 1n };
      expect(draw(format, worldOf(BLINKER, 'B3/S23:P4096,5'), request).width).toBe(8192);
      const world = worldOf(BLINKER, 'B3/S23:P4097,5');
      expect(() => draw(format, world, request)).toThrow(/8,194x10.*8,192/);
      expect(world.generation).toBe(0n);
    },
  );

  test('a GIF is refused as soon as its cells have spread too far', () => {
    const world = worldOf(GLIDER);
    expect(() => draw('gif', world, { cellSize: 100, to: 9000n })).toThrow('8,192');
    expect(world.generation).toBeLessThan(400n);
  });

  test('a file that outgrows the memory limit is refused', () => {
    expect(() => draw('gif', worldOf(GUN), { to: 99n, memoryBytes: 2000 })).toThrow('--memory');
  });
});
