// The character for each group of dots, at the zooms where a cell takes two characters or less.

import { getOrInsert } from '../../base/maps';
import { COLOR, type Palette } from '../palette';
import { isCell } from '../scene';
import { BLANK, character, code } from '../text-buffer';
import type { Graphics, ZoomLevel } from '../zoom';

/** Fills a row of characters from the colours of the dots that it covers, which are `width` to a line. */
export type RowDrawer = (characters: Uint32Array, colors: Uint8Array, width: number) => void;

/** The character for an upper and a lower half. */
type HalvesMaker = (upper: number, lower: number) => number;

const [FULL, UPPER, LOWER, SHADED, SPECK] = [...'█▀▄▒·'].map(code);

/** Without colour, the states from 1 up take these glyphs, and further ones start again from the second. */
const STATE_GLYPHS = { unicode: [...'█▓░▚▞▖▝'].map(code), ascii: [...'x23456789ABCDEFGHIJKLMN'].map(code) };

export const BRAILLE = 0x2800;

/** The bit of each dot in a braille character, row by row. */
export const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];
const [UPPER_DOTS, LOWER_DOTS] = [0x1b, 0xe4];

/** For each colour, the character that is filled with it. */
export function fillsOf(palette: Palette, isLetters: boolean): Uint32Array {
  return Uint32Array.from(palette.colors, (_, color) => {
    if (color === COLOR.outside) return BLANK;
    if (!isCell(color)) return deadFill(color, palette, isLetters);
    if (color === COLOR.ghost) return character(isLetters ? code('o') : SHADED, color);
    if (palette.hasSolids && !isLetters) return character(BLANK, COLOR.none, color);
    const glyphs = STATE_GLYPHS[isLetters ? 'ascii' : 'unicode'];
    const higher = palette.byState ? color - COLOR.live : 0;
    return character(glyphs[higher > 0 ? 1 + ((higher - 1) % (glyphs.length - 1)) : 0], color);
  });
}

function deadFill(color: number, { hasSolids }: Palette, isLetters: boolean): number {
  if (isLetters)
    return color === COLOR.selection ? character(code(':'), COLOR.cursor) : character(code('.'), COLOR.edge);
  return color === COLOR.selection && !hasSolids
    ? character(SPECK, COLOR.cursor)
    : character(BLANK, COLOR.none, color);
}

/** One half is the glyph and the other its background. A cell is put in front, so that the text alone shows it. */
function solidHalves(fills: Uint32Array): HalvesMaker {
  const visible = (color: number) => (color === COLOR.outside ? COLOR.none : color);
  return (upperDot, lowerDot) => {
    const [upper, lower] = [visible(upperDot), visible(lowerDot)];
    if (upper === lower) return fills[upper];
    const isLowerInFront = upper === COLOR.none || (!isCell(upper) && lower !== COLOR.none);
    return isLowerInFront ? character(LOWER, lower, upper) : character(UPPER, upper, lower);
  };
}

/** With no colour to tell them by, a pattern that is held and the states above 1 are dotted, or where braille may be missing, shaded. */
function plainHalves(fills: Uint32Array, { byState }: Palette, hasBraille: boolean): HalvesMaker {
  const isFaint = (color: number) => color === COLOR.ghost || (byState !== undefined && color > COLOR.live);
  return (upper, lower) => {
    const [isUpperSolid, isLowerSolid] = [isCell(upper) && !isFaint(upper), isCell(lower) && !isFaint(lower)];
    const dots = (isFaint(upper) ? UPPER_DOTS : 0) | (isFaint(lower) ? LOWER_DOTS : 0);
    const hidesSolid = upper === COLOR.ghost || lower === COLOR.ghost;
    if (dots !== 0 && (hidesSolid || !(isUpperSolid || isLowerSolid))) {
      return character(hasBraille ? BRAILLE | dots : SHADED, isFaint(upper) ? upper : lower);
    }
    if (isUpperSolid) return character(isLowerSolid ? FULL : UPPER, upper);
    return isLowerSolid ? character(LOWER, lower) : fills[Math.max(upper, lower)];
  };
}

/** Half blocks fill most frames, so the character for each pair of colours is worked out once, when it first shows. */
function halves(make: HalvesMaker, colorCount: number): RowDrawer {
  const byPair = new Uint32Array(colorCount ** 2);
  return (characters, colors, width) => {
    for (let column = 0; column < characters.length; column++) {
      const upper = colors[column];
      const lower = colors[column + width];
      const pair = upper * colorCount + lower;
      byPair[pair] ||= make(upper, lower);
      characters[column] = byPair[pair];
    }
  };
}

/** A character has one colour, so it takes that of its youngest cell, and there are no trails. */
function braille(fills: Uint32Array, { hasSolids }: Palette): RowDrawer {
  const characterAt = (colors: Uint8Array, dot: number, width: number) => {
    let bits = 0;
    let youngest = 0xff;
    let isSelected = false;
    for (let at = 0; at < BRAILLE_BITS.length; at++) {
      const color = colors[dot + (at >> 1) * width + (at & 1)];
      isSelected ||= color === COLOR.selection;
      if (!isCell(color)) continue;
      bits |= BRAILLE_BITS[at];
      youngest = Math.min(youngest, color);
    }
    if (bits === 0) return isSelected ? fills[COLOR.selection] : BLANK;
    return character(BRAILLE | bits, youngest, isSelected && hasSolids ? COLOR.selection : COLOR.none);
  };
  return (characters, colors, width) => {
    for (let column = 0; column < characters.length; column++)
      characters[column] = characterAt(colors, 2 * column, width);
  };
}

function wholeCells(fills: Uint32Array, dotsPerColumn: number): RowDrawer {
  return (characters, colors) => {
    for (let column = 0; column < characters.length; column++)
      characters[column] = fills[colors[Math.floor(column * dotsPerColumn)]];
  };
}

/** The drawers that have been made for each palette. */
const DRAWERS = new WeakMap<Palette, Map<string, RowDrawer>>();

export function rowDrawerFor(level: ZoomLevel, palette: Palette, kind: Graphics['kind']): RowDrawer {
  const drawers = getOrInsert(DRAWERS, palette, () => new Map());
  return getOrInsert(drawers, `${level.glyphs} ${kind}`, () => newRowDrawer(level, palette, kind));
}

function newRowDrawer(
  { glyphs, dotsPerColumn }: ZoomLevel,
  palette: Palette,
  kind: Graphics['kind'],
): RowDrawer {
  const fills = fillsOf(palette, kind === 'letters');
  if (glyphs === 'braille') return braille(fills, palette);
  if (glyphs !== 'halves') return wholeCells(fills, dotsPerColumn);
  return halves(
    palette.hasSolids ? solidHalves(fills) : plainHalves(fills, palette, kind !== 'blocks'),
    fills.length,
  );
}
