// Hands out ranges of soups to whatever searches them, and adds up what comes back.
import type { Clock } from '../../base/clock';
import { LifeError } from '../../base/errors';
import type { SoupLimits } from '../census/proven-census';
import { describeRanges, missingFrom, type Range, sizeOf, splitAfter, unionOf } from '../tally/ranges';
import { soupsToRetry, type Tally, updatedWith } from '../tally/tally';
import type { Batch } from './searcher';

/** Searches soups, or as many of the first as take a moment. It may fail, as when a Worker dies. */
type SearchSoups = (soups: readonly Range[]) => Promise<Batch>;

/** What a search had done at one moment. */
export interface SearchProgress {
  readonly tally: Tally;
  /** How many soups are still to be searched. */
  readonly left: number;
  /** Since this search began, and so without those of a tally that it continues. */
  readonly soupsPerSecond: number;
  /** How many soups have outgrown the memory since then. */
  readonly tooLarge: number;
  /** How many have had no verdict by the horizon. */
  readonly tooSlow: number;
}

/** Ranges that fail this often in a row would go on failing. */
const MAX_ATTEMPTS = 3;
/** A rule is taken to explode when this many soups have outgrown the memory, and they are most of all. */
const MIN_EXPLOSIONS = 100;

export class Dispatcher {
  readonly #clock: Clock;
  readonly #wanted: number;
  /** The soups that are still to be handed out. */
  #waiting: Range[];
  #progress: SearchProgress;
  #startedAt = 0;
  #isOver = false;

  /** It searches those of the `wanted` soups that the tally lacks, and any unsettled ones that the limits may settle. */
  constructor(tally: Tally, wanted: Range, limits: SoupLimits, clock: Clock) {
    this.#clock = clock;
    this.#waiting = unionOf([...missingFrom(tally.ranges, wanted), ...soupsToRetry(tally, limits)]);
    this.#wanted = sizeOf(this.#waiting);
    this.#progress = { tally, left: this.#wanted, soupsPerSecond: 0, tooLarge: 0, tooSlow: 0 };
  }

  progress = (): SearchProgress => this.#progress;

  /** Keeps up to `threads` ranges under way until all are done. If it fails, the tally so far is sound. */
  async run(searchSoups: SearchSoups, threads: number): Promise<void> {
    this.#startedAt = this.#clock.now();
    try {
      await Promise.all(Array.from({ length: threads }, () => this.#keepBusy(searchSoups, threads)));
    } finally {
      this.#isOver = true;
    }
  }

  /**
   * Keeps one thread at work. It is given twice as many soups as it got through last time, so the number soon fits the
   * rule's pace, but never more than its share of those that are left.
   */
  async #keepBusy(searchSoups: SearchSoups, threads: number): Promise<void> {
    for (let size = 1; this.#waiting.length > 0 && !this.#isOver; ) {
      const share = Math.min(size, Math.ceil(sizeOf(this.#waiting) / threads));
      const [soups, later] = splitAfter(this.#waiting, share);
      this.#waiting = later;
      const batch = await this.#attempt(searchSoups, soups);
      if (this.#isOver) return;
      const done = sizeOf(batch.tally.ranges);
      const [, undone] = splitAfter(soups, done);
      this.#waiting = unionOf([...undone, ...this.#waiting]);
      size = 2 * done;
      this.#add(batch, done);
    }
  }

  async #attempt(searchSoups: SearchSoups, soups: readonly Range[]): Promise<Batch> {
    for (let attempts = 1; ; attempts++) {
      try {
        return await searchSoups(soups);
      } catch (error) {
        if (this.#isOver) throw error;
        if (attempts < MAX_ATTEMPTS) continue;
        const cause = error instanceof Error ? error.message : error;
        const span: Range = [soups[0][0], soups[soups.length - 1][1]];
        throw new LifeError(`Searching soups ${describeRanges([span])} failed ${attempts} times: ${cause}`);
      }
    }
  }

  #add(batch: Batch, soups: number): void {
    const tally = updatedWith(this.#progress.tally, batch.tally);
    const left = this.#progress.left - soups;
    const tooLarge = this.#progress.tooLarge + batch.tooLarge;
    const tooSlow = this.#progress.tooSlow + batch.tally.unsettled.length - batch.tooLarge;
    const searched = this.#wanted - left;
    const seconds = (this.#clock.now() - this.#startedAt) / 1000;
    this.#progress = { tally, left, tooLarge, tooSlow, soupsPerSecond: seconds > 0 ? searched / seconds : 0 };

    if (left > 0 && tooLarge >= MIN_EXPLOSIONS && 2 * tooLarge > searched) {
      throw new LifeError(
        `${tally.rule} explodes: ${tooLarge} of ${searched} soups outgrew the memory limit, so the search has stopped.\n` +
          'Give up on each soup sooner with --to N, or raise the limit with --memory MB.',
      );
    }
  }
}
