import { UsageError } from '../base/errors';
import { isTerminal, STDOUT } from '../terminal/standard-streams';
import type { Options } from './command-line/flag';
import { type Preferences, SCREEN, WORLD } from './command-line/groups';
import { blankWorld } from './start/start';
import * as watch from './watch';

export const HELP = `life draw [PATTERN]
Opens a blank plane, or a pattern, paused and ready to edit. ? shows the keys.`;

export const FLAGS = { ...WORLD, ...SCREEN, resume: watch.FLAGS.resume };

export async function run(
  words: readonly string[],
  options: Options<typeof FLAGS> & Preferences,
): Promise<void> {
  if (words.length > 1)
    throw new UsageError('Wrong number of arguments: life draw takes one pattern at most.');
  if (!isTerminal(STDOUT) || process.env.TERM === 'dumb' || options.print) {
    throw new UsageError('life draw needs a terminal to draw in.');
  }
  const isBlank =
    words.length === 0 && !options.resume && (options.percent ?? options.seed ?? options.soup) === undefined;
  const { play } = await import('./watch/play');
  await play(words[0], { ...(isBlank ? blankWorld(options) : options), paused: true }, 'draw');
}
