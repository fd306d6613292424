// Finds rule files on the disk.
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LifeError } from '../base/errors';
import { decodeText, printable, quoted } from '../base/text';
import { parseEdges } from '../rules/edges';
import {
  checkRuleFileSize,
  hasTransitions,
  isRuleFileName,
  MissingRuleError,
  type RuleFile,
  type RuleFinder,
  restyled,
  ruleInFile,
  titleOf,
} from '../rules/files/rule-file';
import type { Rule } from '../rules/rule';
import { parseRuleString, type RuleString } from '../rules/rule-string';
import { readConfig } from './config';
import { attempt } from './file-errors';
import { expandHome } from './paths';
import { homeFolder } from './user-folders';

/** Where Golly saves the rules that its user adds, and then where it keeps those that it came with. */
function gollyFolders(): { user: string[]; stock: string[] } {
  const { platform, env } = process;
  if (platform === 'win32') {
    const under = (root?: string) => (root ? [join(root, 'Golly', 'Rules')] : []);
    return { user: under(env.APPDATA), stock: under(env.ProgramFiles) };
  }
  const home = homeFolder();
  const underHome = (path: string) => (home ? [join(home, path)] : []);
  if (platform === 'darwin') {
    return {
      user: underHome('Library/Application Support/Golly/Rules'),
      stock: ['/Applications/Golly/Rules'],
    };
  }
  return {
    user: underHome('.golly/Rules'),
    stock: ['/usr/share/golly/Rules', '/usr/local/share/golly/Rules'],
  };
}

/** The text of a rule file, or undefined if there is no plain file at the path. */
function readIfThere(path: string): string | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (!stats?.isFile()) return undefined;
  checkRuleFileSize(stats.size, path);
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new LifeError(`Cannot read the rule file ${printable(path)} (${code}).`) : error;
  }
}

/** Looks for NAME.rule in these folders, and then in Golly's. */
export function ruleFinder(folders: readonly string[], golly = gollyFolders()): RuleFinder {
  return (name) => {
    if (!isRuleFileName(name)) throw new LifeError(`${quoted(name)} cannot be the name of a rule.`);
    const searched = [...new Set([...folders, ...golly.user, ...golly.stock])];
    let withoutTransitions: RuleFile | undefined;
    for (const folder of searched) {
      const source = join(folder, `${name}.rule`);
      const text = readIfThere(source);
      if (text === undefined) continue;
      const file = { text, source, isStock: golly.stock.includes(folder) };
      // As in Golly, a file that only has colours or icons restyles a later one.
      if (hasTransitions(file)) return { ...file, restyledBy: withoutTransitions };
      withoutTransitions ??= file;
    }
    if (withoutTransitions) return withoutTransitions;
    throw new MissingRuleError(
      `${quoted(name)} is no rule we know, and there is no ${name}.rule in ${printable(searched.join(', '))}.`,
    );
  };
}

/** Reads the rule file at a path. One without transitions restyles the rule that it names. */
export function readRuleFile(path: string): Rule {
  const text = readIfThere(path);
  if (text === undefined) throw new LifeError(`There is no rule file ${printable(path)}.`);
  const file = { text, source: path };
  const [name, findRule] = [titleOf(file), ruleFinderIn(dirname(path))];
  if (name === undefined || hasTransitions(file)) return ruleInFile(file, name ?? '', findRule);
  return restyled(parseRuleString(name, findRule).rule, file);
}

/** Looks in a folder, in those of config.json, and in Golly's. That file is read only if a rule is looked for. */
export function ruleFinderIn(folder: string): RuleFinder {
  return (name) => {
    const { folders, problems } = readConfig();
    try {
      return ruleFinder([folder, ...folders.rules])(name);
    } catch (error) {
      throw error instanceof MissingRuleError && problems.length > 0
        ? new MissingRuleError(`${error.message}\n${problems[0]}`)
        : error;
    }
  };
}

/** A rule as the user gives it: a rule string or the path of a rule file, either with a grid after it. */
export function readRule(text: string, folder: string): RuleString {
  const [, path, grid] = /^(.*\.rule)(?::(.*))?$/is.exec(text) ?? [];
  if (!path) return parseRuleString(text, ruleFinderIn(folder));
  return { rule: readRuleFile(expandHome(path)), edges: grid ? parseEdges(grid) : undefined };
}
