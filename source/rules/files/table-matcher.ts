// Finds the first transition of a rule table that matches a neighbourhood.
//
// A mask has a bit for each row, set if the row passes some test, such as taking state 3 in its second entry. An AND of
// masks then tries 32 rows at once. Masks are made when they are first needed.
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

const ROWS_PER_WORD = 32;
const MAX_INPUTS = 9;
/** Each state of the centre gets a shorter table of its own, unless a row would be in more than this many on average. */
const MAX_COPIES = 4;

/** The centre's state, and then its neighbours'. */
type States = Uint8Array;

/** The result of the first row that matches, if any does. */
interface Matcher {
  resultFor(states: States): number | undefined;
}

/**
 * A table's next state for the middle one of 3x3 cells, which keeps its state if no row matches. `orders` are those in
 * which a row's neighbours may be read, or null if they may be in any.
 */
export function tableLookup(
  rows: readonly TableRow[],
  neighbours: readonly number[],
  orders: readonly number[][] | null,
): (cells: Uint8Array) => number {
  const places = [CENTRE, ...neighbours].map(placeOf);
  const states = new Uint8Array(places.length);
  const matcherOf = (some: readonly TableRow[]): Matcher =>
    orders ? new OrderedMatcher(new Masks(some), orders) : new UnorderedMatcher(new Masks(some));
  const centres = rows.reduce((sum, { inputs }) => sum + inputs[0].values.length, 0);
  const shared = centres > MAX_COPIES * rows.length ? matcherOf(rows) : undefined;
  const byCentre = new Array<Matcher | undefined>(MAX_STATES);
  const matcherFor = (centre: number) => {
    byCentre[centre] ??= shared ?? matcherOf(rows.filter(({ inputs }) => inputs[0].has[centre] === 1));
    return byCentre[centre];
  };
  return (cells) => {
    for (let input = 0; input < places.length; input++) states[input] = cells[places[input]];
    return matcherFor(states[0]).resultFor(states) ?? states[0];
  };
}

class Masks {
  readonly rows: readonly TableRow[];
  readonly words: number;
  readonly #taking = new Array<Int32Array | undefined>(MAX_INPUTS * MAX_STATES);

  constructor(rows: readonly TableRow[]) {
    this.rows = rows;
    this.words = Math.ceil(rows.length / ROWS_PER_WORD);
  }

  where(passes: (inputs: TableRow['inputs']) => boolean): Int32Array {
    const mask = new Int32Array(this.words);
    for (let index = 0; index < this.rows.length; index++)
      if (passes(this.rows[index].inputs)) mask[index >> 5] |= 1 << index;
    return mask;
  }

  /** The rows whose entry in this place takes a state. */
  taking(entry: number, state: number): Int32Array {
    return this.#taking[entry * MAX_STATES + state] ?? this.#makeTaking(entry, state);
  }

  #makeTaking(entry: number, state: number): Int32Array {
    const mask = this.where((inputs) => inputs[entry].has[state] === 1);
    this.#taking[entry * MAX_STATES + state] = mask;
    return mask;
  }
}

/** The number of the first row among some bits of a mask's word. */
function firstRow(word: number, bits: number): number {
  return word * ROWS_PER_WORD + 31 - Math.clz32(bits & -bits);
}

/** For a list of orders. With the order fixed, the masks alone say which rows match. */
class OrderedMatcher implements Matcher {
  readonly #masks: Masks;
  /** For each order, the input that it sets against each entry. */
  readonly #orders: readonly number[][];
  /** For each pair of entries that some row binds to one value, the rows that do not. */
  readonly #pairs: { first: number; second: number; unbound: Int32Array }[] = [];
  /** The masks that a row must be in, for the order that is being tried. */
  readonly #tests: Int32Array[] = [];

  constructor(masks: Masks, orders: readonly number[][]) {
    this.#masks = masks;
    this.#orders = orders.map((order) => [0, ...order.map((neighbour) => neighbour + 1)]);
    for (let second = 1; second <= orders[0].length; second++) {
      for (let first = 0; first < second; first++) {
        const binds = (inputs: TableRow['inputs']) =>
          inputs[first] === inputs[second] && inputs[first].values.length > 1;
        if (masks.rows.some(({ inputs }) => binds(inputs)))
          this.#pairs.push({ first, second, unbound: masks.where((inputs) => !binds(inputs)) });
      }
    }
  }

  resultFor(states: States): number | undefined {
    const { rows } = this.#masks;
    let best = rows.length;
    let bestOrder = this.#orders[0];
    for (const order of this.#orders) {
      const index = this.#firstMatch(states, order, best);
      if (index < best || (index === best && bindsEarlier(rows[index], states, order, bestOrder))) {
        best = index;
        bestOrder = order;
      }
    }
    if (best === rows.length) return undefined;
    const { inputs, result } = rows[best];
    return result.values.length > 1 ? states[bestOrder[inputs.indexOf(result)]] : result.values[0];
  }

