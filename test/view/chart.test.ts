import { expect, test } from 'vitest';
import { populationChart, sparkline } from '../../source/view/chart';

const graphOf = (...peaks) => ({ least: Math.min(...peaks), greatest: Math.max(...peaks), peaks });

test.each([
  ['a steady world is level', [100, 103, 98, 106], '▅▅▅▅'],
  ['even growth is a slope', [0, 10, 20, 30, 40, 50, 60], '▁▂▃▄▅▆▇'],
  ['a fall by half ends half way down', [600, 300], '▇▄'],
  ['an empty world lies on the floor', [0, 0], '▁▁'],
])('in a sparkline, %s', (_, populations, bars) => {
  expect(sparkline(populations)).toBe(bars);
});

test('a chart runs from the least population, which is a low bar, to the greatest', () => {
  expect(populationChart(graphOf(48, 56, 72), 3, 2, false)).toEqual(['  █', '▁▆█']);
  expect(populationChart(graphOf(48, 56, 72), 3, 2, true)).toEqual(['  #', '_:#']);
});

test('a chart that is narrower than its generations keeps their peaks', () => {
  expect(populationChart(graphOf(1, 9, 1, 1, 1, 1), 2, 1, false)).toEqual(['█▁']);
});
