// Keeps the making of a picture within the memory limit.
import { LifeError } from '../base/errors';
import type { Framing } from './framing';
import type { PictureRequest } from './picture';

/** A dot has a state, an age and a colour. A pixel is held twice, as drawn and as it is encoded. */
const [BYTES_PER_DOT, BYTES_PER_PIXEL] = [3, 2];

/** A file is put together in memory, so that nothing is left of one that is cancelled or refused. */
export class FileParts {
  readonly #parts: Uint8Array[] = [];
  #bytesLeft: number;

  /** Throws unless there is room to draw a frame. At the default size a frame is small, and is not counted. */
  constructor(
    { region, size }: Pick<Framing, 'region' | 'size'>,
    { format, cellSize, memoryBytes }: PictureRequest,
  ) {
    const pixels = format === 'svg' ? 0 : size.width * size.height;
    this.#bytesLeft = memoryBytes;
    if (cellSize) this.#take(BYTES_PER_DOT * region.width * region.height + BYTES_PER_PIXEL * pixels);
  }

  add(content: Uint8Array | string): void {
    const part = typeof content === 'string' ? Buffer.from(content) : content;
    this.#take(part.length);
    this.#parts.push(part);
  }

  joined(): Uint8Array {
    return Buffer.concat(this.#parts);
  }

  #take(bytes: number): void {
    this.#bytesLeft -= bytes;
    if (this.#bytesLeft < 0)
      throw new LifeError('The picture does not fit in the memory limit. Raise it with --memory MB.');
  }
}
