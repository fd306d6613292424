// Logic gates, in which a family writes its transition and which the engines compile.
import { getOrInsert } from '../base/maps';

/** One bit of each of many cells. */
export type Signal = number;

export interface Gates {
  zero(): Signal;
  not(a: Signal): Signal;
  and(a: Signal, b: Signal): Signal;
  /** `a` and not `b`. */
  andNot(a: Signal, b: Signal): Signal;
  or(a: Signal, b: Signal): Signal;
  xor(a: Signal, b: Signal): Signal;
}

/**
 * Writes gates that compute any function of some signals, as a reduced decision diagram.
 *
 * `outcomes` is the truth table, a string of 0s and 1s: its first half holds where the first input is 0, and its
 * second half where that is 1. Each half is a smaller table over the remaining inputs, and equal tables share gates.
 */
export function decide(gates: Gates, inputs: readonly Signal[], outcomes: string): Signal {
  const built = new Map<string, Signal>();

  const signalFor = (table: string): Signal => getOrInsert(built, table, () => choose(table));

  const choose = (table: string): Signal => {
    if (isNever(table)) return gates.zero();
    const input = inputs[inputs.length - Math.log2(table.length)];
    const off = table.slice(0, table.length / 2);
    const on = table.slice(table.length / 2);

    if (off === on) return signalFor(on);
    if (isNever(off)) return isAlways(on) ? input : gates.and(signalFor(on), input);
    if (isNever(on)) return isAlways(off) ? gates.not(input) : gates.andNot(signalFor(off), input);
    if (isAlways(on)) return gates.or(signalFor(off), input);
    if (isAlways(off)) return gates.not(gates.andNot(input, signalFor(on)));

    const [whenOff, whenOn] = [signalFor(off), signalFor(on)];
    if (implies(off, on)) return gates.or(whenOff, gates.and(whenOn, input));
    if (implies(on, off)) return gates.or(whenOn, gates.andNot(whenOff, input));
    return gates.xor(whenOff, gates.and(gates.xor(whenOff, whenOn), input));
  };

  return signalFor(outcomes);
}

/** The `outcomes` of a function of some bits. */
export function truthTable(inputs: number, outcome: (bits: number[]) => boolean): string {
  const bitsOf = (index: number) =>
    Array.from({ length: inputs }, (_, bit) => (index >> (inputs - 1 - bit)) & 1);
  return Array.from({ length: 2 ** inputs }, (_, index) => (outcome(bitsOf(index)) ? '1' : '0')).join('');
}

const isNever = (table: string) => !table.includes('1');
const isAlways = (table: string) => !table.includes('0');
const implies = (a: string, b: string) => [...a].every((bit, index) => bit <= b[index]);
