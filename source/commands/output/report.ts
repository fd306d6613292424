import { warn } from '../../terminal/standard-streams';

/** What a command has to say of one pattern. */
export interface Report {
  readonly json: object;
  /** In whole lines, for a pattern by itself. */
  readonly text: string;
  /** For a pattern among others. */
  readonly line: string;
}

/** Where the work on one pattern says what happens meanwhile. */
export interface Reporter {
  /** What its line of progress begins with. */
  readonly heading: string;
  warn(warning: string): void;
}

export const ALONE: Reporter = { heading: '', warn };

/** A line for each value that is given, after its label. */
export function labelledLines(values: Readonly<Record<string, string | number | undefined>>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([label, value]) => `${label.padEnd(12)}${value}\n`).join('');
}
