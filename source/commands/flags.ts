import type { TypedFlags } from 'meow';
import { UsageError } from './failure';

export const FLAGS = {
  size: { type: 'string' },
  percent: { type: 'string' },
  seed: { type: 'string' },
  edges: { type: 'string' },
  rule: { type: 'string' },
  to: { type: 'string' },
  fps: { type: 'string' },
  step: { type: 'string' },
  paused: { type: 'boolean' },
  ascii: { type: 'boolean' },
  theme: { type: 'string' },
  color: { type: 'boolean', default: true },
  screensaver: { type: 'boolean' },
  print: { type: 'boolean' },
  output: { type: 'string' },
  format: { type: 'string' },
  json: { type: 'boolean' },
  memory: { type: 'string' },
  help: { type: 'boolean' },
  version: { type: 'boolean' },
} as const;

export type Flags = TypedFlags<typeof FLAGS>;

const NAMED_COMMANDS = ['advance', 'identify', 'patterns', 'prompt'] as const;

/** `watch` has no word of its own: it is what `life` does without one. */
export type Command = (typeof NAMED_COMMANDS)[number] | 'watch';

const SHORT_FLAGS: Record<string, string> = { '-o': '--output', '-h': '--help', '-v': '--version' };

/**
 * Tells words from flags before meow sees them, because a flag parser takes "-1" and "-" for flags. Each flag comes
 * out as one argument, such as "--to=+100", and of a repeated one the last counts.
 */
export function splitArguments(argv: readonly string[]): {
  command: Command;
  words: string[];
  flags: string[];
} {
  const rest = [...argv];
  const words: string[] = [];
  const flags = new Map<string, string>();
  for (let argument = rest.shift(); argument !== undefined; argument = rest.shift()) {
    if (argument === '--') {
      words.push(...rest.splice(0));
    } else if (/^-[^\d.]/.test(argument)) {
      const [typed, ...attached] = argument.split('=');
      const flag = SHORT_FLAGS[typed] ?? typed;
      const name = flag === '--no-color' ? 'color' : flag.replace(/^--/, '');
      if (!Object.hasOwn(FLAGS, name)) throw new UsageError(`Unknown flag ${typed}. See life --help.`);
      flags.set(name, withValue(flag, FLAGS[name as keyof Flags].type, attached, rest));
    } else {
      words.push(argument);
    }
  }
  const command = NAMED_COMMANDS.find((name) => name === words[0]);
  return { command: command ?? 'watch', words: words.slice(command ? 1 : 0), flags: [...flags.values()] };
}

function withValue(flag: string, type: 'string' | 'boolean', attached: string[], rest: string[]): string {
  if (type === 'boolean') {
    if (attached.length > 0) throw new UsageError(`${flag} takes no value.`);
    return flag;
  }
  const value = attached.length > 0 ? attached.join('=') : rest.shift();
  if (!value || value.startsWith('--')) throw new UsageError(`${flag} needs a value. See life --help.`);
  return `${flag}=${value}`;
}