  /** The first row that matches in one order, or Infinity. Rows well after `last` are not tried. */
  #firstMatch(states: States, order: readonly number[], last: number): number {
    const tests = this.#tests;
    let count = 0;
    for (let entry = 0; entry < order.length; entry++)
      tests[count++] = this.#masks.taking(entry, states[order[entry]]);
    for (const { first, second, unbound } of this.#pairs)
      if (states[order[first]] !== states[order[second]]) tests[count++] = unbound;

    // Few rows get past five tests. A one-dimensional table has only three.
    while (count < 5) tests[count++] = tests[0];
    const [a, b, c, d, e] = tests;
    const end = Math.min(this.#masks.words, (last >> 5) + 1);
    for (let word = 0; word < end; word++) {
      let bits = a[word] & b[word] & c[word] & d[word] & e[word];
      if (bits === 0) continue;
      for (let test = 5; test < count; test++) bits &= tests[test][word];
      if (bits !== 0) return firstRow(word, bits);
    }
    return Infinity;
  }
}

/** Whether one order in which a row matches gives its bound variables values that were declared before another's. */
function bindsEarlier(
  row: TableRow,
  states: States,
  order: readonly number[],
  other: readonly number[],
): boolean {
  for (const variable of row.bound) {
    const entry = row.inputs.indexOf(variable);
    const [value, otherValue] = [states[order[entry]], states[other[entry]]];
    if (value !== otherValue) return variable.values.indexOf(value) < variable.values.indexOf(otherValue);
  }
  return false;
}

type Bindings = Map<StateSet, number>;

/** For any order. The masks rule out most rows, and each of the rest is tried by pairing entries with neighbours. */
class UnorderedMatcher implements Matcher {
  readonly #masks: Masks;
  readonly #withRoom = new Array<Int32Array | undefined>(MAX_INPUTS * MAX_STATES);
  readonly #bindings: Bindings = new Map();

  constructor(masks: Masks) {
    this.#masks = masks;
  }

  resultFor(states: States): number | undefined {
    const { rows, words } = this.#masks;
    const tests = [this.#masks.taking(0, states[0])];
    for (let input = 1; input < states.length; input++) {
      let count = 0;
      for (let other = 1; other < states.length; other++) if (states[other] === states[input]) count++;
      tests.push(this.#withRoomFor(states[input], count));
    }
    if (this.#bindings.size > 0) this.#bindings.clear();
    for (let word = 0; word < words; word++) {
      let bits = -1;
      for (const test of tests) bits &= test[word];
      for (let entry = 1; entry < states.length && bits !== 0; entry++)
        bits &= this.#takingAnyNeighbour(entry, states, word);
      for (; bits !== 0; bits &= bits - 1) {
        const row = rows[firstRow(word, bits)];
        if (this.#matches(row, states)) return this.#bindings.get(row.result) ?? row.result.values[0];
      }
    }
    return undefined;
  }

  /** The rows in which at least `count` neighbours may have a state, and no more than that must have it. */
  #withRoomFor(state: number, count: number): Int32Array {
    const key = count * MAX_STATES + state;
    this.#withRoom[key] ??= this.#masks.where((inputs) => {
      const takers = inputs.filter((set, entry) => entry > 0 && set.has[state] === 1);
      return takers.length >= count && takers.filter(({ values }) => values.length === 1).length <= count;
    });
    return this.#withRoom[key];
  }

  #takingAnyNeighbour(entry: number, states: States, word: number): number {
    let bits = 0;
    for (let input = 1; input < states.length; input++)
      bits |= this.#masks.taking(entry, states[input])[word];
    return bits;
  }

  /** Tries values for the bound variables that have none yet, and leaves the first that match in the bindings. */
  #matches(row: TableRow, states: States): boolean {
    if (!this.#fits(row, states)) return false;
    const variable = row.bound[this.#bindings.size];
    if (!variable) return true;
    for (const value of variable.values) {
      if (!states.includes(value)) continue;
      this.#bindings.set(variable, value);
      if (this.#matches(row, states)) return true;
      this.#bindings.delete(variable);
    }
    return false;
  }

  /** Whether a row takes the states in some order, if variables without a value are free. */
  #fits({ inputs }: TableRow, states: States): boolean {
    const choices: number[] = [];
    for (const set of inputs) {
      const value = this.#bindings.get(set);
      let taken = 0;
      for (let input = 0; input < states.length; input++) {
        if (value === undefined ? set.has[states[input]] === 1 : value === states[input]) taken |= 1 << input;
      }
      choices.push(taken);
    }
    return hasPerfectMatching(choices.map((taken, entry) => (entry === 0 ? taken & 1 : taken & ~1)));
  }
}

/**
 * Whether each entry can be given an input of its own, from those that it has a bit for. This is Kuhn's algorithm, by
 * augmenting paths.
 */
function hasPerfectMatching(choices: readonly number[]): boolean {
  const entryOf = choices.map(() => -1);
  let visited = 0;
  const assign = (entry: number): boolean => {
    for (let input = 0; input < choices.length; input++) {
      if ((choices[entry] & ~visited & (1 << input)) === 0) continue;
      visited |= 1 << input;
      if (entryOf[input] < 0 || assign(entryOf[input])) {
        entryOf[input] = entry;
        return true;
      }
    }
    return false;
  };
  return choices.every((_, entry) => {
    visited = 0;
    return assign(entry);
  });
}
