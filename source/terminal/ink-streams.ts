import { EventEmitter } from 'node:events';
import type { ScreenBand } from './painter';
import { windowSize } from './standard-streams';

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

  // Ink calls these, but it is `Keyboard` that sets up the terminal.
  setRawMode(): void {}
  setEncoding(): void {}
  ref(): void {}
  unref(): void {}
}

/** A marker is a band's number in the "concealed" style. Users' text has no escape sequences, so it cannot pass for one. */
const MARKER = /^\x1b\[8m(\d+)/;

/** The place of one band among Ink's lines. */
export interface Slot {
  /** The line that stands for the band in the Ink tree. */
  readonly marker: string;
  show(band: ScreenBand): void;
  clear(): void;
}

/** Passes on the lines that Ink last wrote, with each marker replaced by its band, whenever either changes. */
export class LineStream extends EventEmitter {
  readonly #onBands: (bands: ScreenBand[]) => void;
  readonly #bands = new Map<number, ScreenBand>();
  /** For each line its text, or the number of its band. */
  #lines: (string | number)[] = [];
  #slotCount = 0;

  constructor(onBands: (bands: ScreenBand[]) => void) {
    super();
    this.#onBands = onBands;
  }

  newSlot = (): Slot => {
    const number = this.#slotCount++;
    return {
      marker: `\x1b[8m${number}\x1b[28m`,
      show: (band) => {
        this.#bands.set(number, band);
        this.#publish();
      },
      clear: () => this.#bands.delete(number),
    };
  };

  write(output: string): void {
    this.#lines = output.split('\n').map((line) => {
      const marker = MARKER.exec(line);
      return marker ? Number(marker[1]) : line;
    });
    this.#publish();
  }

  get columns(): number {
    return windowSize().columns;
  }

  get rows(): number {
    return windowSize().rows;
  }

  #publish(): void {
    this.#onBands(
      this.#lines.map((line) => (typeof line === 'string' ? line : (this.#bands.get(line) ?? ''))),
    );
  }
}
