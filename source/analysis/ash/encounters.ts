import { countBefore } from '../../base/integers';
import { isPauseDue, type Task } from '../../base/task';
import { cellAt, extentOf, REACH } from '../geometry/shape';
import { commonMotion } from '../motion';
import { cellsIn } from '../objects/orbit';
import type { Stepper } from '../objects/stepper';
import { type LabelledCell, withCells } from '../objects/topology';
import { type AshObject, type ComovingGroup, type PlacedShape, shapesAt } from './ash';
import { type Interval, intervalInReach } from './moving-box';

/** Two objects of different groups, and when they are near each other. */
interface Encounter extends Interval {
  readonly pair: readonly [AshObject, AshObject];
}

/** A future encounter that takes more cells times generations than this is not followed, and counts as a meeting. */
const MAX_WORK = 2 ** 22;

/** The owner of the shape that is being followed. The others are numbered from 0. */
const SUBJECT = -2;

/** A time in the interval at which objects of different groups interact, or undefined if there is none. */
export function* findMeeting(groups: readonly ComovingGroup[], interval: Interval): Task<number | undefined> {
  for (const [index, group] of groups.entries()) {
    yield;
    for (const other of groups.slice(0, index)) {
      if (!intervalInReach(group.box, other.box, interval)) continue;
      for (const encounter of yield* encountersBetween(group, other, interval)) {
        const meeting = yield* lastMeetingIn(encounter, groups);
        if (meeting !== undefined) return meeting;
      }
    }
  }
  return undefined;
}

function* encountersBetween(
  group: ComovingGroup,
  other: ComovingGroup,
  interval: Interval,
): Task<Encounter[]> {
  const encounters: Encounter[] = [];
  for (const object of group.objects) {
    for (const neighbour of yield* objectsNear(object, [other], interval)) {
      const near = intervalInReach(object.box, neighbour.box, interval) ?? interval;
      encounters.push({ pair: [object, neighbour], ...near });
    }
  }
  return encounters;
}

function* objectsNear(
  { box }: AshObject,
  groups: readonly ComovingGroup[],
  interval: Interval,
): Task<AshObject[]> {
  const near: AshObject[] = [];
  let tried = 0;
  for (const group of groups) {
    if (!intervalInReach(box, group.box, interval)) continue;
    for (const object of group.objects) {
      if (intervalInReach(box, object.box, interval)) near.push(object);
      if (isPauseDue(tried++)) yield;
    }
  }
  yield;
  return near;
}

/** Boxes that overlap prove nothing, so the pair is stepped cell by cell, with every other object near it. */
function* lastMeetingIn(encounter: Encounter, groups: readonly ComovingGroup[]): Task<number | undefined> {
  const { pair, from } = encounter;
  const objects = yield* objectsNear(pair[0], groups, encounter);
  // Neighbours that keep their distance have shown all they will do after one common period.
  const period = commonMotion(objects.map(({ orbit }) => orbit))?.period ?? Number.POSITIVE_INFINITY;
  const to = Math.min(encounter.to, from + period - 1);
  const cells = cellsIn(objects.map(({ orbit }) => orbit.phases[0]));
  if ((to - Math.max(from, 0)) * cells > MAX_WORK || !Number.isSafeInteger(to)) return to;
  const { stepper } = pair[0].orbit;
  const [one, other] = pair.map((object) => objects.indexOf(object));

  for (let time = to; time >= from; time--) {
    const shapes = yield* shapesAt(objects, time);
    if (yield* isInteracting(shapes[one], shapes.toSpliced(one, 1), stepper, other > one ? other - 1 : other))
      return time;
  }
  return undefined;
}

/**
 * Whether a shape overlaps others, or its next generation would differ for their being there. Given the index of a
 * `partner` among them, only an interaction that it has a part in counts.
 */
export function* isInteracting(
  subject: PlacedShape,
  others: readonly PlacedShape[],
  stepper: Stepper,
  partner?: number,
): Task<boolean> {
  const { left, top, right, bottom } = extentOf(subject.shape);
  const near: LabelledCell[] = [];
  for (const [owner, { shape, x, y }] of others.entries()) {
    const offset = cellAt(x - subject.x, y - subject.y);
    for (let row = top - REACH; row < bottom + REACH; row++) {
      const start = countBefore(shape, cellAt(left - REACH, row) - offset);
      const end = cellAt(right + REACH, row) - offset;
      for (let at = start; at < shape.length && shape[at] < end; at++) near.push([shape[at] + offset, owner]);
    }
  }
  yield;
  if (near.length === 0) return false;

  const labelled = yield* withCells(
    { cells: subject.shape, owners: new Int32Array(subject.shape.length).fill(SUBJECT) },
    near,
  );
  if (labelled.cells.some((cell, index) => cell === labelled.cells[index + 1])) return true;
  let isFound = false;
  yield* stepper.step(labelled, (contact, neighbourhood) => {
    const isCounted = contact.has(SUBJECT) && contact.has(partner ?? SUBJECT);
    isFound ||= isCounted && stepper.isInteraction(contact, neighbourhood);
    return SUBJECT;
  });
  return isFound;
}
