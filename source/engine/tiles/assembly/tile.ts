// A tile is 32x32 cells of the plane, with two generations side by side and links to its eight neighbours.
//
//     byte   0   buffer of even generations    10 vectors
//          160   buffer of odd generations     10 vectors
//          320   links: N S W E NW SE NE SW   8 tile numbers
//          352   column, row                  its place, in tiles
//          360   chain                        the next tile in its bucket, or in the free list
//          364   in use                       0 or 1
//
// A buffer's rows are dealt to four lanes, so that the row below any row is in the next vector:
//
//     halo above   | row 31 of N |  row 7  |  row 15  |  row 23     |
//     vector 1     | row 0       |  row 8  |  row 16  |  row 24     |
//       ...
//     vector 8     | row 7       |  row 15 |  row 23  |  row 31     |
//     halo below   | row 8       |  row 16 |  row 24  |  row 0 of S |
//
// With several bit planes, a tile takes that many of these records in a row, and has the number of the first. The others
// hold only their buffers. So a buffer of bit plane p lies p * TILE_BYTES on from the first plane's.
//
// Tile 0 is all dead and stands in for every tile that does not exist.

export const NOWHERE: u32 = 0;

const HALO_ABOVE: u32 = 0;
export const FIRST_ROWS: u32 = 16;
export const LAST_ROWS: u32 = 128;
export const HALO_BELOW: u32 = 144;
export const BUFFER_BYTES: u32 = 160;
const LAST_LANE: u32 = 12;

export const SIDE_LINKS: u32 = 320;
export const CORNER_LINKS: u32 = 336;
export const COLUMN: u32 = 352;
export const ROW: u32 = 356;
export const CHAIN: u32 = 360;
export const IN_USE: u32 = 364;
export const TILE_BYTES: u32 = 384;

/** Opposite directions differ in their lowest bit. */
export const N: u32 = 0;
export const S: u32 = 1;
export const W: u32 = 2;
export const E: u32 = 3;
export const NW: u32 = 4;
export const SE: u32 = 5;
export const NE: u32 = 6;
export const SW: u32 = 7;
export const DIRECTIONS: u32 = 8;

const NORTHERN: u32 = (1 << N) | (1 << NW) | (1 << NE);
const SOUTHERN: u32 = (1 << S) | (1 << SW) | (1 << SE);
const WESTERN: u32 = (1 << W) | (1 << NW) | (1 << SW);
const EASTERN: u32 = (1 << E) | (1 << NE) | (1 << SE);

export function columnStep(direction: u32): i32 {
  return ((EASTERN >> direction) & 1) - ((WESTERN >> direction) & 1);
}

export function rowStep(direction: u32): i32 {
  return ((SOUTHERN >> direction) & 1) - ((NORTHERN >> direction) & 1);
}

export function addressOf(tile: u32): usize {
  return tile * TILE_BYTES;
}

export function neighbour(tile: u32, direction: u32): u32 {
  return load<u32>(addressOf(tile) + direction * 4, SIDE_LINKS);
}

export function setNeighbour(tile: u32, direction: u32, other: u32): void {
  store<u32>(addressOf(tile) + direction * 4, other, SIDE_LINKS);
}

/** Copies a buffer's outer rows into its own halos and those of the tiles above and below, which must exist if needed. */
export function shareRows(tile: u32, buffer: u32): void {
  const own = addressOf(tile) + buffer;
  const first = v128.load(own, FIRST_ROWS);
  const last = v128.load(own, LAST_ROWS);
  const above = i32x4.replace_lane(i32x4.shuffle(last, last, 3, 0, 1, 2), 0, load<u32>(own, HALO_ABOVE));
  const below = i32x4.replace_lane(
    i32x4.shuffle(first, first, 1, 2, 3, 0),
    3,
    load<u32>(own, HALO_BELOW + LAST_LANE),
  );
  v128.store(own, above, HALO_ABOVE);
  v128.store(own, below, HALO_BELOW);
  store<u32>(addressOf(neighbour(tile, N)) + buffer, i32x4.extract_lane(first, 0), HALO_BELOW + LAST_LANE);
  store<u32>(addressOf(neighbour(tile, S)) + buffer, i32x4.extract_lane(last, 3), HALO_ABOVE);
}
