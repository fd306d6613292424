import { setTimeout as sleep } from 'node:timers/promises';
import { SYSTEM_CLOCK } from '../../base/clock';
import { MEBIBYTE } from '../../base/limits';
import { withCommas } from '../../base/numerals';
import { runOnWorkers } from '../../search/pool';
import { Search } from '../../search/search';
import type { Tally } from '../../search/tally/tally';
import { reportFailure } from '../../terminal/failure';
import { warn } from '../../terminal/standard-streams';
import type { Options } from '../options/options';
import type { Plan } from './plan';
import { printTally } from './report';

const SAVE_EVERY_MS = 1000;
/** A disk may be full or away for a moment. */
const MAX_SAVE_ATTEMPTS = 10;

/** A search with its Workers, its file and its report: all that is the same with a dashboard and without. */
export class SearchJob {
  readonly plan: Plan;
  readonly search: Search;
  readonly #options: Options;
  readonly #failures: unknown[] = [];
  #saved?: Tally;

  constructor(plan: Plan, options: Options) {
    this.plan = plan;
    this.#options = options;
    this.search = new Search(plan.tally, plan.wanted, plan.settings, SYSTEM_CLOCK);
  }

  /** Searches to the end or to a failure, which is kept for the report. Says which. */
  async run(): Promise<'finished' | 'failed'> {
    const ended = new AbortController();
    try {
      await this.#saveUntilDone(ended.signal);
      const searching = runOnWorkers(this.search, this.plan.settings, this.plan.threads);
      await Promise.race([searching, this.#keepSaving(ended.signal)]);
      await this.#saveUntilDone(ended.signal);
      return 'finished';
    } catch (error) {
      this.#failures.push(error);
      return 'failed';
    } finally {
      ended.abort();
    }
  }

  /** Saves the tally as it stands. Returns the function that prints it, which a failure to save does not prevent. */
  conclude(): () => void {
    const { tally, tooLarge, tooSlow } = this.search.progress();
    // The program is ending, so there is no waiting before the second attempt.
    const failure = this.#tryToSave() && this.#tryToSave();
    if (failure) this.#failures.push(failure);
    this.plan.file?.close();
    return () => {
      printTally(tally, this.#options.json);
      const { horizon, memoryBytes } = this.plan.settings;
      if (tooSlow > 0)
        warn(`${unsettled(tooSlow)}, with no verdict by generation ${withCommas(horizon)}. See --to.`);
      if (tooLarge > 0)
        warn(`${unsettled(tooLarge)}, having outgrown ${memoryBytes / MEBIBYTE} MB. See --memory.`);
      if (this.#failures.length > 0) reportFailure(this.#failures[0]);
    };
  }

  async #keepSaving(signal: AbortSignal): Promise<never> {
    for (;;) {
      await sleep(SAVE_EVERY_MS, undefined, { signal });
      await this.#saveUntilDone(signal);
    }
  }

  async #saveUntilDone(signal: AbortSignal): Promise<void> {
    for (let attempts = 1; ; attempts++) {
      const failure = this.#tryToSave();
      if (!failure) return;
      if (attempts === MAX_SAVE_ATTEMPTS) throw failure;
      await sleep(SAVE_EVERY_MS, undefined, { signal });
    }
  }

  /** Returns the error, if there is one. */
  #tryToSave(): unknown {
    const { tally } = this.search.progress();
    try {
      if (tally !== this.#saved) this.plan.file?.save(tally);
      this.#saved = tally;
      return undefined;
    } catch (error) {
      return error;
    }
  }
}

function unsettled(soups: number): string {
  return `${soups === 1 ? '1 soup is' : `${withCommas(soups)} soups are`} listed as unsettled`;
}
