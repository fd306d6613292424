import type { Stepper } from '../objects/stepper';
import { type Settler, withSettlers } from '../objects/surface';
import { cellAt } from '../shape';
import { isPauseDue, type Task } from '../task';
import { closeSpan, type Span } from './course';
import { type Body, type Flock, poseAt } from './flock';

/** Two bodies of different flocks, and when they are near each other. */
interface Encounter extends Span {
  readonly pair: readonly [Body, Body];
}

/** An encounter that lasts longer than this into the future is not followed, and counts as a meeting. */
const LONGEST_ENCOUNTER = 2 ** 20;

/** A time in the span at which objects interact, the last of its encounter, or undefined if there is none. */
export function* findMeeting(
  flocks: readonly Flock[],
  span: Span,
  stepper: Stepper,
): Task<number | undefined> {
  for (const [index, flock] of flocks.entries()) {
    yield;
    for (const other of flocks.slice(0, index)) {
      if (!closeSpan(flock.course, other.course, span)) continue;
      for (const encounter of yield* encountersBetween(flock, other, span)) {
        const meeting = yield* lastMeetingIn(encounter, flocks, stepper);
        if (meeting !== undefined) return meeting;
      }
    }
  }
  return undefined;
}

function* encountersBetween(flock: Flock, other: Flock, span: Span): Task<Encounter[]> {
  const encounters: Encounter[] = [];
  for (const body of flock.bodies) {
    for (const passer of yield* bodiesNear(body, [other], span)) {
      encounters.push({ pair: [body, passer], ...(closeSpan(body.course, passer.course, span) ?? span) });
    }
  }
  return encounters;
}

function* bodiesNear({ course }: Body, flocks: readonly Flock[], span: Span): Task<Body[]> {
  const near: Body[] = [];
  let tried = 0;
  for (const flock of flocks) {
    if (!closeSpan(course, flock.course, span)) continue;
    for (const body of flock.bodies) {
      if (closeSpan(course, body.course, span)) near.push(body);
      if (isPauseDue(tried++)) yield;
    }
  }
  yield;
  return near;
}

/** Boxes that overlap prove nothing, so the pair is stepped cell by cell, with every third party near it. */
function* lastMeetingIn(
  encounter: Encounter,
  flocks: readonly Flock[],
  stepper: Stepper,
): Task<number | undefined> {
  const { pair, from, to } = encounter;
  if (to - Math.max(from, 0) > LONGEST_ENCOUNTER || !Number.isSafeInteger(to)) return to;
  const bodies = yield* bodiesNear(pair[0], flocks, encounter);
  const [one, other] = pair.map((body) => bodies.indexOf(body));

  for (let time = to; time >= from; time--) {
    const origin = poseAt(pair[0], time);
    const settlers = bodies.flatMap((body, owner) => {
      const { shape, x, y } = poseAt(body, time);
      return shape.map((cell): Settler => [cell + cellAt(x - origin.x, y - origin.y), owner]);
    });
    const colony = yield* withSettlers({ cells: [], owners: [] }, settlers);
    let isMeeting = colony.cells.some((cell, index) => cell === colony.cells[index + 1]);
    if (isMeeting) return time;
    yield* stepper.step(colony, (contact, neighbourhood) => {
      isMeeting ||= contact.has(one) && contact.has(other) && stepper.isInteraction(contact, neighbourhood);
      return one;
    });
    if (isMeeting) return time;
  }
  return undefined;
}
