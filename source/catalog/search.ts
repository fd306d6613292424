import { distance } from 'fastest-levenshtein';
import fuzzysort from 'fuzzysort';
import { CATALOG, type Entry, entryNamed, folded, namesOf } from './catalog';

const MOST_SUGGESTIONS = 3;
/** A name is still near if one letter in this many is wrong. */
const LETTERS_PER_SLIP = 3;
/** Below this, fuzzysort's matches are letters scattered through an unrelated name. */
const LEAST_SCORE = 0.4;

/** The few names that a mistyped or unfinished one may have meant, best first. There may be none. */
export function nearestNames(name: string): string[] {
  return nearestEntries(name).map((entry) => entry.name);
}

/** The entries that a query finds, best first: by name, then by group or finder, and failing those by a slip. */
export function searchCatalog(query: string): Entry[] {
  if (!folded(query)) return [...CATALOG];
  const exact = entryNamed(query);
  const found = new Set([...(exact ? [exact] : []), ...byName(query), ...byWords(query)]);
  return found.size > 0 ? [...found] : nearestEntries(query);
}

function byName(query: string): Entry[] {
  const names = CATALOG.flatMap((entry) => namesOf(entry).map((name) => ({ entry, name })));
  const words = wordsOf(query).join(' ');
  const fuzzy = fuzzysort.go(words, names, { key: 'name', limit: 0, threshold: LEAST_SCORE });
  const containing = names.filter(({ name }) => folded(name).includes(folded(query)));
  return [...fuzzy.map(({ obj }) => obj), ...containing].map(({ entry }) => entry);
}

/** Groups and finders are shared by many entries, so they match only by the starts of their words. */
function byWords(query: string): Entry[] {
  const wanted = wordsOf(query);
  return CATALOG.filter(({ name, group, finder, apgcode }) => {
    const known = wordsOf(`${name} ${group}s ${finder ?? ''}`);
    return query.trim() === apgcode || wanted.every((word) => known.some((own) => own.startsWith(word)));
  });
}

function wordsOf(text: string): string[] {
  return text
    .split(/[\s_-]+/)
    .map(folded)
    .filter(Boolean);
}

function nearestEntries(name: string): Entry[] {
  const typed = folded(name);
  const slipsFrom = (known: string) => {
    // A part of a name ranks after one slip and before two.
    const isPart = typed.length >= LETTERS_PER_SLIP && known.includes(typed);
    return Math.min(distance(typed, known), isPart ? 1.5 : Number.POSITIVE_INFINITY);
  };
  return CATALOG.map((entry) => ({ entry, slips: Math.min(...namesOf(entry).map(folded).map(slipsFrom)) }))
    .filter(({ slips }) => slips <= Math.ceil(typed.length / LETTERS_PER_SLIP) + (typed.length > 2 ? 0.5 : 0))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ entry }) => entry);
}
