import type { Task } from '../../base/task';
import { type Edges, INFINITE } from '../../rules/edges';
import { CENTRE, NE, NW, SW, W } from '../../rules/neighbourhood';
import type { TwoStateRule } from '../../rules/rule';
import { symmetryOf } from '../geometry/orientations';
import { ROW, type Shape } from '../geometry/shape';
import { type LabelledCells, Topology } from './topology';

/** A neighbourhood that several owners share: for each of them, the bits that it contributes. */
export type Contact = ReadonlyMap<number, number>;

/** Is called for each contact, and says who owns the centre cell if it is alive next. */
type ChooseOwner = (contact: Contact, neighbourhood: number) => number;

const WEST_COLUMN = NW | W | SW;
const SIDE = 3;
const CELLS_PER_YIELD = 4096;

/** Steps a list of cells one generation, and keeps track of whose they are, which no engine can. */
export class Stepper {
  readonly rule: TwoStateRule;
  readonly topology: Topology;
  /** The cells of a neighbourhood that are in contact. On a hexagonal grid, two of the corners are not. */
  readonly #touching: number;

  constructor(rule: TwoStateRule, edges: Edges = INFINITE) {
    this.rule = rule;
    this.topology = new Topology(edges);
    this.#touching = symmetryOf(rule).neighbours | CENTRE;
  }

  *stepAlone(cells: Shape): Task<Shape> {
    return (yield* this.step({ cells, owners: new Int32Array(cells.length) }, () => 0)).cells;
  }

  *step(labelled: LabelledCells, chooseOwner: ChooseOwner): Task<LabelledCells> {
    const sweep = new Sweep(yield* this.topology.withImages(labelled));
    const next = { cells: [], owners: [] };
    do yield;
    while (this.#stepSome(sweep, chooseOwner, next));
    return next;
  }

  /** Whether the centre cell of a contact fares otherwise than it would with each owner alone. */
  isInteraction(contact: Contact, neighbourhood: number): boolean {
    let livesApart = 0;
    for (const part of contact.values()) livesApart += this.rule.outcomes[part];
    return livesApart !== this.rule.outcomes[neighbourhood];
  }

  #stepSome(sweep: Sweep, chooseOwner: ChooseOwner, next: { cells: number[]; owners: number[] }): boolean {
    for (let count = 0; count < CELLS_PER_YIELD; count++) {
      if (!sweep.moveOn()) return false;
      const { centre, isShared } = sweep;
      const neighbourhood = sweep.neighbourhood & this.#touching;
      if (neighbourhood === 0) continue;
      const lives = this.rule.outcomes[neighbourhood] === 1;
      if (!(lives || isShared) || !this.topology.contains(centre)) continue;
      const owner = isShared ? chooseOwner(sweep.contact(neighbourhood), neighbourhood) : sweep.lastOwner;
      if (!lives) continue;
      next.cells.push(centre);
      next.owners.push(owner);
    }
    return true;
  }
}

/** Sets to 1 the entry of each neighbourhood with a live cell in it that occurs in a shape of the plane. */
export function* markNeighbourhoods(cells: Shape, occurs: Uint8Array): Task<void> {
  const sweep = new Sweep({ cells, owners: new Int32Array(cells.length) });
  for (let count = 1; sweep.moveOn(); count++) {
    occurs[sweep.neighbourhood] = 1;
    if (count % CELLS_PER_YIELD === 0) yield;
  }
}

/**
 * A 3x3 window that slides in reading order over every place with a live cell in it. Each of its rows has
 * a cursor into the list of cells, at the next cell to come in from the east:
 *
 *     NW  N  NE  <- cursors[0]
 *      W  .   E  <- cursors[1]
 *     SW  S  SE  <- cursors[2]
 */
class Sweep {
  centre = Number.NEGATIVE_INFINITY;
  neighbourhood = 0;
  /** The owner of the cell that came in last. */
  lastOwner = -1;
  readonly #labelled: LabelledCells;
  readonly #cursors = [0, 0, 0];
  /** The centre at which each row's next cell comes in. */
  readonly #entries: number[];
  /** The last centres whose window holds the cell that came in last, and a cell of another owner. */
  #lastSeenUntil = Number.NEGATIVE_INFINITY;
  #sharedUntil = Number.NEGATIVE_INFINITY;

  constructor(labelled: LabelledCells) {
    this.#labelled = labelled;
    this.#entries = [this.#nextEntry(0), this.#nextEntry(1), this.#nextEntry(2)];
  }

  get isShared(): boolean {
    return this.centre <= this.#sharedUntil;
  }

  /** Moves to the next place, if there is one. */
  moveOn(): boolean {
    const entries = this.#entries;
    let neighbourhood = (this.neighbourhood & ~WEST_COLUMN) << 1;
    const centre = neighbourhood ? this.centre + 1 : Math.min(entries[0], entries[1], entries[2]);
    if (centre === Number.POSITIVE_INFINITY) return false;

    for (let row = 0; row < SIDE; row++) {
      if (entries[row] !== centre) continue;
      const owner = this.#labelled.owners[this.#cursors[row]++];
      entries[row] = this.#nextEntry(row);
      neighbourhood |= NE >> (SIDE * row);
      if (owner !== this.lastOwner) this.#sharedUntil = this.#lastSeenUntil;
      this.lastOwner = owner;
      this.#lastSeenUntil = centre + SIDE - 1;
    }
    this.centre = centre;
    this.neighbourhood = neighbourhood;
    return true;
  }

  /** Whose are these cells of the window. */
  contact(cells: number): Contact {
    const contact = new Map<number, number>();
    for (let row = 0; row < SIDE; row++) {
      let index = this.#cursors[row];
      for (let column = 0; column < SIDE; column++) {
        const bit = this.neighbourhood & ((NE << column) >> (SIDE * row));
        if (!bit) continue;
        const owner = this.#labelled.owners[--index];
        if (bit & cells) contact.set(owner, (contact.get(owner) ?? 0) | bit);
      }
    }
    return contact;
  }

  #nextEntry(row: number): number {
    const { cells } = this.#labelled;
    const index = this.#cursors[row];
    return index < cells.length ? cells[index] - (row - 1) * ROW - 1 : Number.POSITIVE_INFINITY;
  }
}
