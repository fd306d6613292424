// Large cells in text. Each is a tile with a gap on its right and half a row below, which keeps it square. At 4:1:
//
//     |   | 3 | ★ |gap|      a birth, by three neighbours
//     | ▀ | ▀ | ▀ |gap|

import type { Heading } from '../../rules/rule';
import { COLOR, type Palette, textColorOn } from '../palette';
import { type CellNote, isCell, type Scene } from '../scene';
import { BLANK, backgroundOf, character, code, glyphOf, put, type TextBuffer } from '../text-buffer';
import type { ZoomLevel } from '../zoom';
import { arrowOn, isInArrow } from './arrows';

const [UPPER, LOWER, GRID_DOT] = [...'▀▄·'].map(code);

/** Down, across, and where they meet. */
const RULES = { unicode: '│─┼', letters: '|-+' };

/** They stand beside a count, so none may look like a sign. */
export const FATE_MARKS = { birth: '★', death: '✗' } as const;
export const FATE_LETTERS = { birth: 'b', death: 'd' } as const;
const TOO_WIDE = '#';
const FATE_WORDS = { birth: 'born', death: 'dies' };

/** The characters of the cell at `x` and `y` in the view, less the gap on its right. Its last row is half gap. */
class Tile {
  x = 0;
  y = 0;

  constructor(
    readonly buffer: TextBuffer,
    readonly width: number,
    readonly height: number,
    readonly isLetters: boolean,
  ) {}

  put(column: number, row: number, packed: number): void {
    put(this.buffer, this.x * (this.width + 1) + column, this.y * this.height + row, packed);
  }
}

export function drawTiles(
  buffer: TextBuffer,
  { image, palette, notes, cursor, headingAt, isEdited }: Scene,
  level: ZoomLevel,
  fills: Uint32Array,
  isLetters: boolean,
): void {
  const [width, height] = [1 / level.dotsPerColumn - 1, 1 / level.dotsPerRow];
  const [middleColumn, middleRow] = [width >> 1, (height - 1) >> 1];
  const hasTints = palette.hasTints && !isLetters;
  // Lines stand in for tints where single cells matter. Among counts, those of ASCII would look like signs.
  const isRuled = !hasTints && (notes ? !isLetters : isEdited);
  const [down, across, crossing] = [...RULES[isLetters ? 'letters' : 'unicode']].map((glyph) =>
    character(code(glyph), COLOR.edge),
  );
  const tile = new Tile(buffer, width, height, isLetters);

  for (let dot = 0; dot < image.pixels.length; dot++) {
    const given = image.pixels[dot];
    if (given === COLOR.outside) continue;
    tile.x = dot % image.width;
    tile.y = Math.floor(dot / image.width);
    // A trail among tiles would look like a third state.
    const isDead = !isCell(given) && given !== COLOR.selection;
    const color = !isDead ? given : hasTints ? COLOR.tile : COLOR.none;
    const fill = color === COLOR.none ? BLANK : fills[color];
    const hasFoot = fill !== BLANK && !isLetters && glyphOf(fill) !== GRID_DOT;
    const foot = hasFoot ? character(UPPER, color) : isRuled ? across : BLANK;
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) tile.put(column, row, row < height - 1 ? fill : foot);
      if (isRuled) tile.put(width, row, row < height - 1 ? down : crossing);
    }

    const note = notes?.get(dot);
    const heading = headingAt?.(dot);
    const surface = backgroundOf(fill);
    if (heading) {
      if (middleRow > 0 && !note) shapeAsArrow(tile, heading, fill, color);
      const column = note ? Math.max(middleColumn - 2, 0) : middleColumn;
      tile.put(column, middleRow, arrowOn(fill, heading, palette, isLetters));
    }
    if (note) drawNote(tile, note, color, surface);
    else if (fill === BLANK && !isRuled)
      tile.put(middleColumn, middleRow, character(isLetters ? code('.') : GRID_DOT, COLOR.edge));
    if (cursor?.x === tile.x && cursor.y === tile.y) {
      const textColor = isCell(surface) ? textColorOn(surface, palette) : COLOR.cursor;
      for (let row = 0; row < height - 1; row++) {
        tile.put(0, row, character(code('['), textColor, surface));
        tile.put(width - 1, row, character(code(']'), textColor, surface));
      }
    }
  }
}

/** A tile is as many half rows high as it is columns wide. */
function shapeAsArrow(tile: Tile, heading: Heading, fill: number, color: number): void {
  for (let row = 0; row < tile.height; row++) {
    for (let column = 0; column < tile.width; column++) {
      const [upper, lower] = [0, 1].map((half) => isInArrow(heading, column, 2 * row + half, tile.width));
      const half = (upper || lower) && !tile.isLetters ? character(upper ? UPPER : LOWER, color) : BLANK;
      tile.put(column, row, upper && lower ? fill : half);
    }
  }
}

/** The count in the middle and the mark after it, with the fate in a word below if there is room. */
function drawNote(tile: Tile, note: CellNote, color: number, surface: number): void {
  const { width, height, buffer, isLetters } = tile;
  const { count, fate } = note;
  const textColor = noteColor(note, color, surface, buffer.palette);
  const write = (text: string, row: number, length = text.length) => {
    const start = Math.max(Math.min((width - length) >> 1, width - text.length), 0);
    for (const [at, glyph] of [...text].entries())
      tile.put(start + at, row, character(code(glyph), textColor, surface));
  };
  const row = (height - 1) >> 1;
  const mark = fate ? (isLetters ? FATE_LETTERS : FATE_MARKS)[fate] : '';
  // Part of a number would read as another number.
  const number = `${count}${mark}`.length <= width ? String(count) : TOO_WIDE;
  write(number + mark, row, number.length);
  if (fate && row > 0) write(FATE_WORDS[fate], row + 1, FATE_WORDS[fate].length - 1);
}

function noteColor({ fate }: CellNote, color: number, surface: number, palette: Palette): number {
  if (isCell(surface)) return textColorOn(surface, palette);
  if (fate) return COLOR[fate];
  return isCell(color) ? color : COLOR.none;
}
