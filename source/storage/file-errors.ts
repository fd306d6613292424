// Puts the file system's failures into plain words.
import { getSystemErrorMap } from 'node:util';
import { LifeError } from '../base/errors';
import type { Task } from '../base/task';
import { printable } from '../base/text';

/** Plainer words than the system's for the failures that people meet most. */
export const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file or folder.',
  EISDIR: 'It is a folder, not a file.',
  ENOTDIR: 'A part of the path is not a folder.',
  ENOSPC: 'The disk is full.',
  EFBIG: 'The file would be larger than the system allows.',
};

/** Does something with files. If that fails, the error says what failed, such as "Cannot read a.rle", and why. */
export function explained<Result>(failure: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw explanation(failure, error);
  }
}

export function* explainedTask<Result>(failure: string, task: Task<Result>): Task<Result> {
  try {
    return yield* task;
  } catch (error) {
    throw explanation(failure, error);
  }
}

/** An error that is neither ours nor the system's is left as it is. */
export function explanation(failure: string, error: unknown): unknown {
  const cause = error instanceof LifeError ? error.message : systemCause(error as NodeJS.ErrnoException);
  return cause ? new LifeError(`${printable(failure)}: ${cause}`, { cause: error }) : error;
}

/** The result of something that is allowed to fail. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function systemCause({ code = '', errno }: NodeJS.ErrnoException): string | undefined {
  if (errno === undefined) return undefined;
  const words = getSystemErrorMap().get(errno)?.[1] ?? code;
  return CAUSES[code] ?? `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}
