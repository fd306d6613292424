// The signals that end a program, for code that has something to put in order first.
import { constants } from 'node:os';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { SYSTEM_CLOCK } from '../base/clock';
import { runFor, type Task } from '../base/task';
import { exit } from './exit';

/**
 * Every signal that ends a process by default and that Node can safely handle, under each of its names. A name that
 * a system does not have is never emitted.
 */
export const FATAL_SIGNALS = [
  ...['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK', 'SIGUSR1', 'SIGUSR2', 'SIGALRM', 'SIGVTALRM'],
  ...['SIGXCPU', 'SIGABRT', 'SIGIOT', 'SIGTRAP', 'SIGSYS', 'SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT'],
  // Node's profilers take their samples with this one.
  ...(process.execArgv.some((option) => option.includes('prof')) ? [] : ['SIGPROF']),
] as NodeJS.Signals[];

/** A shell reports death by a signal as this plus the signal's number. */
const SIGNAL_EXIT_CODE = 128;

/** The longest that work goes on before signals are heard. */
const SLICE_MS = 20;

/** Dying by the signal tells the parent the truth, and unlike exiting it cannot trip over a closed terminal. */
export function dieBy(signal: NodeJS.Signals): never {
  for (const name of FATAL_SIGNALS) process.removeAllListeners(name);
  if (process.platform !== 'win32') process.kill(process.pid, signal);
  process.exitCode = SIGNAL_EXIT_CODE + constants.signals[signal];
  exit();
}

/** Does all of a task. A fatal signal cancels it, so that it can clean up, and only then ends the program. */
export async function finishUnlessSignalled<Result>(task: Task<Result>): Promise<Result> {
  const cancel = (signal: NodeJS.Signals) => {
    task.return(undefined as Result);
    dieBy(signal);
  };
  for (const signal of FATAL_SIGNALS) process.on(signal, cancel);
  try {
    // Signals are heard between one turn's end and the next, so each slice has a turn before it and after it.
    await nextTurn();
    for (;;) {
      const step = runFor(task, SLICE_MS, SYSTEM_CLOCK);
      await nextTurn();
      if (step.done) return step.value;
    }
  } finally {
    for (const signal of FATAL_SIGNALS) process.off(signal, cancel);
  }
}
