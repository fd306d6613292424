// Sets of soup numbers, as lists of ranges that are in order and do not touch.
import { withCommas } from '../../base/numerals';

/** From the first number up to, but without, the second. */
export type Range = readonly [from: number, to: number];

export function sizeOf(ranges: readonly Range[]): number {
  return ranges.reduce((size, [from, to]) => size + (to - from), 0);
}

/** The numbers that are in any of these ranges, which may come in any order. */
export function unionOf(ranges: readonly Range[]): Range[] {
  const union: [number, number][] = [];
  for (const [from, to] of ranges.toSorted(([a], [b]) => a - b)) {
    const last = union.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else if (from < to) union.push([from, to]);
  }
  return union;
}

export function rangesOf(numbers: readonly number[]): Range[] {
  return unionOf(numbers.map((number) => [number, number + 1]));
}

export function holds(ranges: readonly Range[], number: number): boolean {
  let low = 0;
  for (let high = ranges.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (ranges[middle][1] <= number) low = middle + 1;
    else high = middle;
  }
  return low < ranges.length && ranges[low][0] <= number;
}

/** So many of a set's lowest numbers, and the rest. */
export function splitAfter(ranges: readonly Range[], count: number): [first: Range[], rest: Range[]] {
  let left = count;
  for (const [index, [from, to]] of ranges.entries()) {
    if (left < to - from) {
      const cut = from + left;
      return [unionOf([...ranges.slice(0, index), [from, cut]]), [[cut, to], ...ranges.slice(index + 1)]];
    }
    left -= to - from;
  }
  return [[...ranges], []];
}

/** The parts of a range that are not in a set. */
export function missingFrom(ranges: readonly Range[], [from, to]: Range): Range[] {
  const starts = [from, ...ranges.map(([, end]) => Math.max(from, end))];
  const ends = [...ranges.map(([start]) => Math.min(to, start)), to];
  return starts.map((start, index): Range => [start, ends[index]]).filter(([start, end]) => start < end);
}

/** The parts that are missing between a set's first number and its last. */
export function gapsIn(ranges: readonly Range[]): Range[] {
  return ranges.slice(1).map(([from], index) => [ranges[index][1], from]);
}

/** The first numbers that two sets share, if there are any. */
export function overlapOf(ranges: readonly Range[], others: readonly Range[]): Range | undefined {
  for (const [from, to] of others) {
    const shared = ranges.find(([start, end]) => start < to && from < end);
    if (shared) return [Math.max(from, shared[0]), Math.min(to, shared[1])];
  }
  return undefined;
}

/** For people, who expect the last number to be included: "0 to 399, 500". */
export function describeRanges(ranges: readonly Range[]): string {
  return ranges
    .map(([from, to]) =>
      to - from === 1 ? withCommas(from) : `${withCommas(from)} to ${withCommas(to - 1)}`,
    )
    .join(', ');
}
