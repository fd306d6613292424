// A command line as meow parses it, given the flags of one command.
import { version } from '../../../package.json';
import { UsageError } from '../../base/errors';
import * as watch from '../watch';
import { COMMANDS, isFlag } from './commands';
import { type Flag, type Flags, readOptions, spelled, spellingsOf } from './flag';
import { PREFERENCES } from './groups';

type Request = { kind: 'run'; words: string[]; options: object } | { kind: 'help'; words: string[] };

/** meow takes "-" and some negative numbers for flags, so they go through it behind a NUL, which no argument has. */
const shielded = (argument: string) => (isFlag(argument) ? argument : argument.replace(/^-/, '\0-'));
const unshielded = (argument: string) => argument.replace(/^\0/, '');

/** `command` is the word that names the command, if one does. --version prints and ends the program here. */
export async function parse(
  argv: readonly string[],
  command: string | undefined,
  own: Flags,
): Promise<Request> {
  const flags: Flags = { ...PREFERENCES, ...own };
  // Loading meow takes as long as starting Node, and plain `life` has no flags for it to parse.
  const cli = argv.some(isFlag) ? await withMeow(argv, flags) : undefined;
  const { help, version, ...parsed } = cli?.flags ?? {};
  const input = (cli?.input ?? argv).map(unshielded);
  if (version) cli?.showVersion();
  if (help) return { kind: 'help', words: input };

  const given: Record<string, string | boolean> = {};
  for (const [name, value] of Object.entries(parsed)) {
    if (!Object.hasOwn(flags, name)) throw await refusal(spelled(name), command);
    const last = Array.isArray(value) ? lastValue(name, flags[name], value, argv) : Boolean(value);
    if (last !== undefined) given[name] = last;
  }
  const words = input.slice(command ? 1 : 0);
  return { kind: 'run', words, options: readOptions(flags, given, words) };
}

async function withMeow(argv: readonly string[], flags: Flags) {
  const { default: meow } = await import('meow');
  // A flag with a value may be given again, as after an alias, and then the last one counts.
  const forMeow = ({ read, short }: Partial<Flag>) =>
    ({ type: read ? 'string' : 'boolean', isMultiple: Boolean(read), shortFlag: short }) as const;
  const all = Object.entries({ ...flags, help: { short: 'h' }, version: { short: 'v' } });
  return meow({
    importMeta: import.meta,
    pkg: { name: 'life', version },
    argv: argv.map(shielded),
    flags: Object.fromEntries(all.map(([name, flag]) => [name, forMeow(flag)])),
    booleanDefault: undefined,
    autoHelp: false,
  });
}

function lastValue(name: string, flag: Flag, given: unknown[], argv: readonly string[]): string | undefined {
  // meow gives an empty list both for a flag that is absent and for one that has no value.
  const mentions = argv.filter((argument) => spellingsOf(name, flag).includes(argument.split('=')[0]));
  const values = given.filter((value) => typeof value === 'string').filter(Boolean);
  if (values.length < mentions.length)
    throw new UsageError(`${spelled(name)} needs a value. See life --help.`);
  return values.map(unshielded).at(-1);
}

/** Says which commands the flag is for, if it is for any. */
async function refusal(flag: string, command = 'itself'): Promise<UsageError> {
  const isAmong = (flags: Flags) =>
    Object.entries(flags).some((entry) => spellingsOf(...entry).includes(flag));
  const takers = isAmong(watch.FLAGS) ? ['itself'] : [];
  for (const [name, { load }] of Object.entries(COMMANDS))
    if (isAmong((await load()).FLAGS)) takers.push(name);
  return new UsageError(
    takers.length > 0
      ? `${flag} does not go with life ${command}, only with life ${takers.join(', ')}.`
      : `Unknown flag ${flag}. See life --help.`,
  );
}
