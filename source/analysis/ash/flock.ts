import type { Motion } from '../motion';
import type { Orbit, Specimen } from '../objects/orbit';
import { type Shape, xOf, yOf } from '../shape';
import { isPauseDue, type Task } from '../task';
import { type Course, courseOf, hullOf, movedBy } from './course';

/** An object of the ash, placed so that it can be run to any time, forwards or backwards. */
export interface Body {
  readonly orbit: Orbit;
  readonly phases: readonly Shape[];
  readonly x: number;
  readonly y: number;
  readonly course: Course;
}

/** Objects that have been seen to repeat together, so that they share a velocity and never interact. */
export interface Flock {
  readonly motion: Motion;
  readonly bodies: readonly Body[];
  readonly course: Course;
}

/** Places specimens whose anchors count from (left, top). It fails if the phases of one were not kept. */
export function* flockOf(
  specimens: readonly Specimen[],
  motion: Motion,
  left: number,
  top: number,
): Task<Flock | undefined> {
  const courses = new Map<Orbit, Course>();
  const bodies: Body[] = [];
  for (const { orbit, anchor } of specimens) {
    const { phases } = orbit;
    if (!phases) return undefined;
    const course = courses.get(orbit) ?? courseOf(phases, orbit);
    courses.set(orbit, course);
    const [x, y] = [left + xOf(anchor), top + yOf(anchor)];
    if (isPauseDue(bodies.push({ orbit, phases, x, y, course: movedBy(course, x, y) }))) yield;
  }
  return { motion, bodies, course: hullOf(bodies.map(({ course }) => course)) };
}

/** A body at some time: its shape, and where the shape's (0, 0) is. */
export function poseAt({ orbit, phases, x, y }: Body, time: number): { shape: Shape; x: number; y: number } {
  const age = ((time % orbit.period) + orbit.period) % orbit.period;
  const laps = (time - age) / orbit.period;
  return { shape: phases[age], x: x + laps * orbit.dx, y: y + laps * orbit.dy };
}
