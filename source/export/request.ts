import type { Credits } from '../formats/pattern';
import type { Pace } from '../player/pace';
import type { DotValues } from '../view/dots';
import type { Coloring } from '../view/themes';
import type { PictureFormat } from './formats';

/** A picture file that is wanted of a world. */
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
