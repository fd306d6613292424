import type { Isometry } from '../../base/geometry';
import type { Task } from '../../base/task';
import { wechsler } from '../../formats/apgcode';
import { oriented, symmetryOf } from '../geometry/orientations';
import { type Shape, xOf, yOf } from '../geometry/shape';
import { isMoving } from '../motion';
import type { Orbit } from './orbit';

/** Encoding one phase cannot be paused, so a phase may have only this many cells. */
const LARGEST_PHASE = 2 ** 15;

/**
 * The canonical apgcode: the shortest spelling of any phase, in any orientation that the rule treats alike, and the
 * first in ASCII order among equals. An object that is too large for that is "oversized", as in `ov_p15240`.
 */
export function* apgcodeOf(orbit: Orbit): Task<string> {
  const { period, phases, spacing, stepper } = orbit;
  const family = isMoving(orbit) ? `q${period}` : period > 1 ? `p${period}` : `s${phases[0].length}`;
  if (spacing > 1 || phases.some(({ length }) => length > LARGEST_PHASE)) return `ov_${family}`;

  const orientations = symmetryOf(stepper.rule).orientations.map(withFlipApart);
  let best: string | undefined;
  for (const phase of phases) {
    // Orientations that differ only by a flip share the work of sorting the cells.
    const sorted = new Map<string, Int32Array>();
    for (const { key, unflipped, flip } of orientations) {
      yield;
      const places = sorted.get(key) ?? byColumns(phase, unflipped);
      sorted.set(key, places);
      const code = wechsler(places, flip, best?.length);
      if (code && (!best || code.length < best.length || code < best)) best = code;
    }
  }
  return `x${family}_${best}`;
}

/** An isometry as two in turn: one whose rows each have +1 as their first nonzero number, and then a flip. */
function withFlipApart({ xx, xy, yx, yy }: Isometry) {
  const flip = { xx: xx || xy, yy: yx || yy };
  const unflipped = { xx: xx * flip.xx, xy: xy * flip.xx, yx: yx * flip.yy, yy: yy * flip.yy };
  return { key: Object.values(unflipped).join(), unflipped, flip };
}

/** The turned cells as x, y, x, y... in order of x. A shape is in order of y, so the axes are swapped for it. */
function byColumns(shape: Shape, { xx, xy, yx, yy }: Isometry): Int32Array {
  const places = new Int32Array(2 * shape.length);
  for (const [index, cell] of oriented(shape, { xx: yx, xy: yy, yx: xx, yy: xy }).entries())
    [places[2 * index], places[2 * index + 1]] = [yOf(cell), xOf(cell)];
  return places;
}
