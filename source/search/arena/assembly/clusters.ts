// Proves that the world repeats, and splits it into clusters that never affect each other.
//
// Two bitmaps cover the arena in reading order, a bit a cell. PHASE is the generation that should come again, and
// ENVELOPE every cell that lives meanwhile. Both are blank between soups.
import { endTile, firstTile, step } from '../../../engine/tiles/assembly/index';
import {
  BITMAP_BYTES,
  CELLS,
  cellAt,
  ENVELOPE,
  isInArena,
  leftOf,
  MAX_CELLS,
  occupiedRows,
  PHASE,
  rowOf,
  SIDE,
  SPAN,
  STACK,
  topOf,
} from './arena';

/** A place is the number of a cell's bit in a bitmap. */
const WIDTH: i32 = SPAN * SIDE;

/** Cells up to this far apart have a neighbour in common. */
const REACH: i32 = 2;
const WINDOW: u32 = (1 << (2 * REACH + 1)) - 1;

function placeOf(tile: u32, y: i32): u32 {
  return (WIDTH / 2 + topOf(tile) + y) * WIDTH + WIDTH / 2 + leftOf(tile);
}

function clearBitmaps(): void {
  memory.fill(PHASE, 0, 2 * BITMAP_BYTES);
}

/** Adds the present cells to a bitmap, and returns how many they are, or -1 if any is outside the arena. */
function addTo(bitmap: u32): i32 {
  let population = 0;
  for (let tile = firstTile; tile < endTile; tile++) {
    for (let rows = occupiedRows(tile); rows !== 0; rows &= rows - 1) {
      if (!isInArena(tile)) return -1;
      const word = bitmap + placeOf(tile, ctz(rows)) / 8;
      const row = rowOf(tile, ctz(rows));
      store<u32>(word, load<u32>(word) | row);
      population += popcnt(row);
    }
  }
  return population;
}

function isWithinPhase(): bool {
  for (let tile = firstTile; tile < endTile; tile++) {
    for (let rows = occupiedRows(tile); rows !== 0; rows &= rows - 1) {
      if (rowOf(tile, ctz(rows)) & ~load<u32>(PHASE + placeOf(tile, ctz(rows)) / 8)) return false;
    }
  }
  return true;
}

/**
 * Steps until the world is as it is now, and returns that period. `listClusters` must follow.
 * Returns 0 after `longest` generations, and -1 as soon as a cell is outside the arena.
 */
export function findPeriod(longest: i32): i32 {
  const population = addTo(PHASE);
  let latest = population;
  for (let age = 1; age <= longest && latest >= 0; age++) {
    step(1, i32.MAX_VALUE);
    latest = addTo(ENVELOPE);
    if (latest === population && isWithinPhase()) return age;
  }
  clearBitmaps();
  return min(latest, 0);
}

/** Clears the bits of a bitmap that `mask` picks from a place on, and returns those that were set. */
function take(bitmap: u32, place: u32, mask: u32): u32 {
  const shift = place % 8;
  const bits = u32(load<u16>(bitmap + place / 8));
  store<u16>(bitmap + place / 8, bits & ~(mask << shift));
  return (bits >> shift) & mask;
}

/** Takes the cluster that holds a place out of both bitmaps, and lists its cells from `start`. Returns their end, or -1. */
function takeCluster(seed: u32, start: u32): i32 {
  let end = start;
  let pending: u32 = 1;
  store<u32>(STACK, seed);
  take(ENVELOPE, seed, 1);
  while (pending > 0) {
    if (max(end, pending) + SIDE > MAX_CELLS) return -1;
    const place = load<u32>(STACK + 4 * --pending);
    store<i32>(CELLS + 4 * end, cellAt(place % WIDTH, place / WIDTH));
    end += take(PHASE, place, 1);
    for (let dy = -REACH; dy <= REACH; dy++) {
      const first = place + dy * WIDTH - REACH;
      for (let bits = take(ENVELOPE, first, WINDOW); bits !== 0; bits &= bits - 1) {
        store<u32>(STACK + 4 * pending++, first + ctz(bits));
      }
    }
  }
  return end;
}

/**
 * Lists the clusters in CELLS, each as its population and then its cells, in no order. Returns the length of the
 * list, or -1 if it would be too long.
 *
 * A cluster is a part of the envelope whose cells are linked by steps of up to REACH. No cell ever has two clusters
 * in its neighbourhood, so each evolves as it would alone, and repeats when the world does.
 */
export function listClusters(): i32 {
  let length = 0;
  for (let tile = firstTile; tile < endTile; tile++) {
    for (let rows = occupiedRows(tile); rows !== 0; rows &= rows - 1) {
      const first = placeOf(tile, ctz(rows));
      for (let bits = load<u32>(PHASE + first / 8); bits !== 0; bits = load<u32>(PHASE + first / 8)) {
        const end = takeCluster(first + ctz(bits), length + 1);
        if (end < 0) {
          clearBitmaps();
          return -1;
        }
        store<i32>(CELLS + 4 * length, end - length - 1);
        length = end;
      }
    }
  }
  return length;
}
