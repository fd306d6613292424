import { UsageError } from '../base/errors';
import { DEFAULT_MEMORY_BYTES } from '../base/limits';
import { withCommas } from '../base/numerals';
import { END_OF_SOUPS, planOf, type SearchRequest } from '../search/plan';
import { SearchRun } from '../search/search-run';
import { isTerminal, STDERR, STDIN, STDOUT } from '../terminal/standard-streams';
import { generationAt, parseCount } from '../timeline/destination';
import { type Options, wholeNumber } from './options/options';

const MAX_THREADS = 1024;

/** These describe one soup, and a search would silently do without them. */
const FOREIGN_FLAGS = ['size', 'percent', 'seed', 'soup', 'edges'] as const;

/** `life search`: counts the objects that soups leave. */
export async function run(words: readonly string[], options: Options): Promise<void> {
  const stopSignals: NodeJS.Signals[] = ['SIGINT', 'SIGTERM'];
  // Node undoes what nohup asks for, so that is known only by the streams, none of which it leaves on a terminal.
  if ([STDIN, STDOUT, STDERR].some(isTerminal)) stopSignals.push('SIGHUP');
  else process.on('SIGHUP', () => {});

  const search = new SearchRun(await planOf(requestOf(words, options)));
  const isJson = options.json || options.output === '-';
  if (isJson || options.print || !isTerminal(STDOUT) || process.env.TERM === 'dumb')
    return search.runAndPrint(isJson, stopSignals);

  const { dashboardScreen } = await import('../search/dashboard/screen');
  const { showFullScreen } = await import('./screen/full-screen');
  const { screenSettings } = await import('./screen/settings');
  // Here --memory is the search's, and the player keeps its usual limit.
  const { settings, budget } = screenSettings({
    ...options,
    givenMemoryBytes: undefined,
    memoryBytes: DEFAULT_MEMORY_BYTES,
  });
  await showFullScreen(dashboardScreen(search, settings, budget));
}

function requestOf(words: readonly string[], options: Options): SearchRequest {
  if (words.length > 0) throw new UsageError('life search takes no pattern. Name its soups with --root.');
  const foreign = FOREIGN_FLAGS.find((flag) => options[flag] !== undefined);
  if (foreign)
    throw new UsageError(`--${foreign} does not go with life search, whose soups come from --root.`);
  const { root, rule, symmetry, to, soups, threads, output } = options;
  const from = soupCount('--from', options.from ?? '0', 0, END_OF_SOUPS - 1);
  return {
    root,
    rule,
    symmetry,
    from,
    soups: soups === undefined ? undefined : soupCount('--soups', soups, 1, END_OF_SOUPS - from),
    threads: threads === undefined ? undefined : wholeNumber(1, MAX_THREADS)(threads, '--threads'),
    horizon: to && generationAt(to, 0n),
    memoryBytes: options.givenMemoryBytes,
    path: output === '-' ? undefined : output,
  };
}

function soupCount(flag: string, text: string, least: number, most: number): number {
  try {
    const count = parseCount(text);
    if (count >= least && count <= most) return Number(count);
  } catch {
    // Its message is about generations.
  }
  throw new UsageError(
    `${flag} must be a whole number from ${least} to ${withCommas(most)}, such as 1000 or 1e6, not "${text}".`,
  );
}
