import { EventEmitter } from 'node:events';
import type { Band } from './painter';
import { windowSize } from './window-size';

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

/** Markers count up from the start of Unicode's private-use area. */
const FIRST_MARKER = 0xe000;

/** Takes each commit that Ink writes, and puts back the bands that its markers stand for. */
export class LineStream extends EventEmitter {
  readonly #onScene: (bands: Band[]) => void;
  #placed: Band[] = [];

  constructor(onScene: (bands: Band[]) => void) {
    super();
    this.#onScene = onScene;
  }

  /** Keeps a band for the coming write, and returns the character that stands for it in the Ink tree. */
  place = (band: Band): string => String.fromCharCode(FIRST_MARKER + this.#placed.push(band) - 1);

  write(output: string): void {
    const placed = this.#placed;
    this.#placed = [];
    this.#onScene(output.split('\n').map((line) => placed[line.charCodeAt(0) - FIRST_MARKER] ?? line));
  }

  get columns(): number {
    return windowSize().columns;
  }

  get rows(): number {
    return windowSize().rows;
  }
}
