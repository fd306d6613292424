import { type BoundedEdges, type Edges, INFINITE } from '../../engine/edges';
import type { Rule } from '../../engine/rules/rule';
import { IN_PLACE, type Motion, type Shift } from '../motion';
import { anchored, indexOf, isOffsetBy, type Shape, xOf, yOf } from '../shape';
import type { Task } from '../task';
import { separate } from './separation';
import { Stepper } from './stepper';
import { shifted } from './surface';
import { foldsInto, unfoldings } from './unfolding';

/** How an object behaves alone. */
export interface Orbit extends Motion {
  readonly first: Shape;
  /** One shape for each generation of the period, unless the object is too large to keep them all. */
  readonly phases?: readonly Shape[];
}

/** An orbit, and the cell to add to its shapes to put them in their place. */
export interface Specimen {
  readonly orbit: Orbit;
  readonly anchor: number;
}

/** The largest object that is encoded, unfolded or run past another, in steps that cannot be put down. */
const LARGEST_PHASE = 2 ** 15;

/** Objects up to this size recur often enough to be worth remembering. */
const LARGEST_COMMON = 64;

/** The most cells that one census may step, summed over the generations of a period. */
const MOST_WORK = 2 ** 27;

/** Finds the objects in something that repeats, and the orbit of each. */
export class Naturalist {
  readonly #inWorld: Stepper;
  readonly #onPlane: Stepper;
  readonly #common = new Map<string, Orbit>();
  /** How many more cells of phases may be kept. */
  #room: number;

  constructor(rule: Rule, edges: Edges, mostCells: number) {
    this.#inWorld = new Stepper(rule, edges);
    this.#onPlane = new Stepper(rule, INFINITE);
    this.#room = mostCells;
  }

  /** The objects of a shape that repeats with this motion, unless there is too much to go through. */
  *collect(shape: Shape, motion: Motion): Task<Specimen[] | undefined> {
    if (shape.length * motion.period > MOST_WORK) return undefined;
    const objects = yield* separate(shape, motion, this.#inWorld);
    // The objects may change places each period, and come back mirrored, before any is itself again.
    const longest = 2 * motion.period * objects.length;
    const { edges } = this.#inWorld.surface;
    const specimens: Specimen[] = [];
    for (const object of objects) {
      const orbit = yield* edges.kind === 'infinite'
        ? this.#freeOrbit(object, longest)
        : this.#boundedOrbit(object, edges, motion, longest);
      if (!orbit) return undefined;
      specimens.push({ orbit, anchor: object[0] });
    }
    return specimens;
  }

  /** The orbit of a shape on the plane. Given the `original` in a bounded world, the two must keep in step. */
  *#freeOrbit(
    shape: Shape,
    longest: number,
    original?: { shape: Shape; edges: BoundedEdges },
  ): Task<Orbit | undefined> {
    const first = anchored(shape);
    const key = first.length <= LARGEST_COMMON ? first.join() : undefined;
    const known = key === undefined ? undefined : this.#common.get(key);
    if (known && !original) return known;

    let twin = original?.shape;
    const trail = new Trail(first, this.#room);
    while (trail.age < longest) {
      const next = yield* this.#onPlane.stepAlone(trail.last);
      twin &&= yield* this.#inWorld.stepAlone(twin);
      if (original && twin && !foldsInto(next, shape[0], twin, original.edges)) return undefined;
      if (isOffsetBy(first, next, next[0])) {
        const orbit = known ?? this.#keep(trail, { dx: xOf(next[0]), dy: yOf(next[0]) });
        if (key !== undefined) this.#common.set(key, orbit);
        return orbit;
      }
      trail.add(next);
    }
    return undefined;
  }

  /** An object of a bounded world is what it would be on the plane, unless it needs the edges to live. */
  *#boundedOrbit(shape: Shape, edges: BoundedEdges, world: Motion, longest: number): Task<Orbit | undefined> {
    for (const unfolded of shape.length <= LARGEST_PHASE ? unfoldings(shape, edges) : []) {
      const orbit = yield* this.#freeOrbit(unfolded, longest, { shape, edges });
      if (orbit) return orbit;
    }

    const trail = new Trail(shape, this.#room);
    while (trail.age < longest) {
      const next = yield* this.#inWorld.stepAlone(trail.last);
      if (isOffsetBy(shape, next, 0)) return this.#keep(trail, IN_PLACE);
      const laps = (trail.age + 1) / world.period;
      const shift = { dx: world.dx * laps, dy: world.dy * laps };
      const lands = (cell: number) => indexOf(next, shifted(edges, cell, shift)) >= 0;
      const isCarried = Number.isInteger(laps) && next.length === shape.length && shape.every(lands);
      if (isCarried) return this.#keep(trail, shift);
      trail.add(next);
    }
    return undefined;
  }

  #keep({ first, phases, age, cells }: Trail, shift: Shift): Orbit {
    if (phases) this.#room -= cells;
    return { first, phases, period: age + 1, ...shift };
  }
}

/** The phases that an object has gone through, for as long as there is room for them. */
class Trail {
  readonly first: Shape;
  last: Shape;
  phases?: Shape[] = [];
  age = -1;
  cells = 0;
  readonly #room: number;

  constructor(first: Shape, room: number) {
    this.first = first;
    this.last = first;
    this.#room = room;
    this.add(first);
  }

  add(phase: Shape): void {
    this.last = phase;
    this.age++;
    this.cells += phase.length;
    if (this.cells > this.#room || phase.length > LARGEST_PHASE) this.phases = undefined;
    this.phases?.push(phase);
  }
}
