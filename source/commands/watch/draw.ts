import { UsageError } from '../../base/errors';
import { isTerminal, STDOUT } from '../../terminal/standard-streams';
import type { Options } from '../options/options';
import { blankWorld } from '../options/start';

/** `life draw`: a blank plane or a pattern, paused and ready to edit. */
export async function run(words: readonly string[], options: Options): Promise<void> {
  if (words.length > 1)
    throw new UsageError('Wrong number of arguments: life draw takes one pattern at most.');
  if (!isTerminal(STDOUT) || process.env.TERM === 'dumb' || options.print || options.screensaver) {
    throw new UsageError('life draw needs a terminal to draw in.');
  }
  const isBlank =
    words.length === 0 && !options.resume && (options.percent ?? options.seed ?? options.soup) === undefined;
  const { play } = await import('./play');
  await play(words[0], { ...(isBlank ? blankWorld(options) : options), paused: true }, 'draw');
}
