import { COLOR, type Palette } from './palette';

/**
 * Rows of characters. Each is one 32-bit number, so comparing two buffers is comparing numbers:
 *
 *     | background colour (8 bits) | foreground colour (8 bits) | glyph (16 bits) |
 */
export interface TextBuffer {
  readonly columns: number;
  readonly rows: number;
  readonly characters: Uint32Array;
  readonly palette: Palette;
  /** True if cells are the dots of braille, which a painter may make bold or solid. */
  readonly hasDots?: boolean;
}

export function character(
  glyph: number,
  foreground: number = COLOR.none,
  background: number = COLOR.none,
): number {
  return glyph | (foreground << 16) | (background << 24);
}

export const glyphOf = (packed: number) => packed & 0xffff;
export const foregroundOf = (packed: number) => (packed >>> 16) & 0xff;
export const backgroundOf = (packed: number) => packed >>> 24;

export const code = (glyph: string) => glyph.charCodeAt(0);

export const BLANK = character(code(' '));

export function blankBuffer(
  { columns, rows }: Pick<TextBuffer, 'columns' | 'rows'>,
  palette: Palette,
): TextBuffer {
  return { columns, rows, characters: new Uint32Array(columns * rows).fill(BLANK), palette };
}

/** What lies outside the buffer is left out. */
export function put(
  { characters, columns, rows }: TextBuffer,
  column: number,
  row: number,
  packed: number,
): void {
  if (column >= 0 && column < columns && row >= 0 && row < rows) characters[row * columns + column] = packed;
}

/** One row as text with colour codes. */
export function rowText({ columns, characters, palette, hasDots }: TextBuffer, row: number): string {
  const foregrounds = hasDots ? palette.dotForeground : palette.foreground;
  let text = '';
  let last = BLANK;
  const changeColors = (next: number) => {
    const [foreground, background] = [foregroundOf(next), backgroundOf(next)];
    if (foreground !== foregroundOf(last)) text += `\x1b[${foregrounds[foreground]}m`;
    if (background !== backgroundOf(last)) text += `\x1b[${palette.background[background]}m`;
    last = next;
  };
  for (const packed of characters.subarray(row * columns, (row + 1) * columns)) {
    if (palette.hasColor) changeColors(packed);
    text += String.fromCharCode(glyphOf(packed));
  }
  changeColors(BLANK);
  return text;
}
