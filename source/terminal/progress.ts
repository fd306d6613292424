// Runs a task for a command that has no screen, with a line of progress on a terminal.
import { SYSTEM_CLOCK } from '../base/clock';
import { finish, type Task } from '../base/task';
import { isTerminal, printAside, STDERR } from './standard-streams';

const QUIET_MS = 1000;
const REFRESH_MS = 200;
const ERASE_LINE = '\r\x1b[K';

/** A line on standard error that shows once work has taken a second, if that is a terminal. */
export class ProgressLine {
  #dueAt = SYSTEM_CLOCK.now() + QUIET_MS;
  #isShown = false;

  update(describe: () => string): void {
    if (SYSTEM_CLOCK.now() < this.#dueAt) return;
    this.#dueAt = SYSTEM_CLOCK.now() + REFRESH_MS;
    this.#isShown = isTerminal(STDERR) && process.env.TERM !== 'dumb';
    if (this.#isShown) printAside(ERASE_LINE + describe());
  }

  /** Makes way for other output. The next update brings the line back. */
  erase(): void {
    if (!this.#isShown) return;
    printAside(ERASE_LINE);
    this.#isShown = false;
    this.#dueAt = 0;
  }
}

/** Finishes a task, showing its progress. */
export function withProgress<Result>(task: Task<Result>, describe: () => string): Result {
  return finish(showingProgress(task, describe));
}

/** The same task. A terminal is shown `describe()`, and the share done if the task tells that. */
export function* showingProgress<Result>(task: Task<Result>, describe: () => string): Task<Result> {
  const line = new ProgressLine();
  try {
    for (; ; yield) {
      const step = task.next();
      if (step.done) return step.value;
      line.update(() => describe() + (step.value === undefined ? '' : ` ${Math.floor(100 * step.value)}%`));
    }
  } finally {
    // To cancel this is to cancel the task.
    task.return(undefined as Result);
    line.erase();
  }
}
