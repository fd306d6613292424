// Each tile has a flag, a byte that is set if the tile must be stepped. There is an array of flags for this round and
// one for the next, and scanning one visits the tiles in address order. Tile 0's flag is never read.
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { addressOf, COLUMN, CORNER_LINKS, columnStep, ROW, rowStep, SIDE_LINKS } from './tile';
import { createTile, endTile, firstTile } from './tile-index';

/** A list of tiles is an array of their numbers. */
export const ENTRY_BYTES: u32 = 4;

/** Flags are read this many at a time. */
export const GROUP: u32 = 64;
/** `bitmask` reads the top bit of each byte. */
const AWAKE: u8 = 0xff;

/** The cells of a row that are near enough to a side to affect the next tile within a round. */
const WEST_CELLS: i32 = 0b11;
const EAST_CELLS: i32 = 0b11 << 30;
const ALL_CELLS: i32 = -1;

export function wake(flags: usize, tile: u32): void {
  store<u8>(flags + tile, AWAKE);
}

function wakeFour(flags: usize, tiles: v128): void {
  const places = i32x4.add(tiles, i32x4.splat(i32(flags)));
  store<u8>(i32x4.extract_lane(places, 0), AWAKE);
  store<u8>(i32x4.extract_lane(places, 1), AWAKE);
  store<u8>(i32x4.extract_lane(places, 2), AWAKE);
  store<u8>(i32x4.extract_lane(places, 3), AWAKE);
}

/** Clears a vector of flags, and returns a bit for each that was set. */
function takeVector(at: usize): u64 {
  const tiles = i8x16.bitmask(v128.load(at));
  v128.store(at, i8x16.splat(0));
  return u64(tiles);
}

function takeGroup(at: usize): u64 {
  const low = takeVector(at) | (takeVector(at + VECTOR_BYTES) << 16);
  const high = takeVector(at + 2 * VECTOR_BYTES) | (takeVector(at + 3 * VECTOR_BYTES) << 16);
  return low | (high << 32);
}

/** Clears the flags, and writes the tiles whose flags were set to a list. Returns its end. */
export function listAwake(flags: usize, list: usize): usize {
  let end = list;
  for (let first = firstTile - (firstTile % GROUP), last = endTile; first < last; first += GROUP) {
    for (let left = takeGroup(flags + first); left !== 0; left &= left - 1) {
      store<u32>(end, first + u32(ctz(left)));
      end += ENTRY_BYTES;
    }
  }
  return end;
}

/** All ones in each lane that is zero. */
function isZero(lanes: v128): v128 {
  return i32x4.eq(lanes, i32x4.splat(0));
}

/**
 * Wakes the neighbours that some cells of a tile can affect. They are given ORed: their first two vectors, their last
 * two, and all of them. Returns a bit for each direction in which a neighbour does not exist yet. Chaos defeats any
 * branch here, so each direction is a lane, in the order of the links:
 *
 *     sides      N  top           S  bottom           W  west of any row    E  east of any row
 *     corners    NW west of top   SE east of bottom   NE east of top        SW west of bottom
 */
export function wakeNeighbours(flags: usize, tile: u32, first: v128, last: v128, rows: v128): u32 {
  const ends = i32x4.shuffle(first, last, 0, 7, 0, 7);
  const halves = v128.or(rows, i32x4.shuffle(rows, rows, 2, 3, 0, 1));
  const anyRow = v128.or(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2));
  const sideRows = i32x4.shuffle(ends, anyRow, 0, 1, 6, 7);
  const blindSides = isZero(v128.and(sideRows, i32x4(ALL_CELLS, ALL_CELLS, WEST_CELLS, EAST_CELLS)));
  const blindCorners = isZero(v128.and(ends, i32x4(WEST_CELLS, EAST_CELLS, EAST_CELLS, WEST_CELLS)));

  const sides = v128.load(addressOf(tile), SIDE_LINKS);
  const corners = v128.load(addressOf(tile), CORNER_LINKS);
  wakeFour(flags, v128.andnot(sides, blindSides));
  wakeFour(flags, v128.andnot(corners, blindCorners));

  const missingSides = i32x4.bitmask(isZero(v128.or(sides, blindSides)));
  const missingCorners = i32x4.bitmask(isZero(v128.or(corners, blindCorners)));
  return missingSides | (missingCorners << 4);
}

export function createNeighbours(flags: usize, tile: u32, directions: u32): void {
  for (let left = directions; left !== 0; left &= left - 1) {
    const column = load<i32>(addressOf(tile), COLUMN) + columnStep(ctz(left));
    const row = load<i32>(addressOf(tile), ROW) + rowStep(ctz(left));
    wake(flags, createTile(column, row));
  }
}
