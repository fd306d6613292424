// The user's defaults, from config.json.
import { dirname, join, resolve } from 'node:path';
import * as v from 'valibot';
import { LifeError } from '../base/errors';
import { MEBIBYTE } from '../base/limits';
import { printable, quoted } from '../base/text';
import { expandHome, kindOf } from './paths';
import { readText } from './read-file';
import { configFolder } from './user-folders';

const LIMIT = { bytes: MEBIBYTE, subject: 'settings' };

const FLAG_KEYS = ['theme', 'fps', 'graphics', 'memory'] as const;
const FOLDER_KEYS = ['library', 'rules'] as const;

const SETTINGS = v.pipe(
  v.instance(Object),
  v.check((value) => !Array.isArray(value)),
);

/** A flag's value is checked later, by whatever reads that flag on the command line. */
const FLAG = v.object({
  key: v.picklist(FLAG_KEYS),
  value: v.union([v.string(), v.pipe(v.unknown(), v.stringifyJson())]),
});
const FOLDERS = v.object({
  key: v.picklist(FOLDER_KEYS),
  value: v.union([v.string(), v.array(v.string())], 'must be a list of folders.'),
});

/** Each setting is checked alone, so that a wrong one does not spoil the others. */
const SETTING = v.variant(
  'key',
  [FLAG, FOLDERS],
  `is not one of ${[...FLAG_KEYS, ...FOLDER_KEYS].join(', ')}.`,
);

interface Config {
  /** Undefined for a user with no home folder. */
  readonly path?: string;
  /** What stands in for flags, spelled as on the command line. */
  readonly flags: Partial<Record<(typeof FLAG_KEYS)[number], string>>;
  readonly folders: Record<(typeof FOLDER_KEYS)[number], readonly string[]>;
  /** What is wrong with the file. The rest of it still counts. */
  readonly problems: string[];
}

function configPath(): string | undefined {
  const folder = configFolder();
  return folder && join(folder, 'config.json');
}

export function readConfig(path = configPath()): Config {
  const config: Config = { path, flags: {}, folders: { library: [], rules: [] }, problems: [] };
  if (!path || kindOf(path) !== 'file') return config;
  for (const [key, value] of Object.entries(readSettings(path, config.problems))) {
    const { success, output, issues } = v.safeParse(SETTING, { key, value });
    if (!success) config.problems.push(`${printable(path)}: ${quoted(key)} ${issues[0].message}`);
    else if (v.is(FOLDERS, output))
      config.folders[output.key] = [output.value]
        .flat()
        .map((folder) => resolve(dirname(path), expandHome(folder)));
    else config.flags[output.key] = output.value;
  }
  return config;
}

function readSettings(path: string, problems: string[]): object {
  try {
    const settings: unknown = JSON.parse(readText(path, LIMIT).trim() || '{}');
    if (v.is(SETTINGS, settings)) return settings;
    problems.push(`${printable(path)} must hold an object, such as {"fps": 30}.`);
  } catch (error) {
    const { message } = error as Error;
    problems.push(error instanceof LifeError ? message : printable(`${path} is not JSON: ${message}`));
  }
  return {};
}
