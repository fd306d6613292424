// What the frames of all picture files share.
import { advanceTo, type World } from '../engine/world';
import { FRAMES_TO_AGE, type Replay } from '../view/age-replay';
import type { AgeUpdate } from '../view/ages';
import { type Dots, type DotValues, densitiesIn, dotsIn, type Region } from '../view/dots';
import type { Palette } from '../view/palette';

/** A picture of more dots than this is too fine for its ages to be worth drawing it many times. */
const MAX_REPLAYED_DOTS = 2 ** 21;

/** How many earlier frames a frame of this region needs for its colours. */
export function framesToAge({ width, height, scale }: Region, { hasColor, byState }: Palette): number {
  const showsAges = hasColor && !byState && scale === 0;
  return showsAges && width * height <= MAX_REPLAYED_DOTS ? FRAMES_TO_AGE : 0;
}

/** Replays by running the world itself. */
export function replayOn(world: World): Replay {
  return function* (generations, visit) {
    for (const generation of generations) {
      yield* advanceTo(world, generation);
      visit(world);
    }
  };
}

/** Without `ages`, every cell is newborn. */
export function dotsOfFrame(
  world: World,
  region: Region,
  ages?: DotValues,
  update: AgeUpdate = 'step',
): Dots {
  return region.scale > 0 ? densitiesIn(world, region) : dotsIn(world, region, update, ages);
}
