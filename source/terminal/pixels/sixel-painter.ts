import type { Size } from '../../base/geometry';
import { encodeSixel, SIXEL_HEIGHT } from '../../view/encoders/sixel';
import { type Image, looksSame } from '../../view/image';
import { moveTo } from '../sequences';
import type { ImagePainter, PlacedImage } from './image-painter';

interface SixelLimits {
  /** How many colours an image may have. */
  readonly registers: number;
  /** The terminal cuts off what is larger. */
  readonly maxSize?: Size;
}

/** xterm drops an image of over 600,000 bytes. */
const MAX_IMAGE_BYTES = 500_000;

/** Rows of characters, counted from the top of the image. */
interface Strip {
  readonly top: number;
  readonly bottom: number;
}

function crop({ pixels, colors, ...whole }: Image, left: number, top: number, size: Size): Image {
  const width = Math.min(size.width, whole.width - left);
  const cropped = new Uint8Array(width * size.height);
  for (let y = 0; y < size.height; y++) {
    const start = (top + y) * whole.width + left;
    cropped.set(pixels.subarray(start, start + width), y * width);
  }
  return { width, height: size.height, pixels: cropped, colors };
}

/**
 * Shows images as sixel, by drawing over the strips that have changed. A strip is a whole number of both characters
 * and sixels high, since an image can start only at a character, and some terminals round its height up.
 */
export class SixelPainter implements ImagePainter {
  isBehind = false;
  readonly #character: Size;
  readonly #limits: SixelLimits;
  /** For each strip, the image that it shows. */
  #shown: (Image | undefined)[] = [];
  /** The strip to go on from, so that the bottom gets its turn when an update cannot hold them all. */
  #next = 0;
  /** What a strip has cost lately, to guess how many will fit. */
  #bytesPerStrip = MAX_IMAGE_BYTES;

  constructor(characterSize: Size, limits: SixelLimits) {
    this.#character = characterSize;
    this.#limits = limits;
  }

  paint(placed: PlacedImage, maxBytes: number): string {
    const { image } = placed;
    const { height } = this.#character;
    const strips = this.#stripsOf(placed);
    const isStale = strips.map(({ top, bottom }, index) => {
      const shown = this.#shown[index];
      return !shown || !looksSame(image, shown, top * height, bottom * height);
    });

    let output = '';
    while (isStale.includes(true) && output.length < maxBytes) {
      const first = isStale.indexOf(true, isStale.includes(true, this.#next) ? this.#next : 0);
      // Neighbours go as one image, since xterm remembers only 16.
      const room = (maxBytes - output.length) / this.#bytesPerStrip;
      let end = first + 1;
      while (isStale[end] && end - first + 1 <= room && this.#canJoin(strips[first], strips[end])) end++;
      const drawn = this.#draw(placed, strips.slice(first, end));
      output += drawn;
      this.#bytesPerStrip = drawn.length / (end - first);
      isStale.fill(false, first, end);
      this.#next = end;
    }
    this.#shown = isStale.map((isStill, index) => (isStill ? this.#shown[index] : image));
    this.isBehind = isStale.includes(true);
    if (!this.isBehind) this.#next = 0;
    return output;
  }

  remove(): string {
    this.#shown = [];
    this.isBehind = false;
    return '';
  }

  /** The last strip overlaps the one before it, if that is what it takes to have the same height. */
  #stripsOf({ image, top, rows, screenRows }: PlacedImage): Strip[] {
    const { height } = this.#character;
    // An image in the last row would scroll the screen.
    const total = Math.min(rows, screenRows - top - 1, Math.floor(image.height / height));
    let stripRows = 1;
    while ((stripRows * height) % SIXEL_HEIGHT !== 0 && stripRows < total) stripRows++;
    return Array.from({ length: Math.ceil(total / stripRows) }, (_, index) => {
      const bottom = Math.min((index + 1) * stripRows, total);
      return { top: bottom - stripRows, bottom };
    });
  }

  #canJoin(first: Strip, last: Strip): boolean {
    const height = (last.bottom - first.top) * this.#character.height;
    return height % SIXEL_HEIGHT === 0 && height <= (this.#limits.maxSize?.height ?? Infinity);
  }

  /** Draws neighbouring strips, in as many images as the terminal's limits call for. */
  #draw(placed: PlacedImage, strips: Strip[]): string {
    const { image } = placed;
    const { width, height } = this.#character;
    const [{ top }, { bottom }] = [strips[0], strips[strips.length - 1]];
    const columns = Math.max(Math.floor((this.#limits.maxSize?.width ?? image.width + width) / width), 1);
    const lines = (bottom - top) * height;
    const size = { width: columns * width, height: lines - (lines % SIXEL_HEIGHT) };
    let output = '';
    for (let column = 0; column * width < image.width; column += columns) {
      const sixel = encodeSixel(crop(image, column * width, top * height, size), this.#limits.registers);
      if (sixel.length > MAX_IMAGE_BYTES && strips.length > 1) {
        const half = strips.length >> 1;
        return this.#draw(placed, strips.slice(0, half)) + this.#draw(placed, strips.slice(half));
      }
      output += moveTo(column, placed.top + top) + sixel;
    }
    return output;
  }
}
