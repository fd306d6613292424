// The counts of live neighbours that --counts writes.
import { SYSTEM_CLOCK } from '../base/clock';
import { LifeError, OutOfMemoryError } from '../base/errors';
import type { World } from '../engine/world';
import type { Rule } from '../rules/rule';
import { type Region, statesIn } from '../view/dots';
import { forecastOf, MAX_FORECAST_RANGE } from '../view/forecast';
import { ScratchWorld } from '../view/scratch-world';

/** Gives, by dot, the count of each cell that is alive or whose count is not 0. A weighted sum may be negative. */
export type Counter = (world: World, region: Region) => Map<number, number>;

/** Refuses a rule whose counts cannot be given, before the world is run. */
export function counterFor({ range }: Rule, memoryBytes: number): Counter {
  if (range > MAX_FORECAST_RANGE)
    throw new LifeError(`--counts goes up to range ${MAX_FORECAST_RANGE}, and this rule has range ${range}.`);
  const scratch = new ScratchWorld({ memoryBytes, clock: SYSTEM_CLOCK });
  return (world, region) => {
    const [forecast, states] = [forecastOf(world, region, scratch), statesIn(region, world)];
    if (!forecast) throw new OutOfMemoryError();
    const counts = new Map<number, number>();
    for (const [dot, count] of forecast.counts.entries())
      if (count !== 0 || states[dot] > 0) counts.set(dot, count);
    return counts;
  };
}
