// The entry of each of the pool's Workers. It is bundled by itself, as dist/search-worker.js.

import { SYSTEM_CLOCK } from '../../base/clock';
import { twoStateRule } from '../../rules/families/two-state';
import type { TwoStateRule } from '../../rules/rule';
import type { Range } from '../tally/ranges';
import { type Batch, Searcher, type SearchSettings } from './searcher';

/** Results come in this often, however slow the rule is. */
const BATCH_MS = 250;

export interface Assignment {
  /** A rule has methods, which cannot be sent to a Worker, so it is made anew from its name and outcomes. */
  readonly settings: Omit<SearchSettings, 'rule'> & {
    readonly rule: Pick<TwoStateRule, 'name' | 'outcomes'>;
  };
  readonly soups: readonly Range[];
}

/** A pool serves one search, so the settings never change, and the memo is kept from one assignment to the next. */
let searcher: Searcher | undefined;

export default function searchSoups({ settings, soups }: Assignment): Batch {
  searcher ??= new Searcher({ ...settings, rule: twoStateRule(settings.rule.outcomes, settings.rule.name) });
  return searcher.search(soups, BATCH_MS, SYSTEM_CLOCK);
}
