import type { Task } from '../../base/task';
import { wechsler } from '../../formats/apgcode';
import { isMoving } from '../motion';
import { type Shape, xOf, yOf } from '../shape';
import type { Orbit } from './orbit';
import { type Axes, oriented, symmetryOf } from './orientations';

/** Encoding one phase cannot be put down half way. */
const LARGEST_PHASE = 2 ** 15;

/**
 * The canonical apgcode: the shortest spelling of any phase, in any orientation that the rule treats alike, and the
 * first in ASCII order among equals. An object that is too large for that is "oversized", as in `ov_p15240`.
 */
export function* apgcodeOf(orbit: Orbit): Task<string> {
  const { period, phases, spacing, rule } = orbit;
  const family = isMoving(orbit) ? `q${period}` : period > 1 ? `p${period}` : `s${phases[0].length}`;
  if (spacing > 1 || phases.some(({ length }) => length > LARGEST_PHASE)) return `ov_${family}`;

  let best: string | undefined;
  for (const phase of phases) {
    // The flips of one pair of axes share the work of sorting the cells.
    const sorted = new Map<Axes, Int32Array>();
    for (const { axes, ...flip } of symmetryOf(rule).orientations) {
      yield;
      const places = sorted.get(axes) ?? byColumns(phase, axes);
      sorted.set(axes, places);
      const code = wechsler(places, flip, best?.length);
      if (code && (!best || code.length < best.length || code < best)) best = code;
    }
  }
  return `x${family}_${best}`;
}

/** The cells on other axes, as x, y, x, y... in order of x. A shape is in order of y, so the axes are swapped for it. */
function byColumns(shape: Shape, { across, down }: Axes): Int32Array {
  const places = new Int32Array(2 * shape.length);
  for (const [index, cell] of oriented(shape, { across: down, down: across }).entries())
    [places[2 * index], places[2 * index + 1]] = [yOf(cell), xOf(cell)];
  return places;
}
