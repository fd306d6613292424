// The grid's inner loops. ../layout.ts draws the memory that they work on.
import { stepColumn } from '../../circuits/assembly/steppers';
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';

export { countInAnyBitPlane } from '../../circuits/assembly/vectors';

/** The fields of a copy; see ../copies.ts. */
const FROM: u32 = 0;
const TO: u32 = 4;
const ROTATION: u32 = 8;
const MASK: u32 = 12;
const COUNT: u32 = 16;
const COPY_BYTES: u32 = 20;

/** See ../layout.ts. */
const DEAD_WORD: u32 = 0;
const WORD_BYTES: u32 = 4;

const PIECE_BYTES: u32 = 8 * VECTOR_BYTES;
const HALO_BYTES: u32 = 2 * VECTOR_BYTES;

/** Copies bits within a bit plane, as the copies from `start` up to `end` say. */
export function applyCopies(bitPlane: usize, start: usize, end: usize): void {
  for (let copy = start; copy < end; copy += COPY_BYTES) {
    const from = load<u32>(copy, FROM);
    const to = load<u32>(copy, TO);
    const rotation = load<u32>(copy, ROTATION);
    const mask = load<u32>(copy, MASK);
    const taken = from === DEAD_WORD ? 0 : mask;
    const count = load<u32>(copy, COUNT);
    if (count === 1) {
      const bits = rotl<u32>(load<u32>(bitPlane + from), rotation);
      store<u32>(bitPlane + to, (load<u32>(bitPlane + to) & ~mask) | (bits & taken));
      continue;
    }
    for (let at = bitPlane; at < bitPlane + count * WORD_BYTES; at += VECTOR_BYTES) {
      const words = v128.load(at + from);
      const bits = v128.or(i32x4.shl(words, rotation), i32x4.shr_u(words, 32 - rotation));
      const kept = v128.andnot(v128.load(at + to), i32x4.splat(mask));
      v128.store(at + to, v128.or(kept, v128.and(bits, i32x4.splat(taken))));
    }
  }
}

/** A number that depends on every bit from `start` up to `end`, and on its place. */
export function fingerprint(start: usize, end: usize): f64 {
  let hash = i32x4.splat(0);
  for (let at = start; at < end; at += VECTOR_BYTES) {
    const mixed = v128.xor(hash, i32x4.shr_u(hash, 15));
    hash = i32x4.add(i32x4.add(mixed, i32x4.shl(mixed, 7)), v128.load(at));
  }
  const halves = i64x2.extract_lane(hash, 0) * 3 + i64x2.extract_lane(hash, 1);
  return f64((halves ^ (halves >>> 12)) & ((i64(1) << 52) - 1));
}

/** Writes the next generation of `count` columns, of which `now` and `next` address the first. */
export function stepColumns(
  now: usize,
  next: usize,
  count: u32,
  columnBytes: u32,
  bitPlaneBytes: u32,
  isOdd: bool,
): void {
  for (let column: u32 = 0; column < count * columnBytes; column += columnBytes) {
    const end = column + columnBytes - HALO_BYTES;
    for (let piece = column; piece < end; piece += PIECE_BYTES) {
      const centre = now + piece;
      stepColumn(centre - columnBytes, centre, centre + columnBytes, next + piece, bitPlaneBytes, isOdd);
    }
  }
}
