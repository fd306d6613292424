import { LifeError } from './errors';
import { dimensions, withCommas } from './numerals';

export const MEBIBYTE = 2 ** 20;

/** The longest side of a bounded world, of a soup, and of anything written out cell by cell. */
export const MAX_SIDE = 32_768;

export const MAX_GENERATION = 10n ** 100n;

/** How many generations ahead a verdict is looked for, unless --to says. */
export const DEFAULT_LOOKAHEAD = 100_000n;

/** The deepest quadtree that a file may hold. */
export const MAX_LEVEL = 512;

/** The most that a pattern file may hold, after unzipping. */
export const MAX_FILE_BYTES = 128 * MEBIBYTE;

/** The most that the cells of one pattern may take while they are read or listed block by block. */
export const MAX_CELLS_BYTES = 256 * MEBIBYTE;

/** The cap on the engine and the history together, unless the user sets another. */
export const DEFAULT_MEMORY_BYTES = 1024 * MEBIBYTE;

/** Refuses a world, a soup or a picture that is too large to hold cell by cell. */
export function checkSides(size: { width: number | bigint; height: number | bigint }, what: string): void {
  if (size.width <= MAX_SIDE && size.height <= MAX_SIDE) return;
  throw new LifeError(
    `${what} is ${dimensions(size)}, and the limit is ${withCommas(MAX_SIDE)} cells a side.`,
  );
}
