// The tiles of the world, in a hash table by place. A tile is a square of cells, a byte each, and a header:
//
//     byte   0   column, row     its place, in tiles
//            8   cells           its cells, row by row; `emptyCells` if it has none of its own
//           12   next cells      the next generation while that is being made, or NONE if it is the same
//           16   chain           the next tile in its bucket, or in the free list
//           20   older           the next in the list of all tiles
//           24   population      or STALE if the cells have changed since they were counted
//           28   hash            of its place and its cells, unless STALE
//           32   awake mask of even generations
//          176   awake mask of odd ones
//
// An awake mask says which of the tile's cells may change in a generation:
//
//     byte   0   32 rows of 32 bits. Each bit stands for a square with a 32nd of the tile's side
//          128   the next tile that is awake in that generation, or NONE
//          132   whether this tile is in that list
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { release, reserve, top } from './memory';

export const NONE: usize = 0;

export const COLUMN: u32 = 0;
export const ROW: u32 = 4;
export const CELLS: u32 = 8;
const NEXT_CELLS: u32 = 12;
const CHAIN: u32 = 16;
export const OLDER: u32 = 20;
export const POPULATION: u32 = 24;
export const HASH: u32 = 28;
export const MASKS: u32 = 32;
export const TILE_BYTES: u32 = 320;

export const MASK_SIDE: i32 = 32;
export const NEXT_AWAKE: u32 = 128;
export const IS_AWAKE: u32 = 132;
export const MASK_BYTES: u32 = 144;

const STALE: i32 = -1;

/** An odd number whose products spread every bit of a key over their high bits. */
export const HASH_FACTOR: i64 = (i64(0x2545f491) << 32) + 0x4f6cdd1d;

/** A tile's side is 2^level cells, and at least MASK_SIDE. */
export let level: i32 = 0;
export let side: i32 = 0;
export let emptyCells: usize = NONE;
export let newestTile: usize = NONE;
export let tileCount: u32 = 0;

let buckets: usize = NONE;
let bucketMask: u32 = 0;
let heap: usize = NONE;
let freeTiles: usize = NONE;
let freeCells: usize = NONE;

/** To be called last of all that reserves memory, since tiles take the rest. `bucketCount` is a power of two. */
export function setUpTiles(tileLevel: i32, bucketCount: u32): void {
  level = tileLevel;
  side = 1 << level;
  emptyCells = reserve(side * side);
  buckets = reserve(bucketCount * 4);
  bucketMask = bucketCount - 1;
  heap = top;
}

export function removeAllTiles(): void {
  for (let tile = newestTile; tile !== NONE; tile = load<u32>(tile, OLDER))
    store<u32>(bucketOfTile(tile), NONE);
  newestTile = freeTiles = freeCells = NONE;
  tileCount = 0;
  release(heap);
}

function bucketOf(column: i32, row: i32): usize {
  return buckets + ((column + row * 40503) & bucketMask) * 4;
}

function bucketOfTile(tile: usize): usize {
  return bucketOf(load<i32>(tile, COLUMN), load<i32>(tile, ROW));
}

export function findTile(column: i32, row: i32): usize {
  let tile: usize = load<u32>(bucketOf(column, row));
  while (tile !== NONE && (load<i32>(tile, COLUMN) !== column || load<i32>(tile, ROW) !== row)) {
    tile = load<u32>(tile, CHAIN);
  }
  return tile;
}

/** The tile at a place, which is made if need be. */
export function tileAt(column: i32, row: i32): usize {
  let tile = findTile(column, row);
  if (tile !== NONE) return tile;
  tile = freeTiles !== NONE ? freeTiles : reserve(TILE_BYTES);
  if (freeTiles !== NONE) freeTiles = load<u32>(tile, CHAIN);
  memory.fill(tile, 0, TILE_BYTES);
  store<i32>(tile, column, COLUMN);
  store<i32>(tile, row, ROW);
  store<u32>(tile, emptyCells, CELLS);
  store<u32>(tile, load<u32>(bucketOf(column, row)), CHAIN);
  store<u32>(bucketOf(column, row), tile);
  store<u32>(tile, newestTile, OLDER);
  newestTile = tile;
  tileCount++;
  return tile;
}

