import type { Clock } from '../../base/clock';
import { BLOCK_SIDE } from '../../cells/block';
import { catagolueBlock, catagolueSoup } from '../../cells/catagolue-soup';
import type { Symmetry } from '../../cells/symmetry';
import type { TwoStateRule } from '../../rules/rule';
import type { ObjectCount } from '../census/cluster-memo';
import { FastCensus } from '../census/fast-census';
import { type Obstacle, provenCensus, type SoupLimits } from '../census/proven-census';
import { type Range, splitAfter } from '../tally/ranges';
import { MAX_SAMPLES, type Tally, type TallyEntry, type UnsettledSoup } from '../tally/tally';

/** All that decides what a soup's number adds to a tally. */
export interface SearchSettings extends SoupLimits {
  readonly root: string;
  readonly rule: TwoStateRule;
  readonly symmetry: Symmetry;
}

/** The tally of the first of the soups that were asked for. */
export interface Batch {
  readonly tally: Tally;
  /** How many of its unsettled soups outgrew the memory. */
  readonly tooLarge: number;
}

type GrowingEntry = Pick<TallyEntry, 'apgcode'> & { name: string | null; count: number; samples: number[] };

/** Searches soups on one thread: by the fast path, and where that shows nothing, by the provers. */
export class Searcher {
  readonly #settings: SearchSettings;
  readonly #fast: FastCensus;
  readonly #rows = new Uint32Array(BLOCK_SIDE);

  constructor(settings: SearchSettings) {
    this.#settings = settings;
    this.#fast = new FastCensus(settings.rule);
  }

  /** Searches soups in order to the last, or until the time is spent. It does one at the least. */
  search(soups: readonly Range[], budgetMs: number, clock: Clock): Batch {
    const { root, rule, symmetry, horizon, memoryBytes } = this.#settings;
    const limits = { horizon, memoryBytes };
    const deadline = clock.now() + budgetMs;
    const census = new Map<string, GrowingEntry>();
    const unsettled: UnsettledSoup[] = [];
    let [done, tooLarge] = [0, 0];
    for (const soup of numbersIn(soups)) {
      const objects = this.#censusOf(soup);
      if (objects === 'memory') tooLarge++;
      if (typeof objects === 'string') unsettled.push({ soup, limits });
      else addTo(census, objects, soup);
      done++;
      if (clock.now() >= deadline) break;
    }
    const [ranges] = splitAfter(soups, done);
    return { tally: { root, rule: rule.name, symmetry, ranges, census, unsettled }, tooLarge };
  }

  #censusOf(soup: number): readonly ObjectCount[] | Obstacle {
    const { root, rule, symmetry, horizon } = this.#settings;
    return (
      this.#fast.of(catagolueBlock(root + soup, symmetry, this.#rows), Number(horizon)) ??
      provenCensus(catagolueSoup(root + soup, symmetry), rule, this.#settings)
    );
  }
}

function* numbersIn(ranges: readonly Range[]): Generator<number> {
  for (const [from, to] of ranges) for (let number = from; number < to; number++) yield number;
}

function addTo(census: Map<string, GrowingEntry>, objects: readonly ObjectCount[], soup: number): void {
  for (const { apgcode, name, count } of objects) {
    const entry = census.get(apgcode);
    if (!entry) {
      census.set(apgcode, { apgcode, name, count, samples: [soup] });
      continue;
    }
    entry.count += count;
    entry.name ??= name;
    if (entry.samples.length < MAX_SAMPLES && entry.samples.at(-1) !== soup) entry.samples.push(soup);
  }
}
