// Where the user's files are kept, by the XDG Base Directory Specification.
import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { LifeError } from '../base/errors';
import { attempt, explained } from './file-errors';

const OWNER_ONLY = 0o700;

/** Undefined for a user who has none, as in many containers. */
export function homeFolder(): string | undefined {
  const home = attempt(homedir);
  return home && isAbsolute(home) ? home : undefined;
}

function programFolder(variable: string, defaultUnderHome: string): string | undefined {
  const given = process.env[variable] ?? '';
  if (isAbsolute(given)) return join(given, 'ink-life');
  const home = homeFolder();
  return home && join(home, defaultUnderHome, 'ink-life');
}

export function configFolder(): string | undefined {
  return programFolder('XDG_CONFIG_HOME', '.config');
}

/** Where rescued worlds, the world for --resume and the rules of replay commands are kept. */
export function stateFolder(): string | undefined {
  return programFolder('XDG_STATE_HOME', '.local/state');
}

/** Makes the state folder, or a folder inside it, and returns its path. */
export function makeStateFolder(...inside: string[]): string {
  const root = stateFolder();
  if (!root) throw new LifeError('There is no home folder. Set HOME or XDG_STATE_HOME.');
  const folder = join(root, ...inside);
  explained(`Cannot make ${folder}`, () => mkdirSync(folder, { recursive: true, mode: OWNER_ONLY }));
  return folder;
}
