import { gapAfter, imageOf } from '../view/encoders/pixels';
import type { Image } from '../view/image';
import type { Scene } from '../view/scene';
import type { Framing } from './framing';

/** The pixels between two dots, and how many of those come before the first. Black on white has none. */
export function gapsOf({ palette }: Scene, { dotSide }: Framing): { gap: number; inset: number } {
  const gap = gapAfter(dotSide, palette.hasColor);
  return { gap, inset: gap >> 1 };
}

/** A scene at the size of its picture, with each dot in the middle of its square. */
export function pixelsOf(scene: Scene, framing: Framing): Image {
  const { gap, inset } = gapsOf(scene, framing);
  const image = imageOf(scene, framing.dotSide, framing.size, gap > 0);
  // The last columns and rows are background, so moving the pixels along the array moves the picture right and down.
  const offset = inset * (image.width + 1);
  if (offset > 0) image.pixels.copyWithin(offset, 0).fill(0, 0, offset);
  return image;
}
