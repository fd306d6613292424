// What a picture is: an exported PNG, SVG or GIF. This is all that is known of one without loading the encoders.
import type { Size } from '../base/geometry';
import type { Credits } from '../formats/pattern';
import type { Pace } from '../player/pace';
import type { DotValues } from '../view/dots';
import type { Coloring } from '../view/themes';

export const PICTURE_FORMATS = ['png', 'svg', 'gif'] as const;

export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** The longest side of a picture, in pixels. */
export const MAX_PICTURE_SIDE = 8192;

export const MAX_FRAMES = 10_000;

/** A picture that is wanted of a world. */
export interface PictureRequest extends Coloring, Pace {
  readonly format: PictureFormat;
  readonly credits: Credits;
  /** The generation that a still picture shows, or the last one of an animation. */
  readonly to?: bigint;
  /** The pixels along a cell's side. */
  readonly cellSize?: number;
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

export function isPictureFormat(format: string | undefined): format is PictureFormat {
  return PICTURE_FORMATS.some((known) => known === format);
}

/** The picture format that a file's extension names, with or without ".gz" after it. ".svgz" is ".svg.gz". */
export function pictureFormatOfPath(path: string): PictureFormat | undefined {
  const extension = /\.(\w+?)(\.gz)?$/.exec(path.toLowerCase().replace(/\.svgz$/, '.svg'))?.[1];
  return isPictureFormat(extension) ? extension : undefined;
}
