// Births and survivals in plain words, for the help.
import { bitCount } from '../../base/integers';
import { countsOf, MOORE, neighboursThatMatter } from '../neighbourhood';
import { type CountRange, mergedIntervals } from '../notations/larger-than-life';

export function describeOutcomes(outcomes: Uint8Array): string {
  const neighbours = countsOf(outcomes, MOORE) ? MOORE : neighboursThatMatter(outcomes);
  const counts = countsOf(outcomes, neighbours);
  if (!counts)
    return 'A cell is born or survives by where its live neighbours lie, and not just by their number.';
  const [birth, survival] = [counts.birth, counts.survival].map((list) =>
    mergedIntervals(list.map((count) => [count, count])),
  );
  return describeCounts(birth, survival, neighbours === MOORE ? '' : ` out of ${bitCount(neighbours)}`);
}

type Intervals = readonly CountRange[];

export function describeCounts(birth: Intervals, survival: Intervals, where: string): string {
  return describeBy(
    birth,
    survival,
    (counts) => `${counts} live neighbour${counts === '1' ? '' : 's'}${where}`,
  );
}

export function describeSums(birth: Intervals, survival: Intervals, where: string): string {
  return describeBy(birth, survival, (sums) => `a sum of ${sums}${where}`);
}

/** Only the first list of numbers is put in full words. */
function describeBy(birth: Intervals, survival: Intervals, inWords: (numbers: string) => string): string {
  const born = birth.length > 0 ? `A dead cell with ${inWords(listed(birth))} is born` : 'No cell is born';
  if (survival.length === 0) return `${born}, and no live one survives.`;
  return `${born}, and a live one with ${birth.length > 0 ? listed(survival) : inWords(listed(survival))} survives.`;
}

/** A sentence to add, or nothing if there are no dying states. */
export function describeDying(states: number): string {
  if (states === 2) return '';
  return ` A dying cell takes ${states === 3 ? 'a generation' : `${states - 2} generations`} to fade, and blocks births.`;
}

/** Rising numbers as in "1, 3 to 6 or 8". */
function listed(intervals: Intervals): string {
  const items = intervals.flatMap(([from, to]): unknown[] =>
    to - from > 1 ? [`${from} to ${to}`] : [...new Set([from, to])],
  );
  return items.join(', ').replace(/, ([^,]*)$/, ' or $1');
}
