// Finds rule files on the disk, and in zips.

import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LifeError } from '../base/errors';
import { decodeText, printable, quoted } from '../base/text';
import { parseEdges } from '../rules/edges';
import {
  checkRuleFileSize,
  hasTransitions,
  isRuleFileName,
  isRuleFilePath,
  MissingRuleError,
  RULE_EXTENSIONS,
  type RuleFile,
  type RuleFinder,
  restyled,
  ruleFileOf,
  ruleInFile,
  titleOf,
} from '../rules/files/rule-file';
import type { Rule } from '../rules/rule';
import { parseRuleString, type RuleString } from '../rules/rule-string';
import { readConfig } from './config';
import { attempt, explained } from './file-errors';
import { expandHome, kindOf } from './paths';
import { homeFolder } from './user-folders';
import { startOf, type ZipPlace, zipPathOf, zipPlaceOf } from './zip';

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

/** Somewhere that may hold rule files. It is asked for one by a name such as Foo.rule. */
export type RulePlace = (fileName: string) => RuleFile | undefined;

/** The rule file at a path, or undefined if there is no plain file there. */
function readIfThere(path: string): RuleFile | undefined {
  const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
  if (!stats?.isFile()) return undefined;
  checkRuleFileSize(stats.size, path);
  const content = explained(`Cannot read ${path}`, () => readFileSync(path));
  return ruleFileOf(decodeText(content), path);
}

function readZipped({ zip, name }: ZipPlace): RuleFile {
  checkRuleFileSize(zip.sizeOf(name) ?? 0, zip.pathOf(name));
  return ruleFileOf(decodeText(zip.read(name)), zip.pathOf(name));
}

/** All the folders of a zip. Of several files with one name, the nearest to the place is taken. */
export function rulesInZip({ zip, name }: ZipPlace): RulePlace {
  const steps = name.split('/');
  const sharedSteps = (member: string) => member.split('/').findIndex((step, index) => step !== steps[index]);
  return (fileName) => {
    const [nearest] = zip.names
      .filter((member) => member === fileName || member.endsWith(`/${fileName}`))
      .sort((a, b) => sharedSteps(b) - sharedSteps(a) || a.length - b.length);
    return nearest === undefined ? undefined : readZipped({ zip, name: nearest });
  };
}

/** Looks in these places and folders, and then in Golly's. */
export function ruleFinder(places: readonly (RulePlace | string)[], golly = gollyFolders()): RuleFinder {
  return (name) => {
    if (!isRuleFileName(name)) throw new LifeError(`${quoted(name)} cannot be the name of a rule.`);
    const searched = [...new Set([...places, ...golly.user, ...golly.stock])];
    const isStock = (place: RulePlace | string) => golly.stock.some((folder) => folder === place);
    // A user's Foo.table gives way to a user's Foo.rule anywhere, but not to one that came with Golly.
    const trials = [searched.filter((place) => !isStock(place)), searched.filter(isStock)].flatMap((group) =>
      RULE_EXTENSIONS.flatMap((extension) => group.map((place) => [place, `${name}.${extension}`] as const)),
    );
    let withoutTransitions: RuleFile | undefined;
    for (const [place, fileName] of trials) {
      const found = typeof place === 'string' ? readIfThere(join(place, fileName)) : place(fileName);
      if (!found) continue;
      const file = { ...found, isStock: isStock(place) };
      // As in Golly, a file that only has colours or icons restyles a later one.
      if (hasTransitions(file)) return { restyledBy: withoutTransitions, ...file };
      withoutTransitions ??= file;
    }
    if (withoutTransitions) return withoutTransitions;
    const folders = searched.filter((place) => typeof place === 'string');
    throw new MissingRuleError(
      `${quoted(name)} is no rule we know, and there is no ${name}.rule in ${printable(folders.join(', '))}.`,
    );
  };
}

/** The rule in a file that is given outright. One without transitions restyles the rule that it names. */
export function ruleGivenBy(file: RuleFile, findRule: RuleFinder): Rule {
  const name = titleOf(file);
  if (name === undefined || hasTransitions(file)) return ruleInFile(file, name ?? '', findRule);
  return restyled(parseRuleString(name, findRule).rule, file);
}

/** Reads the rule file at a path, which may lead into a zip. */
export function readRuleFile(path: string): Rule {
  const file = ruleFileAt(path);
  if (!file) throw new LifeError(`There is no rule file ${printable(path)}.`);
  return ruleGivenBy(file, ruleFinderIn(dirname(expandHome(path))));
}

/** Undefined unless there is a file at the path, and its name or its first word says that it holds a rule. */
export function ruleFileAt(path: string): RuleFile | undefined {
  if (!isRuleFilePath(path) && !/^\s*@RULE\s/.test(decodeText(startOf(path, 64)))) return undefined;
  const place = zipPlaceOf(path);
  return place?.name ? readZipped(place) : readIfThere(expandHome(path));
}

/**
 * Looks in some folders, in those of config.json, and in Golly's. That file is read only if a rule is looked for. A
 * folder in a zip stands for the whole zip, and for the folder that holds it.
 */
export function ruleFinderIn(
  nearby: string | readonly string[],
  first: readonly RulePlace[] = [],
): RuleFinder {
  return (name) => {
    const { folders, problems } = readConfig();
    const own = [...new Set([nearby].flat())].flatMap((folder) => {
      const place = attempt(() => zipPlaceOf(folder));
      return place ? [rulesInZip(place), dirname(expandHome(place.zip.path))] : [folder];
    });
    try {
      return ruleFinder([...first, ...own, ...folders.rules])(name);
    } catch (error) {
      throw error instanceof MissingRuleError && problems.length > 0
        ? new MissingRuleError(`${error.message}\n${problems[0]}`)
        : error;
    }
  };
}

/** A rule file is looked for beside a pattern, and inside a folder or a zip. */
export function ruleFoldersOf(word: string): string[] {
  if (zipPathOf(word)) return [word];
  const path = expandHome(word);
  return kindOf(word) === 'folder' ? [path, dirname(path)] : [dirname(path)];
}

/** A rule as the user gives it: a rule string or the path of a rule file, either with a grid after it. */
export function readRule(
  text: string,
  nearby: string | readonly string[],
  first?: readonly RulePlace[],
): RuleString {
  const [, path = text, grid] = /^(.*\.\w+):([^/\\]*)$/s.exec(text) ?? [];
  if (!isRuleFilePath(path)) return parseRuleString(text, ruleFinderIn(nearby, first));
  return { rule: readRuleFile(path), edges: grid ? parseEdges(grid) : undefined };
}
