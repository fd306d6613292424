// Parts that together prevent a birth need not all be there to do so. Such a group may divide into sets that each
// stand alone, as these do into the upper right block and the rest:
//
//     . x x . x x .
//     . x x . x x .
//     . . . . . . .
//     x . x x x . x
//     x x . x . x x
import { isPauseDue, type Task } from '../../base/task';
import type { Contact } from './stepper';

/** A dead cell with three or more parts round it, at some generation. */
export interface SharedCell {
  readonly parts: Contact;
  /** The part that gives birth there, if any does while they are together. */
  readonly parent?: number;
}

/** By the four colour theorem, a group that divides at all divides into no more sets than this. */
const MAX_SETS = 4;

/** A search that has put this many parts into sets, one after another, leaves the group whole. */
const MAX_TRIES = 200_000;

/** Divides a group of parts into sets that each evolve alone as they do in the group, and each of those again. */
export function* standingSets(
  parts: readonly number[],
  shared: readonly SharedCell[],
  outcomes: Uint8Array,
): Task<number[][]> {
  for (let count = 2; count <= Math.min(MAX_SETS, parts.length); count++) {
    const sets = yield* divideInto(count, parts, shared, outcomes);
    if (!sets) continue;
    const divided: number[][] = [];
    for (const set of sets) divided.push(...(yield* standingSets(set, shared, outcomes)));
    return divided;
  }
  return [[...parts]];
}

/** Backtracks over the set of each part in turn. A shared cell is checked once all its parts have sets. */
function* divideInto(
  count: number,
  parts: readonly number[],
  shared: readonly SharedCell[],
  outcomes: Uint8Array,
): Task<number[][] | undefined> {
  const places = new Map(parts.map((part, place) => [part, place]));
  const checksAt = parts.map((): SharedCell[] => []);
  for (const cell of shared) {
    checksAt[Math.max(...[...cell.parts.keys()].map((part) => places.get(part) ?? -1))]?.push(cell);
  }
  const setAt = new Int8Array(parts.length).fill(-1);
  const setOf = (part = -1) => setAt[places.get(part) ?? -1];
  const holds = (cell: SharedCell) => {
    const neighbourhoods = new Array<number>(count).fill(0);
    for (const [part, bits] of cell.parts) if (places.has(part)) neighbourhoods[setOf(part)] |= bits;
    return neighbourhoods.every((bits, set) => outcomes[bits] === Number(setOf(cell.parent) === set));
  };

  // Sets are opened in order, so that no division is tried again under other numbers.
  const opened = new Int8Array(parts.length + 1);
  for (let place = 0, tries = 0; place >= 0 && tries < MAX_TRIES; tries++) {
    if (isPauseDue(tries)) yield;
    if (++setAt[place] > Math.min(opened[place], count - 1)) {
      setAt[place--] = -1;
    } else if (checksAt[place].every(holds)) {
      opened[place + 1] = Math.max(opened[place], setAt[place] + 1);
      if (place + 1 < parts.length) place++;
      else if (opened[place + 1] === count)
        return Array.from({ length: count }, (_, set) => parts.filter((part) => setOf(part) === set));
    }
  }
  return undefined;
}
