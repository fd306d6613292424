import type { Size } from '../base/geometry';
import type { Rgb } from './color';

/** Pixels in up to 256 colours: what colouring gives, and what every encoder takes. */
export interface Image extends Size {
  /** Row by row, each pixel's place in `colors`. */
  readonly pixels: Uint8Array;
  /** The first is the background. */
  readonly colors: readonly Rgb[];
}

/** An image that covers whole rows of the terminal from its left edge, at one pixel to each of the screen's. */
export interface PixelBuffer {
  readonly columns: number;
  readonly rows: number;
  readonly image: Image;
}

export function lineOf({ pixels, width }: Image, y: number): Uint8Array {
  return pixels.subarray(y * width, (y + 1) * width);
}

/** Cells are several pixels high, so most lines repeat, and encoders save work on those. */
export function repeatsLineAbove(image: Image, y: number): boolean {
  return y > 0 && Buffer.compare(lineOf(image, y), lineOf(image, y - 1)) === 0;
}

/** Whether two images of one size are alike from the line of pixels `top` up to, but not including, `bottom`. */
export function looksSame(a: Image, b: Image, top = 0, bottom = a.height): boolean {
  if (a === b) return true;
  const lines = ({ pixels, width }: Image) => pixels.subarray(top * width, bottom * width);
  const hasSameColors = a.colors === b.colors || a.colors.join() === b.colors.join();
  return hasSameColors && Buffer.compare(lines(a), lines(b)) === 0;
}
