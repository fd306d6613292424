// The one frame of a PNG or an SVG.
import { encloses } from '../base/geometry';
import { max } from '../base/integers';
import type { Task } from '../base/task';
import { advanceTo, type World } from '../engine/world';
import { generationsToAge, replayAges } from '../view/age-replay';
import { boxOfRegion, type DotValues } from '../view/dots';
import type { Palette } from '../view/palette';
import { type Scene, sceneOf } from '../view/scene';
import { checkRoomToDraw } from './file-parts';
import { dotsOfFrame, framesToAge, replayOn } from './frames';
import { drawnBounds, type Framing, framingOf } from './framing';
import type { PictureRequest } from './request';

/** Takes a world to the generation that is asked for, and draws it in the colours that watching would have given it. */
export function* drawStill(
  world: World,
  palette: Palette,
  request: PictureRequest,
): Task<{ scene: Scene; framing: Framing }> {
  const { to = world.generation, cellSize, ages } = request;
  const { edges } = world;
  // A bounded world's size is known beforehand, so one that is too large is refused before it is run.
  const leadIn = framesToAge(framingOf(edges, null, cellSize).region, palette);
  yield* advanceTo(world, max(to - BigInt(leadIn), world.generation));
  const mayShowAges =
    world.generation < to && framesToAge(framingOf(edges, world.bounds()).region, palette) > 0;
  const earlier = mayShowAges ? world.snapshot() : undefined;
  yield* advanceTo(world, to);

  const bounds = drawnBounds(world);
  const framing = framingOf(edges, bounds, cellSize);
  checkRoomToDraw(framing, request);
  const { region } = framing;
  if (ages?.region.scale === 0 && bounds && encloses(boxOfRegion(ages.region), bounds)) {
    return { scene: sceneOf(dotsOfFrame(world, region, ages, 'edit'), palette), framing };
  }
  let replayed: DotValues | undefined;
  if (earlier && framesToAge(region, palette) > 0) {
    world.restore(earlier);
    replayed = yield* replayAges(replayOn(world), generationsToAge(to, earlier.generation), () => region);
    yield* advanceTo(world, to);
  }
  return { scene: sceneOf(dotsOfFrame(world, region, replayed), palette), framing };
}
