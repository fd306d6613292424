// The one way in which long work is done in slices, so that keys are read in between and it can be cancelled.

import type { Clock } from './clock';
import { OutOfMemoryError } from './errors';

/**
 * Work that can be put down at each `yield`, and is cancelled by not being taken up again. It yields at least every
 * few milliseconds. A task that knows how far it has come yields that, from 0 to 1.
 */
export type Task<Result> = Generator<number | undefined, Result, void>;

const ITEMS_PER_YIELD = 1024;

/** Says when a loop over many small things should yield. */
export function isPauseDue(index: number): boolean {
  return index % ITEMS_PER_YIELD === ITEMS_PER_YIELD - 1;
}

/** Does all of a task at once. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Works on a task for about `budgetMs`, and at least as far as its next yield. Returns its last step. */
export function runFor<Result>(
  task: Task<Result>,
  budgetMs: number,
  clock: Clock,
): IteratorResult<number | undefined, Result> {
  const deadline = clock.now() + budgetMs;
  for (;;) {
    const step = task.next();
    if (step.done || clock.now() >= deadline) return step;
  }
}

/** Does a task as the part of a longer one from `from` to `to`. The progress that this yields never falls. */
export function* during<Result>(from: number, to: number, task: Task<Result>): Task<Result> {
  for (let done = 0; ; ) {
    const step = task.next();
    if (step.done) return step.value;
    done = Math.max(done, Math.min(step.value ?? 0, 1));
    yield from + done * (to - from);
  }
}

/** Holds a task that must end before other work can go on, and that is worked on a slice at a time. */
export class PendingTask {
  #task?: Task<void>;

  get isUnderWay(): boolean {
    return this.#task !== undefined;
  }

  /** Cancels any task that is under way. */
  start(task: Task<void>): void {
    this.#task = task;
  }

  cancel(): void {
    this.#task = undefined;
  }

  /** Does a slice, and says whether nothing is left to do. A task that throws is over. */
  work(): boolean {
    const task = this.#task;
    this.#task = undefined;
    if (!task || task.next().done) return true;
    this.#task = task;
    return false;
  }
}

/** The result of a task that may be done without, or undefined if memory runs out. */
export function* unlessOutOfMemory<Result>(task: Task<Result>): Task<Result | undefined> {
  try {
    return yield* task;
  } catch (error) {
    if (error instanceof OutOfMemoryError) return undefined;
    throw error;
  }
}
