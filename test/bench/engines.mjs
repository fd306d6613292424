// The engines, the analysis and large files, with no screen.
import { strictEqual } from 'node:assert';
import { join } from 'node:path';
import { gollyPattern, HAS_GOLLY, lead, longTableFile, NO_GOLLY, RULES, soupFile } from './golly.mjs';
import { advance, LIFE, race, SCRATCH } from './processes.mjs';

/** Golly's own patterns: how far to go, bgolly's best step, the population there, and our least lead. */
const HEAVY = [
  ['unlimited-novelty.mc', 2 ** 16, 2 ** 10, '265264', 2.5],
  ['metacatacryst.mc', 2 ** 30, 2 ** 24, '6493591742', 1],
  ['metapixel-galaxy.mc.gz', 2 ** 22, 2 ** 12, '6138530', 0.8],
  ['linear-propagator-p237228340.mc.gz', 2 ** 22, 2 ** 17, '290152', 0.8],
];

/** The same under rule files, with bgolly's algorithm. Only the first two take it over a second. */
const FAR = [
  ['primes.mc', 2 ** 22, 2 ** 16, '62037', 'RuleLoader', 0.8],
  ['Devore-rep.rle', 2 ** 24, 2 ** 18, '130530', 'RuleLoader', 0.6],
  ['golly-constructor.rle.gz', 2 ** 20, 2 ** 14, '720026', 'RuleLoader', 0.1],
  ['Langtons-Loops.rle', 2 ** 14, 2 ** 8, '1818741', 'RuleLoader', 0.2],
  ['Langtons-Ant.rle', 2 ** 36, 2 ** 30, '7929169961', 'RuleLoader', 0.05],
  ['N-compressed-replicator.rle', 2 ** 20, 2 ** 14, '21994', 'JvN', 0.25],
];

export function* engine() {
  if (!HAS_GOLLY) return yield NO_GOLLY;
  yield { name: '1024x1024 torus soup to 3,000', ...lead(soupFile(1024, 'wrap'), 3000, []), least: 10 };
  const plane = lead(soupFile(2048, 'infinite'), 10_000, ['-i', 10_000]);
  yield { name: '2048x2048 soup on the plane to 10,000', ...plane, least: 1.2 };
}

export function* hashlife() {
  if (!HAS_GOLLY) return yield NO_GOLLY;
  for (const [name, generation, step, population, least] of HEAVY) {
    const figure = lead(
      gollyPattern(name),
      generation,
      ['-a', 'HashLife', '-M', 4000, '-i', step],
      population,
    );
    yield { name: `${name} to 2^${Math.log2(generation)}`, ...figure, least };
  }
}

export function* rules() {
  if (!HAS_GOLLY) return yield NO_GOLLY;
  const starWars = lead(soupFile(512, 'wrap', '345/2/4'), 3000, ['-a', 'Generations', '-M', 2000]);
  yield { name: '345/2/4, 512x512 torus to 3,000', ...starWars, least: 25 };
  const bosco = lead(soupFile(512, 'wrap', 'bosco'), 6000, ['-a', 'Larger than Life']);
  yield { name: "Bosco's rule, 512x512 torus to 6,000", ...bosco, least: 2.5 };
  const table = lead(longTableFile(1600, 400), 50, ['-a', 'RuleLoader', '-s', `${SCRATCH}/`, '-i', 1]);
  yield { name: 'A table of 1,600 lines, 400x400 soup to 50', ...table, least: 0.5 };
}

export function* far() {
  if (!HAS_GOLLY) return yield NO_GOLLY;
  for (const [name, generation, step, population, algorithm, least] of FAR) {
    const settings = ['-a', algorithm, '-s', RULES, '-M', 4000, '-i', step];
    const figure = lead(gollyPattern(name), generation, settings, population);
    yield { name: `${name} to 2^${Math.log2(generation)}`, ...figure, least };
  }
}

export function* identify() {
  const [plain, lidka, gun] = race([
    advance('lidka', '--to', 29_055),
    [...LIFE, 'identify', 'lidka', '--json'],
    [...LIFE, 'identify', 'gosper-glider-gun', '--json'],
  ]);
  strictEqual(JSON.parse(lidka.output).since, '29055');
  strictEqual(JSON.parse(gun.output).growth.kind, 'gun');
  const against = { unit: 'x advance lidka', most: 10 };
  yield { name: 'identify lidka', value: lidka.seconds / plain.seconds, ...against };
  yield { name: 'identify gosper-glider-gun', value: gun.seconds / plain.seconds, ...against };
}

export function* scaling() {
  const copy = (side) => advance(soupFile(side, 'infinite'), '--to', 10, '-o', join(SCRATCH, 'copy.rle'));
  const [small, large] = race([copy(2500), copy(7906)]);
  const name = 'Load, step and save ten times the cells';
  yield { name, value: large.seconds / small.seconds, unit: 'x the time', most: 12 };
}
