import { ByteWriter } from '../view/encoders/byte-writer';
import { withOctants } from '../view/encoders/octants';
import type { PixelBuffer } from '../view/image';
import { BLANK, type TextBuffer } from '../view/text-buffer';
import { GridPainter, type GridRow } from './grid-painter';
import type { ImagePainter, PlacedImage } from './pixels/image-painter';
import { BEGIN_UPDATE, CLEAR_SCREEN, END_UPDATE, ERASE_LINE, moveTo, RESET_STYLE } from './sequences';

/**
 * A part of the screen that has whole rows to itself: a line of styled text, a grid of characters or an image. They
 * are listed from the top, with at most one image. None may change once it has been handed over.
 */
export type ScreenBand = string | TextBuffer | PixelBuffer;

/** The text in one row of the screen. Under an image it is empty. */
type ScreenRow = string | GridRow;

function rowsOf(band: ScreenBand): ScreenRow[] {
  if (typeof band === 'string') return [band];
  if ('image' in band) return Array(band.rows).fill('');
  const { columns, characters, palette, hasDots } = band;
  return Array.from({ length: band.rows }, (_, row) => ({
    characters: characters.subarray(row * columns, (row + 1) * columns),
    palette,
    hasDots,
  }));
}

/** Gives each row of the screen its text, and the image its place. */
function layOut(
  bands: readonly ScreenBand[],
  screenRows: number,
): { rows: ScreenRow[]; image?: PlacedImage } {
  const rows: ScreenRow[] = [];
  let image: PlacedImage | undefined;
  for (const band of bands) {
    const top = rows.length;
    if (typeof band !== 'string' && 'image' in band && top < screenRows)
      image = { image: band.image, top, rows: Math.min(band.rows, screenRows - top), screenRows };
    rows.push(...rowsOf(band));
  }
  while (rows.length < screenRows) rows.push('');
  return { rows: rows.slice(0, screenRows), image };
}

function coverSameArea(a?: PlacedImage, b?: PlacedImage): boolean {
  return (
    a?.top === b?.top &&
    a?.rows === b?.rows &&
    a?.image.width === b?.image.width &&
    a?.image.height === b?.image.height
  );
}

/** Turns the bands of the screen into the bytes that change the last ones into them. */
export class Painter {
  readonly #output = new ByteWriter();
  readonly #gridPainter = new GridPainter(this.#output);
  #imagePainter?: ImagePainter;
  /** The one that drew the last update, which alone can remove its image. */
  #lastImagePainter?: ImagePainter;
  /** What is on the screen, if that is known. */
  #shown?: ReturnType<typeof layOut>;

  /** Whether the last update left some of the image for the next. */
  get isBehind(): boolean {
    return this.#imagePainter?.isBehind ?? false;
  }

  /** Forgets what is on the screen, so that the next update clears it and draws everything. */
  reset(): void {
    this.#shown = undefined;
  }

  /** Sets how images are drawn. Until then their rows stay empty. */
  paintImagesWith(imagePainter: ImagePainter | undefined): void {
    this.#imagePainter = imagePainter;
    this.reset();
  }

  /** From now on, solid dots take the place of braille. */
  useOctants(): void {
    this.#gridPainter.hasOctants = true;
    this.reset();
  }

  /** What to send before the screen is cleared, so that the terminal keeps no image. */
  removeImage(): string {
    return this.#lastImagePainter?.remove() ?? '';
  }

  /** One synchronized update, or undefined if nothing has changed. It has little over `maxImageBytes` of the image. */
  paint(bands: readonly ScreenBand[], screenRows: number, maxImageBytes = Infinity): Buffer | undefined {
    const output = this.#output;
    const wanted = layOut(bands, screenRows);
    // Erasing a line does not erase an image in every terminal.
    if (!coverSameArea(wanted.image, this.#shown?.image)) this.reset();
    output.text(BEGIN_UPDATE);
    if (!this.#shown) output.text(this.removeImage() + CLEAR_SCREEN);
    const before = this.#shown?.rows ?? [];
    this.#shown = wanted;
    this.#lastImagePainter = this.#imagePainter;

    // Lines of text go first: on a slow link it is the status bar that answers a key.
    for (const [row, line] of wanted.rows.entries())
      if (typeof line === 'string' && line !== (before[row] ?? '')) this.#paintLine(row, line);
    for (const [row, gridRow] of wanted.rows.entries())
      if (typeof gridRow !== 'string') this.#paintGridRow(row, gridRow, before[row] ?? '');
    this.#gridPainter.resetColors();
    if (wanted.image) output.text(this.#imagePainter?.paint(wanted.image, maxImageBytes) ?? '');

    const isEmpty = output.length === BEGIN_UPDATE.length;
    output.text(END_UPDATE);
    const update = output.take();
    return isEmpty ? undefined : update;
  }

  #paintLine(row: number, line: string): void {
    const text = this.#gridPainter.hasOctants ? withOctants(line) : line;
    this.#output.text(moveTo(0, row) + ERASE_LINE + text + RESET_STYLE);
  }

  #paintGridRow(row: number, wanted: GridRow, before: ScreenRow): void {
    const { length } = wanted.characters;
    if (typeof before !== 'string' && before.characters.length === length) {
      // No character is 0, so with another palette all of them are painted again.
      const isAlike = before.palette === wanted.palette && before.hasDots === wanted.hasDots;
      const old = isAlike ? before.characters : new Uint32Array(length);
      this.#gridPainter.paintRow(row, wanted, old);
    } else {
      this.#gridPainter.resetColors();
      if (before !== '') this.#paintLine(row, '');
      this.#gridPainter.paintRow(row, wanted, new Uint32Array(length).fill(BLANK));
    }
  }
}
