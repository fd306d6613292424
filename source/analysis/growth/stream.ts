// The copies of one object that an engine makes, a period apart, and when something else is near them.
//
//     engine  ->      [E]  3    2    1        copy k is made at time k * period, where the engine then is

import { gcd } from '../../base/integers';
import { type AshObject, type PlacedShape, shapeAt } from '../ash/ash';
import {
  FUTURE,
  type Interval,
  intervalInReach,
  MAX_GAP,
  type MovingBox,
  movedBy,
  moving,
  whenInReach,
} from '../ash/moving-box';
import { lcm, type Motion } from '../motion';

/** As much of an object as says where it can be. */
type Path = { readonly orbit: Motion; readonly box: MovingBox };

export interface Stream<Copy extends Path = AshObject> {
  readonly engine: Motion;
  /** Copy 0, which is made at time 0. */
  readonly object: Copy;
  /** The number of the oldest copy that there is. */
  readonly first: number;
}

const AXES = [
  { shift: 'dx', speed: 'speedX', low: 'left', high: 'right' },
  { shift: 'dy', speed: 'speedY', low: 'top', high: 'bottom' },
] as const;

type Axis = (typeof AXES)[number];

/** How far each copy lies from the one before it. */
function spacingOf({ engine, object: { box } }: Stream): [x: number, y: number] {
  return [engine.dx - box.speedX * engine.period, engine.dy - box.speedY * engine.period];
}

/**
 * Along one axis, and as seen from the copies, the speed of something over that of the engine. It is a fraction of
 * integers, so that paths which are parallel come out exactly so.
 */
function speedRatio(
  motion: Motion,
  { engine, object: { orbit } }: Stream<Path>,
  { shift }: Axis,
): [above: number, below: number] {
  const relative = (other: Motion) => other[shift] * orbit.period - orbit[shift] * other.period;
  return [relative(motion) * engine.period, relative(engine) * motion.period];
}

/**
 * When an object is in reach of the band that the copies lie in.
 *
 * Let a copy be made at any time s, not only once a period. At time t, the s of those in reach lie between bounds
 * that are linear in t: a pair for each axis, and the pair `first * period <= s <= t`. There is such a copy when no
 * lower bound exceeds an upper one.
 */
export function intervalNearStream({ orbit, box }: Path, stream: Stream<Path>): Interval | undefined {
  const { engine, object, first } = stream;
  const lower = [{ slope: 0, start: first * engine.period }];
  const upper = [{ slope: 1, start: 0 }];
  let interval: Interval | undefined = FUTURE;
  for (const axis of AXES) {
    const [low, high] = [object.box[axis.low] - box[axis.high], object.box[axis.high] - box[axis.low]];
    const [above, below] = speedRatio(orbit, stream, axis);
    if (below === 0) {
      interval &&= whenInReach(low, high, box[axis.speed] - object.box[axis.speed], interval);
      continue;
    }
    const engineSpeed = engine[axis.shift] / engine.period - object.box[axis.speed];
    const starts = [(MAX_GAP - low) / engineSpeed, (-MAX_GAP - high) / engineSpeed];
    lower.push({ slope: above / below, start: Math.min(...starts) });
    upper.push({ slope: above / below, start: Math.max(...starts) });
  }
  if (!interval) return undefined;

  let { from, to } = interval;
  for (const least of lower) {
    for (const most of upper) {
      const [slope, room] = [most.slope - least.slope, most.start - least.start];
      if (slope > 0) from = Math.max(from, Math.ceil(-room / slope));
      else if (slope < 0) to = Math.min(to, Math.floor(-room / slope));
      else if (room < 0) return undefined;
    }
  }
  return from <= to ? { from, to } : undefined;
}

/** After how long the stream looks the same from something that moves so. It never does if that moves across it. */
export function periodSeenFrom(motion: Motion, stream: Stream): number {
  const ratios = AXES.map((axis) => speedRatio(motion, stream, axis)).filter(
    ([above, below]) => above || below,
  );
  const [above, below] = ratios[0];
  if (below === 0 || ratios.some(([a, b]) => a / b !== above / below)) return Infinity;
  // That time divides, in the ratio of the speeds, into whole periods of the engine and whole periods of a copy.
  const whole = (share: number, period: number) =>
    Math.abs(below * period) / gcd(Math.abs(share), Math.abs(below * period));
  return lcm(whole(above, stream.engine.period), whole(below - above, stream.object.orbit.period));
}

/** The copies whose boxes are in reach of an object's at one time. */
export function copiesNear({ box }: AshObject, stream: Stream, time: number): PlacedShape[] {
  const { engine, object, first } = stream;
  // The number of a copy plays the part of time here: its box moves by the spacing, while the object's stands still.
  const [driftX, driftY] = [object.box.speedX - box.speedX, object.box.speedY - box.speedY];
  const copies = moving(movedBy(object.box, driftX * time, driftY * time), ...spacingOf(stream));
  const made = { from: first, to: Math.floor(time / engine.period) };
  const near = intervalInReach(copies, moving(box, 0, 0), made);
  const shapes: PlacedShape[] = [];
  for (let copy = near?.from ?? 0; near && copy <= near.to; copy++) {
    const { shape, x, y } = shapeAt(object, time - copy * engine.period);
    shapes.push({ shape, x: x + copy * engine.dx, y: y + copy * engine.dy });
  }
  return shapes;
}

/** When an object is in reach of the oldest copy. */
export function intervalNearOldest({ box }: AshObject, stream: Stream): Interval | undefined {
  const [x, y] = spacingOf(stream);
  return intervalInReach(box, movedBy(stream.object.box, x * stream.first, y * stream.first), FUTURE);
}
