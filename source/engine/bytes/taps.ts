// Counting the live cells in a shape without visiting them all.
//
// Summing cells along a direction is undone by taking differences along it. So a count is the same if the cells are
// replaced by their running sums, and the shape by its differences. Those are 0 wherever the shape runs that way:
//
//     shape         across         and down
//                                  +1  .  . -1
//     1 1 1        -1 . . +1        .  .  .  .
//     1 1 1        -1 . . +1        .  .  .  .
//     1 1 1        -1 . . +1       -1  .  . +1
//
// What is left are the taps. A square has four, which is the summed-area table; a diamond has eight, along the
// diagonals; and a circle has a few for each row. Gaussian weights rise evenly, so differences taken twice leave nine.
//
// A tap may have any weight. Vectors of bytes cannot be multiplied, so it is taken once for each bit of that weight.

import { bitCount } from '../../base/integers';
import type { Offset } from '../../rules/rule';
import type { CountTransition } from '../../rules/transition';

/** The taps whose weights have one bit set. */
interface TapsOfBit {
  readonly added: Offset[];
  readonly subtracted: Offset[];
}

export interface Taps {
  /** The cells are summed along each of these in turn. */
  readonly directions: readonly Offset[];
  /** From the highest bit. For each, the count so far is doubled, and the sums at its offsets are added or subtracted. */
  readonly bits: readonly TapsOfBit[];
  /** The weight with which the count takes in the cell itself, since a shape with a hole would need more taps. */
  readonly ownWeight: number;
}

const ACROSS: Offset = [1, 0];
const DOWN: Offset = [0, 1];
const DIRECTIONS: readonly Offset[] = [ACROSS, DOWN, [1, 1], [-1, 1]];

/** Differences along all the directions reach no further than this beyond the shape. */
const MARGIN = 3;

/** Summing along a direction costs about as much as this many taps. */
const DIRECTION_COST = 3;

/** A shape after its differences along some directions, as a square of weights row by row. */
interface Differences {
  /** The largest weight is 2,601, in the middle of a Gaussian of range 50, and differences are at most 8 times that. */
  readonly weights: Int16Array;
  readonly directions: readonly Offset[];
  readonly cost: number;
}

/** The cheapest taps that count a cell and its neighbours. */
export function tapsOf({ weightAt }: CountTransition, range: number): Taps {
  const reach = range + MARGIN;
  const side = 2 * reach + 1;
  const centre = reach * side + reach;
  const cells = new Int16Array(side * side);
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) cells[centre + y * side + x] = weightAt(x, y);
  }
  cells[centre] ||= 1;

  const choices = [costed(cells, [])];
  for (const direction of DIRECTIONS) {
    choices.push(...choices.map((choice) => differencesAlong(direction, choice, side)));
  }
  if (cells[centre] > 1) {
    const twice = [ACROSS, ACROSS, DOWN, DOWN];
    choices.push(twice.reduce((choice, direction) => differencesAlong(direction, choice, side), choices[0]));
  }
  const { weights, directions } = choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));

  const bits: TapsOfBit[] = [];
  weights.forEach((weight, at) => {
    for (let bit = 0, rest = Math.abs(weight); rest > 0; bit++, rest >>= 1) {
      bits[bit] ??= { added: [], subtracted: [] };
      if (rest & 1)
        bits[bit][weight > 0 ? 'added' : 'subtracted'].push([
          (at % side) - reach,
          Math.floor(at / side) - reach,
        ]);
    }
  });
  return { directions, bits: bits.reverse(), ownWeight: cells[centre] };
}

function differencesAlong(direction: Offset, before: Differences, side: number): Differences {
  const distance = direction[1] * side + direction[0];
  const weights = new Int16Array(before.weights.length);
  for (let at = 0; at + distance < weights.length; at++) {
    weights[at] = before.weights[at] - before.weights[at + distance];
  }
  return costed(weights, [...before.directions, direction]);
}

function costed(weights: Int16Array, directions: readonly Offset[]): Differences {
  let cost = DIRECTION_COST * directions.length;
  for (let at = 0; at < weights.length; at++) if (weights[at] !== 0) cost += bitCount(Math.abs(weights[at]));
  return { weights, directions, cost };
}
