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
