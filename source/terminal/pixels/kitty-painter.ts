import { deleteKittyImage, END_KITTY_IMAGE, encodeKitty } from '../../view/encoders/kitty';
import { type Image, looksSame } from '../../view/image';
import { moveTo } from '../sequences';
import type { ImagePainter, PlacedImage } from './image-painter';

/** Sending to an id deletes its image at once, so two take turns: one is shown while the other arrives. */
const IDS = [1, 2];

/** Shows images by the kitty protocol. Text may come between the chunks of one, so it can span several updates. */
export class KittyPainter implements ImagePainter {
  isBehind = false;
  /** The image that was begun last, and its chunks that are still to be sent. */
  #image?: Image;
  #chunks: string[] = [];
  #ids = IDS;

  paint({ image, top }: PlacedImage, maxBytes: number): string {
    if (this.#chunks.length === 0) {
      this.isBehind = false;
      if (this.#image && looksSame(image, this.#image)) return '';
      this.#ids = this.#ids.toReversed();
      this.#chunks = encodeKitty(image, this.#ids[0]);
      this.#image = image;
    }
    let output = moveTo(0, top);
    do output += this.#chunks.shift();
    while (this.#chunks.length > 0 && output.length < maxBytes);
    this.isBehind = this.#chunks.length > 0 || image !== this.#image;
    return this.#chunks.length > 0 ? output : output + deleteKittyImage(this.#ids[1]);
  }

  remove(): string {
    if (!this.#image) return '';
    const output = (this.#chunks.length > 0 ? END_KITTY_IMAGE : '') + IDS.map(deleteKittyImage).join('');
    this.#image = undefined;
    this.#chunks = [];
    this.isBehind = false;
    return output;
  }
}
