// What the searchable lists hold: patterns, the files of a folder, and rules.

import { unlessRefused } from '../../base/errors';
import { getOrInsert } from '../../base/maps';
import { folded } from '../../base/text';
import { CATALOG, type Entry, patternOf } from '../../catalog/catalog';
import { searchCatalog } from '../../catalog/search';
import type { Pattern } from '../../formats/pattern';
import { catalogEntry, searchRules } from '../../rules/names';
import type { Rule } from '../../rules/rule';
import { isOfOneFamily } from '../../rules/rule-change';
import { LIFE, parseRule } from '../../rules/rule-string';
import type { FolderEntry } from '../../storage/folders';
import { isSownAlike } from '../../timeline/soup-start';
import { type TextField, textOf } from '../components/text-field';
import type { State } from '../session/state';
import type { ListMode, RulesMode } from './state';

/** A row of a list. `note` stands beside the name where there is room. */
export type ListItem = { readonly name: string; readonly note: string } & (
  | { readonly entry: Entry }
  | { readonly file: FolderEntry }
  | RuleChoice
);

export interface RuleChoice {
  readonly rule: string;
  /** The rule itself, if it is the world's. One from a file may not be found again by its name. */
  readonly present?: Rule;
  /** The rule of the soup that it may replace. Only a rule that is chosen by name may, and only an unedited soup. */
  readonly replaces?: Rule;
}

/** A built-in pattern is for Life unless it says otherwise. */
export function builtIn(entry: Entry): Pattern {
  const pattern = patternOf(entry);
  return { ...pattern, rule: pattern.rule ?? LIFE };
}

/** The groups that are best to watch come first. */
const GROUP_ORDER = ['spaceship', 'gun', 'methuselah', 'growth', 'oscillator'];

/** The built-in patterns in the order in which the screen shows them, with the still lifes last. */
export function libraryEntries(): Entry[] {
  const rank = ({ group }: Entry) =>
    GROUP_ORDER.includes(group)
      ? GROUP_ORDER.indexOf(group)
      : GROUP_ORDER.length + Number(group === 'still life');
  return CATALOG.toSorted((a, b) => rank(a) - rank(b));
}

// The hint line asks for both of these with every frame. Each list has a field of its own, and each key typed makes another.
const FOUND = new WeakMap<TextField, readonly ListItem[]>();
const SOWS_ANEW = new WeakMap<RuleChoice, boolean>();

/** The rows that match what has been typed, the best first. */
export function itemsOf(mode: ListMode): readonly ListItem[] {
  return getOrInsert(FOUND, mode.field, () => search(mode));
}

function search(mode: ListMode): ListItem[] {
  const query = textOf(mode.field).trim();
  if (mode.kind === 'rules') return rulesMatching(query, mode);
  const entries = mode.kind === 'folder' ? [] : query ? searchCatalog(query) : libraryEntries();
  return [
    ...entries.map((entry) => ({ name: entry.name, note: entry.group, entry })),
    ...filesMatching(query, mode.files),
  ];
}

export function isWayUp({ name }: FolderEntry): boolean {
  return name === '../';
}

/** The files whose names hold every word. Those that start with the first come first. */
function filesMatching(query: string, files: readonly FolderEntry[]): ListItem[] {
  const words = query.toLowerCase().split(/\s+/);
  const found = files.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
  const starts = ({ name }: FolderEntry) => Number(name.toLowerCase().startsWith(words[0]));
  return found
    .sort((a, b) => starts(b) - starts(a))
    .map((file) => ({ name: file.name, note: file.isFolder ? 'folder' : '', file }));
}

/**
 * What is typed comes first if it is a rule as it stands, or if nothing else matches, since a rule file may have that
 * name. Until something is typed, the world's rule comes first if it has no row of its own. A pasted rule comes
 * first if its whole name is typed, and else last.
 */
function rulesMatching(query: string, { present, pasted, isOnSoup }: RulesMode): ListItem[] {
  const exact = catalogEntry(query);
  const named = searchRules(query).toSorted((a, b) => Number(b === exact) - Number(a === exact));
  const items = named.map(({ name, rule }) => ({
    name,
    note: rule,
    rule,
    replaces: isOnSoup ? present : undefined,
  }));
  const own = pasted
    .filter((name) => folded(name).includes(folded(query)))
    .map((name) => ({ name, note: 'pasted', rule: name }));
  const rows = own.some(({ name }) => folded(name) === folded(query))
    ? [...own.sort((a, b) => a.name.length - b.name.length), ...items]
    : [...items, ...own];
  if (query === '' && !named.some(({ rule }) => rule === present.name))
    return [{ name: present.name, note: '', rule: present.name, present }, ...rows];
  const isOwnRow = query !== '' && !exact && (rows.length === 0 || builtInRule(query));
  return isOwnRow ? [{ name: query, note: '', rule: query }, ...rows] : rows;
}

/** Whether a rule comes with a fresh soup, since the one that is there would not show it well. */
export function sowsAnew(choice: RuleChoice): boolean {
  return getOrInsert(SOWS_ANEW, choice, () => needsOwnSoup(choice));
}

function needsOwnSoup({ rule: text, replaces }: RuleChoice): boolean {
  const rule = replaces && builtInRule(text);
  if (!rule || rule.name === replaces.name) return false;
  return !isOfOneFamily(rule, replaces) || !isSownAlike(rule, replaces) || !isSownAlike(rule, LIFE);
}

function builtInRule(text: string): Rule | undefined {
  return unlessRefused(() => parseRule(text));
}

export function selectedItem({ mode }: State): ListItem | undefined {
  return 'selected' in mode ? itemsOf(mode)[mode.selected] : undefined;
}

/** The first row that is shown of a list, which keeps the selected one in the middle. */
export function firstShown(selected: number, count: number, rows: number): number {
  return Math.max(Math.min(selected - (rows >> 1), count - rows), 0);
}
