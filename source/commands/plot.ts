import { Investigation } from '../analysis/investigation';
import { SYSTEM_CLOCK } from '../base/clock';
import { UsageError } from '../base/errors';
import { max, min } from '../base/integers';
import { DEFAULT_LOOKAHEAD, MAX_GENERATION } from '../base/limits';
import { shortened } from '../base/numerals';
import { runFor, type Task } from '../base/task';
import { extensionOf, printable } from '../base/text';
import type { Snapshot } from '../engine/world';
import { graphSvg } from '../export/graph';
import { hasUnicode } from '../terminal/capabilities';
import { withProgress } from '../terminal/progress';
import { isTerminal, print, STDOUT, warn, windowSize } from '../terminal/standard-streams';
import { PopulationCount } from '../timeline/population-count';
import { checkCount } from '../timeline/series';
import { describePlot, plotLines, plotOf } from '../view/plot';
import type { Options } from './command-line/flag';
import { LOOK, memoryBytesOf, type Preferences, RESULT, WORLD } from './command-line/groups';
import { oneOf } from './command-line/values';
import { labelledLines } from './output/report';
import { saverTo } from './output/save';
import { PATTERN_HELP, requireStart, targetOf } from './start/start';

export const HELP = `life plot [PATTERN]
Graphs the population over time. Piped, it prints CSV.
${PATTERN_HELP}`;

const FORMATS = ['csv', 'svg', 'json'] as const;

export const FLAGS = {
  ...WORLD,
  to: { ...WORLD.to, help: 'The last generation (a little after it settles, or 1,000)' },
  step: { ...LOOK.step, help: 'Generations from one row to the next (1)' },
  ...RESULT,
  format: { value: 'F', read: oneOf(FORMATS), help: `${FORMATS.join(', ')} (by extension)` },
};

type PlotOptions = Options<typeof FLAGS> & Preferences;

const MAX_ROWS = 1_000_000;
/** How far a world with no verdict is plotted. */
const DEFAULT_SPAN = 1000n;
/** The least that is plotted past a verdict's `since`. */
const MIN_TAIL = 20n;
/** The rows of about so much work are written at a time. */
const SLICE_MS = 20;

const TABLES = {
  csv: {
    head: 'generation,population\n',
    row: (generation: bigint, population: bigint) => `${generation},${population}`,
    between: '\n',
    end: '\n',
  },
  json: {
    head: '[',
    row: (generation: bigint, population: bigint) =>
      `{"generation":"${generation}","population":"${population}"}`,
    between: ',',
    end: ']\n',
  },
};

export async function run(words: readonly string[], options: PlotOptions): Promise<void> {
  const { output = '-', step = 1n } = options;
  const format = checkedFormat(options);
  const save = saverTo(output);
  const start = await requireStart('plot', words, options);
  const { snapshot, credits, soup } = start;
  const memoryBytes = memoryBytesOf(options);
  const last = targetOf(start, options) ?? min(defaultEnd(snapshot, memoryBytes), MAX_GENERATION);
  const series = { first: snapshot.generation, last, step };
  checkCount(series, MAX_ROWS, 'plot', 'rows');

  const count = new PopulationCount(snapshot, series, memoryBytes);
  const progress = () => `Generation ${shortened(count.generation)} of ${shortened(last)}`;
  if (format === 'csv' || format === 'json') {
    await save.pieces(tableOf(count, TABLES[format]), progress);
  } else {
    const populations: bigint[] = [];
    withProgress(
      count.run((population) => populations.push(population)),
      progress,
    );
    const plot = plotOf(series, populations);
    if (format === 'svg') await save.bytes(graphSvg(plot, credits));
    else
      print(
        [...plotLines(plot, windowSize(), options.ascii ?? !hasUnicode()), describePlot(plot), ''].join('\n'),
      );
  }

  if (output !== '-') {
    const generations = `${shortened(series.first)} to ${shortened(last)}`;
    print(labelledLines({ Generations: generations, Seed: soup?.seed, Saved: printable(output) }));
  } else if (soup && options.seed === undefined) warn(`This is the soup of --seed ${soup.seed}.`);
}

/** With no format, the graph is drawn in the terminal. */
function checkedFormat({ output, json, format }: PlotOptions): PlotOptions['format'] {
  const extension = extensionOf(output ?? '');
  const chosen = format ?? FORMATS.find((known) => known === extension);
  if (json && chosen && chosen !== 'json')
    throw new UsageError(`--json does not go with ${format ? `--format ${format}` : `-o ${output}`}.`);
  if (json || chosen) return chosen ?? 'json';
  if (extension)
    throw new UsageError(
      `-o ${output}: a plot is saved as .csv, .svg or .json. For another name, give --format.`,
    );
  return output || !isTerminal(STDOUT) ? 'csv' : undefined;
}

/** A little after the world has settled: a tenth as long again, and enough to show a short period twice. */
function defaultEnd(start: Snapshot, memoryBytes: number): bigint {
  const investigation = new Investigation(start, memoryBytes);
  function* untilProved(): Task<void> {
    for (const _ of investigation.pursue(start.generation + DEFAULT_LOOKAHEAD)) {
      if (investigation.verdict || investigation.growth) return;
      yield;
    }
  }
  withProgress(
    untilProved(),
    () => `Finding where to stop: generation ${shortened(investigation.generation)}`,
  );
  const { verdict } = investigation;
  if (!verdict || verdict.since > start.generation + DEFAULT_LOOKAHEAD)
    return start.generation + DEFAULT_SPAN;
  const periods = 'period' in verdict ? min(2n * BigInt(verdict.period), DEFAULT_SPAN) : 0n;
  return verdict.since + max(max((verdict.since - start.generation) / 10n, periods), MIN_TAIL);
}

/** The text of a table, a piece at a time as the world runs, so that none of it is kept. */
function* tableOf(
  count: PopulationCount,
  { head, row, between, end }: typeof TABLES.csv,
): Generator<Uint8Array> {
  let [text, before] = [head, ''];
  const counting = count.run((population) => {
    text += before + row(count.generation, population);
    before = between;
  });
  try {
    while (!runFor(counting, SLICE_MS, SYSTEM_CLOCK).done) {
      yield Buffer.from(text);
      text = '';
    }
  } catch (error) {
    // A pipe's reader still gets every row that was counted.
    yield Buffer.from(text + end);
    throw error;
  }
  yield Buffer.from(text + end);
}
