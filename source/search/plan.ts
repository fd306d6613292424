// What a search is to do: what was asked for, with the rest taken from the saved tally or from the defaults.

import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { LifeError, UsageError } from '../base/errors';
import { DEFAULT_LOOKAHEAD, MEBIBYTE } from '../base/limits';
import type { Symmetry } from '../cells/symmetry';
import { spelledOut } from '../rules/families/lookup';
import { isPlainTwoState } from '../rules/families/two-state';
import type { TwoStateRule } from '../rules/rule';
import { LIFE, parseRuleString, type RuleString } from '../rules/rule-string';
import type { SoupLimits } from './census/proven-census';
import type { Range } from './tally/ranges';
import { differenceOf, emptyTally, type Tally } from './tally/tally';
import { TallyFile } from './tally/tally-file';
import type { SearchSettings } from './workers/searcher';

/** Each thread may take this, and an exploding soup should not be followed for long. */
const DEFAULT_SOUP_BYTES = 64 * MEBIBYTE;
/** Soup numbers stay below this, which no search without an end will reach. */
export const END_OF_SOUPS = Number.MAX_SAFE_INTEGER;

export interface SearchRequest extends Partial<SoupLimits> {
  readonly root?: string;
  readonly rule?: RuleString;
  readonly symmetry?: Symmetry;
  /** The number of the first soup. */
  readonly from: number;
  /** How many are wanted. Without it the search has no end. */
  readonly soups?: number;
  readonly threads?: number;
  /** Where the tally is saved. A tally that is there already is continued. */
  readonly path?: string;
}

export interface Plan {
  readonly settings: SearchSettings;
  readonly file?: TallyFile;
  /** What there is already. */
  readonly tally: Tally;
  readonly wanted: Range;
  readonly isEndless: boolean;
  readonly threads: number;
}

/** Opens the tally's file. Its root, rule and symmetry need not be asked for again, but others are refused. */
export async function planOf(request: SearchRequest): Promise<Plan> {
  const { from, soups, path, threads = availableParallelism() } = request;
  const file = path === undefined ? undefined : await TallyFile.open(path);
  const saved = file?.old;
  const settings = {
    root: request.root ?? saved?.root ?? randomRoot(),
    rule: searchable(request.rule ?? parseRuleString(saved?.rule ?? LIFE.name)),
    symmetry: request.symmetry ?? saved?.symmetry ?? 'C1',
    horizon: request.horizon ?? DEFAULT_LOOKAHEAD,
    memoryBytes: request.memoryBytes ?? DEFAULT_SOUP_BYTES,
  };
  const series = { ...settings, rule: settings.rule.name };
  const difference = saved && differenceOf(saved, series);
  if (difference) {
    throw new LifeError(
      `${path} is a tally of another search: its ${difference} is ${saved[difference]}, not ${series[difference]}.`,
    );
  }
  const isEndless = soups === undefined;
  const wanted: Range = [from, isEndless ? END_OF_SOUPS : from + soups];
  return { settings, file, tally: saved ?? emptyTally(series), wanted, isEndless, threads };
}

function searchable({ rule, edges }: RuleString): TwoStateRule {
  if (edges && edges.kind !== 'infinite')
    throw new UsageError('life search runs on the plane, so leave the grid out of --rule.');
  // The tally names the outcomes themselves, and so can be continued and added without a rule file.
  const plain = spelledOut(rule) ?? rule;
  if (isPlainTwoState(plain)) return plain;
  throw new UsageError(
    `life search needs a two-state rule of range 1 without B0, which ${rule.name} is not.`,
  );
}

/** It ends in no digit, so it shares no id with another root. */
function randomRoot(): string {
  return `ink_${Array.from({ length: 10 }, () => randomInt(36).toString(36)).join('')}_`;
}
