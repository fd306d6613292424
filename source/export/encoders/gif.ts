import { GIFEncoder } from 'gifenc';
import type { Credits } from '../../formats/pattern';
import type { Image } from '../../view/image';
import { COLOR } from '../../view/palette';
import type { Scene } from '../../view/scene';
import { type Framing, gapsOf, pixelsOf } from '../framing';
import { metadataOf } from './metadata';

/** Delays are in hundredths of a second, and browsers take a delay of one for ten. */
export const MAX_GIF_FPS = 50;
const MS_PER_TICK = 10;

/** Nothing is held over the world in a picture file, so that colour can stand for "as in the frame before". */
const UNCHANGED = COLOR.ghost;
const LEAVE_IN_PLACE = 1;

/** What comes before the first frame, but for the palette: the signature, the screen's size, and the order to loop. */
const HEADER_BYTES = 6 + 7 + 19;
const COMMENT_START = [0x21, 0xfe];
const MAX_BLOCK_BYTES = 255;

/** Encodes a GIF that loops for ever, a frame at a time. All frames have the colours of the first. */
export class GifWriter {
  readonly #encoder = GIFEncoder();
  readonly #framing: Framing;
  readonly #ticksPerFrame: number;
  readonly #credits: Credits;
  #frames = 0;
  #previous?: Scene;

  constructor(framing: Framing, fps: number, credits: Credits) {
    this.#framing = framing;
    this.#ticksPerFrame = 1000 / MS_PER_TICK / Math.min(fps, MAX_GIF_FPS);
    this.#credits = credits;
  }

  /** The next part of the file. */
  frame(scene: Scene): Uint8Array {
    const previous = this.#previous;
    this.#previous = scene;
    const changes = previous && this.#changesSince(previous, scene);
    const { pixels, width, height, colors } = changes ?? pixelsOf(scene, this.#framing);
    const colorDepth = Math.ceil(Math.log2(colors.length));
    this.#encoder.writeFrame(pixels, width, height, {
      palette: previous ? undefined : colors,
      colorDepth,
      delay: this.#nextDelayMs(),
      dispose: LEAVE_IN_PLACE,
      transparent: changes !== undefined,
      transparentIndex: UNCHANGED,
    });
    const bytes = this.#written();
    if (previous) return bytes;
    const frameStart = HEADER_BYTES + 3 * 2 ** colorDepth;
    return Buffer.concat([
      bytes.subarray(0, frameStart),
      ...commentOf(this.#credits),
      bytes.subarray(frameStart),
    ]);
  }

  /** The last part of the file. */
  end(): Uint8Array {
    this.#encoder.finish();
    return this.#written();
  }

  /** An image of just the dots that have changed, if that is likely to compress better than the whole frame. */
  #changesSince({ image: before }: Scene, scene: Scene): Image | undefined {
    const dots = scene.image.pixels.slice();
    let [changed, shown] = [0, 0];
    for (let dot = 0; dot < dots.length; dot++) {
      if (dots[dot] !== COLOR.none) shown++;
      if (dots[dot] === before.pixels[dot]) dots[dot] = UNCHANGED;
      else changed++;
    }
    // Gaps or lines between the cells would be drawn anew, and break up what is unchanged.
    const hasLines = this.#framing.isRuled || gapsOf(scene, this.#framing).gap > 0;
    if (changed > 0 && (changed >= shown || hasLines)) return undefined;
    const image = pixelsOf({ ...scene, image: { ...scene.image, pixels: dots } }, this.#framing);
    if (changed === 0) image.pixels.fill(UNCHANGED);
    return image;
  }

  /** The moment of each frame is rounded, and not its delay, so that the rate is right on average. */
  #nextDelayMs(): number {
    const tickOf = (frame: number) => Math.round(frame * this.#ticksPerFrame);
    this.#frames++;
    return MS_PER_TICK * (tickOf(this.#frames) - tickOf(this.#frames - 1));
  }

  #written(): Uint8Array {
    const bytes = this.#encoder.bytes();
    this.#encoder.stream.reset();
    return bytes;
  }
}

/** A comment is blocks of text, each behind its length, and then a length of 0. */
function commentOf(credits: Credits): Uint8Array[] {
  const lines = metadataOf(credits).map((entry) => entry.join(': '));
  const text = Buffer.from(lines.join('\n'));
  const blocks: Uint8Array[] = [];
  for (let start = 0; start < text.length; start += MAX_BLOCK_BYTES) {
    const block = text.subarray(start, start + MAX_BLOCK_BYTES);
    blocks.push(Uint8Array.of(block.length, ...block));
  }
  return blocks.length > 0 ? [Uint8Array.from(COMMENT_START), ...blocks, Uint8Array.of(0)] : [];
}
