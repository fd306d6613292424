import { isPauseDue, type Task } from '../../base/task';
import { CENTRE } from '../../rules/neighbourhood';
import { DisjointSets, groupsOf } from '../geometry/disjoint-sets';
import { indexOf, type Shape } from '../geometry/shape';
import type { Shift } from '../motion';
import { type SharedCell, standingSets } from './pseudo-objects';
import type { Contact, Stepper } from './stepper';
import { type LabelledCells, shifted } from './topology';

/**
 * Splits a shape into the smallest parts that never touch, and that evolve together as they do apart, for so many
 * generations. Given the `shift` with which the shape then repeats, these are its objects, and each repeats alone.
 *
 * Each island starts as a part, and the shape is run with every cell marked by its owner. Parts that touch or
 * interact are joined. Joining two can make a third interact with them, so the run is then made again.
 */
export function* separate(shape: Shape, generations: number, stepper: Stepper, shift?: Shift): Task<Shape[]> {
  const separation = new Separation(shape, stepper);
  yield* separation.joinIslands();
  while (yield* separation.run(generations, shift));
  const shared = [...separation.sharedCells.values()];
  if (!separation.isAnyBirthPrevented()) return yield* separation.parts.groups(shape);

  // All parts that prevent a birth together are joined at first, and then divided again where they can be.
  const partOf = (yield* separation.firstPhase()).owners;
  const isDivisible = !separation.isPermuted;
  while (separation.joinPreventing()) while (yield* separation.run(generations, shift));
  if (!isDivisible) return yield* separation.parts.groups(shape);
  const setOf = yield* divideGroups(separation.parts, shared, stepper.rule.outcomes);
  return yield* groupsOf(shape, (index) => setOf.get(partOf[index]) ?? separation.parts.rootOf(index));
}

/** For each part of a group that divides, a part that stands for its set. */
function* divideGroups(
  groups: DisjointSets,
  shared: readonly SharedCell[],
  outcomes: Uint8Array,
): Task<Map<number, number>> {
  const touches = shared.flatMap((cell) => [...cell.parts.keys()].map((part) => ({ part, cell })));
  const setOf = new Map<number, number>();
  for (const group of yield* groupsOf(touches, (index) => groups.rootOf(touches[index].part))) {
    const parts = [...new Set(group.map(({ part }) => part))].sort((a, b) => a - b);
    const cells = [...new Set(group.map(({ cell }) => cell))];
    for (const set of yield* standingSets(parts, cells, outcomes))
      for (const part of set) setOf.set(part, set[0]);
    yield;
  }
  return setOf;
}

class Separation {
  /** The cells of the first phase, grouped into parts. An owner is the index of any of its cells. */
  readonly parts: DisjointSets;
  /** Those of the last run, each listed once. */
  readonly sharedCells = new Map<string, SharedCell>();
  /** Whether some parts had changed places by the end of the last run. */
  isPermuted = false;
  readonly #cells: Shape;
  readonly #stepper: Stepper;

  constructor(cells: Shape, stepper: Stepper) {
    this.parts = new DisjointSets(cells.length);
    this.#cells = cells;
    this.#stepper = stepper;
  }

  *joinIslands(): Task<void> {
    yield* this.#stepper.step(yield* this.firstPhase(), (contact, neighbourhood) =>
      neighbourhood & CENTRE ? this.parts.joinAll([...contact.keys()]) : 0,
    );
  }

  /** Runs the shape once, and says whether another run is needed. */
  *run(generations: number, shift?: Shift): Task<boolean> {
    const { parts } = this;
    this.sharedCells.clear();
    let labelled = yield* this.firstPhase();
    for (let age = 0; age < generations && parts.count > 1; age++) {
      labelled = yield* this.#stepper.step(labelled, (contact, cells) => this.#chooseOwner(contact, cells));
    }
    while (shift && parts.count > 1 && (yield* this.#joinMismatched(labelled, shift)));

    for (const [key, cell] of this.sharedCells) {
      const merged = this.#byRoot(cell.parts);
      if (merged.size > 1 && merged.size < cell.parts.size) return true;
      const parent = cell.parent === undefined ? undefined : parts.rootOf(cell.parent);
      if (merged.size === 1) this.sharedCells.delete(key);
      else this.sharedCells.set(key, { parts: merged, parent });
    }
    return false;
  }

  isAnyBirthPrevented(): boolean {
    return this.#preventing().length > 0;
  }

  /** Joins the parts round each cell that would be born if they were apart, and says whether there were any. */
  joinPreventing(): boolean {
    const preventing = this.#preventing();
    for (const { parts } of preventing) this.parts.joinAll([...parts.keys()]);
    return preventing.length > 0;
  }

  *firstPhase(): Task<LabelledCells> {
    const owners = new Int32Array(this.#cells.length);
    for (let index = 0; index < owners.length; index++) {
      owners[index] = this.parts.rootOf(index);
      if (isPauseDue(index)) yield;
    }
    return { cells: this.#cells, owners };
  }

  #preventing(): SharedCell[] {
    const { outcomes } = this.#stepper.rule;
    return [...this.sharedCells.values()].filter(
      ({ parts, parent }) => parent === undefined && [...parts.values()].some((bits) => outcomes[bits]),
    );
  }

  #byRoot(contact: Contact): Contact {
    const merged = new Map<number, number>();
    for (const [owner, bits] of contact) {
      const root = this.parts.rootOf(owner);
      merged.set(root, (merged.get(root) ?? 0) | bits);
    }
    return merged;
  }

  #chooseOwner(contact: Contact, neighbourhood: number): number {
    const { outcomes } = this.#stepper.rule;
    const parts = this.#byRoot(contact);
    const owners = [...parts.keys()];
    if (neighbourhood & CENTRE) return this.parts.joinAll(owners);
    const isInteraction = this.#stepper.isInteraction(parts, neighbourhood);
    if (isInteraction && (owners.length === 2 || outcomes[neighbourhood])) return this.parts.joinAll(owners);
    const parent = outcomes[neighbourhood]
      ? owners.find((owner) => outcomes[parts.get(owner) ?? 0])
      : undefined;
    if (owners.length > 2) this.sharedCells.set([...parts].join(), { parts, parent });
    return parent ?? owners[0];
  }

  /**
   * After a period the cells must fall into the same parts as before, though these may have changed places,
   * as a stream of gliders round a torus does. Joins those that do not, and says whether there were any.
   */
  *#joinMismatched(end: LabelledCells, shift: Shift): Task<boolean> {
    const { parts } = this;
    const cells = this.#cells;
    const before = parts.count;
    const nextOwner = new Int32Array(cells.length).fill(-1);
    const previousOwner = nextOwner.slice();
    const pair = (partners: Int32Array, one: number, other: number) => {
      if (partners[one] < 0) partners[one] = other;
      else parts.join(partners[one], other);
    };
    this.isPermuted = false;
    for (let index = 0; index < cells.length; index++) {
      const landing = shifted(this.#stepper.topology.edges, cells[index], shift);
      const first = parts.rootOf(index);
      const last = parts.rootOf(end.owners[indexOf(end.cells, landing)]);
      this.isPermuted ||= first !== last;
      pair(nextOwner, first, last);
      pair(previousOwner, last, first);
      if (isPauseDue(index)) yield;
    }
    return parts.count < before;
  }
}
