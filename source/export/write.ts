// Makes a picture file of a world. This loads the encoders, so it is imported only once a picture is asked for.
import type { Size } from '../base/geometry';
import { during, type Task } from '../base/task';
import type { World } from '../engine/world';
import type { Palette } from '../view/palette';
import { drawFrames, framingOfAll, scheduleOf } from './animation';
import { GifWriter, MAX_GIF_FPS } from './encoders/gif';
import { encodePng } from './encoders/png';
import { svgParts } from './encoders/svg';
import { pixelsOf } from './enlarge';
import { FileParts } from './file-parts';
import type { PictureRequest } from './request';
import { drawStill } from './still';
import { picturePalette } from './style';

/** About how much of the work on a GIF is done once its framing is known. */
const FRAMING_SHARE = 0.05;

export interface PictureFile extends Size {
  readonly content: Uint8Array;
  readonly frames: number;
  readonly warnings: string[];
}

/** It leaves the world at generation `to`, or without one, where it was. */
export function writePicture(world: World, request: PictureRequest): Task<PictureFile> {
  const write = request.format === 'gif' ? writeAnimation : writeStill;
  return write(world, picturePalette(request, world.rule), request);
}

function* writeStill(world: World, palette: Palette, request: PictureRequest): Task<PictureFile> {
  const { scene, framing } = yield* drawStill(world, palette, request);
  const file = new FileParts(framing, request);
  yield;
  const parts =
    request.format === 'png'
      ? encodePng(pixelsOf(scene, framing), request.credits)
      : svgParts(scene, framing, request.credits);
  for (const part of parts) {
    file.add(part);
    yield;
  }
  return { content: file.joined(), ...framing.size, frames: 1, warnings: [] };
}

function* writeAnimation(world: World, palette: Palette, request: PictureRequest): Task<PictureFile> {
  const { fps, credits, cellSize } = request;
  const schedule = yield* scheduleOf(world.snapshot(), request);
  const framing = yield* during(0, FRAMING_SHARE, framingOfAll(world, schedule, cellSize));
  const [gif, file] = [new GifWriter(framing, fps, credits), new FileParts(framing, request)];
  const drawing = drawFrames(world, schedule, framing, palette, (scene) => file.add(gif.frame(scene)));
  yield* during(FRAMING_SHARE, 1, drawing);
  file.add(gif.end());
  if (request.to === undefined) world.restore(schedule.start);
  const warnings =
    fps > MAX_GIF_FPS ? [`The GIF plays at ${MAX_GIF_FPS} fps, the most that viewers show.`] : [];
  return { content: file.joined(), ...framing.size, frames: schedule.frames, warnings };
}
