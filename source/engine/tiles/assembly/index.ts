// Sleeping tiles. A round steps the same tiles for two generations. Each step overwrites the generation before last,
// and the second notes what differs. If nothing within two cells of a tile differs from two generations ago, its next
// two generations are in its buffers already, and it sleeps through the next round. So still lifes and blinkers cost
// nothing.
//
//     memory    | tile 0 | jobs | rows to paint | two arrays of flags | list of awake tiles | hash table | tiles ...
import { areEqual, VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { createNeighbours, ENTRY_BYTES, GROUP, listAwake, wake, wakeNeighbours } from './awake';
import { BATCH_TILES, JOBS_END, stepBatch } from './batch';
import {
  addressOf,
  BUFFER_BYTES,
  DIRECTIONS,
  FIRST_ROWS,
  HALO_BELOW,
  IN_USE,
  LAST_ROWS,
  NOWHERE,
  neighbour,
  shareRows,
  TILE_BYTES,
} from './tile';
import {
  bitPlanes,
  createTile,
  endTile,
  findTile,
  firstTile,
  freeTile,
  resetIndex,
  room,
  tileCount,
} from './tile-index';

export { bottom, findBounds, left, population, right, top } from './measure';
export { COLUMN, FIRST_ROWS, IN_USE, ROW, TILE_BYTES } from './tile';
export { endTile, findTile, firstTile, setBitPlanes, tileCount } from './tile-index';

/** The 32 rows that `paint` applies, from top to bottom. */
export const PAINT_ROWS: u32 = JOBS_END;
const FLAGS: u32 = PAINT_ROWS + 128;
/** What each tile number takes in the two arrays of flags and the list. */
export const BYTES_PER_NUMBER: u32 = 2 + ENTRY_BYTES;

/** Stepping stops short of a batch unless every tile in it could make all its neighbours. */
export const ROOM_TO_STEP: u32 = BATCH_TILES * DIRECTIONS;

/** A change travels a cell a generation, so this is also the width of the margins that `wakeNeighbours` looks at. */
const ROUND_GENERATIONS: u32 = 2;

/** The offset within each tile of the current generation's buffer. */
export let buffer: u32 = 0;
/** How many tiles the last whole generation stepped. */
export let awakeCount: u32 = 0;

let awake: usize = 0;
let nextAwake: usize = 0;
/** The tiles that this round steps. */
let list: usize = 0;
let listEnd: usize = 0;
/** The next entry of the list to step, or 0 between generations. */
let cursor: usize = 0;
/** The generations of this round that are not finished, or 0 between rounds. */
let leftInRound: u32 = 0;
/** An edited buffer does not follow from the other, so the two rounds after an edit are one generation each. */
let shortRoundsLeft: u32 = 0;
let sweepAt: u32 = 0;

/** Empties the plane. Tile numbers will stay below `capacity`, a multiple of GROUP. */
export function reset(capacity: u32, bucketCount: u32): void {
  memory.fill(awake + firstTile, 0, endTile - firstTile);
  memory.fill(nextAwake + firstTile, 0, endTile - firstTile);
  awake = FLAGS;
  nextAwake = awake + capacity;
  list = nextAwake + capacity;
  resetIndex(FLAGS + capacity * BYTES_PER_NUMBER, bucketCount);
  cursor = 0;
  leftInRound = 0;
  sweepAt = 0;
}

/** Says whether the present generation is odd. The plane must be empty. */
export function setParity(isOdd: bool): void {
  buffer = isOdd ? BUFFER_BYTES : 0;
}

/** Whether a tile is dead in both buffers, halos included. */
function isDead(tile: u32): bool {
  for (let bitPlane: u32 = 0; bitPlane < bitPlanes; bitPlane++) {
    if (!areEqual(addressOf(tile + bitPlane), addressOf(NOWHERE), 2 * BUFFER_BYTES)) return false;
  }
  return true;
}

/** Frees the tiles that sleep and are dead. */
function sweep(): void {
  for (let tile = firstTile; tile < endTile; tile += bitPlanes) {
    const isAwake = (load<u8>(awake + tile) | load<u8>(nextAwake + tile)) !== 0;
    const isInUse = load<u32>(addressOf(tile), IN_USE) !== 0;
    if (isInUse && !isAwake && isDead(tile)) freeTile(tile);
  }
  sweepAt = tileCount + tileCount / 4 + GROUP;
}

function startRound(): void {
  listEnd = listAwake(awake, list);
  leftInRound = shortRoundsLeft > 0 ? 1 : ROUND_GENERATIONS;
}

function finishRound(): void {
  const spent = awake;
  awake = nextAwake;
  nextAwake = spent;
  if (shortRoundsLeft > 0) shortRoundsLeft--;
  if (tileCount > sweepAt) sweep();
}

/** Leaves the rest of a round to two short ones. A generation that is partly stepped will be stepped again. */
function abandonRound(): void {
  for (let at = list; at < listEnd; at += ENTRY_BYTES) keepAwake(load<u32>(at));
  cursor = 0;
  leftInRound = 0;
}

function finishGeneration(): void {
  buffer = BUFFER_BYTES - buffer;
  cursor = 0;
  awakeCount = u32(listEnd - list) / ENTRY_BYTES;
  if (--leftInRound === 0) finishRound();
}

export function hasRoom(): bool {
  return room() >= ROOM_TO_STEP;
}

/** Steps up to `generations`, stopping even in the middle of one after `work` tiles or for lack of room. */
export function step(generations: u32, work: i32): u32 {
  let done: u32 = 0;
  let workLeft = work;
  while (done < generations && workLeft > 0 && hasRoom()) {
    if (leftInRound === 0) startRound();
    const start = cursor || list;
    cursor = min(start + BATCH_TILES * ENTRY_BYTES, listEnd);
    if (start < cursor) stepBatch(start, cursor, buffer, leftInRound === 1, nextAwake);
    workLeft -= u32(cursor - start) / ENTRY_BYTES + 1;
    if (cursor === listEnd) {
      finishGeneration();
      done++;
    }
  }
  return done;
}

/** Makes the tile at a place and all those round it, so that painting it will need no room. */
export function surround(column: i32, row: i32): void {
  const tile = findTile(column, row) || createTile(column, row);
  for (let direction: u32 = 0; direction < DIRECTIONS; direction++) {
    if (neighbour(tile, direction) === NOWHERE) createNeighbours(awake, tile, 1 << direction);
  }
}

/** Sets or clears the cells of PAINT_ROWS in the tile at a place, which is made if need be. */
export function paint(column: i32, row: i32, alive: bool): void {
  paintBitPlane(column, row, 0, alive);
}

export function paintBitPlane(column: i32, row: i32, bitPlane: u32, alive: bool): void {
  if (leftInRound > 0) abandonRound();
  shortRoundsLeft = 2;
  const tile = findTile(column, row) || createTile(column, row);
  const own = addressOf(tile + bitPlane) + buffer;
  let rows = i32x4.splat(0);
  for (let at = FIRST_ROWS, y = PAINT_ROWS; at < HALO_BELOW; at += VECTOR_BYTES, y += 4) {
    const painted = i32x4(load<i32>(y), load<i32>(y, 32), load<i32>(y, 64), load<i32>(y, 96));
    const cells = alive ? v128.or(v128.load(own + at), painted) : v128.andnot(v128.load(own + at), painted);
    v128.store(own + at, cells);
    rows = v128.or(rows, cells);
  }
  // The next round is one generation, so only the outermost rows can reach the tiles above and below.
  const missing = wakeNeighbours(awake, tile, v128.load(own, FIRST_ROWS), v128.load(own, LAST_ROWS), rows);
  createNeighbours(awake, tile, missing);
  shareRows(tile, buffer + bitPlane * TILE_BYTES);

  keepAwake(tile);
  for (let direction: u32 = 0; direction < DIRECTIONS; direction++) keepAwake(neighbour(tile, direction));
}

/** Wakes a tile for the next two rounds. */
function keepAwake(tile: u32): void {
  wake(awake, tile);
  wake(nextAwake, tile);
}
