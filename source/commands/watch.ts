import { existsSync } from 'node:fs';
import { UsageError } from '../base/errors';
import { MAX_GENERATION, MAX_SIDE } from '../base/limits';
import { isTerminal, STDOUT, warn, windowSize } from '../terminal/standard-streams';
import { commandHint } from './command-line/commands';
import type { Options } from './command-line/flag';
import { PREFERENCES, type Preferences, SCREEN, WORLD } from './command-line/groups';
import { wholeNumber } from './command-line/values';
import { printRun } from './output/printed-run';
import { findStart, targetOf } from './start/start';

export const HELP = `life                          Watch a random soup (press ? for the keys)
life PATTERN                  Watch a file, a named pattern or rule, an apgcode
life FOLDER                   Browse a folder of patterns
life SIZE PERCENT ITERATIONS  The classic run on a torus, such as life 10 20 3`;

export const FLAGS = {
  ...WORLD,
  ...SCREEN,
  resume: { help: 'Go on where the screen was last quit' },
  screensaver: { help: 'A tour of patterns and rules; any key quits' },
  print: PREFERENCES.print,
};

export type WatchOptions = Options<typeof FLAGS>;

const CLASSIC_FPS = 4;

/** On the screen if there is one, and otherwise printed. */
export async function run(words: readonly string[], given: WatchOptions): Promise<void> {
  const hint = words.length > 1 && commandHint(words[0]);
  if (hint) throw new UsageError(`"${words[0]}" is not a command. ${hint}`);
  const isClassic = words.length === 3;
  const isLoneNumber = words.length === 1 && /^[+-]?[\d.]+$/.test(words[0]) && !existsSync(words[0]);
  if (isLoneNumber || (words.length > 1 && !isClassic)) throw wrongArgumentCount();
  const options = isClassic ? classicOptions(words, given) : given;
  const word = isClassic ? undefined : words[0];

  if (hasScreen(options)) {
    const { play } = await import('./screen/play');
    return play(word, options, isClassic ? 'classic' : 'watch');
  }
  if (options.resume) throw new UsageError('--resume needs a terminal, and does not go with --print.');

  const size = isTerminal(STDOUT) ? windowSize() : undefined;
  const window = size && { width: size.columns, height: Math.max(size.rows - 3, 1) };
  const start = await findStart(word, options, window);
  const isSoupAskedFor = (word ?? options.rule ?? options.percent ?? options.seed) !== undefined;
  if (!start && !isSoupAskedFor) throw wrongArgumentCount();
  if (!start)
    throw new UsageError('A printed soup needs --size, or the three arguments SIZE PERCENT ITERATIONS.');
  const target = targetOf(start, options) ?? start.snapshot.generation;
  if (window && !options.print)
    warn('This terminal (TERM=dumb) cannot animate, so generations are printed, up to --to.');
  for (const warning of start.warnings ?? []) warn(warning);
  printRun(start.snapshot, target, options);
}

/** Whether a command may take the whole terminal, or has to print. */
export function hasScreen({ print }: Preferences): boolean {
  return !print && isTerminal(STDOUT) && process.env.TERM !== 'dumb';
}

function wrongArgumentCount(): UsageError {
  return new UsageError(
    'Wrong number of arguments. The classic form takes three: life SIZE PERCENT ITERATIONS\n' +
      'For example, life 10 20 3. See life --help for the other forms.',
  );
}

/** The options that `life SIZE PERCENT ITERATIONS` stands for. */
function classicOptions([size, percent, iterations]: readonly string[], options: WatchOptions): WatchOptions {
  const side = wholeNumber(1, MAX_SIDE)(size, 'The size');
  const chance = wholeNumber(0, 100)(percent, 'The percentage');
  if (!/^\+?\d+$/.test(iterations) || BigInt(iterations) > MAX_GENERATION) {
    throw new UsageError(
      `The iterations must be a whole number in plain digits, from 0 to 10^100, not "${iterations}".`,
    );
  }
  if (options.size || options.percent !== undefined || options.to) {
    throw new UsageError(
      'The three arguments stand for --size, --percent and --to, so leave those flags out.',
    );
  }
  return {
    ...options,
    size: { width: side, height: side },
    percent: chance,
    to: { amount: BigInt(iterations), isRelative: false },
    fps: options.fps ?? CLASSIC_FPS,
  };
}
