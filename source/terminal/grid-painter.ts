import type { ByteWriter } from '../view/encoders/byte-writer';
import { octantOf } from '../view/encoders/octants';
import { BLANK, backgroundOf, foregroundOf, glyphOf, type TextBuffer } from '../view/text-buffer';
import { CSI, RESET_STYLE, style } from './sequences';

/** One row of a text buffer. */
export interface GridRow {
  readonly characters: Uint32Array;
  readonly palette: TextBuffer['palette'];
  readonly hasDots?: boolean;
}

const DEFAULT_COLOR = 0;
/** Most fonts have larger dots in bold braille. */
const BOLD = style('1');
/** More than a cursor move, two true colours and a glyph can take. */
const MAX_BYTES_PER_CHARACTER = 64;
/** Up to this many blanks are shorter written again than skipped with a cursor move. */
const MAX_REWRITTEN_BLANKS = 3;

const isBlock = (glyph: number) => glyph >= 0x2580 && glyph <= 0x259f;

/** Writes the characters that differ between rows of a grid. It tracks the colours that are set, to send only changes. */
export class GridPainter {
  /** Whether the terminal draws octants, which then take the place of braille dots. */
  hasOctants = false;
  readonly #output: ByteWriter;
  /** The palette's lists that are in use. */
  #foregrounds: readonly string[] = [];
  #backgrounds: readonly string[] = [];
  #isBold = false;
  #foreground = DEFAULT_COLOR;
  #background = DEFAULT_COLOR;

  constructor(output: ByteWriter) {
    this.#output = output;
  }

  /** Changes a row of the screen that shows `before`. */
  paintRow(row: number, { characters, palette, hasDots = false }: GridRow, before: Uint32Array): void {
    const output = this.#output;
    const isBraille = hasDots && !this.hasOctants;
    const isOctants = hasDots && this.hasOctants;
    const foregrounds = isBraille ? palette.dotForeground : palette.foreground;
    if (foregrounds !== this.#foregrounds) this.resetColors();
    this.#foregrounds = foregrounds;
    this.#backgrounds = palette.background;
    output.reserve(characters.length * MAX_BYTES_PER_CHARACTER);
    let cursor = -1;
    // Some fonts draw a block a little too wide. So that no sliver of it stays, the blanks beside it are written again:
    // the one after it whenever it changes, and the one before it when its place is cleared.
    let afterChangedBlock = -1;

    for (let column = 0; column < characters.length; column++) {
      const packed = characters[column];
      if (packed === before[column] && (column !== afterChangedBlock || packed !== BLANK)) continue;
      const glyph = glyphOf(packed);
      if (isBlock(glyphOf(before[column]))) afterChangedBlock = column + 1;
      const start =
        packed === BLANK && column > Math.max(cursor, 0) && characters[column - 1] === BLANK
          ? column - 1
          : column;

      if (cursor < 0 && isBraille && !this.#isBold) this.#setBold();
      if (cursor < 0) this.#moveTo(start, row);
      else if (cursor < start) this.#skip(characters, cursor, start);
      // A blank shows no foreground, so any will do.
      const foreground = glyph === BLANK ? this.#foreground : foregroundOf(packed);
      if (palette.hasColor) this.#setColors(foreground, backgroundOf(packed));
      if (start < column) output.byte(BLANK);
      output.codePoint(isOctants ? octantOf(glyph) : glyph);
      cursor = column + 1;
    }
  }

  resetColors(): void {
    if (this.#isBold || this.#foreground !== DEFAULT_COLOR || this.#background !== DEFAULT_COLOR)
      this.#output.text(RESET_STYLE);
    this.#foreground = DEFAULT_COLOR;
    this.#background = DEFAULT_COLOR;
    this.#isBold = false;
  }

  #setBold(): void {
    this.#output.ascii(BOLD);
    this.#isBold = true;
  }

  #moveTo(column: number, row: number): void {
    const output = this.#output;
    output.ascii(CSI);
    output.decimal(row + 1);
    output.ascii(';');
    output.decimal(column + 1);
    output.ascii('H');
  }

  /** Moves the cursor to the right, over characters that have not changed. */
  #skip(characters: Uint32Array, from: number, to: number): void {
    const output = this.#output;
    let column = from;
    if (to - from <= MAX_REWRITTEN_BLANKS && this.#background === DEFAULT_COLOR)
      while (column < to && characters[column] === BLANK) column++;
    if (column === to) {
      for (column = from; column < to; column++) output.byte(BLANK);
    } else {
      output.ascii(CSI);
      if (to - from > 1) output.decimal(to - from);
      output.ascii('C');
    }
  }

  #setColors(foreground: number, background: number): void {
    const isNewForeground = foreground !== this.#foreground;
    const isNewBackground = background !== this.#background;
    if (!isNewForeground && !isNewBackground) return;
    const output = this.#output;
    output.ascii(CSI);
    if (isNewForeground) output.ascii(this.#foregrounds[foreground]);
    if (isNewForeground && isNewBackground) output.ascii(';');
    if (isNewBackground) output.ascii(this.#backgrounds[background]);
    output.ascii('m');
    this.#foreground = foreground;
    this.#background = background;
  }
}
