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
