import type { WindowSize } from './events';

/** A terminal that reports no size, such as a serial line, is taken to be the classic one. */
export function windowSize(): WindowSize {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}
