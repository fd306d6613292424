// The list of families, and the rules that people ask for by name.
import { folded } from '../base/text';
import { nearestByTypos } from '../base/typos';
import type CommonNames from './common-names.json';
import { GENERATIONS } from './families/generations';
import { HISTORY } from './families/history';
import { LARGER_THAN_LIFE } from './families/larger-than-life';
import { LOOKUP } from './families/lookup';
import { TWO_STATE } from './families/two-state';

/** In the order of `life rules`. A notation may extend an earlier one, so text is offered to the last first. */
export const FAMILIES = [TWO_STATE, GENERATIONS, HISTORY, LARGER_THAN_LIFE, LOOKUP];

export interface RuleEntry {
  readonly name: string;
  /** The canonical rule string. */
  readonly rule: string;
  readonly family: string;
  readonly description: string;
}

export const FAMILY_NAMES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(FAMILIES.map(({ id, title }) => [id, title])),
  unsupported: 'Not supported',
};

/** Our own names, which have descriptions and are listed. */
export const RULE_CATALOG: readonly RuleEntry[] = FAMILIES.flatMap(({ id, named }) =>
  named.map(([name, rule, description]) => ({ name, rule, family: id, description })),
);

const ALIASES: Readonly<Record<string, string>> = {
  conway: 'life',
  conwayslife: 'life',
  move: 'morley',
  bugs: 'bosco',
  history: 'lifehistory',
};

function ownEntry(name: string): RuleEntry | undefined {
  const key = folded(name);
  const wanted = Object.hasOwn(ALIASES, key) ? ALIASES[key] : key;
  return RULE_CATALOG.find((entry) => folded(entry.name) === wanted);
}

let commonEntries: readonly RuleEntry[] | undefined;

/** The hundreds of other names that the forums use. They are loaded when first needed, which a plain start never is. */
function commonCatalog(): readonly RuleEntry[] {
  if (commonEntries) return commonEntries;
  const { families }: typeof CommonNames = require('./common-names.json');
  const ours = new Set(RULE_CATALOG.map(({ name, rule }) => `${folded(name)} ${rule}`));
  commonEntries = Object.entries(families)
    .flatMap(([family, rules]) =>
      Object.entries(rules).map(([name, rule]) => ({ name, rule, family, description: '' })),
    )
    .filter(({ name, rule }) => !ours.has(`${folded(name)} ${rule.replace(',C2,', ',C0,')}`));
  return commonEntries;
}

/** The common name that is the same once both are put in some form, unless that could mean several rules. */
function commonEntry(name: string, formOf: (name: string) => string): RuleEntry | undefined {
  const wanted = formOf(name);
  const found = commonCatalog().filter((entry) => formOf(entry.name) === wanted);
  return found.every(({ rule }) => rule === found[0].rule) ? found[0] : undefined;
}

/** The entry that has a name, whatever its case, spaces and hyphens. The closest spelling wins: Conway-- is not conway. */
export function catalogEntry(name: string): RuleEntry | undefined {
  const own = ownEntry(name);
  if (own?.name === name.toLowerCase()) return own;
  return (
    commonEntry(name, (exact) => exact) ??
    commonEntry(name, (text) => text.toLowerCase()) ??
    own ??
    commonEntry(name, folded)
  );
}

/** Our own entry for a canonical rule string, if there is one. */
export function entryOfRule(text: string): RuleEntry | undefined {
  return RULE_CATALOG.find(({ rule }) => rule === text);
}

/** What someone may have meant by a name that no rule has. */
export function rulesNear(name: string): string[] {
  if (/^[lr]{2,}$/i.test(name)) return [`LangtonsAnt_${name.toUpperCase()}`];
  const near = nearestByTypos(name, [...RULE_CATALOG, ...commonCatalog()], (entry) => [entry.name]);
  return near.map((entry) => entry.name).filter((other) => folded(other) === folded(near[0].name));
}

/**
 * Our entries whose names, rules, families or descriptions hold every word, with those that match by name first. Then,
 * if there is a word, the common names that match.
 */
export function searchRules(query: string): RuleEntry[] {
  if (query.trim() === '') return [...RULE_CATALOG];
  const words = query.split(/\s+/).map(folded);
  const holdsWords = (text: string) => words.every((word) => folded(text).includes(word));
  const own = ownEntry(query);
  const byName = RULE_CATALOG.filter((entry) => holdsWords(entry.name) || entry === own);
  const byText = RULE_CATALOG.filter((entry) => holdsWords(Object.values(entry).join('|')));
  const common = commonCatalog().filter(({ name, rule }) => holdsWords(name) || rule === query);
  return [...new Set([...byName, ...byText, ...common])];
}
