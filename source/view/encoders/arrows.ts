// Cells that point somewhere, such as an ant.
import type { Heading } from '../../rules/rule';
import { COLOR, type Palette, textColorOn } from '../palette';
import { isCell } from '../scene';
import { backgroundOf, character, code, foregroundOf } from '../text-buffer';

const GLYPHS = {
  unicode: { north: '▲', east: '►', south: '▼', west: '◄' },
  letters: { north: '^', east: '>', south: 'v', west: '<' },
};

/** An arrow in the place of the character that fills a cell, which keeps the cell's colour. */
export function arrowOn(fill: number, heading: Heading, palette: Palette, isLetters: boolean): number {
  const [glyph, surface] = [code(GLYPHS[isLetters ? 'letters' : 'unicode'][heading]), backgroundOf(fill)];
  return isCell(surface)
    ? character(glyph, textColorOn(surface, palette), surface)
    : character(glyph, foregroundOf(fill), COLOR.none);
}

/** Whether a pixel of a square is part of a triangle that fills the square from its base to its tip. */
export function isInArrow(heading: Heading, x: number, y: number, side: number): boolean {
  const last = side - 1;
  const fromTip = { north: y, east: last - x, south: last - y, west: x }[heading];
  const across = heading === 'north' || heading === 'south' ? x : y;
  return x <= last && y <= last && Math.abs(2 * across - last) <= fromTip + 1;
}
