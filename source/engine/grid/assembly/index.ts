// The grid's inner loops. ../layout.ts draws the memory that they work on.
import { stepColumn } from '../../kernel/assembly/steppers';
import { VECTOR_BYTES } from '../../kernel/assembly/vectors';

export { areEqual, countCells } from '../../kernel/assembly/vectors';

/** The fields of a wire; see ../wires.ts. */
const FROM: u32 = 0;
const TO: u32 = 4;
const ROTATION: u32 = 8;
const MASK: u32 = 12;
const WIRE_BYTES: u32 = 16;

const PIECE_BYTES: u32 = 8 * VECTOR_BYTES;
const HALO_BYTES: u32 = 2 * VECTOR_BYTES;

/** Copies bits within the sheet, as the wires from `start` up to `end` say. */
export function applyWires(sheet: usize, start: usize, end: usize): void {
  for (let wire = start; wire < end; wire += WIRE_BYTES) {
    const bits = rotl<u32>(load<u32>(sheet + load<u32>(wire, FROM)), load<u32>(wire, ROTATION));
    const to = sheet + load<u32>(wire, TO);
    const mask = load<u32>(wire, MASK);
    store<u32>(to, (load<u32>(to) & ~mask) | (bits & mask));
  }
}

/** Writes the next generation of `count` columns, of which `now` and `next` address the first. */
export function stepColumns(now: usize, next: usize, count: u32, columnBytes: u32): void {
  for (let column: u32 = 0; column < count * columnBytes; column += columnBytes) {
    const end = column + columnBytes - HALO_BYTES;
    for (let piece = column; piece < end; piece += PIECE_BYTES) {
      stepColumn(now + piece - columnBytes, now + piece, now + piece + columnBytes, next + piece);
    }
  }
}
