import { LifeError } from '../../base/errors';
import type { Board } from '../../cells/board';
import { BoardBuilder } from '../../cells/board-builder';
import { checkRunFits } from '../../cells/builder';

const LONGEST_RUN = 2 ** 52;
const LAST_ASCII = 127;

/** A row of a leaf. Shifts count modulo this, so `<< offset` moves cells to their place within a word. */
const WORD = 32;
const BUFFER_CELLS = 4096;
/** Drawing this many cells in long runs takes a few milliseconds. */
const CELLS_PER_SLICE = 2 ** 19;

/**
 * What a character does to the count that is being read: count = count * factor + digit. A digit has the
 * factor 10, a line break 1, `b` and `o` 0, and any other character is not plain.
 */
const NOT_PLAIN = -1;
const FACTORS = new Int8Array(LAST_ASCII + 1).fill(NOT_PLAIN);
const DIGITS = new Int8Array(LAST_ASCII + 1);
for (const digit of '0123456789') DIGITS[digit.charCodeAt(0)] = Number(digit);
for (const [characters, factor] of Object.entries({ '0123456789': 10, '\r\n': 1, bo: 0 })) {
  for (const character of characters) FACTORS[character.charCodeAt(0)] = factor;
}

/** Draws the items of an RLE body. Short runs of `o` gather in a buffer, a piece of one row that is added by the word. */
export class RleDecoder {
  readonly #builder = new BoardBuilder();
  /** The buffer starts at the cell (32 * column, y), and the next run starts `offset` cells along it. */
  readonly #buffer = new Int32Array(BUFFER_CELLS / WORD);
  #column = 0;
  #y = 0;
  #offset = 0;
  #count = 0;
  #cellsLeftInSlice = 0;

  /**
   * Draws runs of `b` and `o` that are shorter than a word, and returns the index of the first character
   * that needs more than that. A soup is nearly all such runs, in an order that no processor can predict,
   * so this loop does not branch on the kind of character.
   */
  drawPlainItems(text: string, from: number, to: number): number {
    if (this.#count >= WORD) return from;
    const factors = FACTORS;
    const digits = DIGITS;
    const buffer = this.#buffer;
    let count = this.#count | 0;
    let offset = this.#offset | 0;
    let word = buffer[offset >> 5];
    let at = from;
    for (; at < to; at++) {
      const code = text.charCodeAt(at);
      if (code > LAST_ASCII) break;
      const factor = factors[code];
      const nextCount = (Math.imul(count, factor) + digits[code]) | 0;
      if (factor < 0 || nextCount >= WORD) break;

      const countOrOne = count | ((count - 1) >>> 31);
      const length = countOrOne & ((factor - 1) >> 31); // zero unless this is b or o
      const alive = code & 1; // the code of o is odd, and that of b even
      const cells = ((alive << length) - alive) | 0;
      const nextOffset = (offset + length) | 0;
      word |= cells << offset;
      if ((nextOffset ^ offset) >= WORD) {
        if (nextOffset >= BUFFER_CELLS) break;
        buffer[offset >> 5] = word;
        word = cells >> -offset;
      }
      offset = nextOffset;
      count = nextCount;
    }
    buffer[offset >> 5] = word;
    this.#count = count;
    this.#offset = offset;
    return at;
  }

  /** The count that has been read for the coming item, or 0. */
  get count(): number {
    return this.#count;
  }

  addDigit(digit: number): void {
    this.#count = this.#count * 10 + digit;
    if (this.#count > LONGEST_RUN) throw new LifeError('A run is longer than the limit of 2^52 cells.');
  }

  /** How many rows have been begun. */
  get height(): number {
    return this.#y + 1;
  }

  get isSliceSpent(): boolean {
    return this.#cellsLeftInSlice <= 0;
  }

  startSlice(): void {
    this.#cellsLeftInSlice = CELLS_PER_SLICE;
  }

  /** Draws a run, or as much of it as the slice has time for. Returns whether that was all of it. */
  draw(state: number): boolean {
    const length = this.#takeCount();
    const drawn = state === 0 ? length : Math.min(length, this.#cellsLeftInSlice);
    const x = this.#column * WORD + this.#offset;
    if (state !== 0) {
      checkRunFits(length);
      this.#builder.addRun(x, this.#y, drawn, state);
      this.#cellsLeftInSlice -= drawn;
    }
    this.#moveTo(x + drawn, this.#y);
    this.#count = length - drawn;
    return drawn === length;
  }

  endRow(): void {
    this.#moveTo(0, this.#y + this.#takeCount());
  }

  finish(): Board {
    this.endRow();
    return this.#builder.build();
  }

  #takeCount(): number {
    const count = this.#count || 1;
    this.#count = 0;
    return count;
  }

  /** Adds the buffer to the cells, and starts a new one. */
  #moveTo(x: number, y: number): void {
    const words = (this.#offset >> 5) + 1;
    if (words > 1) {
      this.#builder.firstBitPlane.addWords(this.#column, this.#y, this.#buffer, words);
      this.#buffer.fill(0, 1, words);
    } else {
      this.#builder.firstBitPlane.addWord(this.#column, this.#y, this.#buffer[0]);
    }
    this.#buffer[0] = 0;
    this.#column = Math.floor(x / WORD);
    this.#offset = x & (WORD - 1);
    this.#y = y;
  }
}
