// Gun, rake and puffer: one engine repeats, and what it makes will never disturb it or the ash.
import type { Task } from '../../base/task';
import { proveConnectedTrail } from '../growth/connected-trail';
import { divide } from '../growth/division';
import { proveEmitter } from '../growth/emitter';
import { growthPeriodsOf, populationsFrom } from '../growth/population';
import { maxKept } from '../objects/object-finder';
import { asPlaneOfObjects, type Examination, type Finding } from './prover';

/** The proof compares every object with every other. */
const MAX_CELLS = 2n ** 17n;

export function* proveGrowth(examination: Examination): Task<Finding | undefined> {
  const { world, present, longest, spareBytes } = examination;
  const plane = asPlaneOfObjects(examination);
  if (!plane || present.population > MAX_CELLS || longest.growth === 0) return undefined;
  const populations = yield* populationsFrom(world, present, 3 * longest.growth);
  // Every phase of an engine is kept, and it may be all of the world.
  const longestEngine = maxKept(spareBytes) / Number(present.population);
  for (const period of yield* growthPeriodsOf(populations, longestEngine)) {
    const division = yield* divide(plane, plane.cells, period);
    if (!division || division.active.isEmpty) continue;
    const growth =
      (yield* proveEmitter(plane, division, period)) ?? (yield* proveConnectedTrail(plane, division, period));
    if (growth) return { growth };
  }
  return undefined;
}
