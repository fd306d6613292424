import type { Task } from '../../base/task';
import type { Snapshot, World } from '../../engine/world';
import { isBounded } from '../../rules/edges';
import type { Motion } from '../motion';
import { findCycle } from './cycle';

/** The periods up to which one search after another looks. */
const LONGEST_PERIODS = [64, 512, 4096, 10_000];

/** How much any search but the first may run, as cells times generations. */
const MAX_WORK = 2 ** 28;

/** Stepping this many cells of a bounded world, dead or alive, costs about as much as one live cell of the plane. */
const AREA_PER_CELL = 16;

/** A world is taken to be growing once it has this many times the cells that it began with, and a few more. */
const [GROWTH_FACTOR, GROWTH_MARGIN] = [4n, 1000n];

/** How a world repeats from its start on, if a search that the user can wait for shows it. */
export function* findMotion(world: World, start: Snapshot, spareBytes: number): Task<Motion | undefined> {
  const population = world.population();
  for (const longest of LONGEST_PERIODS) {
    if (population === 0n || (longest > LONGEST_PERIODS[0] && !canAfford(world, longest))) break;
    const motion = yield* findCycle(world, start, longest, spareBytes);
    if (motion) return motion;
    if (world.population() > GROWTH_FACTOR * population + GROWTH_MARGIN) break;
  }
  return undefined;
}

export function canAfford(world: World, generations: number): boolean {
  const { edges } = world;
  const area = isBounded(edges) ? edges.width * edges.height : 0;
  return Math.max(Number(world.population()), area / AREA_PER_CELL) * generations <= MAX_WORK;
}
