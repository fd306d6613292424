import { centredBox } from '../../base/geometry';
import { isPauseDue, type Task } from '../../base/task';
import type { Board } from '../../cells/board';
import type { Cells } from '../../cells/cells';
import type { BoundedEdges } from '../../rules/edges';
import { equivalentShifts } from '../../rules/gluing';
import { indexOf, type Shape, shapeOf, visitCells, xOf, yOf } from '../geometry/shape';
import type { Shift } from '../motion';
import { shifted } from '../objects/topology';

/**
 * How many cells lie on each line of a torus. The lines are those that close on themselves: rows, or columns
 * if the torus is shifted along y. Any translation only rotates these counts, and keeps the fingerprint.
 */
interface Profile {
  readonly counts: Int32Array;
  readonly fingerprint: number;
}

/** Kept because one snapshot is compared with many others. */
const profiles = new WeakMap<Cells, Profile>();

/** The shortest translation of a torus that turns one board into another, if any does. */
export function* torusShift(before: Board, after: Board, torus: BoundedEdges): Task<Shift | undefined> {
  const from = yield* profileOf(before.occupied, torus);
  const to = yield* profileOf(after.occupied, torus);
  if (from.fingerprint !== to.fingerprint || before.bitPlanes.length !== after.bitPlanes.length)
    return undefined;

  const [start, ...startBitPlanes] = yield* shapesOf(before, torus);
  const [end, ...endBitPlanes] = yield* shapesOf(after, torus);
  const lineOf = torus.axis === 'y' ? xOf : yOf;
  // A cell on a line with a rare count has few places where it can have gone.
  const rarest = rarestCount(from.counts);
  const anchor = start.find((cell) => from.counts[lineOf(cell)] === rarest) ?? start[0];
  const candidates = end
    .filter((cell) => to.counts[lineOf(cell)] === rarest)
    .map((cell) => shortest({ dx: xOf(cell) - xOf(anchor), dy: yOf(cell) - yOf(anchor) }, torus))
    .sort(byLength);
  for (const shift of candidates) {
    let isMatch = yield* isShiftOf(shift, start, end, torus);
    for (const [bit, bitPlane] of startBitPlanes.entries())
      isMatch &&= yield* isShiftOf(shift, bitPlane, endBitPlanes[bit], torus);
    if (isMatch) return shift;
  }
  return undefined;
}

/** The occupied cells and then, if there is more than one, each bit plane. */
function* shapesOf({ occupied, bitPlanes }: Board, { width, height }: BoundedEdges): Task<Shape[]> {
  const shapes: Shape[] = [];
  for (const cells of [occupied, ...(bitPlanes.length > 1 ? bitPlanes : [])])
    shapes.push(yield* shapeOf(cells, centredBox(width, height)));
  return shapes;
}

function* profileOf(cells: Cells, { width, height, axis }: BoundedEdges): Task<Profile> {
  const known = profiles.get(cells);
  if (known) return known;
  const counts = new Int32Array(axis === 'y' ? width : height);
  yield* visitCells(cells, centredBox(width, height), (x, y) => counts[axis === 'y' ? x : y]++);

  let fingerprint = 0;
  let previous = counts.findLastIndex((count) => count > 0) - counts.length;
  counts.forEach((count, line) => {
    if (count === 0) return;
    const link = mix(mix(mix(count) + (counts.at(previous) ?? 0)) + line - previous);
    fingerprint = (fingerprint + link) | 0;
    previous = line;
  });
  profiles.set(cells, { counts, fingerprint });
  return { counts, fingerprint };
}

function mix(value: number): number {
  const spread = Math.imul(value, 0x9e3779b1);
  return spread ^ (spread >>> 15);
}

/** The count that the fewest cells' lines have. */
function rarestCount(counts: Int32Array): number {
  const cellsByCount = new Map<number, number>();
  for (const count of counts) if (count > 0) cellsByCount.set(count, (cellsByCount.get(count) ?? 0) + count);
  return [...cellsByCount].reduce((a, b) => (b[1] < a[1] ? b : a))[0];
}

function* isShiftOf(shift: Shift, start: Shape, end: Shape, torus: BoundedEdges): Task<boolean> {
  yield;
  if (start.length !== end.length) return false;
  for (let index = 0; index < start.length; index++) {
    if (indexOf(end, shifted(torus, start[index], shift)) < 0) return false;
    if (isPauseDue(index)) yield;
  }
  return true;
}

/** Of the shifts that differ from this one by whole laps of the torus, the shortest. */
function shortest({ dx, dy }: Shift, torus: BoundedEdges): Shift {
  return equivalentShifts(torus, dx, dy)
    .map(([x, y]) => ({ dx: x, dy: y }))
    .sort(byLength)[0];
}

/** Of two shifts that are equally long, the one further right, and then down, comes first. */
function byLength(a: Shift, b: Shift): number {
  return a.dx ** 2 + a.dy ** 2 - b.dx ** 2 - b.dy ** 2 || b.dx - a.dx || b.dy - a.dy;
}
