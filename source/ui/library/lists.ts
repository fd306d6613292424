// What the searchable lists hold: patterns, the files of a folder, and rules.

import { LifeError } from '../../base/errors';
import { CATALOG, type Entry, patternOf } from '../../catalog/catalog';
import { searchCatalog } from '../../catalog/search';
import type { Pattern } from '../../formats/pattern';
import { catalogEntry, searchRules } from '../../rules/names';
import { LIFE, parseRuleString } from '../../rules/rule-string';
import type { FolderEntry } from '../../storage/folders';
import { textOf } from '../shared/text-field';
import type { ListMode } from './state';

/** A row of a list. `note` stands beside the name where there is room. */
export type ListItem = { readonly name: string; readonly note: string } & (
  | { readonly entry: Entry }
  | { readonly file: FolderEntry }
  | { readonly rule: string }
);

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

/** The rows that match what has been typed, the best first. */
export function itemsOf(mode: ListMode): ListItem[] {
  const query = textOf(mode.field).trim();
  if (mode.kind === 'rules') return rulesMatching(query);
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

/** What is typed comes first if it is a rule as it stands, or if nothing else matches, since a rule file may have that name. */
function rulesMatching(query: string): ListItem[] {
  const named = searchRules(query).toSorted(
    (a, b) => Number(b === catalogEntry(query)) - Number(a === catalogEntry(query)),
  );
  const items = named.map(({ name, rule }) => ({ name, note: rule, rule }));
  const isOwnRow = query !== '' && !catalogEntry(query) && (named.length === 0 || isRule(query));
  return isOwnRow ? [{ name: query, note: '', rule: query }, ...items] : items;
}

function isRule(text: string): boolean {
  try {
    return parseRuleString(text) !== undefined;
  } catch (error) {
    if (error instanceof LifeError) return false;
    throw error;
  }
}

/** The first row that is shown of a list, which keeps the selected one in the middle. */
export function firstShown(selected: number, count: number, rows: number): number {
  return Math.max(Math.min(selected - (rows >> 1), count - rows), 0);
}
