import { LifeError, UsageError } from '../base/errors';
import { printable } from '../base/text';
import { warn } from './standard-streams';

/** Says what went wrong, and sets the exit code. */
export function reportFailure(error: unknown): void {
  warn(describeFailure(error).split('\n').map(printable).join('\n'));
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

/** At most two lines, unless a stack was asked for. */
export function describeFailure(error: unknown): string {
  if (error instanceof LifeError) return error.message.split('\n', 2).join('\n');
  const { message, stack = message } = error instanceof Error ? error : new Error(String(error));
  const detail = process.env.LIFE_DEBUG ? stack : 'To see where, run it again with LIFE_DEBUG=1 set.';
  return `Something unexpected went wrong: ${message.split('\n', 1)[0]}\n${detail}`;
}
