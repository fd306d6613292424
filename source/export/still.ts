// The one frame of a PNG or an SVG.
import { encloses } from '../base/geometry';
import { max } from '../base/integers';
import type { Task } from '../base/task';
import { advanceTo, type World } from '../engine/world';
import { generationsToAge, replayAges } from '../view/age-replay';
import { boxOfRegion } from '../view/dots';
import type { Palette } from '../view/palette';
import { sceneOf } from '../view/scene';
import { counterFor } from './counts';
import { encodePng } from './encoders/png';
import { svgParts } from './encoders/svg';
import { FileParts } from './file-parts';
import { dotsOfFrame, framesToAge, replayOn } from './frames';
import { drawnBounds, framingOf, pixelsOf } from './framing';
import type { Picture, PictureRequest } from './picture';

/** Takes a world to the generation that is asked for, and draws it in the colours that watching would have given it. */
export function* writeStill(world: World, palette: Palette, request: PictureRequest): Task<Picture> {
  const { to = world.generation, format, credits, hasCounts, memoryBytes } = request;
  const { edges } = world;
  const counter = hasCounts ? counterFor(world.rule, memoryBytes) : undefined;
  // A bounded world's size is known beforehand, so one that is too large is refused before it is run.
  const leadIn = framesToAge(framingOf(edges, null, request).region, palette);
  yield* advanceTo(world, max(to - BigInt(leadIn), world.generation));
  const mayShowAges =
    world.generation < to && framesToAge(framingOf(edges, world.bounds()).region, palette) > 0;
  const earlier = mayShowAges ? world.snapshot() : undefined;
  yield* advanceTo(world, to);

  const bounds = drawnBounds(world);
  const framing = framingOf(edges, bounds, request);
  const file = new FileParts(framing, request);
  const { region } = framing;
  // The screen's ages serve if they take in every cell.
  const seen = request.ages?.region;
  const isFromScreen = seen?.scale === 0 && bounds && encloses(boxOfRegion(seen), bounds);
  let ages = isFromScreen ? request.ages : undefined;
  if (!isFromScreen && earlier && framesToAge(region, palette) > 0) {
    world.restore(earlier);
    ages = yield* replayAges(replayOn(world), generationsToAge(to, earlier.generation), () => region);
    yield* advanceTo(world, to);
  }
  const scene = sceneOf(dotsOfFrame(world, region, ages, isFromScreen ? 'edit' : 'step'), palette);

  yield;
  const parts =
    format === 'png'
      ? encodePng(pixelsOf(scene, framing), credits)
      : svgParts(scene, framing, credits, counter?.(world, region));
  for (const part of parts) {
    file.add(part);
    yield;
  }
  return { content: file.joined(), ...framing.size, frames: 1, warnings: [] };
}
