// The limits on a pattern file. Whatever is saved must open again.

import { LifeError } from '../base/errors';
import type { SizeLimit } from '../base/file-bytes';
import type { Point } from '../base/geometry';
import { MAX_CELLS_BYTES, MAX_FILE_BYTES, MEBIBYTE } from '../base/limits';
import { dimensions } from '../base/numerals';
import { during, type Task } from '../base/task';
import type { Board } from '../cells/board';

/** A pattern would pass a limit if it were written in some format. */
export class TooLargeError extends LifeError {}

export function fileLimit(maxBytes: number): string {
  return `the limit of ${maxBytes / MEBIBYTE} MiB${maxBytes === MAX_FILE_BYTES ? ' for a pattern file' : ''}`;
}

export const PATTERN_LIMIT: SizeLimit = { bytes: MAX_FILE_BYTES, subject: 'a pattern file' };

export const LONGEST_LISTED_SIDE = 2n ** 52n;
/** Less some for each bit plane's empty node, and for the roots that a reader outgrows. */
export const ROOM_FOR_CELLS = MAX_CELLS_BYTES - 2 ** 15;

export function tooManyCellsFor(format: string): TooLargeError {
  return new TooLargeError(
    `As ${format} the pattern would pass the limit of ${MAX_CELLS_BYTES / MEBIBYTE} MiB of cells.`,
  );
}

/**
 * Refuses a board that could not be read back from a list whose places count from `origin`. `Cells` stores parts that
 * are alike once, and so can hold far more than a reader of such a list has room for.
 */
export function* checkListable(board: Board, origin: Point, format: string): Task<void> {
  const box = board.bounds();
  if (box && (box.width > LONGEST_LISTED_SIDE || box.height > LONGEST_LISTED_SIDE)) {
    throw new TooLargeError(
      `The pattern is ${dimensions(box)}, and the limit for ${format} is 2^52 cells a side.`,
    );
  }
  // The exact figure is slow to find, so it is asked for only in a close case.
  const rough = yield* during(0, 0.1, unsharedBytes(board));
  if (4 * rough <= ROOM_FOR_CELLS) return;
  const isHopeless = rough > 4 * ROOM_FOR_CELLS;
  if (isHopeless || (yield* during(0.1, 1, unsharedBytes(board, origin))) > ROOM_FOR_CELLS)
    throw tooManyCellsFor(format);
}

function* unsharedBytes({ bitPlanes }: Board, origin?: Point): Task<number> {
  let bytes = 0;
  for (const [bit, bitPlane] of bitPlanes.entries()) {
    bytes += yield* during(
      bit / bitPlanes.length,
      (bit + 1) / bitPlanes.length,
      bitPlane.unsharedBytes(origin),
    );
  }
  return bytes;
}
