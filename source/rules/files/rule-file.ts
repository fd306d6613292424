// Reads Golly's rule files.
import { LifeError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { printable, quoted } from '../../base/text';
import { lookupRule } from '../families/lookup';
import type { Rule } from '../rule';
import { withAppearance } from './appearance';
import { splitSections } from './section';
import { parseRuleTable } from './table';
import { parseTree } from './tree';

const MAX_RULE_FILE_BYTES = 16 * MEBIBYTE;

export interface RuleFile {
  readonly text: string;
  /** What messages call the file. */
  readonly source: string;
  /** The line of the source on which the text starts, if not 1. It is less if lines were put before the source's. */
  readonly firstLine?: number;
  /** True if it is one that came with Golly, and not the user's own. */
  readonly isStock?: boolean;
  /** A file of the same name that was found first, and has only colours and names. */
  readonly restyledBy?: RuleFile;
}

/** Finds the file of a rule, or throws a `MissingRuleError` that says where it looked. */
export type RuleFinder = (name: string) => RuleFile;

export class MissingRuleError extends LifeError {}

/** Whether NAME.rule may be looked for. No such name is a path, or means anything else in a pattern's header. */
export function isRuleFileName(name: string): boolean {
  return /^[\p{L}\p{N}_][\p{L}\p{N} _.+~'()[\]&^-]{0,199}$/u.test(name);
}

export function isRuleName(name: string): boolean {
  return isRuleFileName(name) && /\p{L}/u.test(name);
}

/** As in Golly, the file for the rule B3/S23 is B3_S23.rule. */
export function ruleFileName(spelling: string): string {
  return spelling.replaceAll('/', '_');
}

/** The name in a file's first line. */
export function titleOf({ text }: RuleFile): string | undefined {
  return /^@RULE[ \t]+(\S+)/m.exec(text)?.[1];
}

export function hasTransitions({ text }: RuleFile): boolean {
  return /^@(TABLE|TREE)\b/m.test(text);
}

/** In the order in which they are looked for. The last two are older, and hold what one section of the first does. */
export const RULE_EXTENSIONS = ['rule', 'table', 'tree'];

const RULE_FILE_NAME = /([^/\\]*)\.(rule|table|tree)$/i;

export function isRuleFilePath(path: string): boolean {
  return RULE_FILE_NAME.test(path);
}

/** The text of the file at a path as a rule file. Foo.table and Foo.tree are given the headings that they lack. */
export function ruleFileOf(text: string, path: string): RuleFile {
  const file = { text, source: path };
  const [, name, extension = 'rule'] = RULE_FILE_NAME.exec(path) ?? [];
  if (extension.toLowerCase() === 'rule' || titleOf(file)) return file;
  const headings = [`@RULE ${name.replaceAll(' ', '_')}`];
  if (!hasTransitions(file)) headings.push(`@${extension.toUpperCase()}`);
  return { text: [...headings, text].join('\n'), source: path, firstLine: 1 - headings.length };
}

export function checkRuleFileSize(bytes: number, source: string): void {
  if (bytes <= MAX_RULE_FILE_BYTES) return;
  throw new LifeError(
    `${printable(source)} is over ${MAX_RULE_FILE_BYTES / MEBIBYTE} MB, the limit for a rule file.`,
  );
}

/** Reads a rule file. `source` names it in errors, whose lines count from the start of `text`. */
export function parseRuleFile(text: string, source: string, firstLine = 1): Rule {
  checkRuleFileSize(text.length, source);
  const sections = splitSections(text, source, firstLine);
  const title = sections.get('@RULE');
  if (!title)
    throw new LifeError(
      `${printable(source)}, line ${firstLine}: a rule file begins with @RULE and its name.`,
    );
  const [, name = ''] = title.heading.text.split(/\s+/);
  if (!isRuleName(name)) throw title.refuse(title.heading, `${quoted(name)} cannot be the name of a rule`);

  const [kind, body] = [...sections].find(([key]) => key === '@TABLE' || key === '@TREE') ?? [];
  if (!body) throw title.refuse(title.heading, 'the rule has neither a @TABLE nor a @TREE');
  const lookup = kind === '@TABLE' ? parseRuleTable(body) : parseTree(body);
  if (lookup.next(new Uint8Array(9)) !== 0) {
    throw body.refuse(body.heading, 'the rule fills empty space, which is not supported');
  }
  const rule = lookupRule({ ...lookup, name, fileText: text.trimStart(), gollyNeedsFile: true });
  return withAppearance(rule, sections);
}

export function findIfThere(spelling: string, findRule: RuleFinder): RuleFile | undefined {
  const name = ruleFileName(spelling);
  try {
    return isRuleFileName(name) ? findRule(name) : undefined;
  } catch (error) {
    if (error instanceof MissingRuleError) return undefined;
    throw error;
  }
}

/** The rule in a file that goes by this name. Foo-bar.rule may leave its colours and names to Foo-shared.rule. */
export function ruleInFile(file: RuleFile, name: string, findRule: RuleFinder): Rule {
  const rule = { ...parseRuleFile(file.text, file.source, file.firstLine), gollyNeedsFile: !file.isStock };
  const shared = name.includes('-') ? findIfThere(name.replace(/-[^-]*$/, '-shared'), findRule) : undefined;
  const { colors, stateNames } = restyled(rule, shared);
  return restyled(
    { ...rule, colors: rule.colors ?? colors, stateNames: rule.stateNames ?? stateNames },
    file.restyledBy,
  );
}

/** The rule in the colours and the names that a file gives, whatever else the file holds. */
export function restyled(rule: Rule, file: RuleFile | undefined): Rule {
  return file ? withAppearance(rule, splitSections(file.text, file.source)) : rule;
}
