import { expect, test } from 'vitest';
import { PopulationLog } from '../../source/timeline/population-log';

test('a long run is kept as a bounded, even spread that ends at the present', () => {
  const log = new PopulationLog();
  for (let generation = 0n; generation <= 50_000n; generation++) log.record(generation, 2n * generation);
  const generations = log.samples.map(({ generation }) => Number(generation));
  const gaps = generations.slice(1).map((generation, index) => generation - generations[index]);
  expect(generations.length).toBeLessThan(600);
  expect(Math.max(...gaps)).toBeLessThan(500);
  expect([generations[0], log.samples.at(-1)]).toEqual([0, { generation: 50_000n, population: 100_000 }]);
});

test('a population beyond any number stays finite', () => {
  const log = new PopulationLog();
  log.record(0n, 2n ** 1024n);
  expect(log.samples[0].population).toBe(Number.MAX_VALUE);
});

test('going back forgets the future', () => {
  const log = new PopulationLog();
  for (const generation of [0n, 1n, 2n, 3n, 1n]) log.record(generation, 7n);
  expect(log.samples.map(({ generation }) => generation)).toEqual([0n, 1n]);
  expect(log.recent).toEqual(log.samples);
});
