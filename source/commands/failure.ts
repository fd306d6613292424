import { LifeError } from '../engine/errors';
import { printable } from '../formats/text';
import { warn } from './output';

/** The command line is wrong. */
export class UsageError extends LifeError {}

/** Reads part of the command line, so that whatever is wrong with it counts as the command line's fault. */
export function asUsage<Value>(flag: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof LifeError && !(error instanceof UsageError)
      ? new UsageError(`${flag}: ${error.message}`)
      : error;
  }
}

/** Says what went wrong, without a stack trace, and sets the exit code. */
export function reportFailure(error: unknown): void {
  const cause = error instanceof Error ? error.message : String(error);
  const message = error instanceof LifeError ? cause : `Something unexpected went wrong: ${cause}`;
  warn(message.split('\n').slice(0, 2).map(printable).join('\n'));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
