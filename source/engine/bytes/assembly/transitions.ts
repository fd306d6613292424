// Steps a tile of 32x32 cells by a rule file, one cell at a time. If the cache lacks any of its neighbourhoods, the
// tile is stepped again once the host has filled those in.
//
// The window has the tile's cell (0, 0) at (1, 1). Of the cells round the tile, it has only those that are needed.
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { awakeMaskOf, present, upcoming, wake } from './awake';
import { makeRoomInCache, missCount, nextState } from './cache';
import { height, sideWithin, width } from './edges';
import { reserve } from './memory';
import { CELLS, discardNextCells, leftOf, MASK_SIDE, NONE, nextCellsOf, topOf } from './tiles';
import { fillWindow, window } from './window';

const SIDE = MASK_SIDE;
/** The window's stride, as the host sets it for tiles of this side. */
const STRIDE = 2 * SIDE;

/** The work of opening a tile, and of the host's finding a next state, with the stepping of one cell as 1. */
const TILE_WORK = 60;
const MISS_WORK = 600;

/** The bytes of a neighbourhood's first two rows, and of its third, that the rule looks at. */
let upperMask: u64 = 0;
let bottomMask: u32 = 0;
/** All ones if the rule never changes a cell in state 0, and otherwise 0. */
let skippedIfEmpty: u32 = 0;

/** With at most four states, a byte for every neighbourhood spares the hashing: its next state plus KNOWN, or 0. */
let directTable: usize = NONE;
const KNOWN: u32 = 0x80;

/** A bit for each cell to step, and then for each that changed, as 32 rows with an empty one above and below. */
let marks: usize = NONE;

/** The tile's top-left cell, and its last column and row that lie inside the world. */
let tileX: i64 = 0;
let tileY: i64 = 0;
let lastColumn: i32 = 0;
let lastRow: i32 = 0;

export function setUpTransitions(topRow: u32, middleRow: u32, bottomRow: u32, keepsEmptyCells: bool): void {
  marks = reserve((SIDE + 2) * 4) + 4;
  upperMask = u64(topRow) | (u64(middleRow) << 32);
  bottomMask = bottomRow;
  skippedIfEmpty = keepsEmptyCells ? u32.MAX_VALUE : 0;
}

export function setUpDirectTable(): void {
  directTable = reserve(1 << 18);
}

/** Steps a tile, and returns the work done. It is finished unless there are misses. */
export function stepByTransitions(tile: usize): i32 {
  tileX = leftOf(tile);
  tileY = topOf(tile);
  lastColumn = sideWithin(tileX, width) - 1;
  lastRow = sideWithin(tileY, height) - 1;
  makeRoomInCache();
  const next = nextCellsOf(tile);
  copyAndMark(load<u32>(tile, CELLS), next, tile + present);
  forEachMarkedSide(false);
  if (directTable === NONE || !stepDirectly(next)) stepByCache(next);
  const stepped = markChanges(load<u32>(tile, CELLS), next);
  if (missCount > 0 || !wakeRoundChanges(tile)) discardNextCells(tile);
  return TILE_WORK + stepped + missCount * MISS_WORK;
}

/** Copies a row to two places, and returns a bit for each of its cells that is in state 0. */
function copyRow(from: usize, to: usize, alsoTo: usize): u32 {
  const west = v128.load(from);
  const east = v128.load(from, VECTOR_BYTES);
  v128.store(to, west);
  v128.store(to, east, VECTOR_BYTES);
  v128.store(alsoTo, west);
  v128.store(alsoTo, east, VECTOR_BYTES);
  return (
    i8x16.bitmask(i8x16.eq(west, i8x16.splat(0))) | (i8x16.bitmask(i8x16.eq(east, i8x16.splat(0))) << 16)
  );
}

/** Copies the tile's cells to the window and to `next`, and marks the awake ones that could change. */
function copyAndMark(cells: usize, next: usize, mask: usize): void {
  const corner = window + STRIDE + 1;
  const rows = marks;
  for (let y = 0; y < SIDE; y += 2) {
    const from = cells + y * SIDE;
    const to = next + y * SIDE;
    const inWindow = corner + y * STRIDE;
    store<u32>(rows + y * 4, copyRow(from, to, inWindow));
    store<u32>(rows + y * 4, copyRow(from + SIDE, to + SIDE, inWindow + STRIDE), 4);
  }
  const inside = i32x4.splat(u32.MAX_VALUE >> (SIDE - 1 - lastColumn));
  const skipsEmpty = i32x4.splat(skippedIfEmpty);
  for (let at = 0; at < SIDE * 4; at += VECTOR_BYTES) {
    const skipped = v128.and(v128.load(rows + at), skipsEmpty);
    v128.store(rows + at, v128.andnot(v128.and(v128.load(mask + at), inside), skipped));
  }
  if (lastRow < SIDE - 1) store<u32>(rows + (lastRow + 1) * 4, 0);
}

/** The place in the window of the corner of a cell's neighbourhood. Cells count from the start of row `y`. */
function cornerOf(y: i32, cell: u32): usize {
  return y * STRIDE + cell + (cell & SIDE);
}

