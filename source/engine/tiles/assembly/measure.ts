// The population and the bounds of the cells that are in any of the first `counted` bit planes of a buffer.
import { countInAnyBitPlane, loadAnyBitPlane, VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { addressOf, COLUMN, FIRST_ROWS, HALO_BELOW, ROW, TILE_BYTES } from './tile';
import { bitPlanes, endTile, firstTile } from './tile-index';

/** What `findBounds` found, in cells from the origin. `right` and `bottom` lie just past the last cells. */
export let left: f64 = 0;
export let top: f64 = 0;
export let right: f64 = 0;
export let bottom: f64 = 0;

export function population(buffer: u32, counted: u32): f64 {
  let cells: f64 = 0;
  for (let tile = firstTile; tile < endTile; tile += bitPlanes) {
    const own = addressOf(tile) + buffer;
    cells += countInAnyBitPlane(own + FIRST_ROWS, own + HALO_BELOW, counted, TILE_BYTES);
  }
  return cells;
}

function orOfLanes(lanes: v128): u32 {
  const halves = v128.or(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) | i32x4.extract_lane(halves, 1);
}

/** Says whether there are any cells. */
export function findBounds(buffer: u32, counted: u32): bool {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;
  for (let tile = firstTile; tile < endTile; tile += bitPlanes) {
    // A bit for each column that holds cells, and a bit for each such row.
    let columns = i32x4.splat(0);
    let rows = i32x4.splat(0);
    let rowBits = i32x4(1, 1 << 8, 1 << 16, 1 << 24);
    for (let at = FIRST_ROWS; at < HALO_BELOW; at += VECTOR_BYTES) {
      const cells = loadAnyBitPlane(addressOf(tile) + buffer + at, counted, TILE_BYTES);
      columns = v128.or(columns, cells);
      rows = v128.or(rows, v128.andnot(rowBits, i32x4.eq(cells, i32x4.splat(0))));
      rowBits = i32x4.shl(rowBits, 1);
    }
    if (v128.any_true(columns)) takeIn(tile, orOfLanes(columns), orOfLanes(rows));
  }
  return left < right;
}

function takeIn(tile: u32, columns: u32, rows: u32): void {
  const x = 32 * f64(load<i32>(addressOf(tile), COLUMN));
  const y = 32 * f64(load<i32>(addressOf(tile), ROW));
  left = min(left, x + ctz(columns));
  top = min(top, y + ctz(rows));
  right = max(right, x + 32 - clz(columns));
  bottom = max(bottom, y + 32 - clz(rows));
}
