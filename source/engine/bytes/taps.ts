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
// diagonals; and a circle has a few for each row.

import type { Offset } from '../../rules/rule';
import type { CountTransition } from '../../rules/transition';

/** A count is the sum at each added offset, less that at each subtracted one. An offset may be listed twice. */
export interface Taps {
  /** The cells are summed along each of these in turn. */
  readonly directions: readonly Offset[];
  readonly added: readonly Offset[];
  readonly subtracted: readonly Offset[];
}

const DIRECTIONS: readonly Offset[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** Differences along all the directions reach no further than this beyond the shape. */
const MARGIN = 3;

/** Summing along a direction costs about as much as this many taps. */
const DIRECTION_COST = 3;

/** A shape after its differences along some directions, as a square of weights row by row. */
interface Differences {
  readonly weights: Int8Array;
  readonly directions: readonly Offset[];
  readonly cost: number;
}

/** The cheapest taps that count a cell and its neighbours. */
export function tapsOf({ weightAt }: CountTransition, range: number): Taps {
  const reach = range + MARGIN;
  const side = 2 * reach + 1;
  const centre = reach * side + reach;
  const cells = new Int8Array(side * side);
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) cells[centre + y * side + x] = weightAt(x, y);
  }
  cells[centre] = 1;

  const choices: Differences[] = [{ weights: cells, directions: [], cost: Infinity }];
  for (const direction of DIRECTIONS) {
    choices.push(...choices.map((choice) => differencesAlong(direction, choice, side)));
  }
  const { weights, directions } = choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));

  const added: Offset[] = [];
  const subtracted: Offset[] = [];
  weights.forEach((weight, at) => {
    for (let copies = Math.abs(weight); copies > 0; copies--) {
      (weight > 0 ? added : subtracted).push([(at % side) - reach, Math.floor(at / side) - reach]);
    }
  });
  return { directions, added, subtracted };
}

function differencesAlong(direction: Offset, before: Differences, side: number): Differences {
  const distance = direction[1] * side + direction[0];
  const weights = new Int8Array(before.weights.length);
  const directions = [...before.directions, direction];
  let cost = DIRECTION_COST * directions.length;
  for (let at = 0; at + distance < weights.length; at++) {
    weights[at] = before.weights[at] - before.weights[at + distance];
    cost += Math.abs(weights[at]);
  }
  return { weights, directions, cost };
}
