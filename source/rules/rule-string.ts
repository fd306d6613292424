// Reads any rule string: a notation, a built-in name or the name of a rule file, and the grid after a colon.
import { LifeError } from '../base/errors';
import { quoted } from '../base/text';
import { builtInRule } from './built-in/transitions';
import { type Edges, edgesSuffix, isBounded, isPlain, parseEdges } from './edges';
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
import { adviceOnUnknownRule, catalogEntry } from './names';
import { parseTable, tableName } from './notations/birth-survival';
import { parseGenerations } from './notations/generations';
import { parseLargerThanLife } from './notations/larger-than-life';
import { parseWolfram } from './notations/wolfram';
import { hasParity } from './parity';
import { type Rule, type TwoStateRule, tableOfTransitions, twoStateRule } from './rule';

export type { RuleFinder };

/** What a rule string says. */
export interface RuleString {
  readonly rule: Rule;
  /** Present if the string has a suffix such as ":T30,20". */
  readonly edges?: Edges;
  /** True for a Super rule, which is run as its two-state base rule: odd states become 1, and even states 0. */
  readonly isSuper?: boolean;
  /** What the user should be told about how the rule was read. */
  readonly warning?: string;
}

/** Rules that cannot be run, recognised so that the refusal can say what they are. */
const UNSUPPORTED: readonly [RegExp, string][] = [
  [/^(jvn-?29|jvn-32|modjvn-32|nobili32|hutton32)$/i, "one of von Neumann's automata"],
  [/^(life|map.*|.*\d.*)investigator$/i, 'an Investigator rule'],
  [/^(?=.*\d-?[omp])[-\dbscgomp/_]+h(history|super)?$/i, 'a hexagonal rule with letters'],
  [/^[\dbscxyz]*\/[\dbscxyz/]*l[eivo]?$/i, 'a triangular rule'],
];

const LONGEST_RULE = 2000;
const HISTORY_STATES = 7;

export const NO_FILES: RuleFinder = (name) => {
  throw new MissingRuleError(`${quoted(name)} is no rule we know.`);
};

/** Reads a rule in any spelling, or a name, with or without a grid after a colon. */
export function parseRuleString(text: string, findRule = NO_FILES): RuleString {
  if (text.length > LONGEST_RULE) throw new LifeError(`${quoted(text)} is too long to be a rule.`);
  const [, before, suffix] = /^([^:]*)(?::(.*))?$/s.exec(text.trim()) ?? [];
  const read = readSpelling(before.trim(), findRule);
  return { ...read, edges: suffix ? edgesFor(read.rule, parseEdges(suffix.replace(/\s/g, ''))) : undefined };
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
  return !/[\s_]/.test(base) && Boolean(unlessRefused(() => parseTable(base) ?? parseWolfram(spelling)));
}

/** The rule of a file with this name, or else the built-in one, in the colours and names of the user's file. */
function readSpelling(spelling: string, findRule: RuleFinder): RuleString {
  const builtIn = unlessRefused(() => parseBuiltIn(spelling));
  if (!builtIn) return { rule: ruleOfUnknownName(spelling, findRule) };

  // "wireworld" is WireWorld, and so is served by WireWorld.rule.
  for (const name of new Set([spelling, builtIn.rule.name])) {
    const file = findIfThere(name, findRule);
    if (!file || (file.isStock && !file.restyledBy)) continue;
    const isReplacing = !file.isStock && hasTransitions(file) && !isGollySpelling(name);
    const own = isReplacing ? ruleInFile(file, name, findRule) : undefined;
    // A table that only spells the built-in rule out would be slower to run.
    if (own && !behavesAs(own, builtIn.rule)) return { rule: own };
    return { ...builtIn, rule: restyledByUser(builtIn.rule, file) };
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
    throw new MissingRuleError(error.message.replace(/$/m, () => ` ${adviceOnUnknownRule(name)}`));
  }
  checkNotation(name);
  throw new LifeError(`${quoted(name)} is not a rule. Write one like B3/S23, or a name such as highlife.`);
}

