// What the flags of `life search` ask for.
import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { LifeError, UsageError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { withCommas } from '../../base/numerals';
import { tableName } from '../../rules/notations/birth-survival';
import { type TwoStateRule, tableOfTransitions, twoStateRule } from '../../rules/rule';
import { LIFE, parseRuleString, type RuleString } from '../../rules/rule-string';
import type { SearchSettings } from '../../search/searcher';
import type { Range } from '../../search/tally/ranges';
import { differenceOf, emptyTally, type Tally } from '../../search/tally/tally';
import { TallyFile } from '../../search/tally/tally-file';
import { generationAt, parseCount } from '../../timeline/destination';
import { type Options, wholeNumber } from '../options/options';

const DEFAULT_HORIZON = 100_000n;
/** Each thread may take this, and an exploding soup should not be followed for long. */
const DEFAULT_SOUP_BYTES = 64 * MEBIBYTE;
const MAX_THREADS = 1024;
/** Soup numbers stay below this, which no search without an end will reach. */
const END_OF_SOUPS = Number.MAX_SAFE_INTEGER;

/** These describe one soup, and a search would silently do without them. */
const FOREIGN_FLAGS = ['size', 'percent', 'seed', 'soup', 'edges'] as const;

export interface Plan {
  readonly settings: SearchSettings;
  readonly file?: TallyFile;
  /** What there is already. */
  readonly tally: Tally;
  readonly wanted: Range;
  readonly isEndless: boolean;
  readonly threads: number;
}

/** The root, rule and symmetry of a tally that is gone on from need not be given again. */
export async function planOf(words: readonly string[], options: Options): Promise<Plan> {
  if (words.length > 0) throw new UsageError('life search takes no pattern. Name its soups with --root.');
  const foreign = FOREIGN_FLAGS.find((flag) => options[flag] !== undefined);
  if (foreign)
    throw new UsageError(`--${foreign} does not go with life search, whose soups come from --root.`);
  const { to, soups, output, symmetry } = options;
  const from = soupCount('--from', options.from ?? '0', 0, END_OF_SOUPS - 1);
  const end = soups === undefined ? END_OF_SOUPS : from + soupCount('--soups', soups, 1, END_OF_SOUPS - from);
  const threads =
    options.threads === undefined
      ? availableParallelism()
      : wholeNumber(1, MAX_THREADS)(options.threads, '--threads');

  const file = output === undefined ? undefined : await TallyFile.open(output);
  const saved = file?.old;
  const settings = {
    root: options.root ?? saved?.root ?? randomRoot(),
    rule: searchable(options.rule ?? parseRuleString(saved?.rule ?? LIFE.name)),
    symmetry: symmetry ?? saved?.symmetry ?? 'C1',
    horizon: to ? generationAt(to, 0n) : DEFAULT_HORIZON,
    memoryBytes: options.givenMemoryBytes ?? DEFAULT_SOUP_BYTES,
  };
  const family = { ...settings, rule: settings.rule.name };
  const difference = saved && differenceOf(saved, family);
  if (difference) {
    throw new LifeError(
      `${output} is a tally of another search: its ${difference} is ${saved[difference]}, not ${family[difference]}.`,
    );
  }
  return {
    settings,
    file,
    tally: saved ?? emptyTally(family),
    wanted: [from, end],
    isEndless: soups === undefined,
    threads,
  };
}

function soupCount(flag: string, text: string, least: number, most: number): number {
  try {
    const count = parseCount(text);
    if (count >= least && count <= most) return Number(count);
  } catch {
    // Its message is about generations.
  }
  throw new UsageError(
    `${flag} must be a whole number from ${least} to ${withCommas(most)}, such as 1000 or 1e6, not "${text}".`,
  );
}

function searchable({ rule, edges }: RuleString): TwoStateRule {
  if (edges && edges.kind !== 'infinite')
    throw new UsageError('life search runs on the plane, so leave the grid out of --rule.');
  if (rule.family === 'two-state' && !rule.table[0]) return rule;
  if (rule.family === 'transitions' && rule.states === 2) {
    // The tally names the table itself, and so can be gone on from and added without the rule file.
    const table = tableOfTransitions(rule);
    return twoStateRule(tableName(table), table);
  }
  throw new UsageError(
    `life search needs a two-state rule of range 1 without B0, which ${rule.name} is not.`,
  );
}

/** It ends in no digit, so it shares no id with another root. */
function randomRoot(): string {
  return `ink_${Array.from({ length: 10 }, () => randomInt(36).toString(36)).join('')}_`;
}
