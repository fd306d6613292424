// Generations at even steps: the rows of a plot, the grids of a sheet and the frames of a GIF.
import { LifeError } from '../base/errors';
import { dividedUp, min } from '../base/integers';
import { shortened, withCommas } from '../base/numerals';

/** Both ends are included, so the last step may be a short one. */
export interface Series {
  readonly first: bigint;
  readonly last: bigint;
  readonly step: bigint;
}

/** How many generations there are. Past the limit it refuses, in words such as "The plot would have 5 rows". */
export function checkCount(
  { first, last, step }: Series,
  limit: number,
  whole: string,
  parts: string,
): number {
  const count = dividedUp(last - first, step) + 1n;
  if (count <= limit) return Number(count);
  throw new LifeError(
    `The ${whole} would have ${shortened(count)} ${parts}, and the limit is ${withCommas(limit)}. ` +
      `Try a nearer --to, or --step ${dividedUp(last - first, BigInt(limit - 1))} or more.`,
  );
}

export function generationIn({ first, last, step }: Series, index: number): bigint {
  return min(first + BigInt(index) * step, last);
}
