import { type Extent, hullOf } from '../../base/geometry';
import { REACH } from '../geometry/shape';
import type { Motion } from '../motion';
import type { Orbit } from '../objects/orbit';

/** A box that moves steadily, and holds something at every generation. The extent is where it is at time 0. */
export interface MovingBox extends Extent {
  readonly speedX: number;
  readonly speedY: number;
}

/** A stretch of generations, inclusive, counted from time 0. Either end may be infinite. */
export interface Interval {
  readonly from: number;
  readonly to: number;
}

export const NOW: Interval = { from: 0, to: 0 };
export const FUTURE: Interval = { from: 0, to: Infinity };

/**
 * What two boxes hold may interact across a gap this wide. Cells in reach have `REACH - 1` cells between them, and
 * half a cell is added since the sides are fractions that have been rounded.
 */
export const MAX_GAP = REACH - 0.5;

/** The moving box of an object that is at age 0 at time 0. */
export function movingBoxOf({ period, dx, dy, extents }: Motion & Pick<Orbit, 'extents'>): MovingBox {
  const [speedX, speedY] = [dx / period, dy / period];
  return movingHullOf(
    extents.map((extent, age) => movedBy(moving(extent, speedX, speedY), -speedX * age, -speedY * age)),
  );
}

export function movedBy(box: MovingBox, dx: number, dy: number): MovingBox {
  const { left, top, right, bottom, speedX, speedY } = box;
  return { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy, speedX, speedY };
}

export function moving({ left, top, right, bottom }: Extent, speedX: number, speedY: number): MovingBox {
  return { left, top, right, bottom, speedX, speedY };
}

/** One box round several, with the velocity of the first. */
export function movingHullOf(boxes: readonly MovingBox[]): MovingBox {
  return moving(hullOf(boxes), boxes[0].speedX, boxes[0].speedY);
}

/** The part of an interval in which two boxes are near enough for what they hold to interact. */
export function intervalInReach(a: MovingBox, b: MovingBox, within: Interval): Interval | undefined {
  const alongX = whenInReach(b.left - a.right, b.right - a.left, a.speedX - b.speedX, within);
  return alongX && whenInReach(b.top - a.bottom, b.bottom - a.top, a.speedY - b.speedY, alongX);
}

/** When something that leaves 0 at this speed is within reach of the stretch from `low` to `high`. */
export function whenInReach(
  low: number,
  high: number,
  speed: number,
  within: Interval,
): Interval | undefined {
  if (speed === 0) return low <= MAX_GAP && high >= -MAX_GAP ? within : undefined;
  const one = (low - MAX_GAP) / speed;
  const other = (high + MAX_GAP) / speed;
  const from = Math.max(within.from, Math.ceil(Math.min(one, other)));
  const to = Math.min(within.to, Math.floor(Math.max(one, other)));
  return from <= to ? { from, to } : undefined;
}
