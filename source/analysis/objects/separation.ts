import { CENTRE } from '../../engine/rules/rule';
import { DisjointSets } from '../disjoint-sets';
import type { Motion } from '../motion';
import { indexOf, type Shape } from '../shape';
import { isPauseDue, type Task } from '../task';
import type { Contact, Stepper } from './stepper';
import { type Colony, shifted } from './surface';

/**
 * Splits a shape that repeats into its objects: the smallest parts that never touch, that each repeat
 * alone, and that evolve together as they do apart.
 *
 * Each island starts as an object, and the shape is run for a period with every cell marked by its owner.
 * Objects that break a rule are joined. Joining two can upset a third, so laps are run until one joins none.
 */
export function* separate(shape: Shape, motion: Motion, stepper: Stepper): Task<Shape[]> {
  const separation = new Separation(shape, motion, stepper);
  yield* separation.joinIslands();
  while (yield* separation.runLap());
  return yield* separation.objects.groups(shape);
}

class Separation {
  /** The cells of the first phase, grouped into objects. An owner is the index of any of its cells. */
  readonly objects: DisjointSets;
  readonly #start: Colony;
  readonly #motion: Motion;
  readonly #stepper: Stepper;
  /** Sets of three or more objects that keep a cell dead between them. Perhaps not all are needed for it. */
  #suspects: number[][] = [];

  constructor(cells: Shape, motion: Motion, stepper: Stepper) {
    this.objects = new DisjointSets(cells.length);
    this.#start = { cells, owners: cells.map((_, index) => index) };
    this.#motion = motion;
    this.#stepper = stepper;
  }

  *joinIslands(): Task<void> {
    yield* this.#stepper.step(this.#start, (contact, neighbourhood) =>
      neighbourhood & CENTRE ? this.#join([...contact.keys()]) : 0,
    );
  }

  /** Runs one period, and says whether another is needed. */
  *runLap(): Task<boolean> {
    const { objects } = this;
    const before = objects.count;
    this.#suspects = [];
    let colony: Colony = { ...this.#start, owners: this.#start.owners.map((owner) => objects.rootOf(owner)) };
    for (let age = 0; age < this.#motion.period && objects.count > 1; age++) {
      colony = yield* this.#stepper.step(colony, (contact, cells) => this.#judge(contact, cells));
    }
    while (objects.count > 1 && (yield* this.#matchEnds(colony)));
    if (objects.count === before) for (const suspects of this.#suspects) this.#join(suspects);
    return objects.count > 1 && objects.count < before;
  }

  #judge(contact: Contact, neighbourhood: number): number {
    const { table } = this.#stepper.rule;
    const parts = new Map<number, number>();
    for (const [owner, bits] of contact) {
      const root = this.objects.rootOf(owner);
      parts.set(root, (parts.get(root) ?? 0) | bits);
    }
    const owners = [...parts.keys()];
    if (neighbourhood & CENTRE) return this.#join(owners);
    if (this.#stepper.isInteraction(parts, neighbourhood)) {
      if (owners.length === 2 || table[neighbourhood]) return this.#join(owners);
      this.#suspects.push(owners);
    }
    return owners.find((owner) => table[parts.get(owner) ?? 0]) ?? owners[0];
  }

  /**
   * After a period the cells must fall into the same objects as before, though these may have changed places,
   * as a stream of gliders round a torus does. Joins those that do not, and says whether there were any.
   */
  *#matchEnds(end: Colony): Task<boolean> {
    const { objects } = this;
    const { cells } = this.#start;
    const before = objects.count;
    const heirs = new Int32Array(cells.length).fill(-1);
    const forebears = heirs.slice();
    const pair = (partners: Int32Array, one: number, other: number) => {
      if (partners[one] < 0) partners[one] = other;
      else objects.join(partners[one], other);
    };
    for (let index = 0; index < cells.length; index++) {
      const landing = shifted(this.#stepper.surface.edges, cells[index], this.#motion);
      const first = objects.rootOf(index);
      const last = objects.rootOf(end.owners[indexOf(end.cells, landing)]);
      pair(heirs, first, last);
      pair(forebears, last, first);
      if (isPauseDue(index)) yield;
    }
    return objects.count < before;
  }

  #join(owners: readonly number[]): number {
    for (const owner of owners) this.objects.join(owners[0], owner);
    return this.objects.rootOf(owners[0]);
  }
}
