import { Investigation } from '../analysis/investigation';
import { min } from '../base/integers';
import { DEFAULT_LOOKAHEAD } from '../base/limits';
import { shortened } from '../base/numerals';
import { withProgress } from '../terminal/progress';
import { print, printJson } from '../terminal/standard-streams';
import type { Options } from './command-line/flag';
import { memoryBytesOf, RESULT, WORLD } from './command-line/groups';
import { identifyJson, identifyLine, identifyText } from './output/identify-report';
import { ALONE, type Report, type Reporter } from './output/report';
import { patternsNamed } from './start/several';
import { checkAgreement, PATTERN_HELP, requireStart, targetOf } from './start/start';

export const HELP = `life identify [PATTERN... | FOLDER]
Says what a pattern becomes: extinct, still, an oscillator, a spaceship or ash
with a census, or that it grows as a gun, a rake or a puffer does.
${PATTERN_HELP}`;

export const FLAGS = {
  ...WORLD,
  to: { ...WORLD.to, help: 'How far to look (100,000 generations on)' },
  json: RESULT.json,
};

export async function run(typed: readonly string[], options: Options<typeof FLAGS>): Promise<void> {
  const { words, areSeveral } = await patternsNamed('identify', typed);
  if (areSeveral) {
    checkAgreement(typed[0], options);
    const { reportOnEach } = await import('./output/each-report');
    return reportOnEach(words, options.json, (word, reporter) => identify([word], options, reporter));
  }
  const { json, text } = await identify(words, options, ALONE);
  if (options.json) printJson(json);
  else print(text);
}

async function identify(
  words: readonly string[],
  options: Options<typeof FLAGS>,
  { heading, warn }: Reporter,
): Promise<Report> {
  const start = await requireStart('identify', words, options, warn);
  const horizon = targetOf(start, options) ?? start.snapshot.generation + DEFAULT_LOOKAHEAD;
  const investigation = new Investigation(start.snapshot, memoryBytesOf(options));

  // The run goes a little past the horizon, to see the last spaceships clear of the ash.
  const progress = () =>
    `${heading}Generation ${shortened(min(investigation.generation, horizon))} of ${shortened(horizon)}`;
  withProgress(investigation.pursue(horizon), progress);
  if (investigation.growth) withProgress(investigation.countAt(horizon), progress);

  const seed = start.soup?.seed;
  return {
    json: { ...identifyJson(investigation, horizon), seed },
    text: `${identifyText(investigation, horizon)}\n${seed === undefined ? '' : `Seed: ${seed}\n`}`,
    line: identifyLine(investigation, horizon),
  };
}
