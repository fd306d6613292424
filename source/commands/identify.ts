import { Investigation } from '../analysis/investigation';
import { identifyJson, identifyText } from './identify-report';
import type { Options } from './options';
import { print, printJson } from './output';
import { withProgress } from './progress';
import { requireStart, targetOf } from './start';

const DEFAULT_LOOKAHEAD = 100_000n;

/** `life identify`: says what a pattern becomes. */
export async function run(words: readonly string[], options: Options): Promise<void> {
  const start = await requireStart('identify', words, options);
  const horizon = targetOf(start, options) ?? start.snapshot.generation + DEFAULT_LOOKAHEAD;
  const investigation = new Investigation(start.snapshot, options.memoryBytes);
  const work = (budgetMs: number) => investigation.pursue(horizon, budgetMs);
  withProgress(horizon, () => investigation.generation, work);

  const seed = start.soup?.seed;
  if (options.json) printJson({ ...identifyJson(investigation, horizon), seed });
  else
    print(
      `${identifyText(investigation, horizon).trimEnd()}\n${seed === undefined ? '' : `Seed: ${seed}\n`}`,
    );
}
