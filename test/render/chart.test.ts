import { expect, test } from 'vitest';
import { populationChart, sparkline } from '../../source/render/chart';

const samples = (...populations) =>
  populations.map((population, at) => ({ generation: BigInt(at), population }));

test('a sparkline spans the least to the greatest population', () => {
  expect(sparkline(samples(100, 103, 106))).toBe('▁▄▇');
  expect(sparkline(samples(5, 5))).toBe('▁▁');
});

test('a chart runs from zero to the peak', () => {
  expect(populationChart(samples(0, 4, 8, 12, 16), 5, 2, false)).toEqual(['   ▄█', ' ▄███']);
  expect(populationChart(samples(0, 4, 8, 12, 16), 5, 2, true)).toEqual(['   :#', ' :###']);
});
