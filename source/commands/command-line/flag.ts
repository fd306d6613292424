// How a flag is declared. Its parsing, its line of help and the type of its option all follow from this.
import { asUsage } from '../../base/errors';

export interface Flag {
  readonly help: string;
  /** The letter that may stand for it, as in -o. */
  readonly short?: string;
  /** A switch that is on unless it is given as --no-NAME. */
  readonly isOn?: boolean;
  /** What the help calls its value, such as N. A switch has none. */
  readonly value?: string;
  readonly read?: ValueReader<unknown>;
}

/** Turns a flag's text into its value, or throws. `words` are the command's other arguments. */
export type ValueReader<Value> = (text: string, flag: string, words: readonly string[]) => Value;

export type Flags = Readonly<Record<string, Flag>>;

/** The value of each flag that was given. What holds without it is left to the command. */
export type Options<Declared> = {
  readonly [Name in keyof Declared]?: Declared[Name] extends { read: ValueReader<infer Value> }
    ? Value
    : boolean;
};

/** A flag as it is typed: cellSize is --cell-size. */
export function spelled(name: string): string {
  return name.length === 1 ? `-${name}` : `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}

export function spellingsOf(name: string, { short }: Flag): string[] {
  return (short ? [short, name] : [name]).map(spelled);
}

/** Reads the flags that were given, on the command line or in config.json. */
export function readOptions<Declared extends Flags>(
  flags: Declared,
  given: Readonly<Record<string, string | boolean>>,
  words: readonly string[] = [],
): Options<Declared> {
  const options = Object.entries(given).map(([name, text]) => {
    const [{ read }, flag] = [flags[name], spelled(name)];
    return [name, read ? asUsage(flag, () => read(String(text), flag, words)) : text];
  });
  return Object.fromEntries(options);
}
