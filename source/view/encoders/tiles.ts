// Large cells in text. Each is a tile with a gap on its right and half a row below, which keeps it square. At 4:1:
//
//     | + | 3 |   |gap|      a birth, by three neighbours
//     | ▀ | ▀ | ▀ |gap|

import { isLight } from '../color';
import { COLOR, type Palette } from '../palette';
import { type CellNote, isCell, type Scene } from '../scene';
import { BLANK, backgroundOf, character, code, glyphOf, put, type TextBuffer } from '../text-buffer';
import type { ZoomLevel } from '../zoom';

const [UPPER, GRID_DOT] = [...'▀·'].map(code);

export const FATE_MARKS = { birth: '+', death: '-' } as const;

export function drawTiles(
  buffer: TextBuffer,
  scene: Scene,
  level: ZoomLevel,
  fills: Uint32Array,
  isLetters: boolean,
): void {
  const { image, palette, notes, cursor } = scene;
  const [width, height] = [1 / level.dotsPerColumn - 1, 1 / level.dotsPerRow];
  for (const [dot, given] of image.pixels.entries()) {
    if (given === COLOR.outside) continue;
    const [x, y] = [dot % image.width, Math.floor(dot / image.width)];
    const putInTile = (column: number, row: number, packed: number) =>
      put(buffer, x * (width + 1) + column, y * height + row, packed);

    // A trail among tiles would look like a third state.
    const isDead = !isCell(given) && given !== COLOR.selection;
    const color = !isDead ? given : palette.hasTints && !isLetters ? COLOR.tile : COLOR.none;
    const fill = color === COLOR.none ? BLANK : fills[color];
    const foot = fill === BLANK || isLetters || glyphOf(fill) === GRID_DOT ? BLANK : character(UPPER, color);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) putInTile(column, row, row < height - 1 ? fill : foot);
    }

    const middle = (height - 1) >> 1;
    const note = notes?.get(dot);
    const surface = backgroundOf(fill);
    if (note) {
      const text = (note.fate ? FATE_MARKS[note.fate] : '') + note.count;
      const start = Math.max((width >> 1) + 1 - text.length + ((String(note.count).length - 1) >> 1), 0);
      const textColor = noteColor(note, color, surface, palette);
      for (const [at, glyph] of [...text].entries())
        putInTile(start + at, middle, character(code(glyph), textColor, surface));
    } else if (fill === BLANK) {
      putInTile(width >> 1, middle, character(isLetters ? code('.') : GRID_DOT, COLOR.edge));
    }
    if (cursor?.x === x && cursor.y === y) {
      const textColor = isCell(surface) ? textColorOn(surface, palette) : COLOR.cursor;
      for (let row = 0; row < height - 1; row++) {
        putInTile(0, row, character(code('['), textColor, surface));
        putInTile(width - 1, row, character(code(']'), textColor, surface));
      }
    }
  }
}

/** Black or white, whichever shows on a colour. */
export function textColorOn(surface: number, { colors }: Palette): number {
  return isLight(colors[surface]) ? COLOR.black : COLOR.white;
}

function noteColor({ fate }: CellNote, color: number, surface: number, palette: Palette): number {
  if (isCell(surface)) return textColorOn(surface, palette);
  if (fate) return COLOR[fate];
  return isCell(color) ? color : COLOR.none;
}
