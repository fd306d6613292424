// Makes a picture of a world. This loads the encoders, so it is imported only once a picture is asked for.
import type { Task } from '../base/task';
import type { World } from '../engine/world';
import { writeAnimation } from './animation';
import type { Picture, PictureRequest } from './picture';
import { writeSheet } from './sheet';
import { writeStill } from './still';
import { picturePalette } from './style';

/** It leaves the world at generation `to`, or without one, where it was or at the end of its sheet. */
export function writePicture(world: World, request: PictureRequest): Task<Picture> {
  if (request.sheet) return writeSheet(world, request);
  const write = request.format === 'gif' ? writeAnimation : writeStill;
  return write(world, picturePalette(request, world.rule), request);
}
