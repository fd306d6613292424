import type { Size } from '../base/geometry';
import { shortened } from '../base/numerals';

/** What cells are drawn with: blocks and braille, blocks alone, the letters x and ., or the screen's own pixels. */
export type Graphics =
  | { readonly kind: 'text' | 'blocks' | 'letters' }
  | { readonly kind: 'pixels'; readonly characterSize: Size };

/**
 * How cells become characters at one zoom. A character is about twice as tall as it is wide, so each of these but
 * `letters` keeps cells square.
 *
 *     zoom -3 to -1   tiles     16, 8 or 4 columns a cell, with gaps between
 *     zoom 0          blocks    two characters a cell
 *     zoom 1          halves    two cells a character, one above the other
 *     zoom 2 and on   braille   2x4 dots a character; each further zoom doubles the cells along a dot's side
 */
export interface ZoomLevel {
  readonly glyphs: 'tiles' | 'blocks' | 'halves' | 'braille' | 'letters' | 'pixels';
  readonly dotsPerColumn: number;
  readonly dotsPerRow: number;
  /** A dot is 2^scale cells a side. */
  readonly scale: number;
}

export const CLOSEST_ZOOM = -3;
export const TILES_ZOOM = -1;
export const BLOCKS_ZOOM = 0;
export const HALVES_ZOOM = 1;
const BRAILLE_ZOOM = 2;

/** Far enough out to show the largest pattern that a file can hold. */
export const FARTHEST_ZOOM = 520;

export function zoomLevel(zoom: number, graphics: Graphics): ZoomLevel {
  if (graphics.kind === 'pixels') {
    const { width, height } = graphics.characterSize;
    const { side, scale } = pixelsPerDot(zoom, graphics.characterSize);
    return { glyphs: 'pixels', dotsPerColumn: width / side, dotsPerRow: height / side, scale };
  }
  if (zoom <= BLOCKS_ZOOM) {
    const glyphs = zoom === BLOCKS_ZOOM ? 'blocks' : 'tiles';
    return { glyphs, dotsPerColumn: 2 ** (zoom - 1), dotsPerRow: 2 ** zoom, scale: 0 };
  }
  const scale = zoom - HALVES_ZOOM;
  if (graphics.kind === 'letters') return { glyphs: 'letters', dotsPerColumn: 1, dotsPerRow: 1, scale };
  if (graphics.kind === 'blocks' || zoom === HALVES_ZOOM)
    return { glyphs: 'halves', dotsPerColumn: 1, dotsPerRow: 2, scale };
  return { glyphs: 'braille', dotsPerColumn: 2, dotsPerRow: 4, scale: zoom - BRAILLE_ZOOM };
}

/** In pixels a cell is as large as in text, rounded down to keep it sharp, until it is one pixel. */
export function pixelsPerDot(zoom: number, character: Size): { side: number; scale: number } {
  const column = Math.max(Math.min(character.width, character.height >> 1), 1);
  const onePixelZoom = HALVES_ZOOM + Math.floor(Math.log2(column));
  return {
    side: Math.max(Math.floor(column * 2 ** (HALVES_ZOOM - zoom)), 1),
    scale: Math.max(zoom - onePixelZoom, 0),
  };
}

/** The closest zoom that the view takes by itself. Letters are read, so they stay one to a cell. */
export function closestFit({ kind }: Graphics): number {
  return kind === 'letters' ? HALVES_ZOOM : TILES_ZOOM;
}

/** Large cells that are not yet tiles, which suit drawing and a small preview. */
export function drawingZoom(graphics: Graphics): number {
  return Math.max(closestFit(graphics), BLOCKS_ZOOM);
}

/** Columns to cells, such as "2:1" or "1:64". */
export function zoomLabel(zoom: number): string {
  return zoom <= BLOCKS_ZOOM ? `${2 ** (1 - zoom)}:1` : `1:${shortened(1n << BigInt(zoom - 1), 7)}`;
}

/** What the user may ask for. */
export const GRAPHICS_MODES = ['text', 'blocks', 'pixels'] as const;

export type GraphicsMode = (typeof GRAPHICS_MODES)[number];
