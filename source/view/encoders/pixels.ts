// A scene at the size of a screen or a picture file: each dot becomes a square of pixels.
import type { Extent, Size } from '../../base/geometry';
import type { Image } from '../image';
import { COLOR, textColorOn } from '../palette';
import { type CellNote, isCell, type Scene, type Side } from '../scene';
import { isInArrow } from './arrows';

/** Dots of this side have a gap between them, and from twice that, dead ones show as a faint grid. */
const MIN_GAPPED_SIDE = 12;

/** Glyphs of 3x5 pixels. Each octal digit is a row, from the top, with its highest bit on the left. */
const FONT: Readonly<Record<string, number>> = {
  0: 0o75557,
  1: 0o26227,
  2: 0o71747,
  3: 0o71717,
  4: 0o55711,
  5: 0o74717,
  6: 0o74757,
  7: 0o71111,
  8: 0o75757,
  9: 0o75717,
  '-': 0o00700,
};
const [GLYPH_WIDTH, GLYPH_HEIGHT] = [3, 5];

/** The star and the cross that follow a count, as rows of the same height. */
const FATE_MARKS = {
  birth: [0b00100, 0b11111, 0b01110, 0b01110, 0b10001],
  death: [0b10001, 0b01010, 0b00100, 0b01010, 0b10001],
};
const MARK_WIDTH = 5;

/** In a smaller cell, no arrow can be made out. */
const MIN_HEADED_SIDE = 7;

const ARROW_LENGTH = 7;

/** The image of `size` whose top-left corner is the scene's. `hasGrid` says whether large cells are set apart. */
export function imageOf(scene: Scene, side: number, size: Size, hasGrid = true): Image {
  const image = {
    width: size.width,
    height: size.height,
    pixels: new Uint8Array(size.width * size.height),
    colors: scene.image.colors,
  };
  const gap = gapAfter(side, hasGrid);
  drawCells(image, scene, side, gap);

  const { border, cursor, notes } = scene;
  for (const [dot, note] of notes ?? []) drawNote(image, scene, dot, note, side, side - gap);
  if (border) outline(image, grown(pixelsOf(border, side, gap), 1), 1, COLOR.edge);
  if (cursor) {
    const dot = { left: cursor.x, top: cursor.y, right: cursor.x + 1, bottom: cursor.y + 1 };
    outline(image, pixelsOf(dot, side, gap), Math.max(side >> 4, 2), COLOR.cursor);
  }
  for (const edge of scene.overflow) drawArrow(image, edge);
  return image;
}

/** How many of a dot's pixels are left as background, at its right and at its bottom. */
export function gapAfter(side: number, hasGrid: boolean): number {
  return hasGrid && side >= MIN_GAPPED_SIDE ? Math.max(Math.round(side / 16), 1) : 0;
}

/** For each colour of a scene, the one in which a dot of this side is drawn. */
export function shownColors({ image }: Scene, side: number, gap: number): Uint8Array {
  const hasTiles = gap > 0 && side >= 2 * MIN_GAPPED_SIDE;
  return Uint8Array.from(image.colors, (_, color) => {
    if (color === COLOR.outside) return COLOR.none;
    return hasTiles && !isCell(color) && color !== COLOR.selection ? COLOR.tile : color;
  });
}

/** Draws the first row of pixels of each row of dots, and copies it down. */
function drawCells({ pixels, width, height }: Image, scene: Scene, side: number, gap: number): void {
  const dots = scene.image;
  const shown = shownColors(scene, side, gap);
  for (let y = 0; y < dots.height && y * side < height; y++) {
    const start = y * side * width;
    for (let x = 0; x < dots.width; x++) {
      const color = shown[dots.pixels[y * dots.width + x]];
      if (color === COLOR.none) continue;
      const end = start + Math.min((x + 1) * side - gap, width);
      for (let at = start + x * side; at < end; at++) pixels[at] = color;
    }
    const rows = Math.min(side - gap, height - y * side);
    for (let row = 1; row < rows; row++) pixels.copyWithin(start + row * width, start, start + width);
  }
}

function pixelsOf({ left, top, right, bottom }: Extent, side: number, gap: number): Extent {
  return { left: left * side, top: top * side, right: right * side - gap, bottom: bottom * side - gap };
}

