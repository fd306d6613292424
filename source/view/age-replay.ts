// Gives a frame the ages that watching would have given it, by going through the frames before it.
import { max } from '../base/integers';
import type { Task } from '../base/task';
import { OLDEST } from './ages';
import { agesOf, type DotValues, type Drawable, dotsIn, type Region } from './dots';

/** After this many frames, ages no longer depend on where the count began. */
export const FRAMES_TO_AGE = OLDEST;

/** Visits a world at some generations, in order. */
export type Replay = (generations: readonly bigint[], visit: (world: Drawable) => void) => Task<void>;

/** The generations that matter to the ages of a later one, in a run that began at `first`. */
export function generationsToAge(generation: bigint, first: bigint): bigint[] {
  const from = max(generation - BigInt(FRAMES_TO_AGE), first);
  return Array.from({ length: Number(generation - from) }, (_, frame) => from + BigInt(frame));
}

/** The ages after a frame at each generation. `regionAt` says what is in view in each, counting from 0. */
export function* replayAges(
  replay: Replay,
  generations: readonly bigint[],
  regionAt: (frame: number) => Region,
): Task<DotValues | undefined> {
  let ages: DotValues | undefined;
  let frame = 0;
  yield* replay(generations, (world) => {
    ages = agesOf(dotsIn(world, regionAt(frame++), 'step', ages));
  });
  return ages;
}
