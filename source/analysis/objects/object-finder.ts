import { longerSideOf, type Point } from '../../base/geometry';
import type { Task } from '../../base/task';
import type { Cells } from '../../cells/cells';
import { type BoundedEdges, boxOf, type Edges, isBounded } from '../../rules/edges';
import type { TwoStateRule } from '../../rules/rule';
import {
  anchored,
  indexOf,
  isOffsetBy,
  LONGEST_SIDE,
  type Shape,
  shapeOf,
  xOf,
  yOf,
} from '../geometry/shape';
import { IN_PLACE, type Motion, type Shift } from '../motion';
import { cellsIn, type Orbit, OrbitBuilder, type PlacedObject } from './orbit';
import { separate } from './separation';
import { Stepper } from './stepper';
import { foldsInto, shifted, unfoldings } from './topology';

/** What a cell takes while it is being sorted into objects, and as part of a phase that is kept. */
const BYTES_PER_LISTED_CELL = 128;
const BYTES_PER_KEPT_CELL = 16;

/** Objects up to this size recur often enough to be worth remembering. */
const MAX_MEMO_CELLS = 64;

/** Nearly all small objects repeat within this. */
const SHORT_PERIOD = 8;

/** The most cells that one census may step, summed over the generations of a period. */
export const MAX_WORK = 2 ** 27;

/** How many cells can be sorted into objects in this much memory. */
export function maxListed(spareBytes: number): number {
  return spareBytes / BYTES_PER_LISTED_CELL;
}

/** How many cells of phases can be kept in this much memory. */
export function maxKept(spareBytes: number): number {
  return spareBytes / BYTES_PER_KEPT_CELL;
}

/** Finds the objects in something that repeats, and the orbit of each. */
export class ObjectFinder {
  readonly #inWorld: Stepper;
  readonly #onPlane: Stepper;
  readonly #memo = new Map<string, Orbit>();
  readonly #maxCells: number;
  /** How many more cells of phases may be kept. An object gets half of that, so it never runs out. */
  #cellsLeft: number;

  constructor(rule: TwoStateRule, spareBytes: number, edges?: Edges) {
    this.#inWorld = new Stepper(rule, edges);
    this.#onPlane = new Stepper(rule);
    this.#maxCells = maxListed(spareBytes);
    this.#cellsLeft = maxKept(spareBytes);
  }

  /**
   * The objects of cells that repeat with this motion, placed from the corner of their box or of a bounded
   * world, unless there is too much to go through.
   */
  *collect(cells: Cells, motion: Motion): Task<PlacedObject[] | undefined> {
    const { edges } = this.#inWorld.topology;
    const box = boxOf(edges) ?? cells.bounds();
    if (!box) return [];
    const population = cells.population();
    const work = Number(population) * motion.period;
    if (population > this.#maxCells || work > MAX_WORK || longerSideOf(box) > LONGEST_SIDE) return undefined;

    const shapes = yield* separate(yield* shapeOf(cells, box), motion.period, this.#inWorld, motion);
    // The objects may change places each period, and come back mirrored, before any is itself again.
    const longest = 2 * motion.period * shapes.length;
    const objects: PlacedObject[] = [];
    for (const shape of shapes) {
      const orbit = yield* isBounded(edges)
        ? this.#boundedOrbit(shape, edges, motion, longest)
        : this.#planeOrbit(shape, longest);
      if (!orbit) return undefined;
      objects.push({ orbit, anchor: shape[0] });
    }
    return objects;
  }

  /** Splits any cells of the plane by what they do in so many generations: into small objects, and other parts. */
  *collectSmall(
    cells: Cells,
    origin: Point,
    generations: number,
  ): Task<{ small: PlacedObject[]; others: Shape[] }> {
    const small: PlacedObject[] = [];
    const others: Shape[] = [];
    for (const shape of yield* separate(yield* shapeOf(cells, origin), generations, this.#onPlane)) {
      const orbit = shape.length <= MAX_MEMO_CELLS && (yield* this.#planeOrbit(shape, SHORT_PERIOD));
      if (orbit) small.push({ orbit, anchor: shape[0] });
      else others.push(shape);
      yield;
    }
    return { small, others };
  }

  /** The orbit of a shape on the plane. Given the `original` in a bounded world, the two must keep in step. */
  *#planeOrbit(
    shape: Shape,
    longest: number,
    original?: { shape: Shape; edges: BoundedEdges },
  ): Task<Orbit | undefined> {
    const first = anchored(shape);
    const key = first.length <= MAX_MEMO_CELLS ? first.join() : undefined;
    const known = key === undefined ? undefined : this.#memo.get(key);
    if (known && !original) return known;

    let inWorld = original?.shape;
    const builder = new OrbitBuilder(first, this.#cellsLeft / 2);
    while (builder.length <= longest) {
      const next = yield* this.#onPlane.stepAlone(builder.last);
      if (next.length === 0) return undefined;
      inWorld &&= yield* this.#inWorld.stepAlone(inWorld);
      if (original && inWorld && !foldsInto(next, shape[0], inWorld, original.edges)) return undefined;
      if (isOffsetBy(first, next, next[0])) {
        const orbit = known ?? this.#keep(builder, { dx: xOf(next[0]), dy: yOf(next[0]) });
        if (key !== undefined) this.#memo.set(key, orbit);
        return orbit;
      }
      builder.add(next);
    }
    return undefined;
  }

  /** An object of a bounded world is what it would be on the plane, unless it needs the edges to live. */
  *#boundedOrbit(shape: Shape, edges: BoundedEdges, world: Motion, longest: number): Task<Orbit | undefined> {
    for (const unfolded of unfoldings(shape, edges)) {
      const orbit = yield* this.#planeOrbit(unfolded, longest, { shape, edges });
      if (orbit) return orbit;
    }

    const builder = new OrbitBuilder(shape, this.#cellsLeft / 2);
    while (builder.length <= longest) {
      const next = yield* this.#inWorld.stepAlone(builder.last);
      if (isOffsetBy(shape, next, 0)) return this.#keep(builder, IN_PLACE);
      const laps = builder.length / world.period;
      const shift = { dx: world.dx * laps, dy: world.dy * laps };
      const isFound = (cell: number) => indexOf(next, shifted(edges, cell, shift)) >= 0;
      const isMoved = Number.isInteger(laps) && next.length === shape.length && shape.every(isFound);
      if (isMoved) return this.#keep(builder, shift);
      builder.add(next);
    }
    return undefined;
  }

  #keep(builder: OrbitBuilder, shift: Shift): Orbit {
    const orbit = builder.build(shift, this.#onPlane);
    this.#cellsLeft -= cellsIn(orbit.phases);
    return orbit;
  }
}
