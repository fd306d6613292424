// Makes a picture of a world. This loads the encoders, so it is imported only once a picture is asked for.
import type { Task } from '../base/task';
import type { World } from '../engine/world';
import { writeAnimation } from './animation';
import type { Picture, PictureRequest } from './picture';
import { writeStill } from './still';
import { picturePalette } from './style';

/** It leaves the world at generation `to`, or without one, where it was. */
export function writePicture(world: World, request: PictureRequest): Task<Picture> {
  const write = request.format === 'gif' ? writeAnimation : writeStill;
  return write(world, picturePalette(request, world.rule), request);
}
