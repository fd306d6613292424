// What a search has found. Adding tallies gives the same in any order, so it does not matter who searched what.

import type { Symmetry } from '../../cells/symmetry';
import type { ObjectCount } from '../census/cluster-memo';
import type { SoupLimits } from '../census/proven-census';
import { holds, type Range, rangesOf, unionOf } from './ranges';

/** Which soups the numbers stand for, and how they are run. */
interface SoupSeries {
  /** A soup's id is this followed by its number. */
  readonly root: string;
  /** The rule's canonical name. */
  readonly rule: string;
  readonly symmetry: Symmetry;
}

export interface TallyEntry extends ObjectCount {
  /** The lowest numbers of the soups that held it, in order. */
  readonly samples: readonly number[];
}

export interface UnsettledSoup {
  readonly soup: number;
  /** Those under which it was last tried. An older tally does not say. */
  readonly limits?: SoupLimits;
}

export interface Tally extends SoupSeries {
  /** The soups that have been searched. */
  readonly ranges: readonly Range[];
  /** By apgcode. */
  readonly census: ReadonlyMap<string, TallyEntry>;
  /** The soups among them that have no census, in order. */
  readonly unsettled: readonly UnsettledSoup[];
}

export const MAX_SAMPLES = 10;

export function emptyTally({ root, rule, symmetry }: SoupSeries): Tally {
  return { root, rule, symmetry, ranges: [], census: new Map(), unsettled: [] };
}

/** The first way in which two series differ, if they do. */
export function differenceOf(series: SoupSeries, other: SoupSeries): keyof SoupSeries | undefined {
  return (['root', 'rule', 'symmetry'] as const).find((key) => series[key] !== other[key]);
}

/** Adds tallies of one series that have no soup in common. */
export function sumOf(tallies: readonly Tally[]): Tally {
  return {
    ...tallies[0],
    ranges: unionOf(tallies.flatMap(({ ranges }) => ranges)),
    census: censusOfEntries(tallies.flatMap(({ census }) => [...census.values()])),
    unsettled: tallies.flatMap(({ unsettled }) => unsettled).sort((a, b) => a.soup - b.soup),
  };
}

/** Adds the tally of soups that are new, or that were unsettled and have been tried again. */
export function updatedWith(tally: Tally, later: Tally): Tally {
  const unsettled = tally.unsettled.filter(({ soup }) => !holds(later.ranges, soup));
  return sumOf([{ ...tally, unsettled }, later]);
}

/** The unsettled soups that have not been given this much time, or this much memory. */
export function soupsToRetry({ unsettled }: Tally, { horizon, memoryBytes }: SoupLimits): Range[] {
  const hopeful = unsettled.filter(
    ({ limits }) => !limits || limits.horizon < horizon || limits.memoryBytes < memoryBytes,
  );
  return rangesOf(hopeful.map(({ soup }) => soup));
}

/** Adds up the entries that have the same code. */
export function censusOfEntries(entries: readonly TallyEntry[]): Tally['census'] {
  const census = new Map<string, TallyEntry>();
  for (const entry of entries) {
    const known = census.get(entry.apgcode);
    census.set(entry.apgcode, known ? sumOfEntries(known, entry) : entry);
  }
  return census;
}

/** The commonest first. */
export function rankedCensus({ census }: Tally): TallyEntry[] {
  return [...census.values()].sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1));
}

function sumOfEntries(a: TallyEntry, b: TallyEntry): TallyEntry {
  return {
    apgcode: a.apgcode,
    name: a.name ?? b.name,
    count: a.count + b.count,
    samples: [...new Set([...a.samples, ...b.samples])]
      .sort((one, other) => one - other)
      .slice(0, MAX_SAMPLES),
  };
}
