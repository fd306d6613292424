// The one frame of a PNG or an SVG.
import { encloses } from '../base/geometry';
import { max } from '../base/integers';
import type { Task } from '../base/task';
import { advanceTo, type World } from '../engine/world';
import { boxOfRegion } from '../player/picture';
import type { Palette } from '../render/palette';
import type { Scene } from '../render/scene';
import { checkRoomToDraw } from './file-parts';
import { FrameRenderer } from './frames';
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
  const renderer = new FrameRenderer(world, palette);
  // A bounded world's size is known beforehand, so one that is too large is refused before it is run.
  const leadIn = renderer.framesToAge(framingOf(edges, null, cellSize).region);
  yield* advanceTo(world, max(to - BigInt(leadIn), world.generation));
  const mayShowAges =
    world.generation < to && renderer.framesToAge(framingOf(edges, world.bounds()).region) > 0;
  const earlier = mayShowAges ? world.snapshot() : undefined;
  yield* advanceTo(world, to);

  const bounds = drawnBounds(world);
  const framing = framingOf(edges, bounds, cellSize);
  checkRoomToDraw(framing, request);
  const { region } = framing;
  if (ages?.region.scale === 0 && bounds && encloses(boxOfRegion(ages.region), bounds)) {
    return { scene: new FrameRenderer(world, palette, ages).draw(region, 'edit'), framing };
  }
  if (earlier && renderer.framesToAge(region) > 0) {
    world.restore(earlier);
    while (world.generation < to) {
      renderer.observe(region);
      yield* advanceTo(world, world.generation + 1n);
    }
  }
  return { scene: renderer.draw(region), framing };
}
