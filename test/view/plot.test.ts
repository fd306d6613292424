import { expect, test } from 'vitest';
import { graphSvg } from '../../source/export/graph';
import { describePlot, generationAxis, plotLines, plotOf } from '../../source/view/plot';

const plotFrom = (first, populations, step = 1n) =>
  plotOf({ first, last: first + BigInt(populations.length - 1) * step, step }, populations.map(BigInt));
const SPIKE = plotFrom(
  0n,
  Array.from({ length: 50_001 }, (_, at) => ({ 12345: 80, 40001: 0 })[at] ?? 20),
);

test('a graph stands on labelled axes', () => {
  expect(plotLines(plotFrom(0n, [10, 20, 40, 30, 0]), { columns: 25, rows: 12 }, false)).toEqual([
    'Population',
    '40 ┤        ████',
    '   │        ████████',
    '20 ┤    ████████████',
    ' 0 ┤████████████████',
    '   └──┬───┬───┬───┬───┬─',
    '      0   1   2   3   4',
    '         Generation',
  ]);
});

test('a peak of one generation among many reaches the top, in characters and in an SVG', () => {
  expect(plotLines(SPIKE, { columns: 80, rows: 24 }, true)[1]).toMatch(/^80 \+ +#$/);
  const curve = /d="M[^"]*L([^"]*)"/.exec(Buffer.from(graphSvg(SPIKE, {})).toString())[1];
  const heights = new Set(curve.split(' ').filter((_, at) => at % 2 === 1));
  expect([...heights].map(Number).sort((a, b) => a - b)).toEqual([70, 347.5, 440]);
});

test.each([30, 80, 200])('a graph fits a window of %i columns', (columns) => {
  const lines = plotLines(SPIKE, { columns, rows: 24 }, false);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThan(columns);
  expect(lines.length).toBeLessThan(23);
});

test('a caption gives the range, and says when generations were passed over', () => {
  expect(describePlot(SPIKE)).toBe('Population from 0 to 80, greatest at generation 12,345');
  expect(describePlot(plotFrom(0n, [5, 5], 10n))).toBe('Population 5 throughout (sampled every 10)');
});

test('a run that begins far on is labelled from its start', () => {
  const { title, ticks } = generationAxis(plotFrom(10n ** 20n, [1, 2, 3]), 4);
  expect([title, ...ticks.map(({ label }) => label)]).toEqual(['Generations after 1.00e20', '0', '1', '2']);
});
