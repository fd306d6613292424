import type { Point } from '../../base/geometry';
import { getOrInsert } from '../../base/maps';
import { isPauseDue, type Task } from '../../base/task';
import { CellsBuilder } from '../../cells/builder';
import type { Cells } from '../../cells/cells';
import { type Shape, xOf, yOf } from '../geometry/shape';
import type { Motion } from '../motion';
import { type Orbit, type PlacedObject, phaseAt } from '../objects/orbit';
import { type MovingBox, movedBy, movingBoxOf, movingHullOf } from './moving-box';

/** An object of the ash, placed so that it can be run to any time, forwards or backwards. */
export interface AshObject {
  readonly orbit: Orbit;
  readonly x: number;
  readonly y: number;
  readonly box: MovingBox;
}

/** Objects that have been seen to repeat together, so that they share a velocity and never interact. */
export interface ComovingGroup {
  readonly motion: Motion;
  readonly objects: readonly AshObject[];
  readonly box: MovingBox;
}

/** Takes objects whose anchors count from `corner`, and places them from `origin`. */
export function* placeObjects(
  found: readonly PlacedObject[],
  corner: Point,
  origin: Point,
): Task<AshObject[]> {
  const [left, top] = [Number(corner.x - origin.x), Number(corner.y - origin.y)];
  const boxes = new Map<Orbit, MovingBox>();
  const objects: AshObject[] = [];
  for (const { orbit, anchor } of found) {
    const box = getOrInsert(boxes, orbit, () => movingBoxOf(orbit));
    const [x, y] = [left + xOf(anchor), top + yOf(anchor)];
    if (isPauseDue(objects.push({ orbit, x, y, box: movedBy(box, x, y) }))) yield;
  }
  return objects;
}

export function comovingGroupOf(objects: readonly AshObject[], motion: Motion): ComovingGroup {
  return { motion, objects, box: movingHullOf(objects.map(({ box }) => box)) };
}

/** An object at one time: its shape, and where the shape's (0, 0) is. */
export interface PlacedShape {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
}

/** How far into its period an object is at some time, and where its shapes count from then. */
function placeAt({ orbit, x, y }: AshObject, time: number): { age: number; x: number; y: number } {
  const periods = Math.floor(time / orbit.period);
  return { age: time - periods * orbit.period, x: x + periods * orbit.dx, y: y + periods * orbit.dy };
}

/** For an object that has all its phases kept. */
export function shapeAt(object: AshObject, time: number): PlacedShape {
  const { age, x, y } = placeAt(object, time);
  return { shape: object.orbit.phases[age], x, y };
}

export function* shapesAt(objects: readonly AshObject[], time: number): Task<PlacedShape[]> {
  const shapes: PlacedShape[] = [];
  for (const object of objects) {
    const { age, x, y } = placeAt(object, time);
    if (isPauseDue(shapes.push({ shape: yield* phaseAt(object.orbit, age), x, y }))) yield;
  }
  return shapes;
}

/** The cells of objects that are placed from `origin`. */
export function* cellsAt(objects: readonly AshObject[], time: number, origin: Point): Task<Cells> {
  const builder = new CellsBuilder();
  for (const [index, { shape, x, y }] of (yield* shapesAt(objects, time)).entries()) {
    for (const cell of shape) builder.addRun(x + xOf(cell), y + yOf(cell));
    if (isPauseDue(index)) yield;
  }
  return builder.build(origin.x, origin.y);
}
