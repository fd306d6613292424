// Proves that an engine, all that it will ever make, and the ash never interact.
import { isPauseDue, type Task } from '../../base/task';
import { type AshObject, type PlacedShape, shapeAt } from '../ash/ash';
import { isInteracting } from '../ash/encounters';
import { FUTURE, type Interval, intervalInReach } from '../ash/moving-box';
import { isSameVelocity, lcm, type Motion } from '../motion';
import { copiesNear, intervalNearOldest, intervalNearStream, periodSeenFrom, type Stream } from './stream';

/** Something that comes near the object that is being followed, and when. */
interface Neighbour extends Interval {
  /** After how long it looks the same from that object. */
  readonly period: number;
  shapesAt(time: number): PlacedShape[];
}

/** A proof that would step objects through more generations than this, in all, is given up. */
const MAX_STEPS = 2 ** 21;

/**
 * The engine's box must hold each new object as it is made. `made` is one period's output, placed as if made at time 0.
 * What really existed by then is in `ash`.
 *
 * Any interaction involves some ash, or else some oldest copy. Moved back by whole periods, that copy is one of
 * `made`, with only younger ones about. So it is enough to follow the ash and `made`.
 */
export function* isClearForEver(
  engine: AshObject,
  made: readonly AshObject[],
  ash: readonly AshObject[],
): Task<boolean> {
  const streamsFrom = (firstOf: (object: AshObject) => number) =>
    made.map((object) => ({ engine: engine.orbit, object, first: firstOf(object) }));
  const follower = new Follower();
  for (const subject of made) {
    const streams = streamsFrom((object) => (object === subject ? 1 : 0));
    if (!(yield* follower.isUndisturbed(subject, [engine], streams))) return false;
  }
  const [objects, streams] = [[engine, ...ash], streamsFrom(() => 1)];
  for (const subject of ash) if (!(yield* follower.isUndisturbed(subject, objects, streams))) return false;
  return true;
}

/** Follows one object at a time through all of its future, within one limit on the work. */
class Follower {
  #stepsLeft = MAX_STEPS;

  /** Time is cut wherever a neighbour comes or goes. Between two cuts, one common period shows all that can happen. */
  *isUndisturbed(
    subject: AshObject,
    objects: readonly AshObject[],
    streams: readonly Stream[],
  ): Task<boolean> {
    const neighbours = yield* neighboursOf(subject, objects, streams);
    const cuts = [...new Set(neighbours.flatMap(({ from, to }) => [from, to + 1]))].sort((a, b) => a - b);
    for (const [index, start] of cuts.slice(0, -1).entries()) {
      const near = neighbours.filter(({ from, to }) => from <= start && start <= to);
      if (near.length === 0) continue;
      const period = near.reduce((common, neighbour) => lcm(common, neighbour.period), subject.orbit.period);
      const end = Math.min(cuts[index + 1], start + period);
      this.#stepsLeft -= end - start;
      if (this.#stepsLeft < 0 || !Number.isSafeInteger(end)) return false;
      for (let time = start; time < end; time++) {
        const others = near.flatMap((neighbour) => neighbour.shapesAt(time));
        if (yield* isInteracting(shapeAt(subject, time), others, subject.orbit.stepper)) return false;
      }
    }
    return true;
  }
}

function* neighboursOf(
  subject: AshObject,
  objects: readonly AshObject[],
  streams: readonly Stream[],
): Task<Neighbour[]> {
  const periodOf = (motion: Motion) => (isSameVelocity(motion, subject.orbit) ? motion.period : Infinity);
  const neighbours: Neighbour[] = [];
  for (let index = 0; index < objects.length; index++) {
    const object = objects[index];
    const near = object !== subject && intervalInReach(subject.box, object.box, FUTURE);
    if (near)
      neighbours.push({
        ...near,
        period: periodOf(object.orbit),
        shapesAt: (time) => [shapeAt(object, time)],
      });
    if (isPauseDue(index)) yield;
  }
  yield;
  for (const stream of streams) {
    const near = intervalNearStream(subject, stream);
    if (!near) continue;
    const period = periodSeenFrom(subject.orbit, stream);
    neighbours.push({ ...near, period, shapesAt: (time) => copiesNear(subject, stream, time) });
    // The end of a stream does not repeat as its middle does. Its cells are the stream's, so it adds only cuts.
    const nearEnd = intervalNearOldest(subject, stream);
    if (nearEnd) neighbours.push({ ...nearEnd, period: periodOf(stream.object.orbit), shapesAt: () => [] });
  }
  return neighbours;
}
