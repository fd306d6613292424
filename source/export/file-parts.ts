// Keeps the making of a picture within the memory limit.
import { LifeError } from '../base/errors';
import type { Framing } from './framing';
import type { PictureRequest } from './request';

/** A dot has a state, an age and a colour. A pixel is held twice, as drawn and as it is encoded. */
const [BYTES_PER_DOT, BYTES_PER_PIXEL] = [3, 2];

/** What is left of the limit while a frame is drawn. At the default size a frame is small, and is not counted. */
function bytesForFile({ region, size }: Framing, { format, cellSize, memoryBytes }: PictureRequest): number {
  if (cellSize === undefined) return memoryBytes;
  const pixels = format === 'svg' ? 0 : size.width * size.height;
  return memoryBytes - BYTES_PER_DOT * region.width * region.height - BYTES_PER_PIXEL * pixels;
}

export function checkRoomToDraw(framing: Framing, request: PictureRequest): void {
  checkLeft(bytesForFile(framing, request));
}

function checkLeft(bytes: number): void {
  if (bytes < 0)
    throw new LifeError('The picture does not fit in the memory limit. Raise it with --memory MB.');
}

/** A file is put together in memory, so that nothing is left of one that is cancelled or refused. */
export class FileParts {
  readonly #parts: Uint8Array[] = [];
  #bytesLeft: number;

  constructor(framing: Framing, request: PictureRequest) {
    this.#bytesLeft = bytesForFile(framing, request);
    checkLeft(this.#bytesLeft);
  }

  add(part: Uint8Array): void {
    this.#parts.push(part);
    this.#bytesLeft -= part.length;
    checkLeft(this.#bytesLeft);
  }

  joined(): Uint8Array {
    return Buffer.concat(this.#parts);
  }
}
