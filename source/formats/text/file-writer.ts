import { fileLimit, TooLargeError } from '../size-limits';

const ZERO = '0'.charCodeAt(0);

/** The bytes of a file that is being written. It refuses to grow past a limit. */
export class FileWriter {
  readonly format: string;
  readonly maxBytes: number;
  #bytes = new Uint8Array(0);
  #length = 0;

  constructor(format: string, maxBytes: number) {
    this.format = format;
    this.maxBytes = maxBytes;
  }

  get length(): number {
    return this.#length;
  }

  /** Refuses now if so many more bytes will not fit. */
  checkRoom(count: number | bigint): void {
    if (count <= this.maxBytes - this.#length) return;
    throw new TooLargeError(`As ${this.format} the pattern would pass ${fileLimit(this.maxBytes)}.`);
  }

  /** Adds ASCII text. This is the quick way, for the many small pieces of a body. */
  add(ascii: string): void {
    this.reserve(ascii.length);
    for (let index = 0; index < ascii.length; index++) this.#bytes[this.#length++] = ascii.charCodeAt(index);
  }

  /** Adds a whole number from 0 to 2^53, without making a string of it. */
  addNumber(number: number): void {
    const digits = digitsIn(number);
    this.reserve(digits);
    let rest = number;
    for (let at = this.#length + digits - 1; at > this.#length; at--) {
      const digit = rest % 10;
      this.#bytes[at] = ZERO + digit;
      rest = (rest - digit) / 10;
    }
    this.#bytes[this.#length] = ZERO + rest;
    this.#length += digits;
  }

  addBytes(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** Adds lines of any text. */
  addLines(lines: readonly string[]): void {
    this.addBytes(new TextEncoder().encode(lines.map((line) => `${line}\n`).join('')));
  }

  /** Makes room for so many more bytes. */
  reserve(count: number): void {
    if (this.#length + count <= this.#bytes.length) return;
    this.checkRoom(count);
    const larger = new Uint8Array(
      Math.min(Math.max(this.#length + count, 4 * this.#length, 1024), this.maxBytes),
    );
    larger.set(this.finish());
    this.#bytes = larger;
  }

  finish(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }
}

export function digitsIn(number: number): number {
  let digits = 1;
  for (let power = 10; power <= number; power *= 10) digits++;
  return digits;
}
