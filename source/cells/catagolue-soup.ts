// Soups by id, as apgsearch makes them and Catagolue lists them: the SHA-256 of the id is a square of 16x16 cells.
import { createHash } from 'node:crypto';
import { swapAndReversalsOf } from '../base/geometry';
import { BLOCK_SIDE } from './block';
import { CellsBuilder } from './builder';
import type { Cells } from './cells';
import { groupOf, type Symmetry, type SymmetryGroup } from './symmetry';

const SIDE = 16;

/** apgluxe's own ids start so, and its C2_2 soups are 32x31 where the older script's are 31x32. */
const APGLUXE_PREFIX = 'l_';

/** The soup of an id. The square of the hash has its top-left cell at (0, 0), and its images lie left of and above it. */
export function catagolueSoup(id: string, symmetry: Symmetry): Cells {
  const builder = new CellsBuilder();
  builder.addBlock(0, 0, catagolueBlock(id, symmetry));
  return builder.build(BigInt(-SIDE), BigInt(-SIDE));
}

/** The same as the rows of one block, whose top-left cell is (-16, -16). */
export function catagolueBlock(
  id: string,
  symmetry: Symmetry,
  rows = new Uint32Array(BLOCK_SIDE),
): Uint32Array {
  const digest = createHash('sha256').update(id).digest();
  const isWide = symmetry === 'C2_2' && id.startsWith(APGLUXE_PREFIX);
  const group: SymmetryGroup = isWide ? { ...groupOf(symmetry), axisX: -1, axisY: 0 } : groupOf(symmetry);
  const { turns, firstColumn, axisX = 0, axisY = 0 } = group;
  const steps = turns.map(swapAndReversalsOf);
  const usesBothTriangles = symmetry.startsWith('D4_x');

  const addImages = (x: number, y: number) => {
    for (const { swap, reverseX, reverseY } of steps) {
      const u = swap ? y : x;
      const v = swap ? x : y;
      rows[SIDE + (reverseY ? axisY - v : v)] |= 1 << (SIDE + (reverseX ? axisX - u : u));
    }
  };

  rows.fill(0);
  for (let y = 0; y < SIDE; y++) {
    const firstKept = firstColumn(y, axisX);
    // The highest bit is the leftmost cell.
    for (let bits = digest.readUInt16BE(2 * y); bits !== 0; bits &= bits - 1) {
      const x = Math.clz32(bits & -bits) - SIDE;
      if (x >= firstKept) addImages(x, y);
      if (usesBothTriangles && x <= y) addImages(y, axisY - x);
    }
  }
  return rows;
}
