// Which tiles exist, and where: a hash table from place to tile, and a free list.
import {
  addressOf,
  CHAIN,
  COLUMN,
  columnStep,
  DIRECTIONS,
  IN_USE,
  NOWHERE,
  neighbour,
  ROW,
  rowStep,
  setNeighbour,
  TILE_BYTES,
} from './tile';

let buckets: usize = 0;
let bucketMask: u32 = 0;
let freeList: u32 = NOWHERE;

/** How many records a tile takes. */
export let bitPlanes: u32 = 1;

/** Must be followed by `resetIndex`. */
export function setBitPlanes(count: u32): void {
  bitPlanes = count;
}

/** Tiles are numbered from `firstTile` up to `endTile`, some of them free. */
export let firstTile: u32 = 0;
export let endTile: u32 = 0;
export let tileCount: u32 = 0;

/** Starts with no tiles, and a table of `bucketCount` buckets, a power of two, at `start`. The tiles follow it. */
export function resetIndex(start: usize, bucketCount: u32): void {
  for (let tile = firstTile; tile < endTile; tile++) {
    store<u32>(bucketOf(load<i32>(addressOf(tile), COLUMN), load<i32>(addressOf(tile), ROW)), NOWHERE);
  }
  buckets = start;
  bucketMask = bucketCount - 1;
  freeList = NOWHERE;
  firstTile = u32(start + bucketCount * 4) / TILE_BYTES + 1;
  endTile = firstTile;
  tileCount = 0;
}

function bucketOf(column: i32, row: i32): usize {
  return buckets + ((column + row * 1021) & bucketMask) * 4;
}

export function findTile(column: i32, row: i32): u32 {
  let tile = load<u32>(bucketOf(column, row));
  while (tile !== NOWHERE) {
    const address = addressOf(tile);
    if (load<i32>(address, COLUMN) === column && load<i32>(address, ROW) === row) break;
    tile = load<u32>(address, CHAIN);
  }
  return tile;
}

/** How many more tiles the memory has room for. */
export function room(): u32 {
  return (u32((u64(memory.size()) << 16) / TILE_BYTES) - firstTile) / bitPlanes - tileCount;
}

/** Makes a dead tile and links it to its neighbours. There must be room. */
export function createTile(column: i32, row: i32): u32 {
  const tile = freeList !== NOWHERE ? freeList : endTile;
  const address = addressOf(tile);
  if (freeList !== NOWHERE) {
    // A freed tile is dead already.
    freeList = load<u32>(address, CHAIN);
  } else {
    memory.fill(address, 0, bitPlanes * TILE_BYTES);
    endTile += bitPlanes;
  }
  store<i32>(address, column, COLUMN);
  store<i32>(address, row, ROW);
  store<u32>(address, 1, IN_USE);
  store<u32>(address, load<u32>(bucketOf(column, row)), CHAIN);
  store<u32>(bucketOf(column, row), tile);
  for (let direction: u32 = 0; direction < DIRECTIONS; direction++) {
    const other = findTile(column + columnStep(direction), row + rowStep(direction));
    setNeighbour(tile, direction, other);
    if (other !== NOWHERE) setNeighbour(other, direction ^ 1, tile);
  }
  tileCount++;
  return tile;
}

export function freeTile(tile: u32): void {
  const address = addressOf(tile);
  for (let direction: u32 = 0; direction < DIRECTIONS; direction++) {
    setNeighbour(neighbour(tile, direction), direction ^ 1, NOWHERE);
  }
  let link = bucketOf(load<i32>(address, COLUMN), load<i32>(address, ROW));
  while (load<u32>(link) !== tile) link = addressOf(load<u32>(link)) + CHAIN;
  store<u32>(link, load<u32>(address, CHAIN));
  store<u32>(address, 0, IN_USE);
  store<u32>(address, freeList, CHAIN);
  freeList = tile;
  tileCount--;
}
