/** A failure that the user can mend. Its message is shown as it stands, with no stack trace. */
export class LifeError extends Error {}

/** The world has outgrown the memory cap. It stays readable at its last good generation. */
export class OutOfMemoryError extends LifeError {
  constructor() {
    super('The world does not fit in the memory limit. Raise it with --memory MB.');
  }
}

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

/** What is read, or undefined if it is refused. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof LifeError) return undefined;
    throw error;
  }
}
