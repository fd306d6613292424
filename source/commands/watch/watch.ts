import { existsSync } from 'node:fs';
import { UsageError } from '../../base/errors';
import { isTerminal, STDOUT, warn } from '../../terminal/standard-streams';
import { windowSize } from '../../terminal/window-size';
import { classicOptions, wrongArgumentCount } from '../options/classic';
import { commandHint } from '../options/mistyped';
import type { Options } from '../options/options';
import { findStart, targetOf } from '../options/start';
import { printRun } from './printed-run';

/** `life`, `life PATTERN` and `life SIZE PERCENT ITERATIONS`: on the screen if there is one, and otherwise printed. */
export async function run(words: readonly string[], given: Options): Promise<void> {
  if (words.length > 1) refuseMistypedCommand(words[0]);
  const isClassic = words.length === 3;
  const isLoneNumber = words.length === 1 && /^[+-]?[\d.]+$/.test(words[0]) && !existsSync(words[0]);
  if (isLoneNumber || (words.length > 1 && !isClassic)) throw wrongArgumentCount();
  const options = isClassic ? classicOptions(words, given) : given;
  const word = isClassic ? undefined : words[0];

  const hasScreen = isTerminal(STDOUT);
  const isDumb = hasScreen && process.env.TERM === 'dumb';
  if (hasScreen && !isDumb && !options.print) {
    const { play } = await import('./play');
    return play(word, options, isClassic ? 'classic' : 'watch');
  }
  if (options.resume) throw new UsageError('--resume needs a terminal, and does not go with --print.');

  const size = hasScreen ? windowSize() : undefined;
  const window = size && { width: size.columns, height: Math.max(size.rows - 3, 1) };
  const start = await findStart(word, options, window);
  if (!start && (options.percent ?? options.seed) === undefined) throw wrongArgumentCount();
  if (!start)
    throw new UsageError('A printed soup needs --size, or the three arguments SIZE PERCENT ITERATIONS.');
  const target = targetOf(start, options) ?? start.snapshot.generation;
  if (isDumb && !options.print)
    warn('This terminal (TERM=dumb) cannot animate, so generations are printed, up to --to.');
  for (const warning of start.warnings ?? []) warn(warning);
  printRun(start.snapshot, target, options);
}

function refuseMistypedCommand(word: string): void {
  const hint = commandHint(word);
  if (hint) throw new UsageError(`"${word}" is not a command. ${hint}`);
}
