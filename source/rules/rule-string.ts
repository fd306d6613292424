// Reads any rule string: a notation, a built-in name or the name of a rule file, and the grid after a colon.
import { LifeError, unlessRefused } from '../base/errors';
import { quoted } from '../base/text';
import { type Edges, edgesSuffix, parseEdges } from './edges';
import { spelledOut } from './families/lookup';
import { parseTwoState, parseWolfram } from './families/two-state';
import {
  findIfThere,
  hasTransitions,
  isRuleName,
  MissingRuleError,
  type RuleFile,
  type RuleFinder,
  restyled,
  ruleInFile,
} from './files/rule-file';
import { catalogEntry, FAMILIES, rulesNear } from './names';
import { parseOutcomes } from './notations/birth-survival';
import { unsupportedFamilyOf } from './notations/unsupported';
import type { Rule, TwoStateRule } from './rule';

export type { RuleFinder };

/** What a rule string says. */
export interface RuleString {
  readonly rule: Rule;
  /** Present if the string has a suffix such as ":T30,20". */
  readonly edges?: Edges;
}

const LONGEST_RULE = 2000;
const LINE_WIDTH = 80;

export const NO_FILES: RuleFinder = (name) => {
  throw new MissingRuleError(`There is no ${name}.rule.`);
};

/** Reads a rule in any spelling, or a name, with or without a grid after a colon. */
export function parseRuleString(text: string, findRule = NO_FILES): RuleString {
  if (text.length > LONGEST_RULE) throw new LifeError(`${quoted(text)} is too long to be a rule.`);
  const [, before, suffix] = /^([^:]*)(?::(.*))?$/s.exec(text.trim()) ?? [];
  const rule = readSpelling(before.trim(), findRule);
  return { rule, edges: suffix ? edgesFor(rule, parseEdges(suffix.replace(/\s/g, ''))) : undefined };
}

export function parseRule(text: string, findRule?: RuleFinder): Rule {
  return parseRuleString(text, findRule).rule;
}

/** The canonical spelling of a rule on a grid, as files and reports give it. */
export function ruleString(rule: Rule, edges: Edges): string {
  return rule.name + edgesSuffix(edges);
}

/** Whether Golly reads this as a rule string, so that no file can give it other transitions. */
export function isGollySpelling(spelling: string): boolean {
  if (spelling.includes('/') || /^life(history|super)$/i.test(spelling)) return true;
  const base = spelling.replace(/(history|super)$/i, '');
  return !/[\s_]/.test(base) && Boolean(unlessRefused(() => parseOutcomes(base) ?? parseWolfram(spelling)));
}

/** The rule of a file with this name, or else the built-in one, in the colours and names of the user's file. */
function readSpelling(spelling: string, findRule: RuleFinder): Rule {
  const builtIn = unlessRefused(() => parseBuiltIn(spelling));
  if (!builtIn) return ruleOfUnknownName(spelling, findRule);

  // "wireworld" is WireWorld, and so is served by WireWorld.rule.
  for (const name of new Set([spelling, builtIn.name])) {
    const file = findIfThere(name, findRule);
    if (!file || (file.isStock && !file.restyledBy)) continue;
    const isReplacing = !file.isStock && hasTransitions(file) && !isGollySpelling(name);
    const own = isReplacing ? ruleInFile(file, name, findRule) : undefined;
    // A table that only spells the built-in rule out leaves it its name, and saved files need not carry it.
    if (own && !behavesAs(own, builtIn)) return own;
    return restyledByUser(builtIn, file);
  }
  return builtIn;
}

function restyledByUser(rule: Rule, file: RuleFile): Rule {
  return restyled(file.isStock ? rule : restyled(rule, file), file.restyledBy);
}

function ruleOfUnknownName(name: string, findRule: RuleFinder): Rule {
  try {
    if (isRuleName(name)) return ruleInFile(findRule(name), name, findRule);
  } catch (error) {
    if (!(error instanceof MissingRuleError)) throw error;
    checkNotation(name);
    // A finder's second line says why a folder could not be searched, which matters more than advice.
    const [, advice = adviceOn(name)] = error.message.split('\n');
    throw new MissingRuleError(`${quoted(name)} is no rule we know.\n${advice}`);
  }
  checkNotation(name);
  throw new LifeError(`${quoted(name)} is not a rule.\nWrite one like B3/S23, or a name such as highlife.`);
}

function adviceOn(name: string): string {
  const near = rulesNear(name).join(' or ');
  if (!near) return `Put ${name}.rule beside the pattern, or see life rules.`;
  const both = `Did you mean ${near}? If not, ${name}.rule is missing.`;
  return both.length < LINE_WIDTH ? both : `Did you mean ${near}?`;
}

/** With no file to stand for it, a bad rule string is refused for what is wrong with it. */
function checkNotation(text: string): void {
  parseBuiltIn(text);
}

function behavesAs(rule: Rule, { states, outcomes }: Rule): boolean {
  const own = states === 2 && outcomes && spelledOut(rule)?.outcomes;
  return own ? own.every((outcome, neighbourhood) => outcome === outcomes[neighbourhood]) : false;
}

/**
 * Reads a notation, or a name with or without History or Super after it. It throws for a notation that has a fault or
 * is not supported, and returns null for other text.
 */
function parseBuiltIn(spelling: string): Rule | null {
  const read = (text: string) => {
    const family = unsupportedFamilyOf(text);
    if (family) throw new LifeError(`${quoted(spelling)} is ${family}, which is not supported.`);
    return parseNotation(text);
  };
  const [, name, ending = ''] = /^(.*?)\s*(history|super)?$/is.exec(spelling) ?? [];
  return read(spelling) ?? read(spellingOf(spelling)) ?? read(spellingOf(name) + ending);
}

function spellingOf(name: string): string {
  return catalogEntry(name)?.rule ?? name;
}

function parseNotation(text: string): Rule | null {
  for (const family of FAMILIES.toReversed()) {
    const rule = family.parse(text);
    if (rule) return rule;
  }
  return null;
}

function edgesFor(rule: Rule, written: Edges): Edges {
  const edges = rule.fitEdges?.(written) ?? written;
  rule.checkEdges?.(edges);
  return edges;
}

export const LIFE = parseTwoState('B3/S23') as TwoStateRule;
