// Which cells may change. Only a cell with a change within range is stepped, so a still region costs nothing.
import { height, OUTSIDE, placeWithin, runFrom, width } from './edges';
import {
  adoptNextCells,
  IS_AWAKE,
  level,
  MASK_BYTES,
  MASK_SIDE,
  MASKS,
  NEXT_AWAKE,
  NONE,
  side,
  tileAt,
} from './tiles';

export const MASK_LEVEL = 5;

/** The offsets within a tile of the awake masks of the present generation and of the next. */
export let present: u32 = MASKS;
export let upcoming: u32 = MASKS + MASK_BYTES;

/** The first tile in the list of those that are awake in the present generation. */
export let firstAwake: usize = NONE;
let firstUpcoming: usize = NONE;

/** How many tiles were awake in the last generation. */
export let steppedTiles: u32 = 0;

export function sleepAll(): void {
  firstAwake = firstUpcoming = NONE;
}

/** The address of one of a tile's awake masks, for adding to it. */
export function awakeMaskOf(tile: usize, which: u32): usize {
  const mask = tile + which;
  if (!load<u32>(mask, IS_AWAKE)) {
    store<u32>(mask, 1, IS_AWAKE);
    store<u32>(mask, which === present ? firstAwake : firstUpcoming, NEXT_AWAKE);
    if (which === present) firstAwake = tile;
    else firstUpcoming = tile;
  }
  return mask;
}

/** Wakes a box of cells in the present or the upcoming generation. It may reach over tiles and over the world's edges. */
export function wake(which: u32, x: i64, y: i64, columns: i32, rows: i32): void {
  for (let down = 0; down < rows; ) {
    const pieceY = placeWithin(y + down, height);
    const pieceRows = runFrom(y + down, height, rows - down);
    for (let across = 0; across < columns && pieceY !== OUTSIDE; ) {
      const pieceX = placeWithin(x + across, width);
      const pieceColumns = runFrom(x + across, width, columns - across);
      if (pieceX !== OUTSIDE) wakeInOneTile(which, pieceX, pieceY, pieceColumns, pieceRows);
      across += pieceColumns;
    }
    down += pieceRows;
  }
}

function bitFor(place: i64): i32 {
  return (i32(place) & (side - 1)) >> (level - MASK_LEVEL);
}

function wakeInOneTile(which: u32, x: i64, y: i64, columns: i32, rows: i32): void {
  const mask = awakeMaskOf(tileAt(i32(x >> level), i32(y >> level)), which);
  const bits = (u32.MAX_VALUE << bitFor(x)) & (u32.MAX_VALUE >> (MASK_SIDE - 1 - bitFor(x + columns - 1)));
  const last = mask + bitFor(y + rows - 1) * 4;
  for (let at = mask + bitFor(y) * 4; at <= last; at += 4) store<u32>(at, load<u32>(at) | bits);
}

/** A bit for each of 32 words that is not 0. */
export function rowsInUse(words: usize): u32 {
  let empty: u32 = 0;
  for (let row = 0; row < MASK_SIDE; row += 4) {
    empty |= i32x4.bitmask(i32x4.eq(v128.load(words + row * 4), i32x4.splat(0))) << row;
  }
  return ~empty;
}

/** The bits that are set in any of 32 words. */
export function columnsInUse(words: usize): u32 {
  let lanes = i32x4.splat(0);
  for (let row = 0; row < MASK_SIDE; row += 4) lanes = v128.or(lanes, v128.load(words + row * 4));
  const halves = i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1);
  return u32(halves) | u32(halves >> 32);
}

/** Makes the next generation the present one. */
export function finishGeneration(): void {
  steppedTiles = 0;
  for (let tile = firstAwake; tile !== NONE; steppedTiles++) {
    const mask = tile + present;
    adoptNextCells(tile);
    tile = load<u32>(mask, NEXT_AWAKE);
    for (let at = mask; at < mask + MASK_BYTES; at += 16) v128.store(at, i32x4.splat(0));
  }
  const spent = present;
  present = upcoming;
  upcoming = spent;
  firstAwake = firstUpcoming;
  firstUpcoming = NONE;
}
