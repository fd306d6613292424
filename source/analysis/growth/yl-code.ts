import { createHash } from 'node:crypto';
import { OutOfMemoryError } from '../../base/errors';
import type { Task } from '../../base/task';
import { createWorld } from '../../engine/create-world';
import type { Growth } from './growth';
import { isGainPeriodic, populationsFrom } from './population';

/**
 * Catagolue's code for linear growth, which depends on the engine's populations alone. The gain over p generations
 * repeats after p, and at the least after q. The rest sums the gains over q generations, their squares and their cubes.
 */
export function* ylCodeOf({ engine, commonPeriod }: Growth, memoryBytes: number): Task<string> {
  const generations = 3 * commonPeriod;
  const worldBytes = memoryBytes - generations * Float64Array.BYTES_PER_ELEMENT;
  if (worldBytes <= 0) throw new OutOfMemoryError();
  const world = createWorld(engine, { memoryBytes: worldBytes });
  const populations = yield* populationsFrom(world, engine, generations);
  let [p, q] = [1, 1];
  while (p < commonPeriod && (commonPeriod % p !== 0 || !isGainPeriodic(populations, p, p))) p++;
  while (q < p && (p % q !== 0 || !isGainPeriodic(populations, p, q))) q++;
  const [sum, squares, cubes] = [1n, 2n, 3n].map((power) =>
    populations
      .subarray(0, p)
      .reduce((total, population, age) => total + BigInt(populations[age + q] - population) ** power, 0n),
  );
  return `yl${p}_${q}_${sum}_${createHash('md5').update(`${squares}#${cubes}`).digest('hex')}`;
}
