// The window is a copy of some cells and of all within their range, row by row, with no tile or edge in between.
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { borderEntry, borderTable, height, OUTSIDE, placeWithin, runFrom, width } from './edges';
import { reserve } from './memory';
import { addressOfCell, emptyCells, NONE, side } from './tiles';

export let window: usize = NONE;
/** From one row of the window to the next. It leaves room for a copy to run over by a vector. */
export let stride: i32 = 0;

export function setUpWindow(rowBytes: i32, rows: i32): void {
  stride = rowBytes;
  window = reserve(stride * rows);
}

/** Copies a box of the world to a place in the window. Unless it is one column, what lies to its right is spoilt. */
export function fillWindow(target: usize, x: i64, y: i64, columns: i32, rows: i32): void {
  for (let down = 0; down < rows; ) {
    const pieceY = placeWithin(y + down, height);
    const pieceRows = runFrom(y + down, height, rows - down);
    for (let across = 0; across < columns; ) {
      const pieceX = placeWithin(x + across, width);
      const pieceColumns = runFrom(x + across, width, columns - across);
      const source = pieceX === OUTSIDE || pieceY === OUTSIDE ? emptyCells : addressOfCell(pieceX, pieceY);
      copyPiece(target + down * stride + across, source, pieceColumns, pieceRows);
      across += pieceColumns;
    }
    down += pieceRows;
  }
  if (borderTable !== NONE) fillBorder(target, i32(x), i32(y), columns, rows);
}

/** Whole vectors are copied. What runs over is overwritten by the next piece to the right. */
function copyPiece(target: usize, source: usize, columns: i32, rows: i32): void {
  const targetStride = stride;
  const sourceStride = side;
  if (columns === 1) {
    for (let y = 0; y < rows; y++) store<u8>(target + y * targetStride, load<u8>(source + y * sourceStride));
    return;
  }
  for (let across = 0; across < columns; across += VECTOR_BYTES) {
    let from = source + across;
    const end = target + across + rows * targetStride;
    for (let to = target + across; to < end; to += targetStride, from += sourceStride) {
      v128.store(to, v128.load(from));
    }
  }
}

/** Copies in what is seen just beyond twisted edges, for a box that reaches no further out than that. */
function fillBorder(target: usize, x: i32, y: i32, columns: i32, rows: i32): void {
  for (let down = 0; down < rows; down++) {
    for (let across = 0; across < columns; across++) {
      if (u32(y + down) < u32(height) && u32(x + across) < u32(width)) continue;
      const entry = borderEntry(x + across, y + down);
      const state = load<u8>(addressOfCell(load<u16>(entry), load<u16>(entry, 2)));
      store<u8>(target + down * stride + across, state);
    }
  }
}
