import type { Clock } from '../base/clock';
import { LifeError } from '../base/errors';
import { runFor, type Task } from '../base/task';
import type { Notice, Progress } from './playback-state';
import { ProgressThrottle } from './work-queue';

/** Long work that the user waits for, such as sowing, opening or saving. The world stands still meanwhile. */
export interface Job<Result> {
  /** What is being done, such as "Saving gun.rle". */
  readonly label: string;
  readonly task: Task<Result>;
  /** How long it may go on at once, before any key is read. */
  readonly firstSliceMs?: number;
  onDone(result: Result): void;
  /** The user is told of a failure in any case. */
  onFailure?(): void;
}

/** Long enough for a small job to be over before the next key is read. */
const FIRST_SLICE_MS = 100;

/** Runs one job at a time, a slice at a time. */
export class JobRunner {
  progress?: Progress;
  readonly #clock: Clock;
  readonly #notify: (notice: Notice) => void;
  readonly #onEnd: () => void;
  #current?: { readonly job: Job<unknown>; readonly throttle: ProgressThrottle };

  /** `onEnd` is called however a job ends, before the job's own callbacks. */
  constructor(clock: Clock, notify: (notice: Notice) => void, onEnd: () => void) {
    this.#clock = clock;
    this.#notify = notify;
    this.#onEnd = onEnd;
  }

  get isBusy(): boolean {
    return this.#current !== undefined;
  }

  checkIdle(): void {
    if (this.#current) throw new LifeError(`${this.#current.job.label} is still under way. Esc cancels it.`);
  }

  start<Result>(job: Job<Result>): void {
    this.#current = { job, throttle: new ProgressThrottle(this.#clock) };
    this.work(job.firstSliceMs ?? FIRST_SLICE_MS);
  }

  work(budgetMs: number): void {
    if (!this.#current) return;
    const { job, throttle } = this.#current;
    try {
      const step = runFor(job.task, budgetMs, this.#clock);
      if (step.done) {
        this.#end();
        job.onDone(step.value);
      } else if (throttle.isDue()) {
        this.progress = { kind: 'job', label: job.label, share: step.value };
      }
    } catch (error) {
      if (!(error instanceof LifeError)) throw error;
      this.#end();
      this.#notify({ tone: 'error', text: error.message });
      job.onFailure?.();
    }
  }

  cancel(): void {
    if (!this.#current) return;
    const { job } = this.#current;
    this.#end();
    job.task.return(undefined);
    this.#notify({ tone: 'info', text: `${job.label} was cancelled.` });
  }

  #end(): void {
    this.#current = this.progress = undefined;
    this.#onEnd();
  }
}
