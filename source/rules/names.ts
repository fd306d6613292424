// The list of families, and the rules that people ask for by name.
import { folded } from '../base/text';
import { nearestByTypos } from '../base/typos';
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

export const FAMILY_NAMES = Object.fromEntries(FAMILIES.map(({ id, title }) => [id, title]));

export const RULE_CATALOG: readonly RuleEntry[] = FAMILIES.flatMap(({ id, named }) =>
  named.map(([name, rule, description]) => ({ name, rule, family: id, description })),
);

const ALIASES: Readonly<Record<string, string>> = {
  conway: 'life',
  conwayslife: 'life',
  move: 'morley',
  bugs: 'bosco',
};

/** The entry that has a name, whatever its case, spaces and hyphens. */
export function catalogEntry(name: string): RuleEntry | undefined {
  const key = folded(name);
  const wanted = Object.hasOwn(ALIASES, key) ? ALIASES[key] : key;
  return RULE_CATALOG.find((entry) => folded(entry.name) === wanted);
}

/** What to tell someone who has named a rule that is not there. */
export function adviceOnUnknownRule(name: string): string {
  const [nearest] = nearestByTypos(name, RULE_CATALOG, (entry) => [entry.name]);
  return nearest
    ? `Did you mean ${nearest.name}?`
    : 'Write a rule like B3/S23, or run life rules for the names.';
}

/** The entries whose names, rules, families or descriptions hold every word. Those that match by name come first. */
export function searchRules(query: string): RuleEntry[] {
  const words = query.split(/\s+/).map(folded);
  const holdsWords = (text: string) => words.every((word) => folded(text).includes(word));
  const byName = RULE_CATALOG.filter((entry) => holdsWords(entry.name) || entry === catalogEntry(query));
  const byText = RULE_CATALOG.filter((entry) => holdsWords(Object.values(entry).join('|')));
  return [...new Set([...byName, ...byText])];
}
