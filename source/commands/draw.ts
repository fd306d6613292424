import { UsageError } from '../base/errors';
import type { Options } from './command-line/flag';
import { SCREEN, WORLD } from './command-line/groups';
import { blankWorld } from './start/start';
import * as watch from './watch';

export const HELP = `life draw [PATTERN]
Opens a blank plane, or a pattern, paused and ready to edit. ? shows the keys.`;

export const FLAGS = { ...WORLD, ...SCREEN, resume: watch.FLAGS.resume };

export async function run(words: readonly string[], options: Options<typeof FLAGS>): Promise<void> {
  if (words.length > 1)
    throw new UsageError('Wrong number of arguments: life draw takes one pattern at most.');
  if (!watch.hasScreen(options)) throw new UsageError('life draw needs a terminal to draw in.');
  const isBlank =
    words.length === 0 && !options.resume && (options.percent ?? options.seed ?? options.soup) === undefined;
  const { play } = await import('./screen/play');
  await play(words[0], { ...(isBlank ? blankWorld(options) : options), paused: true }, 'draw');
}
