// An image's lines of pixels. Cells are several pixels high, so most lines repeat, and encoders save work on those.
import type { Image } from '../image';

export function lineOf({ pixels, width }: Image, y: number): Uint8Array {
  return pixels.subarray(y * width, (y + 1) * width);
}

export function repeatsLineAbove(image: Image, y: number): boolean {
  return y > 0 && Buffer.compare(lineOf(image, y), lineOf(image, y - 1)) === 0;
}