/** A neighbourhood of states below 4, as 18 bits. */
function directIndex(corner: usize, upper: u64, lower: u32): u32 {
  const columns =
    (load<u32>(corner) & u32(upper)) |
    ((load<u32>(corner, STRIDE) & u32(upper >> 32)) << 2) |
    ((load<u32>(corner, 2 * STRIDE) & lower) << 4);
  return (columns & 0x3f) | ((columns >> 2) & 0xfc0) | ((columns >> 4) & 0x3f000);
}

/** Steps the marked cells by the direct table, and says whether that knew them all. */
function stepDirectly(next: usize): bool {
  const table = directTable;
  const cells = window;
  const upper = upperMask;
  const lower = bottomMask;
  let known = KNOWN;
  for (let y = 0; y < SIDE; y += 2) {
    for (let todo = load<u64>(marks + y * 4); todo !== 0; todo &= todo - 1) {
      const cell = u32(ctz(todo));
      const entry = u32(load<u8>(table + directIndex(cells + cornerOf(y, cell), upper, lower)));
      store<u8>(next + y * SIDE + cell, entry - KNOWN);
      known &= entry;
    }
  }
  return known !== 0;
}

/** Steps the marked cells by the cache, and copies what that knows to the direct table, if there is one. */
function stepByCache(next: usize): void {
  for (let y = 0; y < SIDE; y += 2) {
    for (let todo = load<u64>(marks + y * 4); todo !== 0; todo &= todo - 1) {
      const cell = u32(ctz(todo));
      const at = window + cornerOf(y, cell);
      const upperRows = (u64(load<u32>(at)) | (u64(load<u32>(at, STRIDE)) << 32)) & upperMask;
      const state = nextState(upperRows, load<u32>(at, 2 * STRIDE) & bottomMask);
      store<u8>(next + y * SIDE + cell, state);
      if (directTable !== NONE && missCount === 0) {
        store<u8>(directTable + directIndex(at, upperMask, bottomMask), state + KNOWN);
      }
    }
  }
}

function sameCells(a: usize, b: usize): u64 {
  const west = i8x16.bitmask(i8x16.eq(v128.load(a), v128.load(b)));
  return u32(west | (i8x16.bitmask(i8x16.eq(v128.load(a, VECTOR_BYTES), v128.load(b, VECTOR_BYTES))) << 16));
}

/** Marks just the cells that changed, and returns how many were marked before. */
function markChanges(cells: usize, next: usize): i32 {
  const rows = marks;
  let stepped = 0;
  for (let y = 0; y < SIDE; y += 2) {
    const before = cells + y * SIDE;
    const after = next + y * SIDE;
    stepped += i32(popcnt(load<u64>(rows + y * 4)));
    store<u64>(rows + y * 4, ~(sameCells(before, after) | (sameCells(before + SIDE, after + SIDE) << 32)));
  }
  return stepped;
}

/** Wakes the cells round each marked one in the upcoming generation, and says whether there were any. */
function wakeRoundChanges(tile: usize): bool {
  let any = i32x4.splat(0);
  for (let y = 0; y < SIDE; y += 4) any = v128.or(any, v128.load(marks + y * 4));
  if (!v128.any_true(any)) return false;
  const mask = awakeMaskOf(tile, upcoming);
  for (let y = 0; y < SIDE; y += 4) {
    const at = marks + y * 4;
    const near = v128.or(v128.or(v128.load(at - 4), v128.load(at)), v128.load(at + 4));
    const spread = v128.or(v128.or(i32x4.shl(near, 1), i32x4.shr_u(near, 1)), near);
    v128.store(mask + y * 4, v128.or(v128.load(mask + y * 4), spread));
  }
  forEachMarkedSide(true);
  return true;
}

function marksInColumn(x: i32): u32 {
  let rows: u32 = 0;
  for (let y = 0; y < SIDE; y += 4)
    rows |= i32x4.bitmask(i32x4.shl(v128.load(marks + y * 4), SIDE - 1 - x)) << y;
  return rows;
}

/** Wakes, or else copies to the window, the cells just outside the tile that touch marked ones. */
function forEachMarkedSide(isWaking: bool): void {
  const north = load<u32>(marks);
  const south = load<u32>(marks + lastRow * 4);
  const west = marksInColumn(0);
  const east = marksInColumn(lastColumn);
  if (north !== 0) visitBox(isWaking, ctz(north) - 1, -1, spanRound(north), 1);
  if (south !== 0) visitBox(isWaking, ctz(south) - 1, lastRow + 1, spanRound(south), 1);
  if (west !== 0) visitBox(isWaking, -1, ctz(west) - 1, 1, spanRound(west));
  if (east !== 0) visitBox(isWaking, lastColumn + 1, ctz(east) - 1, 1, spanRound(east));
}

/** The length from the first of these cells to the last, with one more at each end. */
function spanRound(cells: u32): i32 {
  return SIDE - clz(cells) - ctz(cells) + 2;
}

function visitBox(isWaking: bool, x: i32, y: i32, columns: i32, rows: i32): void {
  if (isWaking) wake(upcoming, tileX + x, tileY + y, columns, rows);
  else fillWindow(window + (y + 1) * STRIDE + x + 1, tileX + x, tileY + y, columns, rows);
}
