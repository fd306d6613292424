import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { exit } from './exit';
import { Screen } from './screen';
import { dieBy, FATAL_SIGNALS } from './signals';

/** Why the screen is closing. */
export type Ending =
  | { readonly cause: 'quit' | 'interrupt' }
  | { readonly cause: 'signal'; readonly signal: NodeJS.Signals }
  | { readonly cause: 'crash'; readonly error: unknown };

/** Is called at once, to save what must be saved. The function that it returns prints, on the restored terminal. */
type ExitReport = (ending: Ending) => () => void;

const HANG_UP = { cause: 'signal', signal: 'SIGHUP' } as const;
/** How often to look for `fg` after `bg`. A shell sends no signal to a job that is already running. */
const FOREGROUND_POLL_MS = 200;

const LINUX_STATUS = '/proc/self/stat';

/** Every way into and out of the screen. Whichever way out is taken, the terminal is restored before anything is printed. */
export class TerminalLifecycle {
  readonly screen = new Screen(() => this.end(HANG_UP));
  readonly #exitReport: ExitReport;
  #isEnding = false;
  #hasHungUp = false;
  #isSuspending = false;
  #foregroundPoll?: NodeJS.Timeout;

  constructor(exitReport: ExitReport) {
    this.#exitReport = exitReport;
  }

  begin(): void {
    // A program that was started in the background stops here, while a signal can still end it without a handler.
    this.screen.openKeyboard();
    for (const signal of FATAL_SIGNALS) process.on(signal, () => this.end({ cause: 'signal', signal }));

    process.on('uncaughtException', (error) => this.end({ cause: 'crash', error }));
    process.on('exit', this.screen.leave);
    process.on('SIGTSTP', this.suspend);
    process.on('SIGCONT', this.#resume);
    this.screen.enter();
  }

  end = async (ending: Ending): Promise<void> => {
    this.#hasHungUp ||= ending.cause === 'signal' && ending.signal === HANG_UP.signal;
    if (this.#isEnding) return;
    this.#isEnding = true;
    try {
      const print = this.#exitReport(ending);
      if (ending.cause === 'signal' && isInBackground()) this.screen.leaveInBackground();
      if (!this.#hasHungUp) await this.screen.drain();
      this.screen.leave();
      print();
    } finally {
      this.screen.leave();
      if (this.#hasHungUp) dieBy(HANG_UP.signal);
      if (ending.cause === 'signal') dieBy(ending.signal);
      exit();
    }
  };

  suspend = async (): Promise<void> => {
    if (process.platform === 'win32' || this.#isSuspending || this.#isEnding) return;
    this.#isSuspending = true;
    await this.screen.drain();
    this.screen.leave();
    process.off('SIGTSTP', this.suspend);
    if (!this.#isEnding) stopJob();
    process.on('SIGTSTP', this.suspend);
    this.#isSuspending = false;
    // SIGCONT comes sooner, unless there was no shell to stop for.
    this.#foregroundPoll = setTimeout(this.#resume, FOREGROUND_POLL_MS);
  };

  /** `bg` and `kill %1` continue the job too, and it must then go on without the terminal. */
  #resume = (): void => {
    clearTimeout(this.#foregroundPoll);
    if (this.#isEnding || this.#isSuspending) return;
    if (isInBackground()) {
      this.screen.leaveInBackground();
      this.#foregroundPoll = setTimeout(this.#resume, FOREGROUND_POLL_MS);
    } else {
      this.screen.enter();
    }
  };
}

/** This process's group, and the group that has its terminal. Node has no call for either. */
function processGroups(): number[] {
  if (existsSync(LINUX_STATUS)) {
    const afterName = readFileSync(LINUX_STATUS, 'utf8').replace(/^.*\) /s, '');
    const [_state, _parent, group, _session, _terminal, foregroundGroup] = afterName.split(' ');
    return [Number(group), Number(foregroundGroup)];
  }
  const ps = spawnSync('ps', ['-o', 'pgid=', '-o', 'tpgid=', '-p', String(process.pid)], {
    encoding: 'utf8',
  });
  return (ps.stdout ?? '').trim().split(/\s+/).map(Number);
}

/** Whether another job has the terminal. If so, reading it or setting its modes would stop the program. */
function isInBackground(): boolean {
  if (process.platform === 'win32') return false;
  const [group, foregroundGroup] = processGroups();
  return foregroundGroup > 0 && foregroundGroup !== group;
}

/**
 * Stops the whole process group, or a parent such as npm would keep the shell waiting. It returns when the job is
 * continued, or at once if there is no shell to return to. SIGTSTP must have no listener.
 */
function stopJob(): void {
  process.kill(0, 'SIGTSTP');
}
