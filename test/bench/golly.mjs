// Comparing with bgolly, from Debian's golly package.
import { strictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { advance, race, run, SCRATCH } from './processes.mjs';

export const PATTERNS = process.env.GOLLY_PATTERNS ?? '/usr/share/golly/Patterns';
export const RULES = join(PATTERNS, '../Rules/');
export const HAS_GOLLY = spawnSync('bgolly').error === undefined && existsSync(PATTERNS);
export const NO_GOLLY = { skipped: "this needs bgolly and its patterns, from Debian's golly package" };

export const bgolly = (generation, ...words) => ['bgolly', '-q', '-q', '-m', generation, ...words];

export function gollyPattern(name) {
  const paths = readdirSync(PATTERNS, { recursive: true });
  return join(
    PATTERNS,
    paths.find((path) => basename(path) === name),
  );
}

export function soupFile(side, edges, rule = 'B3/S23') {
  const path = join(SCRATCH, `${edges}-${side}.rle`);
  run(advance('--size', side, '--percent', 50, '--seed', 1, '--edges', edges, '--rule', rule, '-o', path));
  return path;
}

/** A soup of four states under a random table of this many lines. Both files are in the scratch folder. */
export function longTableFile(lines, side) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return (seed >> 8) % 4;
  };
  const times = (length, make) => Array.from({ length }, make);
  const settings = ['n_states:4', 'neighborhood:Moore', 'symmetries:rotate8reflect'];
  const table = [times(10, () => 0), ...times(lines - 1, () => times(10, random))];
  writeFileSync(join(SCRATCH, 'Long.rule'), ['@RULE Long', '@TABLE', ...settings, ...table, ''].join('\n'));
  const rows = times(side, () => times(side, () => '.ABC'[random()]).join(''));
  const path = join(SCRATCH, 'long.rle');
  writeFileSync(path, `x = ${side}, y = ${side}, rule = Long\n${rows.join('$\n')}!\n`);
  return path;
}

function populationByGolly(path, generation, settings) {
  const end = join(SCRATCH, 'end.rle');
  run(bgolly(generation, ...settings, '-o', end, path));
  return JSON.parse(run(advance(end))).population;
}

/** How many times as fast as bgolly the program is. A wrong population counts for nothing. */
export function lead(path, generation, settings, population = populationByGolly(path, generation, settings)) {
  const [theirs, ours] = race([bgolly(generation, ...settings, path), advance(path, '--to', generation)]);
  strictEqual(JSON.parse(ours.output).population, population);
  return { value: theirs.seconds / ours.seconds, unit: 'x bgolly' };
}
