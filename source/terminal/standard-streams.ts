import { fstatSync, writeSync } from 'node:fs';
import { LifeError } from '../base/errors';
import { sleep } from '../base/sleep';
import { printableJson } from '../base/text';
import type { WindowSize } from './events';
import { exit } from './exit';

// Writing is synchronous, so an endless printed run waits for its reader and never piles up in memory.

export const [STDIN, STDOUT, STDERR] = [0, 1, 2];

const RETRY_MS = 1;

/** Asking a stream loads much of Node, so files and pipes are ruled out first. */
export function isTerminal(descriptor: number): boolean {
  const name = (['stdin', 'stdout', 'stderr'] as const)[descriptor];
  return (
    (process.platform === 'win32' || fstatSync(descriptor).isCharacterDevice()) &&
    process[name].isTTY === true
  );
}

/** A terminal that reports no size, such as a serial line, is taken to be the classic one. */
export function windowSize(): WindowSize {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

function writeAll(descriptor: number, content: string | Uint8Array): void {
  if (process.platform === 'win32' && isTerminal(descriptor)) {
    // A Windows console reads raw bytes in its own code page. Node's stream hands it characters.
    (descriptor === STDOUT ? process.stdout : process.stderr).write(content);
    return;
  }
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      sleep(RETRY_MS);
    }
  }
}

/** Writes to standard output. If its reader has gone, the program ends quietly. */
export function print(content: string | Uint8Array): void {
  try {
    writeAll(STDOUT, content);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE') exit();
    throw new LifeError(`Cannot write to standard output: ${message}`);
  }
}

export function printJson(value: unknown): void {
  print(`${printableJson(value)}\n`);
}

/** Writes to standard error. A failure to do so has nowhere to be reported. */
export function printAside(text: string): void {
  try {
    writeAll(STDERR, text);
  } catch {}
}

export function warn(message: string): void {
  printAside(`life: ${message}\n`);
}
