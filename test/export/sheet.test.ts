// Worksheets, counts and ruled pictures.
import { describe, expect, test } from 'vitest';
import { MEBIBYTE } from '../../source/base/limits';
import { finish } from '../../source/base/task';
import { createWorld } from '../../source/engine/create-world';
import { writePicture } from '../../source/export/write';
import { INFINITE } from '../../source/rules/edges';
import { LIFE, parseRuleString } from '../../source/rules/rule-string';
import { programWith } from '../support/program';
import { evolve, key, moved, picture, toBoard } from '../support/reference';
import { DECODERS, textsOf } from './decode';

const GLIDER = picture('.x. ..x xxx');
const DEFAULTS = { theme: 'aurora', level: 0, fps: 10, step: 1n, credits: {}, memoryBytes: 64 * MEBIBYTE };

function draw(cells, request, ruleText = 'B3/S23') {
  const { rule, edges = INFINITE } = parseRuleString(ruleText);
  const world = createWorld({ board: toBoard(cells), rule, edges, generation: 0n });
  const file = finish(writePicture(world, { ...DEFAULTS, format: 'svg', ...request }));
  return { ...file, text: Buffer.from(file.content).toString() };
}

/** Each grid's place and size on the page, and its black cells. */
function gridsOf({ text }) {
  return text
    .split('<g transform="translate(')
    .slice(1)
    .map((grid) => {
      const [x, y] = grid.split(')', 1)[0].split(' ').map(Number);
      const [, width, height] = /stroke="#000000"[^>]* d="M0 0h([\d.]+)v([\d.]+)/.exec(grid).map(Number);
      const runs = /<path fill="#000000".* d="(.*?)"/.exec(grid)?.[1].matchAll(/M(\d+) (\d+)h(\d+)/g) ?? [];
      const cells = [...runs].flatMap(([, left, top, length]) =>
        Array.from({ length }, (_, at) => key(Number(left) + at, top)),
      );
      return { x, y, width, height, cells: new Set(cells) };
    });
}

describe('a sheet', () => {
  test('has five generations side by side, each with its caption and its cells', () => {
    const sheet = draw(GLIDER, { sheet: {} });
    const generations = [0, 1, 2, 3, 4];
    expect(textsOf(sheet.text)).toEqual(['Rule B3/S23', ...generations.map((n) => `Generation ${n}`)]);
    expect(gridsOf(sheet).map(({ cells }) => cells)).toEqual(
      generations.map((n) => moved(evolve(GLIDER, n, LIFE), 1, 1)),
    );
    expect(new Set(gridsOf(sheet).map(({ y }) => y)).size).toBe(1);
  });

  test('when blank, has the same grids, with cells and counts in the first alone', () => {
    const blank = draw(GLIDER, { sheet: { isBlank: true }, hasCounts: true });
    const emptied = gridsOf(draw(GLIDER, { sheet: {} })).map((grid, at) =>
      at ? { ...grid, cells: new Set() } : grid,
    );
    expect(gridsOf(blank)).toEqual(emptied);
    expect(textsOf(blank.text).join(' ')).toMatch(/Generation 0 (\d ){22}Generation 1 Generation 2 /);
  });

  test.each([
    ['B3/S23', 0],
    ['B3/S23', 99],
    ['B3/S23:T200,8', 11],
    ['B3/S23:T8,200', 29],
    ['345/2/7:T20,20', 99],
  ])('under %s up to %i, fits A4 and US Letter with no grid on another', (rule, to) => {
    const sheet = draw(GLIDER, { sheet: {}, to: BigInt(to) }, rule);
    const grids = gridsOf(sheet);
    expect([sheet.width <= (190 / 25.4) * 96, sheet.height <= 10 * 96, grids.length]).toEqual([
      true,
      true,
      to + 1,
    ]);
    expect(
      grids.filter(({ x, y, width, height }) => x + width > sheet.width || y + height > sheet.height),
    ).toEqual([]);
    const follows = (grid, before) => grid.x > before.x + before.width || grid.y > before.y + before.height;
    expect(grids.slice(1).filter((grid, at) => !follows(grid, grids[at]))).toEqual([]);
  });

  test('is grey whatever the theme, and has a key to the states that it shows', () => {
    const { text } = draw(GLIDER, { sheet: {}, level: 3 }, '/2/3');
    expect(textsOf(text).slice(-2)).toEqual(['1: alive', '2: dying']);
    expect(text).not.toMatch(/"#(?!(..)\1\1)/);
  });

  test("keeps a pattern's name as text", () => {
    const { text } = draw(GLIDER, { sheet: {}, credits: { name: '</text><script>&\x00\uffff' } });
    expect(textsOf(text)[0]).toBe('&lt;/text&gt;&lt;script&gt;&amp;');
  });

  test('warns of cells too small to fill in, and refuses what could not be seen', () => {
    expect(draw(GLIDER, { sheet: { isBlank: true }, to: 99n }).warnings).toEqual([
      expect.stringMatching(/0\.5 mm/),
    ]);
    expect(() => draw(GLIDER, { sheet: {}, to: 100n })).toThrow(/101 generations.*limit is 100/);
    expect(() => draw(GLIDER, { sheet: {}, step: 10n ** 30n })).toThrow(/too large for a sheet/);
  });
});

test("counts are written in reading order, and see across a torus's edges", () => {
  expect(textsOf(draw(picture('xxx'), { hasCounts: true }).text).join('')).toBe('123211121112321');
  expect(textsOf(draw(picture('x', -1, -1), { hasCounts: true }, 'B3/S23:T3,3').text).join('')).toBe(
    '011111111',
  );
});

test.each(['png', 'svg', 'gif'])('a ruled %s has a line round every cell, dead or alive', (format) => {
  const { content } = draw(picture('xx xx'), { format, isRuled: true, cellSize: 4, to: 1n });
  const { width, frames } = DECODERS[format](content);
  const marks = { '#000000': '#', '#ffffff': '.', '#999999': '|' };
  const row = (y) =>
    frames
      .at(-1)
      .slice(y * width, (y + 1) * width)
      .map((color) => marks[color])
      .join('');
  expect([row(1), row(4), row(5)]).toEqual(['|...|...|...|..|', '||||||||||||||||', '|...|###|###|..|']);
});

test('a ruled picture of a large world grows until its cells can be seen', () => {
  expect(draw(GLIDER, { isRuled: true }, 'B3/S23:T1000,10').width).toBe(3000);
});

test.each([
  ['--sheet', /--sheet needs an SVG/],
  ['--sheet -o a.png', /--sheet needs an SVG/],
  ['--counts -o a.gif', /--counts needs an SVG/],
  ['--blank -o a.svg', /--blank goes with --sheet/],
  ['--grid -o a.rle', /--grid needs a picture/],
  ['--sheet --cell-size 9 -o a.svg', /--cell-size does not go with --sheet/],
  ['--counts --cell-size 9 -o a.svg', /--counts needs a --cell-size of 10/],
])('life advance glider %s is refused by name', (flags, cause) => {
  expect(programWith().life(`advance glider ${flags}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});
