import { type Clock, SYSTEM_CLOCK } from '../base/clock';

/** A clock that can also call back later. */
export interface TimerClock extends Clock {
  /** Calls back in `waitMs`, after any input that is waiting has been read. Returns a way to cancel that. */
  after(waitMs: number, callback: () => void): () => void;
}

/** A timeout lasts at least this long, so what is due sooner is due now. */
export const TIMER_RESOLUTION_MS = 1;

export const SYSTEM_TIMER_CLOCK: TimerClock = {
  ...SYSTEM_CLOCK,
  after(waitMs, callback) {
    if (waitMs < TIMER_RESOLUTION_MS) {
      const immediate = setImmediate(callback);
      return () => clearImmediate(immediate);
    }
    const timeout = setTimeout(callback, Math.ceil(waitMs));
    return () => clearTimeout(timeout);
  },
};

/** The longest that work goes on before keys are read. */
export const SLICE_MS = 8;

/** Something that wants time. */
export interface Work {
  /** Infinite while there is nothing to do. */
  msUntilDue(): number;
  work(budgetMs: number): void;
}

/** Gives a slice at a time to the most urgent work that is due. While none is, it uses no time. */
export class WorkQueue {
  readonly #byUrgency: readonly Work[];
  readonly #clock: TimerClock;
  readonly #afterSlice: () => void;
  #cancel?: () => void;

  /** `afterSlice` has to call `schedule` for the work to go on. */
  constructor(byUrgency: readonly Work[], clock: TimerClock, afterSlice: () => void) {
    this.#byUrgency = byUrgency;
    this.#clock = clock;
    this.#afterSlice = afterSlice;
  }

  /** Sets the timer for whatever is next. Call it whenever that may have changed. */
  schedule(): void {
    this.stop();
    const waitMs = Math.min(...this.#byUrgency.map((work) => work.msUntilDue()));
    if (waitMs < Infinity) this.#cancel = this.#clock.after(waitMs, () => this.#doSlice());
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }

  #doSlice(): void {
    this.#byUrgency.find((work) => work.msUntilDue() < TIMER_RESOLUTION_MS)?.work(SLICE_MS);
    this.#afterSlice();
  }
}

const PROGRESS_INTERVAL_MS = 125;

/** Says when long work should show where it has got to, which is less often than it pauses for keys. */
export class ProgressThrottle {
  readonly #clock: Clock;
  #dueAt = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** True at most once in each interval. */
  isDue(): boolean {
    if (this.#clock.now() < this.#dueAt) return false;
    this.postpone();
    return true;
  }

  postpone(): void {
    this.#dueAt = this.#clock.now() + PROGRESS_INTERVAL_MS;
  }
}
