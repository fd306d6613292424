import { EventEmitter } from 'node:events';
import type { WindowSize } from './events';

// Ink never touches the real terminal. It reads keys from one of these, and writes its lines to the other.

/** Hands Ink one key at a time, at once, so that keys keep their order among mouse reports and pastes. */
export class KeyStream extends EventEmitter {
  readonly isTTY = true;
  #key: string | null = null;

  send(key: string): void {
    this.#key = key;
    this.emit('readable');
  }

  read(): string | null {
    const key = this.#key;
    this.#key = null;
    return key;
  }

  // The terminal's modes are the screen's affair.
  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

export class LineStream extends EventEmitter {
  readonly write: (output: string) => void;
  readonly #size: () => WindowSize;

  constructor(size: () => WindowSize, write: (output: string) => void) {
    super();
    this.#size = size;
    this.write = write;
  }

  get columns(): number {
    return this.#size().columns;
  }

  get rows(): number {
    return this.#size().rows;
  }
}
