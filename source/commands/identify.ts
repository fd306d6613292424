import { Investigation } from '../analysis/investigation';
import { min } from '../base/integers';
import { shortened } from '../base/numerals';
import { withProgress } from '../terminal/progress';
import { print, printJson } from '../terminal/standard-streams';
import { identifyJson, identifyText } from './identify-report';
import type { Options } from './options/options';
import { requireStart, targetOf } from './options/start';

const DEFAULT_LOOKAHEAD = 100_000n;

/** `life identify`: says what a pattern becomes. */
export async function run(words: readonly string[], options: Options): Promise<void> {
  const start = await requireStart('identify', words, options);
  const horizon = targetOf(start, options) ?? start.snapshot.generation + DEFAULT_LOOKAHEAD;
  const investigation = new Investigation(start.snapshot, options.memoryBytes);

  // The run goes a little past the horizon, to see the last spaceships clear of the ash.
  const progress = () =>
    `Generation ${shortened(min(investigation.generation, horizon))} of ${shortened(horizon)}`;
  withProgress(investigation.pursue(horizon), progress);
  if (investigation.growth) withProgress(investigation.countAt(horizon), progress);

  const seed = start.soup?.seed;
  if (options.json) printJson({ ...identifyJson(investigation, horizon), seed });
  else print(`${identifyText(investigation, horizon)}\n${seed === undefined ? '' : `Seed: ${seed}\n`}`);
}