/** With no file to stand for it, a bad rule string is refused for what is wrong with it. */
function checkNotation(text: string): void {
  parseBuiltIn(text);
}

function behavesAs(rule: Rule, other: Rule): boolean {
  if (rule.family !== 'transitions' || rule.states !== 2 || other.family !== 'two-state') return false;
  return tableOfTransitions(rule).every((outcome, neighbourhood) => outcome === other.table[neighbourhood]);
}

function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof LifeError) return undefined;
    throw error;
  }
}

/** Reads a notation or one of our names. It throws for a notation with a fault, and returns null for other text. */
function parseBuiltIn(spelling: string): RuleString | null {
  const history = parseHistory(spelling);
  if (history) return history;
  const canonical = catalogEntry(spelling)?.rule ?? spelling;
  const rule = parseNotation(spelling) ?? parseNotation(canonical) ?? builtInRule(canonical);
  return rule ? { rule } : null;
}

function parseTwoState(text: string): TwoStateRule | null {
  const table = parseTable(text)?.table;
  return table ? twoStateRule(tableName(table), table) : null;
}

function parseNotation(text: string): Rule | null {
  const family = UNSUPPORTED.find(([shape]) => shape.test(text))?.[1];
  if (family) throw new LifeError(`${quoted(text)} is ${family}, which is not supported.`);
  return parseGenerations(text) ?? parseTwoState(text) ?? parseWolfram(text) ?? parseLargerThanLife(text);
}

/** Reads a two-state rule followed by "History" or "Super", or returns null if the text is not that. */
function parseHistory(text: string): RuleString | null {
  if (/^map([^=]{6}|[^=]{22}|[^=]{86})$/i.test(text)) return null;
  const [, base, ending] = /^(.+?)[-\s]*(history|super)$/i.exec(text) ?? [];
  const entry = base && catalogEntry(base);
  const parsed = base && parseTable(entry ? entry.rule : base, text);
  if (!parsed) return null;

  const { table, neighbours } = parsed;
  const plain = twoStateRule(tableName(table), table);
  if (hasParity(plain)) {
    throw new LifeError(
      `The rule ${quoted(text)} has B0 and a blinking background, which ${ending} does not take.`,
    );
  }
  if (ending.toLowerCase() === 'super') {
    const warning = `${text} is run as ${plain.name}: its odd states are alive, and its marks are dropped.`;
    return { rule: plain, isSuper: true, warning };
  }
  const name = `${tableName(table, neighbours).replace(/^B3\/S23$/, 'Life')}History`;
  return {
    rule: { family: 'history', name, states: HISTORY_STATES, range: 1, table, neighbours },
  };
}

/** As in Golly, a side of a Larger than Life grid is raised to twice the range, even from 0. */
function edgesFor(rule: Rule, edges: Edges): Edges {
  if (rule.family !== 'larger-than-life' || edges.kind === 'infinite') return edges;
  const raised = (side: number) => Math.max(Number.isFinite(side) ? side : 0, 2 * rule.range);
  const closed = isBounded(edges) ? edges : ({ kind: edges.kind === 'tube' ? 'torus' : 'dead' } as const);
  const fitted = { ...closed, width: raised(edges.width), height: raised(edges.height) };
  checkEdgesSuit(rule, fitted);
  return fitted;
}

/** Refuses a grid that a rule does not run on. */
export function checkEdgesSuit(rule: Rule, edges: Edges): void {
  if (rule.family !== 'larger-than-life') return;
  if (!isPlain(edges)) {
    throw new LifeError(
      `Larger than Life runs on the plane, on a plain torus or within dead edges, and not on ${edgesSuffix(edges)}.`,
    );
  }
  if (Math.min(edges.width, edges.height) < 2 * rule.range) {
    throw new LifeError(
      `A rule of range ${rule.range} needs a world of at least ${2 * rule.range} cells a side.`,
    );
  }
}

export const LIFE = parseTwoState('B3/S23') as TwoStateRule;
