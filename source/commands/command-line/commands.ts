// The list of commands, and which of them a command line asks for.
import { nearestByTypos } from '../../base/typos';
import { type Flags, spellingsOf } from './flag';
import { PREFERENCES, WORLD } from './groups';

/** What a command's file exports. */
interface CommandFile {
  /** What its help says above the flags. */
  readonly HELP: string;
  readonly FLAGS: Flags;
  run(words: readonly string[], options: object): void | Promise<void>;
}

/** Each is loaded only when it is asked for, so plain `life` waits for none and the text commands never load React. */
export const COMMANDS: Readonly<Record<string, { summary: string; load(): Promise<CommandFile> }>> = {
  draw: { summary: 'Draw on a blank plane, or on a pattern', load: () => import('../draw') },
  patterns: { summary: 'List the built-in patterns', load: () => import('../patterns') },
  rules: { summary: 'List the rules that have names', load: () => import('../rules') },
  advance: {
    summary: 'Go to a generation; save a file, a picture or a worksheet',
    load: () => import('../advance'),
  },
  identify: { summary: 'Say what a pattern becomes', load: () => import('../identify') },
  plot: { summary: 'Graph the population over time, or save it as CSV', load: () => import('../plot') },
  search: { summary: 'Count the objects that many soups leave', load: () => import('../search') },
  census: { summary: 'Add such counts together', load: () => import('../census') },
  prompt: { summary: 'Type a grid of 0s and 1s, then step it', load: () => import('../prompt') },
  help: { summary: "Show a command's own flags, as --help does", load: () => import('../help') },
};

/** A command is named by the first word, which flags may come before. Only its own say which of them take values. */
export async function commandNameIn(argv: readonly string[]): Promise<string | undefined> {
  // From the right, since a name to the left of the command's is a flag's value, as in `life -o rules advance`.
  for (const name of argv.filter((argument) => Object.hasOwn(COMMANDS, argument)).reverse()) {
    const { FLAGS } = await COMMANDS[name].load();
    if (firstWord(argv, { ...WORLD, ...PREFERENCES, ...FLAGS }) === name) return name;
  }
  return undefined;
}

function firstWord(argv: readonly string[], flags: Flags): string | undefined {
  const takingValues = Object.entries(flags).flatMap(([name, flag]) =>
    flag.read ? spellingsOf(name, flag) : [],
  );
  return argv.find((argument, at) => !isFlag(argument) && !takingValues.includes(argv[at - 1]));
}

/** "-" and negative numbers are words. */
export function isFlag(argument: string): boolean {
  return /^-[^\d.]/.test(argument);
}

/** Names the command that a word is a slip away from, if there is one. */
export function commandHint(word: string): string | undefined {
  const [command] = nearestByTypos(word, Object.keys(COMMANDS), (name) => [name]);
  return command && `Did you mean life ${command}?`;
}
