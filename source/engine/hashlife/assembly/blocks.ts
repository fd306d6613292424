// Cells go in and out as blocks of 32x32, with 32 rows of bits for each plane. A block is one leaf of bits, or a
// branch three levels above leaves of bytes. A set of bit planes is given as the bits that they stand for in a state.
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { byteLeaf, swapLayout } from './byte-leaves';
import {
  addressOf,
  BIT_PLANE_BYTES,
  BLOCK_ROWS,
  bitPlanes,
  hasByteLeaves,
  leafLevel,
  NEW_BLOCK,
  SQUARE,
} from './heap';
import {
  BIT_PLANES_USED,
  branchOf,
  child,
  childrenOf,
  EMPTY,
  leafLike,
  NE,
  NW,
  POPULATION,
  SE,
  SW,
} from './nodes';

/** In place of a population that is this large or larger. Four of them still fit a word. */
export const TOO_MANY: u32 = 1 << 29;

const ROW_BYTES: u32 = 4;
const LEAF_SIDE: u32 = 4;
/** A block has this many leaves of bytes along a side. */
const GRID_SIDE: u32 = 8;

/** The address of one of the nodes of a block that is being packed. */
function inGrid(x: u32, y: u32): usize {
  return SQUARE + VECTOR_BYTES + (y * GRID_SIDE + x) * 4;
}

/** The one block with the bit planes that were written at NEW_BLOCK. */
export function block(): u32 {
  return hasByteLeaves() ? packBlock() : leafLike(NEW_BLOCK);
}

/** Makes the leaves, and then joins them by fours until one node is left. */
function packBlock(): u32 {
  for (let y: u32 = 0; y < GRID_SIDE; y++)
    for (let x: u32 = 0; x < GRID_SIDE; x++) store<u32>(inGrid(x, y), packLeaf(x * LEAF_SIDE, y * LEAF_SIDE));
  for (let side = GRID_SIDE / 2; side > 0; side /= 2) {
    for (let y: u32 = 0; y < side; y++) {
      for (let x: u32 = 0; x < side; x++) {
        const children = i64x2(load<i64>(inGrid(2 * x, 2 * y)), load<i64>(inGrid(2 * x, 2 * y + 1)));
        store<u32>(inGrid(x, y), branchOf(children));
      }
    }
  }
  return load<u32>(inGrid(0, 0));
}

function packLeaf(x: u32, y: u32): u32 {
  let cells = i32x4.splat(0);
  for (let bitPlane: u32 = 0; bitPlane < bitPlanes; bitPlane++) {
    const rows = v128.load(NEW_BLOCK + bitPlane * BIT_PLANE_BYTES + y * ROW_BYTES);
    const bits = v128.and(i32x4.shr_u(rows, x), i32x4.splat(0xf));
    // The product has copies of the four bits seven places apart, so that another of them starts each byte.
    const spread = v128.and(i32x4.mul(bits, i32x4.splat(0x204081)), i8x16.splat(1));
    cells = v128.or(cells, i32x4.shl(spread, bitPlane));
  }
  return byteLeaf(swapLayout(cells));
}

/** A bit for each of 16 bytes that is in any of these bit planes. */
function cellsIn(cells: v128, wanted: u32): u32 {
  return i8x16.bitmask(i8x16.ne(v128.and(cells, i8x16.splat(i8(wanted))), i8x16.splat(0)));
}

/** Four rows of a leaf of bits, with the cells that are in any of these planes. */
function rowsIn(address: usize, wanted: u32): v128 {
  let rows = i32x4.splat(0);
  for (let left = wanted; left !== 0; left &= left - 1)
    rows = v128.or(rows, v128.load(address + ctz(left) * BIT_PLANE_BYTES));
  return rows;
}

/** Puts at BLOCK_ROWS the cells of a block that are in any of these bit planes. */
export function readBlock(node: u32, wanted: u32): void {
  if (hasByteLeaves()) unpackBlock(node, wanted);
  else
    for (let at: u32 = 0; at < BIT_PLANE_BYTES; at += VECTOR_BYTES)
      v128.store(BLOCK_ROWS + at, rowsIn(addressOf(node) + at, wanted));
}

function unpackBlock(node: u32, wanted: u32): void {
  for (let y: u32 = 0; y < GRID_SIDE; y++) {
    let rows = i32x4.splat(0);
    for (let x: u32 = 0; x < GRID_SIDE; x++) {
      const leaf = childTowards(childTowards(childTowards(node, x >> 2, y >> 2), x >> 1, y >> 1), x, y);
      const bits = cellsIn(swapLayout(childrenOf(leaf)), wanted);
      const nibbles = v128.and(i32x4(bits, bits >> 4, bits >> 8, bits >> 12), i32x4.splat(0xf));
      rows = v128.or(rows, i32x4.shl(nibbles, x * LEAF_SIDE));
    }
    v128.store(BLOCK_ROWS + y * VECTOR_BYTES, rows);
  }
}

/** The child that is east if `x` is odd, and south if `y` is. */
function childTowards(node: u32, x: u32, y: u32): u32 {
  return child(node, (x & 1) * NE + (y & 1) * SW);
}

function leafPopulation(node: u32, wanted: u32): u32 {
  if (hasByteLeaves()) return popcnt(cellsIn(childrenOf(node), wanted));
  let cells: i64 = 0;
  for (let at: u32 = 0; at < BIT_PLANE_BYTES; at += VECTOR_BYTES) {
    const rows = rowsIn(addressOf(node) + at, wanted);
    cells += popcnt(i64x2.extract_lane(rows, 0)) + popcnt(i64x2.extract_lane(rows, 1));
  }
  return u32(cells);
}

/** The cells in any of these bit planes, which must be the same ones at every call. */
export function population(node: u32, level: u32, counted: u32): u32 {
  if (node === EMPTY) return 0;
  if (level === leafLevel) return leafPopulation(node, counted);
  const address = addressOf(node);
  // What is stored is one more than the count, which may be zero for a node that is not empty.
  if (load<u32>(address, POPULATION) === 0) {
    let cells: u32 = 0;
    for (let place = NW; place <= SE; place += 4) cells += population(child(node, place), level - 1, counted);
    store<u32>(address, min(cells, TOO_MANY) + 1, POPULATION);
  }
  return load<u32>(address, POPULATION) - 1;
}

/** The bit planes in which a node has cells. */
export function bitPlanesUsed(node: u32, level: u32): u32 {
  if (node === EMPTY) return 0;
  let used: u32 = 0;
  if (level === leafLevel) {
    for (let bitPlane: u32 = 0; bitPlane < bitPlanes; bitPlane++)
      used |= u32(leafPopulation(node, 1 << bitPlane) > 0) << bitPlane;
    return used;
  }
  if (load<u8>(addressOf(node), BIT_PLANES_USED) === 0) {
    for (let place = NW; place <= SE; place += 4) used |= bitPlanesUsed(child(node, place), level - 1);
    store<u8>(addressOf(node), used, BIT_PLANES_USED);
  }
  return load<u8>(addressOf(node), BIT_PLANES_USED);
}
