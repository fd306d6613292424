// Bit-parallel Life. A signal holds one bit for each of 128 cells, so one AND or XOR is a logic gate applied to
// all of them at once, and the rule is a circuit. A number, such as a count of neighbours, is one signal per digit.
import type { Signal } from '../../rules/gates';
import { decide, truthTable } from '../../rules/gates';
import { CENTRE, countsOf, E, MOORE, N, NE, NW, S, SE, SW, W } from '../../rules/neighbourhood';
import type { VectorFunction } from './assembler';

/** A row of cells, with what every cell can know from that row alone. Three rows of output share this work. */
export interface RowSignals {
  /** Each cell's western neighbour, the cell itself, and its eastern neighbour. */
  readonly west: Signal;
  readonly centre: Signal;
  readonly east: Signal;
  /** west + east, as two binary digits. */
  readonly pairOnes: Signal;
  readonly pairTwos: Signal;
  /** west + centre + east. */
  readonly trioOnes: Signal;
  readonly trioTwos: Signal;
}

/** Writes the gates that give the middle row's next generation. */
export type Circuit = (
  gates: VectorFunction,
  above: RowSignals,
  middle: RowSignals,
  below: RowSignals,
) => Signal;

/** Adds three one-bit numbers. `pair` is the sum of the first two. */
function add(gates: VectorFunction, a: Signal, b: Signal, c: Signal) {
  const pair = { ones: gates.xor(a, b), twos: gates.and(a, b) };
  return { pair, ones: gates.xor(pair.ones, c), twos: gates.or(pair.twos, gates.and(pair.ones, c)) };
}

export function rowOf(gates: VectorFunction, west: Signal, centre: Signal, east: Signal): RowSignals {
  const { pair, ones, twos } = add(gates, west, east, centre);
  return { west, centre, east, pairOnes: pair.ones, pairTwos: pair.twos, trioOnes: ones, trioTwos: twos };
}

/** For B/S rules: add up the neighbours, then decide on the digits of the sum. Life comes to 14 gates. */
function countingCircuit(birth: number[], survival: number[]): Circuit {
  const truth = truthTable(5, ([twos, fours, carry, ones, alive]) => {
    // A carry that left the twos digit at 0 has met another two, and so is worth four.
    const count = ones + 2 * twos + 4 * fours + (carry && !twos ? 4 : 0);
    return (alive ? survival : birth).includes(count);
  });
  return (gates, above, middle, below) => {
    const low = add(gates, above.trioOnes, below.trioOnes, middle.pairOnes);
    const high = add(gates, above.trioTwos, below.trioTwos, middle.pairTwos);
    const twos = gates.xor(low.twos, high.ones);
    return decide(gates, [twos, high.twos, low.twos, low.ones, middle.centre], truth);
  };
}

/** For every other rule: decide on the nine cells themselves. */
function decidingCircuit(outcomes: Uint8Array): Circuit {
  const order = [NW, N, NE, E, SE, S, SW, W, CENTRE];
  const truth = truthTable(
    9,
    (bits) => outcomes[bits.reduce((cells, bit, at) => cells + bit * order[at], 0)] === 1,
  );
  return (gates, above, middle, below) => {
    const around = [above.west, above.centre, above.east, middle.east, below.east, below.centre, below.west];
    return decide(gates, [...around, middle.west, middle.centre], truth);
  };
}

/** The circuit for a rule's 512 outcomes. */
export function circuitFor(outcomes: Uint8Array): Circuit {
  const counts = countsOf(outcomes, MOORE);
  return counts ? countingCircuit(counts.birth, counts.survival) : decidingCircuit(outcomes);
}
