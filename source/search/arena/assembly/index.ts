// The tiles, with what a soup search asks of them thousands of times a second. ../arena.ts describes each export.
import { awakeCount, PAINT_ROWS, paint, reset, setParity, step } from '../../../engine/tiles/assembly/index';
import { SIDE, TILE_CAPACITY } from './arena';

export { PAINT_ROWS } from '../../../engine/tiles/assembly/index';
export { CELLS, FRONTS, MEMORY_BYTES } from './arena';
export { findPeriod, listClusters } from './clusters';
export { eraseBeyond, isWithinArena, listBeyond, survey } from './fronts';

const BUCKETS: u32 = 1024;

/** Moves a soup up and left towards the middle of its tile, so that it wakes no others for a while. */
function centre(): void {
  let columns: u32 = 0;
  let rows: u32 = 0;
  for (let y = 0; y < SIDE; y++) {
    const row = load<u32>(PAINT_ROWS + 4 * y);
    columns |= row;
    rows |= u32(row !== 0) << y;
  }
  const left = max(i32(ctz(columns) - clz(columns)) / 2, 0);
  const up = max(i32(ctz(rows) - clz(rows)) / 2, 0);
  for (let y = 0; y < SIDE; y++) {
    store<u32>(PAINT_ROWS + 4 * y, y + up < SIDE ? load<u32>(PAINT_ROWS + 4 * (y + up)) >> left : 0);
  }
}

/** Starts again from the rows at PAINT_ROWS. */
export function sow(): void {
  centre();
  reset(TILE_CAPACITY, BUCKETS);
  setParity(false);
  paint(0, 0, true);
}

/** Steps up to 64 generations, and says whether any tile is still awake. */
export function run(generations: u32): bool {
  step(generations, i32.MAX_VALUE);
  return awakeCount > 0;
}
