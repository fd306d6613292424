// Runs a task for a command that has no screen, with a line of progress on a terminal.
import { SYSTEM_CLOCK } from '../base/clock';
import { finish, type Task } from '../base/task';
import { isTerminal, printAside, STDERR } from './standard-streams';

const QUIET_MS = 1000;
const REFRESH_MS = 200;
const ERASE_LINE = '\r\x1b[K';

/** Finishes a task, showing its progress. */
export function withProgress<Result>(task: Task<Result>, describe: () => string): Result {
  return finish(showingProgress(task, describe));
}

/** The same task. After a second, a terminal is shown `describe()`, and the share done if the task tells that. */
export function* showingProgress<Result>(task: Task<Result>, describe: () => string): Task<Result> {
  let isShown = false;
  try {
    for (let dueAt = SYSTEM_CLOCK.now() + QUIET_MS; ; yield) {
      const step = task.next();
      if (step.done) return step.value;
      if (SYSTEM_CLOCK.now() < dueAt) continue;
      dueAt = SYSTEM_CLOCK.now() + REFRESH_MS;
      const share = step.value === undefined ? '' : ` ${Math.floor(100 * step.value)}%`;
      isShown = isTerminal(STDERR) && process.env.TERM !== 'dumb';
      if (isShown) printAside(ERASE_LINE + describe() + share);
    }
  } finally {
    // To cancel this is to cancel the task.
    task.return(undefined as Result);
    if (isShown) printAside(ERASE_LINE);
  }
}
