import { LifeError } from '../engine/errors';
import { printable } from '../formats/text';
import { warn } from './output';

/** The command line is wrong. */
export class UsageError extends LifeError {
  override readonly exitCode = 2;
}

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
  // The screen is bundled apart, with classes of its own, so its errors are known by their exit code.
  const { exitCode } = Object(error) as Partial<LifeError>;
  const message = exitCode ? cause : `Something unexpected went wrong: ${cause}`;
  warn(message.split('\n').slice(0, 2).map(printable).join('\n'));
  process.exitCode = exitCode ?? 1;
}
