import { Investigation } from '../analysis/investigation';
import { min } from '../base/integers';
import { shortened } from '../base/numerals';
import { withProgress } from '../terminal/progress';
import { print, printJson } from '../terminal/standard-streams';
import type { Options } from './command-line/flag';
import { memoryBytesOf, RESULT, WORLD } from './command-line/groups';
import { identifyJson, identifyText } from './output/identify-report';
import { PATTERN_HELP, requireStart, targetOf } from './start/start';

const DEFAULT_LOOKAHEAD = 100_000n;

export const HELP = `life identify [PATTERN]
Says what a pattern becomes: extinct, still, an oscillator, a spaceship or ash
with a census, or that it grows as a gun, a rake or a puffer does.
${PATTERN_HELP}`;

export const FLAGS = {
  ...WORLD,
  to: { ...WORLD.to, help: 'How far to look (100,000 generations on)' },
  json: RESULT.json,
};

export async function run(words: readonly string[], options: Options<typeof FLAGS>): Promise<void> {
  const start = await requireStart('identify', words, options);
  const horizon = targetOf(start, options) ?? start.snapshot.generation + DEFAULT_LOOKAHEAD;
  const investigation = new Investigation(start.snapshot, memoryBytesOf(options));

  // The run goes a little past the horizon, to see the last spaceships clear of the ash.
  const progress = () =>
    `Generation ${shortened(min(investigation.generation, horizon))} of ${shortened(horizon)}`;
  withProgress(investigation.pursue(horizon), progress);
  if (investigation.growth) withProgress(investigation.countAt(horizon), progress);

  const seed = start.soup?.seed;
  if (options.json) printJson({ ...identifyJson(investigation, horizon), seed });
  else print(`${identifyText(investigation, horizon)}\n${seed === undefined ? '' : `Seed: ${seed}\n`}`);
}
