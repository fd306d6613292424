import { OutOfMemoryError } from '../base/errors';
import type { Task } from '../base/task';
import type { PopulationLog } from './population-log';
import type { Timeline } from './timeline';

/**
 * Counts the populations that a log lacks, such as those that a jump passed over: first a few, for a sketch, and then
 * the rest. It gives up quietly if the replay outgrows its memory.
 */
export function* backfillPopulations(
  timeline: Timeline,
  log: PopulationLog,
  memoryBytes: number,
): Task<void> {
  try {
    for (const detail of ['sketch', 'exact'] as const) {
      yield* timeline.replay(log.missing(detail), memoryBytes, (world) =>
        log.fill(world.generation, world.population()),
      );
    }
  } catch (error) {
    if (!(error instanceof OutOfMemoryError)) throw error;
  }
}
