import { isMoving } from '../motion';
import { extentOf, type Shape, xOf, yOf } from '../shape';
import type { Task } from '../task';
import type { Orbit } from './orbit';

const STRIP_ROWS = 5;
const ORIENTATIONS = 8;
const [SWAP, REVERSE_X, REVERSE_Y] = [1, 2, 4];

/** `y` and one digit stand for 4 to 39 empty columns. */
const [SHORTEST_Y_GAP, LONGEST_Y_GAP] = [4, 39];
const SHORT_GAPS = ['', '0', 'w', 'x'];

/**
 * The canonical apgcode: the shortest spelling of any phase in any orientation, and the first in ASCII order
 * among equals. An object whose phases were too large to keep is "oversized", as in `ov_p15240`.
 */
export function* apgcodeOf(orbit: Orbit): Task<string> {
  const { period, first, phases } = orbit;
  const family = isMoving(orbit) ? `q${period}` : period > 1 ? `p${period}` : `s${first.length}`;
  if (!phases) return `ov_${family}`;

  let best: string | undefined;
  for (const phase of phases) {
    for (let orientation = 0; orientation < ORIENTATIONS; orientation++) {
      const code = wechsler(phase, orientation);
      if (!best || code.length < best.length || (code.length === best.length && code < best)) best = code;
      yield;
    }
  }
  return `x${family}_${best}`;
}

/** Extended Wechsler format: strips five rows high, split by `z`, in which each column is a base-32 digit. */
function wechsler(shape: Shape, orientation: number): string {
  const { left, top, right, bottom } = extentOf(shape);
  const width = (orientation & SWAP ? bottom - top : right - left) + 1;
  // Each cell's rank in the order of writing: by strip, then by column, then by row within the strip.
  const ranks = new Float64Array(shape.length);
  shape.forEach((cell, index) => {
    const u = orientation & REVERSE_X ? right - xOf(cell) : xOf(cell) - left;
    const v = orientation & REVERSE_Y ? bottom - yOf(cell) : yOf(cell) - top;
    const x = orientation & SWAP ? v : u;
    const y = orientation & SWAP ? u : v;
    ranks[index] = (Math.floor(y / STRIP_ROWS) * width + x) * STRIP_ROWS + (y % STRIP_ROWS);
  });
  ranks.sort();

  let code = '';
  let strip = 0;
  let written = 0;
  for (let index = 0; index < ranks.length; ) {
    const column = Math.floor(ranks[index] / STRIP_ROWS);
    const topRank = column * STRIP_ROWS;
    let digit = 0;
    while (index < ranks.length && ranks[index] < topRank + STRIP_ROWS)
      digit |= 1 << (ranks[index++] - topRank);
    const newStrips = Math.floor(column / width) - strip;
    if (newStrips > 0) {
      code += 'z'.repeat(newStrips);
      strip += newStrips;
      written = strip * width;
    }
    code += gap(column - written) + digit.toString(32);
    written = column + 1;
  }
  return code;
}

function gap(columns: number): string {
  if (columns < SHORTEST_Y_GAP) return SHORT_GAPS[columns];
  if (columns <= LONGEST_Y_GAP) return `y${(columns - SHORTEST_Y_GAP).toString(36)}`;
  return gap(LONGEST_Y_GAP).repeat(Math.floor(columns / LONGEST_Y_GAP)) + gap(columns % LONGEST_Y_GAP);
}
