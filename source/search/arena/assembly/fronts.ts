// How far the cells reach in each diagonal direction. The direction (signX, signY) numbers its diagonals
// signX * x + signY * y, and its front is the highest that holds a cell.
import { endTile, firstTile, PAINT_ROWS, paint } from '../../../engine/tiles/assembly/index';
import {
  CELLS,
  cellAt,
  FRONTS,
  isInArena,
  leftOf,
  MAX_CELLS,
  occupiedRows,
  rowOf,
  SIDE,
  topOf,
  vectorOf,
} from './arena';

const NO_FRONT: i32 = -(1 << 30);

/** Whether the last survey found every cell in the arena. */
let wasInArena = true;

export function isWithinArena(): bool {
  return wasInArena;
}

/**
 * Writes the four fronts to FRONTS, in the order SE, NW, NE, SW, and returns a fingerprint of the cells.
 * Both only suggest what to look at; nothing is concluded from them.
 */
export function survey(): i32 {
  let southEast = NO_FRONT;
  let northWest = NO_FRONT;
  let northEast = NO_FRONT;
  let southWest = NO_FRONT;
  let fingerprint: i32 = 0;
  wasInArena = true;
  for (let tile = firstTile; tile < endTile; tile++) {
    const rows = occupiedRows(tile);
    if (rows === 0) continue;
    if (!isInArena(tile)) wasInArena = false;
    // Bit i of `sums` is the diagonal x + y = i of the tile, and of `differences`, x - y + 31 = i.
    let sums: u64 = 0;
    let differences: u64 = 0;
    for (let left = rows; left !== 0; left &= left - 1) {
      const y = ctz(left);
      sums |= u64(rowOf(tile, y)) << y;
      differences |= u64(rowOf(tile, y)) << (SIDE - 1 - y);
    }
    const sum = leftOf(tile) + topOf(tile);
    const difference = leftOf(tile) - topOf(tile) - (SIDE - 1);
    southEast = max(southEast, sum + 63 - i32(clz(sums)));
    northWest = max(northWest, -sum - i32(ctz(sums)));
    northEast = max(northEast, difference + 63 - i32(clz(differences)));
    southWest = max(southWest, -difference - i32(ctz(differences)));
    fingerprint += fingerprintOf(tile);
  }
  v128.store(FRONTS, i32x4(southEast, northWest, northEast, southWest));
  return fingerprint;
}

function fingerprintOf(tile: u32): i32 {
  let mixed = i32x4.splat(cellAt(leftOf(tile), topOf(tile)));
  for (let index: u32 = 0; index < 8; index++) mixed = i32x4.add(mixed, vectorOf(tile, index));
  const halves = i64x2.extract_lane(mixed, 0) + rotl(i64x2.extract_lane(mixed, 1), 13);
  const folded = u32(halves) + rotl(u32(halves >>> 32), 7);
  return (folded ^ (folded >>> 15)) * 0x9e3779b1;
}

/** The cells of a tile's row that lie on the diagonal `first` or beyond it. */
function rowBeyond(tile: u32, y: i32, signX: i32, signY: i32, first: i32): u32 {
  const needed = first - signX * leftOf(tile) - signY * (topOf(tile) + y);
  const row = u64(rowOf(tile, y));
  // Eastwards the cells from x = needed on are far enough, and westwards those up to x = -needed.
  const boundary = min(max(signX > 0 ? needed : 1 - needed, 0), SIDE);
  const western = (u64(1) << boundary) - 1;
  return u32(signX > 0 ? row & ~western : row & western);
}

function canReach(tile: u32, signX: i32, signY: i32, first: i32): bool {
  return signX * leftOf(tile) + signY * topOf(tile) + (max(signX, 0) + max(signY, 0)) * (SIDE - 1) >= first;
}

/** Lists in CELLS the cells on a diagonal or beyond it. Returns how many there are, or -1 for too many. */
export function listBeyond(signX: i32, signY: i32, first: i32): i32 {
  let count: u32 = 0;
  for (let tile = firstTile; tile < endTile; tile++) {
    if (!canReach(tile, signX, signY, first)) continue;
    if (count + SIDE * SIDE > MAX_CELLS) return -1;
    for (let rows = occupiedRows(tile); rows !== 0; rows &= rows - 1) {
      const y = ctz(rows);
      for (let bits = rowBeyond(tile, y, signX, signY, first); bits !== 0; bits &= bits - 1) {
        store<i32>(CELLS + 4 * count++, cellAt(leftOf(tile) + ctz(bits), topOf(tile) + y));
      }
    }
  }
  return count;
}

/** Erases the cells on a diagonal or beyond it. */
export function eraseBeyond(signX: i32, signY: i32, first: i32): void {
  for (let tile = firstTile; tile < endTile; tile++) {
    if (!canReach(tile, signX, signY, first) || occupiedRows(tile) === 0) continue;
    let erased: u32 = 0;
    for (let y = 0; y < SIDE; y++) {
      const bits = rowBeyond(tile, y, signX, signY, first);
      store<u32>(PAINT_ROWS + 4 * y, bits);
      erased |= bits;
    }
    if (erased !== 0) paint(leftOf(tile) / SIDE, topOf(tile) / SIDE, false);
  }
}
