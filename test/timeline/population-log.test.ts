import { expect, test } from 'vitest';
import { PopulationLog } from '../../source/timeline/population-log';

/** A run from generation 5 of 10 cells, but for one generation of 99 and one of 3. */
function logUpTo(last) {
  const log = new PopulationLog(5n);
  for (let generation = 5n; generation <= last; generation++)
    log.record(generation, { 777: 99n, 80001: 3n }[generation] ?? 10n);
  return log;
}

test('100,000 generations are graphed exactly, in few enough stretches to draw', () => {
  const graph = logUpTo(100_005n).graph();
  expect(graph).toMatchObject({ first: 5n, last: 100_005n, least: 3, greatest: 99, isSampled: false });
  expect(graph.peaks.length).toBeLessThan(600);
  expect(graph.peaks.filter((peak) => peak !== 10)).toEqual([99]);
});

test('a longer run keeps the range that it has seen, and says that it is sampled', () => {
  const log = logUpTo(100_005n);
  log.record(10n ** 100n, 10n);
  expect(log.graph()).toMatchObject({ least: 3, greatest: 99, isSampled: true });
  expect(log.missing('exact').length).toBeLessThanOrEqual(128);
});

test('going back from far away wants every generation again', () => {
  const log = logUpTo(900n);
  log.record(10n ** 9n, 10n);
  log.record(9n, 10n);
  expect(log.missing('exact')).toEqual([5n, 6n, 7n, 8n]);
  expect(log.graph()).toMatchObject({ greatest: 10, isSampled: true });
});

test('a population beyond any number stays finite', () => {
  const log = new PopulationLog(0n);
  log.record(0n, 2n ** 1024n);
  expect(log.graph().greatest).toBe(Number.MAX_VALUE);
});

test('going back forgets the future', () => {
  const log = new PopulationLog(0n);
  for (const generation of [0n, 1n, 2n, 3n]) log.record(generation, 7n + generation);
  log.record(1n, 5n);
  expect(log.graph()).toMatchObject({ last: 1n, least: 5, greatest: 7, peaks: [7, 5] });
  expect(log.recent.map(({ population }) => population)).toEqual([7, 5]);
});
