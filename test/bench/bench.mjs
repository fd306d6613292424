// `npm run bench [GROUP...]` measures the built program from outside, and fails on a regression.
import { availableParallelism, cpus } from 'node:os';
import { engine, far, hashlife, identify, rules, scaling } from './engines.mjs';
import { memory } from './memory.mjs';
import { pictures } from './pictures.mjs';
import { pixels } from './pixels.mjs';
import { frames, keys, panels, start } from './screen.mjs';
import { scripts } from './scripts.mjs';
import { search } from './search.mjs';
import { tour } from './tour.mjs';

/**
 * Each group yields figures: a name, a value, its unit, and the `least` or the `most` that it may be. That limit is
 * well short of what docs/performance.md gives, so that a noisy machine does not reach it.
 */
const GROUPS = {
  frames,
  pixels,
  keys,
  panels,
  start,
  engine,
  hashlife,
  rules,
  far,
  identify,
  search,
  pictures,
  scripts,
  scaling,
  memory,
  tour,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
if (!names.every((name) => Object.hasOwn(GROUPS, name))) {
  console.error(`The groups are ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

function report({ name, value, unit, least, most, skipped }) {
  if (skipped) return console.log(`  skipped: ${skipped}`);
  const isMissed = !(value >= (least ?? -Infinity) && value <= (most ?? Infinity));
  const limit = least === undefined ? `at most ${most}` : `at least ${least}`;
  const figure = `${Number(value.toPrecision(3))}`.padStart(6);
  console.log(`  ${name.padEnd(48)}${figure} ${unit.padEnd(16)}${limit}${isMissed ? '  REGRESSED' : ''}`);
  if (isMissed) process.exitCode = 1;
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of names) {
  console.log(name);
  for await (const figure of GROUPS[name]()) report(figure);
}
