import type { Image } from '../../view/image';

/** An image, and the rows of the screen that it covers from the left edge. */
export interface PlacedImage {
  readonly image: Image;
  readonly top: number;
  readonly rows: number;
  readonly screenRows: number;
}

/**
 * Keeps an image up to date in one graphics protocol. All the images between two calls of `remove` have the same
 * size and place.
 */
export interface ImagePainter {
  /** Whether the screen does not yet show all of the last image that was given. */
  readonly isBehind: boolean;
  /** What to send to bring the screen nearer to an image. It stops soon after `maxBytes`, and goes on in the next call. */
  paint(placed: PlacedImage, maxBytes: number): string;
  /** Forgets the image, and returns what must be sent, beside clearing the screen, to be rid of it. */
  remove(): string;
}

/** Whether two images of one size are alike from the line of pixels `top` up to, but not including, `bottom`. */
export function looksSame(a: Image, b: Image, top = 0, bottom = a.height): boolean {
  if (a === b) return true;
  const lines = ({ pixels, width }: Image) => pixels.subarray(top * width, bottom * width);
  const hasSameColors = a.colors === b.colors || a.colors.join() === b.colors.join();
  return hasSameColors && Buffer.compare(lines(a), lines(b)) === 0;
}
