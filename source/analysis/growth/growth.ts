// What is known of a world that has been proved to grow for ever.
import type { Box } from '../../base/geometry';
import { shortened } from '../../base/numerals';
import type { Snapshot } from '../../engine/world';
import type { CensusEntry } from '../census';
import { describeSpeed, type Motion } from '../motion';

/** Its motion is the engine's. The period is the least in which the engine and its output repeat. */
export interface Growth extends Motion {
  readonly kind: 'gun' | 'rake' | 'puffer';
  /** The population gained in a period. If that depends on the phase of the output, it is the least. */
  readonly cells: number;
  /** What is made in a period, or null if the trail is not separate objects. */
  readonly output: readonly CensusEntry[] | null;
  /** The other objects of the world, less every kind that the engine makes. */
  readonly ash: readonly CensusEntry[];
  /** A generation from which this holds. */
  readonly since: bigint;
  /** The engine without the ash, at one generation. Run alone, it grows as the world does. */
  readonly engine: Snapshot;
  /** A box round all phases of the engine, at that generation. It moves at the engine's steady speed. */
  readonly engineBox: Box;
  /** A multiple of the period, in which every object that is made repeats too. */
  readonly commonPeriod: number;
}

/** The entries of a census whose kinds are not in another. */
export function withoutKinds(census: readonly CensusEntry[], others: readonly CensusEntry[]): CensusEntry[] {
  const codes = new Set(others.map(({ apgcode }) => apgcode));
  return census.filter(({ apgcode }) => !codes.has(apgcode));
}

/** Where the engine is at any generation from `since` on. */
export function engineBoxAt(
  { engine, engineBox, period, dx, dy }: Pick<Growth, 'engine' | 'engineBox' | keyof Motion>,
  generation: bigint,
): Box {
  const travelled = (shift: number) => ((generation - engine.generation) * BigInt(shift)) / BigInt(period);
  return { ...engineBox, x: engineBox.x + travelled(dx), y: engineBox.y + travelled(dy) };
}

/** Growth in the few words that the status bar has room for. */
export function describeGrowth(growth: Growth): string {
  const period = `period ${shortened(growth.period)}`;
  if (growth.kind === 'gun') return `Gun, ${period}`;
  return `${growth.kind === 'rake' ? 'Rake' : 'Puffer'} ${describeSpeed(growth)}, ${period}`;
}
