export const VECTOR_BYTES: u32 = 16;
/** Enough for 256 states. */
export const MAX_BIT_PLANES: u32 = 8;

/** The vector at an address, ORed with those at the same place in the bit planes that follow. */
export function loadAnyBitPlane(at: usize, bitPlanes: u32, bitPlaneBytes: u32): v128 {
  let cells = v128.load(at);
  for (let bitPlane: u32 = 1; bitPlane < bitPlanes; bitPlane++)
    cells = v128.or(cells, v128.load(at + bitPlane * bitPlaneBytes));
  return cells;
}

/** How many bits are set, in any bit plane, in the vectors from `start` up to `end`. */
export function countInAnyBitPlane(start: usize, end: usize, bitPlanes: u32, bitPlaneBytes: u32): u32 {
  let counts = i32x4.splat(0);
  for (let at = start; at < end; at += VECTOR_BYTES) {
    const pairs = i16x8.extadd_pairwise_i8x16_u(i8x16.popcnt(loadAnyBitPlane(at, bitPlanes, bitPlaneBytes)));
    counts = i32x4.add(counts, i32x4.extadd_pairwise_i16x8_u(pairs));
  }
  const halves = i32x4.add(counts, i32x4.shuffle(counts, counts, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

export function areEqual(a: usize, b: usize, bytes: u32): bool {
  for (let at: u32 = 0; at < bytes; at += VECTOR_BYTES) {
    if (v128.any_true(v128.xor(v128.load(a + at), v128.load(b + at)))) return false;
  }
  return true;
}
