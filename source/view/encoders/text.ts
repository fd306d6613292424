// A scene as characters: the cells, and over them the world's border, the cursor and the marks at the view's edges.

import type { Viewport } from '../camera';
import { COLOR } from '../palette';
import { isCell, type Scene, type Side } from '../scene';
import { BLANK, backgroundOf, blankBuffer, character, code, put, type TextBuffer } from '../text-buffer';
import type { ZoomLevel } from '../zoom';
import { arrowOn } from './arrows';
import { fillsOf, type RowDrawer, rowDrawerFor } from './glyphs';
import { drawTiles } from './tiles';

/** Across, down, and the corners clockwise from the top left. Joined edges are dashed: cells pass through them. */
const BORDERS = { dead: '─│╭╮╯╰', joined: '╌╎╭╮╯╰', ascii: '-|++++' };

/** The cursor shows by its shape as well as its colour, and so on any terminal. */
const CURSORS = {
  wide: { dead: '[]', alive: '▓▓' },
  wideLetters: { dead: '[]', alive: '##' },
  narrow: { dead: '+', alive: '#' },
};

const ARROWS = {
  unicode: { left: '←', top: '↑', right: '→', bottom: '↓' },
  ascii: { left: '<', top: '^', right: '>', bottom: 'v' },
};

/** `isAscii` is for a terminal that shows nothing else. */
export function textBufferOf(
  scene: Scene,
  level: ZoomLevel,
  viewport: Viewport,
  isAscii: boolean,
): TextBuffer {
  const { graphics } = viewport;
  const { palette } = scene;
  const buffer = { ...blankBuffer(viewport, palette), hasDots: level.glyphs === 'braille' };
  const isLetters = graphics.kind === 'letters';

  if (level.glyphs === 'tiles') {
    drawTiles(buffer, scene, level, fillsOf(palette, isLetters), isLetters);
  } else {
    drawGlyphs(buffer, scene, level, rowDrawerFor(level, palette, graphics.kind));
    if (level.dotsPerRow === 1) drawHeadings(buffer, scene, level, isLetters);
    drawCursor(buffer, scene, level, isLetters);
  }
  drawBorder(buffer, scene, level, isAscii);
  for (const side of scene.overflow) drawArrow(buffer, side, ARROWS[isAscii ? 'ascii' : 'unicode'][side]);
  return buffer;
}

function drawGlyphs(
  { characters, columns, rows }: TextBuffer,
  { image }: Scene,
  { dotsPerRow }: ZoomLevel,
  drawRow: RowDrawer,
): void {
  const { pixels, width } = image;
  for (let row = 0; row < rows; row++) {
    drawRow(
      characters.subarray(row * columns, (row + 1) * columns),
      pixels.subarray(row * dotsPerRow * width),
      width,
    );
  }
}

/** For the zooms at which a cell has one or two characters to itself. */
function drawHeadings(
  { characters, columns, rows }: TextBuffer,
  { image, palette, headingAt }: Scene,
  { dotsPerColumn }: ZoomLevel,
  isLetters: boolean,
): void {
  if (!headingAt) return;
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const heading = headingAt(row * image.width + Math.floor(column * dotsPerColumn));
      if (!heading) continue;
      const at = row * columns + column;
      const arrow = arrowOn(characters[at], heading, palette, isLetters);
      const isFirst = Number.isInteger(column * dotsPerColumn);
      characters[at] = isFirst ? arrow : character(BLANK, COLOR.none, backgroundOf(arrow));
    }
  }
}

/** Frames the world in the characters just outside it. */
function drawBorder(
  buffer: TextBuffer,
  { border }: Scene,
  { dotsPerColumn, dotsPerRow }: ZoomLevel,
  isAscii: boolean,
): void {
  if (!border) return;
  const [left, top] = [Math.floor(border.left / dotsPerColumn) - 1, Math.floor(border.top / dotsPerRow) - 1];
  const [right, bottom] = [Math.ceil(border.right / dotsPerColumn), Math.ceil(border.bottom / dotsPerRow)];
  // A soup's world fills the window, with its border just out of view.
  if (left < 0 && top < 0 && right >= buffer.columns && bottom >= buffer.rows) return;
  const glyphs = BORDERS[isAscii ? 'ascii' : border.isJoined ? 'joined' : 'dead'];
  const [across, down, ...corners] = [...glyphs].map((glyph) => character(code(glyph), COLOR.edge));
  for (const row of [top, bottom]) {
    for (let column = Math.max(left, 0); column < Math.min(right, buffer.columns); column++)
      put(buffer, column, row, across);
  }
  for (const column of [left, right]) {
    for (let row = Math.max(top, 0); row < Math.min(bottom, buffer.rows); row++)
      put(buffer, column, row, down);
  }
  put(buffer, left, top, corners[0]);
  put(buffer, right, top, corners[1]);
  put(buffer, right, bottom, corners[2]);
  put(buffer, left, bottom, corners[3]);
}

function drawCursor(
  buffer: TextBuffer,
  { cursor, image }: Scene,
  level: ZoomLevel,
  isLetters: boolean,
): void {
  if (!cursor) return;
  const color = image.pixels[cursor.y * image.width + cursor.x];
  const shapes = CURSORS[level.glyphs !== 'blocks' ? 'narrow' : isLetters ? 'wideLetters' : 'wide'];
  const [column, row] = [Math.floor(cursor.x / level.dotsPerColumn), Math.floor(cursor.y / level.dotsPerRow)];
  const under = backgroundOf(buffer.characters[row * buffer.columns + column]);
  for (const [at, glyph] of [...shapes[isCell(color) ? 'alive' : 'dead']].entries()) {
    put(
      buffer,
      column + at,
      row,
      character(code(glyph), COLOR.cursor, under === COLOR.selection ? under : COLOR.none),
    );
  }
}

function drawArrow(buffer: TextBuffer, side: Side, glyph: string): void {
  const { columns, rows } = buffer;
  const column = side === 'left' ? 0 : side === 'right' ? columns - 1 : columns >> 1;
  const row = side === 'top' ? 0 : side === 'bottom' ? rows - 1 : rows >> 1;
  put(buffer, column, row, character(code(glyph), COLOR.cursor));
}
