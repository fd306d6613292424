// The engine with a byte a cell. A generation is made tile by tile, beside the present one, which stays readable until
// the last tile is done. So stepping can stop anywhere: for the host, for lack of memory, or when a slice is used up.
import { finishGeneration, firstAwake, present, sleepAll, wake } from './awake';
import { missCount } from './cache';
import { hasRowsLeft, listTable, stepByCounts } from './counts';
import { borderTable, height, width } from './edges';
import { top } from './memory';
import {
  discardNextCells,
  HASH,
  level,
  NEXT_AWAKE,
  NONE,
  newestTile,
  OLDER,
  POPULATION,
  recount,
  removeAllTiles,
  side,
  sweep,
  TILE_BYTES,
  tileCount,
} from './tiles';
import { stepByTransitions } from './transitions';

export { steppedTiles } from './awake';
export { blockRows, readBlock, setUpBlocks, writeBlock } from './blocks';
export { lastMiss, missCount, resolveLastMiss, setUpCache } from './cache';
export { listTable, setUpCounts } from './counts';
export { borderEntry, setUpEdges } from './edges';
export { reserve, top } from './memory';
export { CELLS, COLUMN, emptyCells, findTile, newestTile, OLDER, ROW, setUpTiles, tileCount } from './tiles';
export { setUpDirectTable, setUpTransitions } from './transitions';
export { setUpWindow } from './window';

/** More tiles than one tile's changes can wake. */
const MOST_WOKEN = 64;
const GENERATION_WORK = 20;

/** What was left of the work when `step` last returned. */
export let workLeft: i32 = 0;

/** The tile to step next, or NONE between generations. */
let cursor: usize = NONE;
let isTileBegun = false;
let sweepAt: u32 = 0;

export function clear(): void {
  removeAllTiles();
  sleepAll();
  cursor = NONE;
  isTileBegun = false;
  sweepAt = 0;
}

/** Drops what has been made of the next generation. Cells may be written only after this. */
export function abandonGeneration(): void {
  if (cursor === NONE) return;
  for (let tile = firstAwake; tile !== NONE; tile = load<u32>(tile + present, NEXT_AWAKE))
    discardNextCells(tile);
  cursor = NONE;
  isTileBegun = false;
}

/** The size of memory without which no tile is stepped, and no block may be written. */
export function bytesNeeded(): f64 {
  const borderTiles = borderTable === NONE ? 0 : 2 * ((width + height) >> level) + 4;
  return f64(top) + (side * side + (MOST_WOKEN + borderTiles) * TILE_BYTES);
}

/** Whether nothing will ever change again. */
export function isStill(): bool {
  return firstAwake === NONE;
}

/** Changes are not followed through twisted edges, so the cells along them are stepped in every generation. */
function wakeBorder(): void {
  wake(present, 0, 0, width, 1);
  wake(present, 0, height - 1, width, 1);
  wake(present, 0, 0, 1, height);
  wake(present, width - 1, 0, 1, height);
}

/** Does some of the work on the tile at the cursor, and says whether that finished it. */
function stepTile(isOdd: bool): bool {
  if (listTable() === NONE) {
    workLeft -= stepByTransitions(cursor);
    return missCount === 0;
  }
  workLeft -= stepByCounts(cursor, isOdd, isTileBegun, workLeft);
  isTileBegun = hasRowsLeft();
  return !isTileBegun;
}

/** Steps up to `generations` from an even or an odd one, in memory below `ceiling`, and says how many it finished. */
export function step(generations: u32, startsOdd: bool, work: i32, ceiling: f64): u32 {
  let done: u32 = 0;
  workLeft = work;
  while (done < generations && workLeft > 0 && missCount === 0 && !isStill() && bytesNeeded() <= ceiling) {
    if (cursor === NONE) {
      if (borderTable !== NONE) wakeBorder();
      cursor = firstAwake;
    }
    if (!stepTile(startsOdd !== bool(done & 1))) continue;
    cursor = load<u32>(cursor + present, NEXT_AWAKE);
    if (cursor !== NONE) continue;

    finishGeneration();
    workLeft -= GENERATION_WORK;
    done++;
    if (tileCount > sweepAt) {
      sweep();
      sweepAt = tileCount + tileCount / 4 + 8;
    }
  }
  return done;
}

export function population(): f64 {
  let cells: f64 = 0;
  for (let tile = newestTile; tile !== NONE; tile = load<u32>(tile, OLDER)) {
    recount(tile);
    cells += load<i32>(tile, POPULATION);
  }
  return cells;
}

/** A number that is the same whenever the cells are. */
export function hash(): i32 {
  let sum = 0;
  for (let tile = newestTile; tile !== NONE; tile = load<u32>(tile, OLDER)) {
    recount(tile);
    sum += load<i32>(tile, HASH);
  }
  return sum;
}
