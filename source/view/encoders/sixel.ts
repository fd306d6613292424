// Images as sixel. A sixel is a column of six pixels in one colour, written as a character whose lowest bit is the top.
import type { Rgb } from '../color';
import { type Image, lineOf, repeatsLineAbove } from '../image';
import { ByteWriter } from './byte-writer';

export const SIXEL_HEIGHT = 6;

const BACKGROUND = 0;
const EMPTY_SIXEL = '?'.charCodeAt(0);
/** From this length on, a run is shorter as a count. */
const MIN_COUNTED_RUN = 4;
/** More than selecting a colour and returning to the left edge can take. */
const COLOR_OVERHEAD_BYTES = 16;

/** The colours that an image is sent in, and for each of its own, the place among them of the one that stands for it. */
interface Registers {
  readonly colors: Rgb[];
  readonly ofColor: Uint8Array;
}

const distance = (a: Rgb, b: Rgb) => (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;

function colorsUsedBy(image: Image): number[] {
  const isUsed = new Uint8Array(image.colors.length);
  for (let y = 0; y < image.height; y++) {
    if (repeatsLineAbove(image, y)) continue;
    const line = lineOf(image, y);
    for (let x = 0; x < line.length; x++) isUsed[line[x]] = 1;
  }
  return [...isUsed.keys()].filter((color) => isUsed[color]);
}

/** The background gets the first register. Each next goes to the colour that those so far match worst. */
function assignRegisters(image: Image, count: number): Registers {
  const { colors } = image;
  const used = colorsUsedBy(image);
  const registers = { colors: [colors[BACKGROUND]], ofColor: new Uint8Array(colors.length) };
  const errors = used.map((color) => distance(colors[color], colors[BACKGROUND]));
  while (registers.colors.length < count && errors.some((error) => error > 0)) {
    const worst = colors[used[errors.indexOf(Math.max(...errors))]];
    for (const [index, color] of used.entries()) {
      const error = distance(colors[color], worst);
      if (error >= errors[index]) continue;
      errors[index] = error;
      registers.ofColor[color] = registers.colors.length;
    }
    registers.colors.push(worst);
  }
  return registers;
}

/** Writes an image six lines at a time, going over them once for each colour that they have. */
class SixelRows {
  readonly #output: ByteWriter;
  readonly #image: Image;
  readonly #registerOf: Uint8Array;
  /** For each register, a row of sixels, and the column after the last that is not empty. */
  readonly #sixels: Uint8Array;
  readonly #ends: Uint32Array;

  constructor(output: ByteWriter, image: Image, { colors, ofColor }: Registers) {
    this.#output = output;
    this.#image = image;
    this.#registerOf = ofColor;
    this.#sixels = new Uint8Array(colors.length * image.width);
    this.#ends = new Uint32Array(colors.length);
  }

  write(top: number): void {
    const { width, height } = this.#image;
    const lines = Math.min(SIXEL_HEIGHT, height - top);
    for (let line = 0, bits = 0; line < lines; line++) {
      bits |= 1 << line;
      if (line + 1 < lines && repeatsLineAbove(this.#image, top + line + 1)) continue;
      this.#addLine(lineOf(this.#image, top + line), bits);
      bits = 0;
    }
    this.#output.reserve(this.#ends.length * (width + COLOR_OVERHEAD_BYTES));
    // The background is laid under everything, which is one run, and wipes what the terminal showed before.
    this.#output.ascii(`#${BACKGROUND}`);
    this.#writeRun((1 << lines) - 1, width);
    for (let register = 1; register < this.#ends.length; register++)
      if (this.#ends[register] > 0) this.#writeColor(register);
  }

  /** Sets these bits in the sixels of each pixel's register. */
  #addLine(pixels: Uint8Array, bits: number): void {
    const width = pixels.length;
    const [sixels, ends, registerOf] = [this.#sixels, this.#ends, this.#registerOf];
    for (let x = 0; x < width; x++) {
      if (pixels[x] === BACKGROUND) continue;
      const register = registerOf[pixels[x]];
      sixels[register * width + x] |= bits;
      if (x >= ends[register]) ends[register] = x + 1;
    }
  }

  /** Returns to the left edge, writes a register's sixels, and empties them for the next row. */
  #writeColor(register: number): void {
    const sixels = this.#sixels;
    const first = register * this.#image.width;
    const end = first + this.#ends[register];
    this.#output.ascii('$#');
    this.#output.decimal(register);
    for (let at = first; at < end; ) {
      const start = at;
      const sixel = sixels[at];
      while (at < end && sixels[at] === sixel) at++;
      this.#writeRun(sixel, at - start);
    }
    sixels.fill(0, first, end);
    this.#ends[register] = 0;
  }

  #writeRun(sixel: number, length: number): void {
    const output = this.#output;
    if (length >= MIN_COUNTED_RUN) {
      output.ascii('!');
      output.decimal(length);
      output.byte(EMPTY_SIXEL + sixel);
    } else {
      for (let count = 0; count < length; count++) output.byte(EMPTY_SIXEL + sixel);
    }
  }
}

/** An image to be drawn at the cursor, over whatever is there, in at most `maxColors` colours. */
export function encodeSixel(image: Image, maxColors: number): string {
  const output = new ByteWriter();
  const registers = assignRegisters(image, maxColors);
  // Square pixels, and nothing cleared first, which would flicker.
  output.text(`\x1bP0;1;0q"1;1;${image.width};${image.height}`);
  for (const [register, color] of registers.colors.entries())
    output.text(`#${register};2;${color.map((channel) => Math.round((100 * channel) / 255)).join(';')}`);
  const rows = new SixelRows(output, image, registers);
  for (let top = 0; top < image.height; top += SIXEL_HEIGHT) {
    if (top > 0) output.text('-');
    rows.write(top);
  }
  output.text('\x1b\\');
  return output.take().toString('latin1');
}
