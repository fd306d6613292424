// Finds the first transition of a rule table that matches a neighbourhood.
import { CENTRE, placeOf } from '../neighbourhood';
import { MAX_STATES } from '../rule';

/** A variable, or a single state. */
export interface StateSet {
  readonly name: string;
  /** In the order of their declaration. */
  readonly values: Uint8Array;
  /** 1 for each state that is among the values. */
  readonly has: Uint8Array;
}

export function stateSet(name: string, values: readonly number[]): StateSet {
  const has = new Uint8Array(Math.max(...values) + 1);
  for (const value of values) has[value] = 1;
  return { name, values: Uint8Array.from(values), has };
}

/** One line of a table. */
export interface TableRow {
  /** The centre, and then its neighbours. */
  readonly inputs: readonly StateSet[];
  readonly result: StateSet;
  /** The variables that are used twice, and so have one value throughout. The last changes fastest. */
  readonly bound: readonly StateSet[];
}

type Bindings = Map<StateSet, number>;

export class TableMatcher {
  readonly #rows: readonly TableRow[];
  readonly #places: readonly number[];
  readonly #orders: readonly number[][] | null;
  /** For each input, the entries of a row that some order sets against it. Inputs with the same share their masks. */
  readonly #entriesSeeing: readonly number[][];
  /** For an input and its state, a bit for each row that might take that state there. Made when first needed. */
  readonly #masks = new Map<number, Int32Array>();

  /** `orders` are those in which a row's neighbours may be read, or null if they may be in any. */
  constructor(rows: readonly TableRow[], neighbours: readonly number[], orders: readonly number[][] | null) {
    this.#rows = rows;
    this.#places = [CENTRE, ...neighbours].map(placeOf);
    this.#orders = orders;
    const inputs = [...this.#places.keys()];
    const sees = (entry: number, input: number) =>
      entry === 0 || input === 0
        ? entry === input
        : (orders?.some((order) => order[entry - 1] === input - 1) ?? true);
    this.#entriesSeeing = inputs.map((input) => inputs.filter((entry) => sees(entry, input)));
  }

  /** The next state of the middle one of 3x3 cells. With no match, it keeps its state. */
  next(cells: Uint8Array): number {
    const states = this.#places.map((place) => cells[place]);
    const masks = states.map((state, input) => this.#maskOf(input, state));
    const bindings: Bindings = new Map();
    for (let word = 0; word < masks[0].length; word++) {
      let candidates = -1;
      for (const mask of masks) candidates &= mask[word];
      for (; candidates !== 0; candidates &= candidates - 1) {
        const row = this.#rows[word * 32 + 31 - Math.clz32(candidates & -candidates)];
        if (this.#matches(row, states, bindings)) return bindings.get(row.result) ?? row.result.values[0];
      }
    }
    return states[0];
  }

  #maskOf(input: number, state: number): Int32Array {
    const entries = this.#entriesSeeing[input];
    const key = entries[0] * MAX_STATES + state;
    const known = this.#masks.get(key);
    if (known) return known;

    const mask = new Int32Array(Math.ceil(this.#rows.length / 32));
    for (const [index, { inputs }] of this.#rows.entries()) {
      if (entries.some((entry) => inputs[entry].has[state])) mask[index >> 5] |= 1 << index;
    }
    this.#masks.set(key, mask);
    return mask;
  }

  /** Tries values for the bound variables that have none yet, and leaves the first that match in `bindings`. */
  #matches(row: TableRow, states: readonly number[], bindings: Bindings): boolean {
    if (!this.#fits(row, states, bindings)) return false;
    const variable = row.bound[bindings.size];
    if (!variable) return true;
    for (const value of variable.values) {
      if (!states.includes(value)) continue;
      if (this.#matches(row, states, bindings.set(variable, value))) return true;
      bindings.delete(variable);
    }
    return false;
  }

  /** Whether a row takes the states in some order that is allowed, if variables without a value are free. */
  #fits({ inputs }: TableRow, states: readonly number[], bindings: Bindings): boolean {
    const takes = (entry: number, input: number) => {
      const value = bindings.get(inputs[entry]);
      return value === undefined ? inputs[entry].has[states[input]] === 1 : value === states[input];
    };
    if (!takes(0, 0)) return false;
    const takesNeighbour = (entry: number, neighbour: number) => takes(entry + 1, neighbour + 1);
    return this.#orders
      ? this.#orders.some((order) => order.every((neighbour, entry) => takesNeighbour(entry, neighbour)))
      : hasPerfectMatching(states.length - 1, takesNeighbour);
  }
}

/** Whether each entry can be given a neighbour of its own. This is Kuhn's algorithm, by augmenting paths. */
function hasPerfectMatching(size: number, takes: (entry: number, neighbour: number) => boolean): boolean {
  const entryOf: number[] = Array(size).fill(-1);
  let visited = 0;
  const assign = (entry: number): boolean => {
    for (let neighbour = 0; neighbour < size; neighbour++) {
      if (visited & (1 << neighbour) || !takes(entry, neighbour)) continue;
      visited |= 1 << neighbour;
      if (entryOf[neighbour] < 0 || assign(entryOf[neighbour])) {
        entryOf[neighbour] = entry;
        return true;
      }
    }
    return false;
  };
  for (let entry = 0; entry < size; entry++) {
    visited = 0;
    if (!assign(entry)) return false;
  }
  return true;
}
