// What a picture is: an exported PNG, SVG or GIF. This is all that is known of one without loading the encoders.

import type { Size } from '../base/geometry';
import { extensionOf } from '../base/text';
import type { Credits } from '../formats/pattern';
import type { Pace } from '../player/pace';
import type { DotValues } from '../view/dots';
import type { Coloring } from '../view/themes';

export const PICTURE_FORMATS = ['png', 'svg', 'gif'] as const;

export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The longest side of a picture, in pixels. */
export const MAX_PICTURE_SIDE = 8192;

export const MAX_FRAMES = 10_000;

export const MAX_SHEET_GENERATIONS = 100;

/** How a picture's cells are drawn. */
export interface CellStyle {
  /** The pixels along a cell's side. */
  readonly cellSize?: number;
  /** Whether there are lines between the cells. */
  readonly isRuled?: boolean;
  /** Whether an SVG gives each cell's count of live neighbours. */
  readonly hasCounts?: boolean;
}

/** A picture that is wanted of a world. */
export interface PictureRequest extends Coloring, Pace, CellStyle {
  readonly format: PictureFormat;
  readonly credits: Credits;
  /** The generation that a still picture shows, or the last one of an animation or a sheet. */
  readonly to?: bigint;
  /** For a worksheet. A blank one has cells in its first grid alone. */
  readonly sheet?: { readonly isBlank?: boolean };
  /** The ages of the world's present, if it is on a screen. */
  readonly ages?: DotValues;
  /** For the search for a period, and then for the pixels and the file. */
  readonly memoryBytes: number;
}

export interface Picture extends Size {
  readonly content: Uint8Array;
  readonly frames: number;
  readonly warnings: string[];
}

/** The fewest pixels a cell that leave room for its count, or for lines round it. */
export function leastCellSize({ hasCounts, isRuled }: CellStyle): number {
  return hasCounts ? 10 : isRuled ? 3 : 1;
}

export function isPictureFormat(format: string | undefined): format is PictureFormat {
  return PICTURE_FORMATS.some((known) => known === format);
}

/** The picture format that a file's extension names. */
export function pictureFormatOfPath(path: string): PictureFormat | undefined {
  return PICTURE_FORMATS.find((format) => format === extensionOf(path));
}
