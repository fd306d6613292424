// The soup search, against apgluxe 4.2 by way of a yardstick that is easier to come by.
import { strictEqual } from 'node:assert';
import { availableParallelism } from 'node:os';
import { bgolly, HAS_GOLLY, NO_GOLLY, soupFile } from './golly.mjs';
import { LIFE, race, wallMs } from './processes.mjs';

/** How many soups apgluxe 4.2 searched in the CPU time that bgolly 3.3 takes for the yardstick. */
const APGLUXE_SOUPS = 3350;
const SOUPS = 100_000;

const searchOn = (threads) => [
  ...LIFE,
  ...`search --root bench_ --soups ${SOUPS} --threads ${threads} --json`.split(' '),
];

function leadOverApgluxe() {
  const [yardstick, ours] = race([bgolly(10_000, '-i', 10_000, soupFile(2048, 'infinite')), searchOn(1)], 2);
  strictEqual(JSON.parse(ours.output).soups, SOUPS);
  return SOUPS / ours.seconds / (APGLUXE_SOUPS / yardstick.seconds);
}

export function* search() {
  yield HAS_GOLLY
    ? { name: '100,000 soups on one thread', value: leadOverApgluxe(), unit: 'x apgluxe 4.2', least: 1.2 }
    : NO_GOLLY;
  if (availableParallelism() < 2) return yield { skipped: 'two threads need two cores' };
  const value = wallMs(searchOn(1)) / wallMs(searchOn(2));
  yield { name: 'The same on two threads', value, unit: 'x one thread', least: 1.3 };
}
