// The arena is the square of the plane in which a soup is followed, and this is its memory, which never grows:
//
//     | the tiles' own memory | FRONTS | CELLS | STACK | PHASE bitmap | ENVELOPE bitmap |
//
// A cell in a list is the one number (y << 16) + x, so the order of the numbers is reading order.
import { buffer } from '../../../engine/tiles/assembly/index';
import { addressOf, COLUMN, FIRST_ROWS, ROW, TILE_BYTES } from '../../../engine/tiles/assembly/tile';

export const SIDE: i32 = 32;

/** The arena reaches this many tiles from the origin. */
const REACH: i32 = 32;
/** The arena is surveyed every 64 generations or sooner, and in that time no tile is made further outside it. */
const MARGIN: i32 = 4;
export const SPAN: i32 = 2 * (REACH + MARGIN);

/** That is more than SPAN x SPAN tiles with their flags, their index and the room that stepping asks for. */
export const TILE_CAPACITY: u32 = 6144;
export const MAX_CELLS: u32 = 1 << 16;
export const BITMAP_BYTES: u32 = (SPAN * SIDE * SPAN * SIDE) / 8;

export const FRONTS: u32 = TILE_CAPACITY * TILE_BYTES;
export const CELLS: u32 = FRONTS + 16;
export const STACK: u32 = CELLS + 4 * MAX_CELLS;
export const PHASE: u32 = STACK + 4 * MAX_CELLS;
export const ENVELOPE: u32 = PHASE + BITMAP_BYTES;
export const MEMORY_BYTES: u32 = ENVELOPE + BITMAP_BYTES;

export function cellAt(x: i32, y: i32): i32 {
  return (y << 16) + x;
}

export function leftOf(tile: u32): i32 {
  return load<i32>(addressOf(tile), COLUMN) * SIDE;
}

export function topOf(tile: u32): i32 {
  return load<i32>(addressOf(tile), ROW) * SIDE;
}

export function isInArena(tile: u32): bool {
  return max(abs(leftOf(tile)), abs(topOf(tile))) < REACH * SIDE;
}

/** The rows `index`, `index` + 8, + 16 and + 24 of a tile in the present generation. */
export function vectorOf(tile: u32, index: u32): v128 {
  return v128.load(addressOf(tile) + buffer + 16 * index, FIRST_ROWS);
}

export function rowOf(tile: u32, y: i32): u32 {
  return load<u32>(addressOf(tile) + buffer + 16 * (y & 7) + 4 * (y >> 3), FIRST_ROWS);
}

/** A bit for each row of a tile that holds cells. A tile that is not in use has none. */
export function occupiedRows(tile: u32): u32 {
  let rows = i32x4.splat(0);
  let bits = i32x4(1, 1 << 8, 1 << 16, 1 << 24);
  for (let index: u32 = 0; index < 8; index++) {
    rows = v128.or(rows, v128.andnot(bits, i32x4.eq(vectorOf(tile, index), i32x4.splat(0))));
    bits = i32x4.add(bits, bits);
  }
  const halves = v128.or(rows, i32x4.shuffle(rows, rows, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) | i32x4.extract_lane(halves, 1);
}
