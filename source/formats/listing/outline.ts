// The shape of a listing's rows: how wide and high they are, and whether they are even enough to be trusted.
import { LifeError } from '../../base/errors';
import type { Cursor } from '../text/cursor';

/** A grid's row has fields, blank ones included, and is written up to its last mark. */
export class GridOutline {
  height = 0;
  #maxFields = 0;
  #maxWritten = 0;
  #firstWritten?: number;
  #hasBlanks = false;
  #ragged?: { position: number; written: number };
  #isUneven = false;

  /** A separator at the end of every row adds no column, unless blanks are how this grid writes dead cells. */
  get width(): number {
    return this.#hasBlanks ? this.#maxFields : this.#maxWritten;
  }

  add(row: string, position: number): void {
    const written = row.trimEnd().length;
    const firstBlank = row.search(/\s/);
    this.#firstWritten ??= written;
    this.#hasBlanks ||= firstBlank >= 0 && (firstBlank < row.length - 1 || written !== this.#firstWritten);
    if (written !== this.#firstWritten) this.#ragged ??= { position, written };
    this.#isUneven ||= this.height > 0 && row.length !== this.#maxFields;
    this.#maxFields = Math.max(this.#maxFields, row.length);
    this.#maxWritten = Math.max(this.#maxWritten, written);
    this.height++;
  }

  /** Rows may stop early where dead cells are blank. Where they are spelled out, a cell has been lost. */
  check(cursor: Cursor, mayStopEarly: boolean): void {
    if (this.#ragged && this.#isUneven && !mayStopEarly) {
      cursor.position = this.#ragged.position;
      throw new LifeError(
        `This row has ${this.#ragged.written} cells, but the first has ${this.#firstWritten}.`,
      );
    }
    if (this.#maxWritten === 0) throw new LifeError('The grid has separators, but no cells.');
  }
}

/** Where a picture's blanks are. If it has a dead mark too, they must all be indentation or spacing. */
export class PictureBlanks {
  #first?: { indent: number; width: number };
  #firstGap?: number;
  #firstShift?: number;
  /** What stands between any two marks, for as long as that is always the same blanks. */
  #spacing?: string;
  #isSpaced = true;
  #isRectangle = true;

  add(line: string, position: number): void {
    const row = line.trim();
    if (!row) return;
    const indent = line.length - line.trimStart().length;
    this.#first ??= { indent, width: row.length };
    this.#spacing ??= /\s+/.exec(row)?.[0];
    this.#isSpaced &&= !/\S\S/u.test(row) && (row.match(/\s+/g) ?? []).every((gap) => gap === this.#spacing);
    this.#isRectangle &&= row.length === this.#first.width;
    if (/\s/.test(row)) this.#firstGap ??= position;
    if (indent !== this.#first.indent) this.#firstShift ??= position;
  }

  checkAreNoCells(cursor: Cursor): void {
    const unclear =
      (this.#isSpaced ? undefined : this.#firstGap) ?? (this.#isRectangle ? undefined : this.#firstShift);
    if (unclear === undefined) return;
    cursor.position = unclear;
    throw new LifeError('The blanks in this row may or may not be cells. Write each dead cell as a dot.');
  }
}
