// The bottom of the recursion for a rule that is a circuit: four leaves make a square of 64x64 cells, whose middle
// 32x32 is known for the next 16 generations. Each bit plane has a square of its own, and they lie one after another.
import { stepSquare } from '../../circuits/assembly/steppers';
import { loadAnyBitPlane, VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { addressOf, BIT_PLANE_BYTES, bitPlanes, NEW_BLOCK, SQUARE } from './heap';
import { leafLike } from './nodes';

const ROW_BYTES: u32 = 8;
const HALF_BYTES: u32 = 32 * ROW_BYTES;
const SQUARE_BYTES: u32 = 2 * HALF_BYTES;
const MARGIN: u32 = 16;

/** Zips two leaves that lie side by side into 32 rows of 64 cells. */
function zip(west: usize, east: usize, rows: usize): void {
  for (let at: u32 = 0; at < BIT_PLANE_BYTES; at += VECTOR_BYTES) {
    const left = v128.load(west + at);
    const right = v128.load(east + at);
    v128.store(rows + 2 * at, i32x4.shuffle(left, right, 0, 4, 1, 5));
    v128.store(rows + 2 * at, i32x4.shuffle(left, right, 2, 6, 3, 7), VECTOR_BYTES);
  }
}

/** Copies the middle 32 columns of 32 rows to a bit plane of a leaf. */
function copyMiddle(rows: usize, bitPlane: usize): void {
  for (let at: u32 = 0; at < BIT_PLANE_BYTES; at += VECTOR_BYTES) {
    const upper = i64x2.shr_u(v128.load(rows + 2 * at), MARGIN);
    const lower = i64x2.shr_u(v128.load(rows + 2 * at, VECTOR_BYTES), MARGIN);
    v128.store(bitPlane + at, i32x4.shuffle(upper, lower, 0, 2, 4, 6));
  }
}

function isDead(vector: usize): bool {
  return !v128.any_true(loadAnyBitPlane(vector, bitPlanes, SQUARE_BYTES));
}

/** The middle of four leaves after 0 to 16 generations. */
export function stepBitLeaves(nw: u32, ne: u32, sw: u32, se: u32, generations: u32, isOdd: u32): u32 {
  for (let bitPlane: u32 = 0; bitPlane < bitPlanes; bitPlane++) {
    const offset = bitPlane * BIT_PLANE_BYTES;
    const square = SQUARE + bitPlane * SQUARE_BYTES;
    zip(addressOf(nw) + offset, addressOf(ne) + offset, square);
    zip(addressOf(sw) + offset, addressOf(se) + offset, square + HALF_BYTES);
  }

  // Only rows within `generations` of the middle can reach it. Each step moves the rows up by one, so the middle
  // ends at `start`, and one vector fewer is needed each time.
  const start = SQUARE + (MARGIN - generations) * ROW_BYTES;
  let end = start + HALF_BYTES + generations * VECTOR_BYTES;
  // Dead rows stay dead, so only those from `live` up to `liveEnd` are stepped, and one vector above them.
  let live = start;
  let liveEnd = end;
  while (live < liveEnd && isDead(live)) live += VECTOR_BYTES;
  while (live < liveEnd && isDead(liveEnd - VECTOR_BYTES)) liveEnd -= VECTOR_BYTES;

  for (let generation: u32 = 0; generation < generations; generation++) {
    end -= VECTOR_BYTES;
    live = max(live - VECTOR_BYTES, start);
    liveEnd = min(liveEnd, end);
    stepSquare(live, liveEnd, (generation & 1) ^ isOdd);
  }
  for (let bitPlane: u32 = 0; bitPlane < bitPlanes; bitPlane++) {
    copyMiddle(start + bitPlane * SQUARE_BYTES, NEW_BLOCK + bitPlane * BIT_PLANE_BYTES);
  }
  return leafLike(NEW_BLOCK);
}
