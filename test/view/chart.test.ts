import { expect, test } from 'vitest';
import { populationChart, sparkline } from '../../source/view/chart';

const graphOf = (...peaks) => ({ least: Math.min(...peaks), greatest: Math.max(...peaks), peaks });

test('a sparkline spans the least to the greatest population', () => {
  expect(sparkline([100, 103, 106])).toBe('▁▄▇');
  expect(sparkline([5, 5])).toBe('▁▁');
});

test('a chart runs from the least population, which is a low bar, to the greatest', () => {
  expect(populationChart(graphOf(48, 56, 72), 3, 2, false)).toEqual(['  █', '▁▆█']);
  expect(populationChart(graphOf(48, 56, 72), 3, 2, true)).toEqual(['  #', '_:#']);
});

test('a chart that is narrower than its generations keeps their peaks', () => {
  expect(populationChart(graphOf(1, 9, 1, 1, 1, 1), 2, 1, false)).toEqual(['█▁']);
});
