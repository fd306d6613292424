import type { World } from '../../engine/world';
import type { Motion } from '../motion';
import { advanceTo, type Task } from '../task';
import { type Sighting, shiftBetween, sight } from './sighting';

/** A look that finds no population to match needs no snapshot, and is about this many times cheaper. */
const SNAPSHOT_COST = 8;

/**
 * How the world repeats its present state, if it does within about `longest` generations.
 *
 * This is baby-step giant-step. It keeps the first few generations, and then looks only once in that many:
 * a world in its cycle must show one of those kept. The periods are tried in order, so the least is found.
 *
 *     kept:  0 1 2 3 . . . 7 . . . 11        7 against 3, 2, 1, 0 tries the periods 4, 5, 6, 7
 */
export function* findCycle(world: World, longest: number, spareBytes: number): Task<Motion | undefined> {
  const first = sight(world);
  const kept = [first];
  let bytes = first.cells.bytes;
  const isKeepingMore = () => SNAPSHOT_COST * kept.length ** 2 < longest && bytes < spareBytes;
  // Only a power of two is ever settled for, since that is the stride at which HashLife is quickest.
  while (isKeepingMore() || !Number.isInteger(Math.log2(kept.length))) {
    yield* advanceTo(world, world.generation + 1n);
    const now = sight(world);
    const shift = yield* shiftBetween(first, now);
    if (shift) return { period: kept.length, ...shift };
    kept.push(now);
    bytes += now.cells.bytes;
  }

  const byPopulation = new Map<bigint, Sighting[]>();
  for (const sighting of kept) {
    byPopulation.set(sighting.population, [sighting, ...(byPopulation.get(sighting.population) ?? [])]);
  }
  for (let tried = kept.length - 1; tried < longest; tried += kept.length) {
    yield* advanceTo(world, world.generation + BigInt(kept.length));
    let now: Sighting | undefined;
    for (const earlier of byPopulation.get(world.population()) ?? []) {
      now ??= sight(world);
      yield;
      if (!(yield* shiftBetween(earlier, now))) continue;
      // The cycle may have begun after the first generation kept.
      return yield* repeatOf(world, first, Number(now.generation - earlier.generation));
    }
    if (world.population() === 0n) break;
  }
  return undefined;
}

/** How a sighting is repeated exactly a period later, if it is. */
export function* repeatOf(world: World, sighting: Sighting, period: number): Task<Motion | undefined> {
  world.restore(sighting);
  yield* advanceTo(world, sighting.generation + BigInt(period));
  const shift = yield* shiftBetween(sighting, sight(world));
  return shift && { period, ...shift };
}
