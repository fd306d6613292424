import { setTimeout as sleep } from 'node:timers/promises';
import { SYSTEM_CLOCK } from '../base/clock';
import { MEBIBYTE } from '../base/limits';
import { withCommas } from '../base/numerals';
import { reportFailure } from '../terminal/failure';
import { dieBy } from '../terminal/signals';
import { warn } from '../terminal/standard-streams';
import type { Plan } from './plan';
import { printTally } from './tally/report';
import type { Tally } from './tally/tally';
import { Dispatcher, type SearchProgress } from './workers/dispatcher';
import { runOnWorkers } from './workers/pool';

const SAVE_EVERY_MS = 1000;
/** A disk may be full or away for a moment. */
const MAX_SAVE_ATTEMPTS = 10;

/** A search with its Workers, its file and its report: all that is the same with a dashboard and without. */
export class SearchRun {
  readonly plan: Plan;
  readonly #dispatcher: Dispatcher;
  readonly #failures: unknown[] = [];
  #saved?: Tally;

  constructor(plan: Plan) {
    this.plan = plan;
    this.#dispatcher = new Dispatcher(plan.tally, plan.wanted, plan.settings, SYSTEM_CLOCK);
  }

  progress = (): SearchProgress => this.#dispatcher.progress();

  /** Searches to the end or to a failure, which is kept for the report. Says which. */
  async run(): Promise<'finished' | 'failed'> {
    const ended = new AbortController();
    try {
      await this.#saveUntilDone(ended.signal);
      const searching = runOnWorkers(this.#dispatcher, this.plan.settings, this.plan.threads);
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
  conclude(isJson = false): () => void {
    const { tally, tooLarge, tooSlow } = this.progress();
    // The program is ending, so there is no waiting before the second attempt.
    const failure = this.#tryToSave() && this.#tryToSave();
    if (failure) this.#failures.push(failure);
    this.plan.file?.close();
    return () => {
      printTally(tally, isJson);
      const { horizon, memoryBytes } = this.plan.settings;
      if (tooSlow > 0)
        warn(`${unsettled(tooSlow)}, with no verdict by generation ${withCommas(horizon)}. See --to.`);
      if (tooLarge > 0)
        warn(`${unsettled(tooLarge)}, having outgrown ${memoryBytes / MEBIBYTE} MB. See --memory.`);
      if (this.#failures.length > 0) reportFailure(this.#failures[0]);
    };
  }

  /** Runs to the end without a screen, and prints the tally then, or as soon as a signal stops the program. */
  async runAndPrint(isJson: boolean, stopSignals: readonly NodeJS.Signals[]): Promise<void> {
    for (const signal of stopSignals) {
      process.on(signal, () => {
        try {
          this.conclude(isJson)();
        } finally {
          // Dying by the signal tells a script or a scheduler that the range is not finished.
          dieBy(signal);
        }
      });
    }
    await this.run();
    this.conclude(isJson)();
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
    const { tally } = this.progress();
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
