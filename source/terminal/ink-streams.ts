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

/**
 * A marker is one character, as a hyperlink to its slot's number and width. Ink passes that on unchanged, and users'
 * text has no escape sequences, so it cannot pass for one. A marker that touches the next has no end of its own.
 */
const markerOf = (number: number, width: number) => `\x1b]8;;${number},${width}\x07.\x1b]8;;\x07`;
const MARKER = /\x1b\]8;;(\d+),(\d+)\x07\.(?:\x1b\]8;;\x07)?( *)/g;

/** The place of one band among Ink's lines. A line of text may share its row, and must then fill the slot's width. */
export interface Slot {
  /** What stands for the band in the Ink tree. */
  readonly marker: string;
  show(band: ScreenBand): void;
  clear(): void;
}

/** A piece of a line that Ink wrote: its own text, or a slot. */
type Piece = string | { readonly number: number; readonly width: number };

function piecesOf(line: string): Piece[] {
  const pieces: Piece[] = [];
  let end = 0;
  for (const { 0: found, 1: number, 2: width, 3: blanks, index } of line.matchAll(MARKER)) {
    // The slot covers the blanks that Ink left for it.
    pieces.push(
      line.slice(end, index),
      { number: Number(number), width: Number(width) },
      blanks.slice(Number(width) - 1),
    );
    end = index + found.length;
  }
  return [...pieces, line.slice(end)].filter((piece) => piece !== '');
}

/** Passes on the lines that Ink last wrote, with each marker replaced by its band, whenever either changes. */
export class LineStream extends EventEmitter {
  readonly #onBands: (bands: ScreenBand[]) => void;
  readonly #bands = new Map<number, ScreenBand>();
  #lines: Piece[][] = [];
  /** The same lines, with their slots filled. */
  #filled: ScreenBand[] = [];
  #slotCount = 0;

  constructor(onBands: (bands: ScreenBand[]) => void) {
    super();
    this.#onBands = onBands;
  }

  newSlot = (width: number): Slot => {
    const number = this.#slotCount++;
    return {
      marker: markerOf(number, width),
      show: (band) => {
        this.#bands.set(number, band);
        const row = this.#lines.findIndex((line) =>
          line.some((piece) => typeof piece !== 'string' && piece.number === number),
        );
        if (row >= 0) this.#publish(this.#filled.with(row, this.#fill(this.#lines[row])));
      },
      clear: () => this.#bands.delete(number),
    };
  };

  write(output: string): void {
    this.#lines = output.split('\n').map(piecesOf);
    this.#publish(this.#lines.map((line) => this.#fill(line)));
  }

  get columns(): number {
    return windowSize().columns;
  }

  get rows(): number {
    return windowSize().rows;
  }

  #fill(line: readonly Piece[]): ScreenBand {
    const bands = line.map((piece) =>
      typeof piece === 'string' ? piece : (this.#bands.get(piece.number) ?? ' '.repeat(piece.width)),
    );
    return bands.length === 1 ? bands[0] : bands.join('');
  }

  #publish(filled: ScreenBand[]): void {
    this.#filled = filled;
    this.#onBands(filled);
  }
}
