// How the kernels see a rule that is a lookup: a neighbourhood is three rows of three bytes, each row in one word.
import { CENTRE } from '../../rules/neighbourhood';
import type { LookupTransition } from '../../rules/transition';

type Rows = [top: number, middle: number, bottom: number];

export type NextStateByRows = (...rows: Rows) => number;

/** All ones in the bytes that the rule looks at. */
export function rowMasksOf({ neighbours }: LookupTransition): Rows {
  const maskOf = (row: number) => (row & 4 ? 0xff : 0) | (row & 2 ? 0xff00 : 0) | (row & 1 ? 0xff0000 : 0);
  return [maskOf(neighbours >> 6), maskOf((neighbours | CENTRE) >> 3), maskOf(neighbours)];
}

export function nextStateByRows({ next }: LookupTransition): NextStateByRows {
  const cells = new Uint8Array(9);
  return (top, middle, bottom) => {
    for (let x = 0; x < 3; x++) {
      cells[x] = top >> (8 * x);
      cells[3 + x] = middle >> (8 * x);
      cells[6 + x] = bottom >> (8 * x);
    }
    return next(cells);
  };
}