/** The x of a tile's first column. */
export function leftOf(tile: usize): i64 {
  return i64(load<i32>(tile, COLUMN)) << level;
}

export function topOf(tile: usize): i64 {
  return i64(load<i32>(tile, ROW)) << level;
}

/** Where the present state of a cell can be read, whether or not its tile exists. */
export function addressOfCell(x: i64, y: i64): usize {
  const tile = findTile(i32(x >> level), i32(y >> level));
  const cells: usize = tile === NONE ? emptyCells : load<u32>(tile, CELLS);
  return cells + ((i32(y) & (side - 1)) << level) + (i32(x) & (side - 1));
}

function freeCellsAt(cells: usize): void {
  if (cells === emptyCells || cells === NONE) return;
  store<u32>(cells, freeCells);
  freeCells = cells;
}

/** The tile's next cells. At first they are rubbish. */
export function nextCellsOf(tile: usize): usize {
  let next: usize = load<u32>(tile, NEXT_CELLS);
  if (next !== NONE) return next;
  next = freeCells !== NONE ? freeCells : reserve(side * side);
  if (freeCells !== NONE) freeCells = load<u32>(next);
  store<u32>(tile, next, NEXT_CELLS);
  return next;
}

export function adoptNextCells(tile: usize): void {
  if (load<usize>(tile, NEXT_CELLS) === NONE) return;
  freeCellsAt(load<u32>(tile, CELLS));
  store<u32>(tile, load<u32>(tile, NEXT_CELLS), CELLS);
  store<u32>(tile, NONE, NEXT_CELLS);
  store<i32>(tile, STALE, POPULATION);
}

export function discardNextCells(tile: usize): void {
  freeCellsAt(load<u32>(tile, NEXT_CELLS));
  store<u32>(tile, NONE, NEXT_CELLS);
}

/** The tile's present cells, to be changed in place. It must have no next cells. */
export function writableCellsOf(tile: usize): usize {
  if (load<usize>(tile, CELLS) === emptyCells) {
    memory.fill(nextCellsOf(tile), 0, side * side);
    adoptNextCells(tile);
  }
  store<i32>(tile, STALE, POPULATION);
  return load<u32>(tile, CELLS);
}

/** Brings a tile's population and hash up to date. An empty tile's hash is 0. */
export function recount(tile: usize): void {
  if (load<i32>(tile, POPULATION) !== STALE) return;
  const cells: usize = load<u32>(tile, CELLS);
  let population = 0;
  let lanes = i32x4.splat(0);
  for (let at = cells; at < cells + side * side; at += VECTOR_BYTES) {
    const states = v128.load(at);
    population += popcnt(i8x16.bitmask(i8x16.ne(states, i8x16.splat(0))));
    lanes = i32x4.add(i32x4.mul(lanes, i32x4.splat(0x01000193)), states);
  }
  const mixed = i64x2.extract_lane(lanes, 0) * HASH_FACTOR + i64x2.extract_lane(lanes, 1);
  const place = (load<i32>(tile, COLUMN) + load<i32>(tile, ROW) * 40503) * 2 + 1;
  store<i32>(tile, population, POPULATION);
  store<i32>(tile, i32(mixed ^ (mixed >> 32)) * place, HASH);
}

/** Frees the tiles that are empty and asleep. */
export function sweep(): void {
  let tile = newestTile;
  newestTile = NONE;
  while (tile !== NONE) {
    const older = load<u32>(tile, OLDER);
    const isAwake = load<u32>(tile + MASKS, IS_AWAKE) | load<u32>(tile + MASKS + MASK_BYTES, IS_AWAKE);
    if (!isAwake) recount(tile);
    if (isAwake || load<i32>(tile, POPULATION) > 0) {
      store<u32>(tile, newestTile, OLDER);
      newestTile = tile;
    } else {
      freeTile(tile);
    }
    tile = older;
  }
}

function freeTile(tile: usize): void {
  let link = bucketOfTile(tile);
  while (load<usize>(link) !== tile) link = load<u32>(link) + CHAIN;
  store<u32>(link, load<u32>(tile, CHAIN));
  freeCellsAt(load<u32>(tile, CELLS));
  store<u32>(tile, freeTiles, CHAIN);
  freeTiles = tile;
  tileCount--;
}