function grown({ left, top, right, bottom }: Extent, by: number): Extent {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function fill({ pixels, width, height }: Image, { left, top, right, bottom }: Extent, color: number): void {
  const [from, to] = [Math.max(left, 0), Math.min(right, width)];
  for (let y = Math.max(top, 0); y < Math.min(bottom, height) && from < to; y++) {
    pixels.fill(color, y * width + from, y * width + to);
  }
}

/** Draws a line round a box, just outside it. */
function outline(image: Image, inner: Extent, thickness: number, color: number): void {
  const outer = grown(inner, thickness);
  fill(image, { ...outer, bottom: inner.top }, color);
  fill(image, { ...outer, top: inner.bottom }, color);
  fill(image, { ...outer, right: inner.left }, color);
  fill(image, { ...outer, left: inner.right }, color);
}

function drawNote(
  image: Image,
  scene: Scene,
  dot: number,
  { count, fate }: CellNote,
  side: number,
  inner: number,
): void {
  const under = scene.image.pixels[dot];
  const plain = isCell(under) ? under : COLOR.tile;
  const color = fate && !isCell(under) ? COLOR[fate] : textColorOn(plain, scene.palette);
  // Digits that ran into the next cell would read as part of its count.
  const fits = String(count).length * (GLYPH_WIDTH + 1) + (fate ? MARK_WIDTH : 0) <= side;
  const glyphs = [...(fits ? String(count) : '')].map((digit) => ({
    width: GLYPH_WIDTH,
    rows: [...FONT[digit].toString(8).padStart(GLYPH_HEIGHT, '0')].map(Number),
  }));
  if (fate) glyphs.push({ width: MARK_WIDTH, rows: FATE_MARKS[fate] });
  const columns = glyphs.reduce((sum, { width }) => sum + width + 1, -1);
  const unit = Math.max(Math.floor(inner / Math.max(columns + 2, 12)), 1);
  let left = (dot % scene.image.width) * side + ((inner - columns * unit) >> 1);
  const top = Math.floor(dot / scene.image.width) * side + ((inner - GLYPH_HEIGHT * unit) >> 1);
  for (const { width, rows } of glyphs) {
    for (const [row, bits] of rows.entries()) {
      for (let column = 0; column < width; column++) {
        const [x, y] = [left + unit * column, top + unit * row];
        if ((bits >> (width - 1 - column)) & 1)
          fill(image, { left: x, top: y, right: x + unit, bottom: y + unit }, color);
      }
    }
    left += unit * (width + 1);
  }
}

/** Cuts each cell that points somewhere down to a triangle, unless it has to hold a count. */
export function shapeArrows(image: Image, { image: dots, headingAt, notes }: Scene, side: number): void {
  if (!headingAt || notes || side < MIN_HEADED_SIDE) return;
  const inner = side - gapAfter(side, true);
  for (let dot = 0; dot < dots.pixels.length; dot++) {
    const heading = headingAt(dot);
    if (!heading) continue;
    const [left, top] = [(dot % dots.width) * side, Math.floor(dot / dots.width) * side];
    for (let y = 0; y < inner && top + y < image.height; y++) {
      for (let x = 0; x < inner && left + x < image.width; x++)
        if (!isInArrow(heading, x, y, inner)) image.pixels[(top + y) * image.width + left + x] = COLOR.none;
    }
  }
}

/** A triangle in the middle of one side, pointing out. */
function drawArrow(image: Image, edge: Side): void {
  const isSideways = edge === 'left' || edge === 'right';
  const [length, breadth] = isSideways ? [image.width, image.height] : [image.height, image.width];
  for (let depth = 1; depth <= ARROW_LENGTH; depth++) {
    const at = edge === 'left' || edge === 'top' ? depth : length - 1 - depth;
    const [from, to] = [(breadth >> 1) - depth, (breadth >> 1) + depth - 1];
    const line = isSideways
      ? { left: at, right: at + 1, top: from, bottom: to }
      : { left: from, right: to, top: at, bottom: at + 1 };
    fill(image, line, COLOR.cursor);
  }
}
