import type { Extent } from '../../base/geometry';
import type { Task } from '../../base/task';
import { extentOf, type Shape } from '../geometry/shape';
import type { Motion, Shift } from '../motion';
import type { Stepper } from './stepper';

/** How an object behaves alone. */
export interface Orbit extends Motion {
  /** Steps it on the plane. */
  readonly stepper: Stepper;
  /** Its shape at ages 0, `spacing`, twice that and so on. The spacing is 1 unless there was no room for all. */
  readonly phases: readonly Shape[];
  readonly spacing: number;
  /** Its extent at every age. */
  readonly extents: readonly Extent[];
}

/** An orbit, and where its first cell was found. The shapes of an orbit of the plane count from there. */
export interface PlacedObject {
  readonly orbit: Orbit;
  readonly anchor: number;
}

/** The shape of an object at an age less than its period. */
export function* phaseAt({ phases, spacing, stepper }: Orbit, age: number): Task<Shape> {
  let shape = phases[Math.floor(age / spacing)];
  for (let steps = age % spacing; steps > 0; steps--) shape = yield* stepper.stepAlone(shape);
  return shape;
}

export function cellsIn(shapes: readonly Shape[]): number {
  return shapes.reduce((sum, shape) => sum + shape.length, 0);
}

/** Collects an orbit phase by phase. When that exceeds `maxCells`, it drops every other phase. */
export class OrbitBuilder {
  last: Shape;
  #phases: Shape[] = [];
  #spacing = 1;
  #cells = 0;
  readonly #extents: Extent[] = [];
  readonly #maxCells: number;

  constructor(first: Shape, maxCells: number) {
    this.last = first;
    this.#maxCells = maxCells;
    this.add(first);
  }

  /** How many generations it has been through. */
  get length(): number {
    return this.#extents.length;
  }

  add(phase: Shape): void {
    if (this.length % this.#spacing === 0) {
      this.#phases.push(phase);
      this.#cells += phase.length;
    }
    this.#extents.push(extentOf(phase));
    this.last = phase;
    if (this.#cells <= this.#maxCells || this.#phases.length === 1) return;
    this.#phases = this.#phases.filter((_, index) => index % 2 === 0);
    this.#cells = cellsIn(this.#phases);
    this.#spacing *= 2;
  }

  /** The orbit, given that the next generation is the first again, moved by this much. */
  build(shift: Shift, stepper: Stepper): Orbit {
    return {
      stepper,
      period: this.length,
      ...shift,
      phases: this.#phases,
      spacing: this.#spacing,
      extents: this.#extents,
    };
  }
}
