import { UsageError, unlessRefused } from '../base/errors';
import { MEBIBYTE } from '../base/limits';
import { withCommas } from '../base/numerals';
import { END_OF_SOUPS, planOf, type SearchRequest } from '../search/plan';
import { SearchRun } from '../search/search-run';
import { isTerminal, STDERR, STDIN, STDOUT } from '../terminal/standard-streams';
import { generationAt, parseCount } from '../timeline/destination';
import type { Options } from './command-line/flag';
import { PREFERENCES, RESULT, SCREEN, WORLD } from './command-line/groups';
import { verbatim, wholeNumber } from './command-line/values';
import { hasScreen } from './watch';

const MAX_THREADS = 1024;

export const HELP = `life search
Runs Catagolue's soups to their end and counts the objects that they leave.
q or Ctrl+C stops it and keeps the tally. Nothing is uploaded.
life --soup ID --symmetry S plays one of its soups.`;

export const FLAGS = {
  soups: { value: 'N', read: soupCount(1), help: 'How many, such as 1e6 (until stopped)' },
  root: { value: 'TEXT', read: verbatim, help: "A soup's id is this and a number (random)" },
  from: { value: 'N', read: soupCount(0), help: 'The first number (0)' },
  symmetry: WORLD.symmetry,
  rule: { ...WORLD.rule, help: 'Any two-state rule of range 1 without B0 (B3/S23)' },
  to: { ...WORLD.to, help: 'A soup with no verdict by then counts as unsettled (100,000)' },
  memory: { ...WORLD.memory, help: 'So does one that outgrows this, which each thread has (64)' },
  threads: { value: 'N', read: wholeNumber(1, MAX_THREADS), help: 'How many cores to use (all)' },
  output: { ...RESULT.output, help: 'Keep the tally in a file, and go on from it if it is there' },
  json: RESULT.json,
  print: PREFERENCES.print,
  ...SCREEN,
};

export async function run(words: readonly string[], options: Options<typeof FLAGS>): Promise<void> {
  const stopSignals: NodeJS.Signals[] = ['SIGINT', 'SIGTERM'];
  // Node undoes what nohup asks for, so that is known only by the streams, none of which it leaves on a terminal.
  if ([STDIN, STDOUT, STDERR].some(isTerminal)) stopSignals.push('SIGHUP');
  else process.on('SIGHUP', () => {});

  const search = new SearchRun(await planOf(requestOf(words, options)));
  const isJson = options.json || options.output === '-';
  if (isJson || !hasScreen(options)) return search.runAndPrint(isJson, stopSignals);

  const { dashboardScreen } = await import('../search/dashboard/screen');
  const { showFullScreen } = await import('./screen/full-screen');
  const { screenSettings } = await import('./screen/settings');
  // Here --memory is the search's, and the player keeps its usual limit.
  const { settings, budget } = screenSettings({ ...options, memory: undefined });
  await showFullScreen(dashboardScreen(search, settings, budget));
}

function requestOf(words: readonly string[], options: Options<typeof FLAGS>): SearchRequest {
  if (words.length > 0) throw new UsageError('life search takes no pattern. Name its soups with --root.');
  const { root, rule, symmetry, from = 0, soups, threads, to, memory, output } = options;
  if (from + (soups ?? 1) > END_OF_SOUPS)
    throw new UsageError(
      `--from and --soups must be such that every soup's number is below ${withCommas(END_OF_SOUPS)}.`,
    );
  const horizon = to && generationAt(to, 0n);
  const path = output === '-' ? undefined : output;
  return {
    root,
    rule,
    symmetry,
    from,
    soups,
    threads,
    horizon,
    memoryBytes: memory && memory * MEBIBYTE,
    path,
  };
}

function soupCount(least: number) {
  return (text: string, flag: string): number => {
    // The parser's own refusal is about generations.
    const count = unlessRefused(() => parseCount(text));
    if (count !== undefined && count >= least && count <= END_OF_SOUPS) return Number(count);
    throw new UsageError(
      `${flag} must be a whole number from ${least} to ${withCommas(END_OF_SOUPS)}, such as 1000 or 1e6, not "${text}".`,
    );
  };
}
