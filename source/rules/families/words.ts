// Births and survivals in plain words, for the help.
import { bitCount } from '../../base/integers';
import { countsOf, MOORE, neighboursThatMatter } from '../neighbourhood';

export function describeOutcomes(outcomes: Uint8Array): string {
  const neighbours = countsOf(outcomes, MOORE) ? MOORE : neighboursThatMatter(outcomes);
  const counts = countsOf(outcomes, neighbours);
  if (!counts)
    return 'A cell is born or survives by where its live neighbours lie, and not just by their number.';
  return describeCounts(
    counts.birth,
    counts.survival,
    neighbours === MOORE ? '' : ` out of ${bitCount(neighbours)}`,
  );
}

export function describeCounts(birth: number[], survival: number[], where: string): string {
  const neighbours = (counts: number[]) =>
    `${listed(counts)} live neighbour${counts.join() === '1' ? '' : 's'}${where}`;
  const born = birth.length > 0 ? `A dead cell with ${neighbours(birth)} is born` : 'No cell is born';
  if (survival.length === 0) return `${born}, and no live one survives.`;
  return `${born}, and a live one with ${birth.length > 0 ? listed(survival) : neighbours(survival)} survives.`;
}

/** A sentence to add, or nothing if there are no dying states. */
export function describeDying(states: number): string {
  if (states === 2) return '';
  return ` A dying cell takes ${states === 3 ? 'a generation' : `${states - 2} generations`} to fade, and blocks births.`;
}

/** Rising numbers as in "1, 3 to 6 or 8". */
function listed(counts: readonly number[]): string {
  const runs: number[][] = [];
  for (const count of counts) {
    const run = runs.at(-1);
    if (run?.at(-1) === count - 1) run.push(count);
    else runs.push([count]);
  }
  const items = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String)));
  return items.join(', ').replace(/, ([^,]*)$/, ' or $1');
}
