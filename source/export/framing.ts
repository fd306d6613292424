// Which cells a picture shows, and how large.

import { LifeError } from '../base/errors';
import { type Box, cellBox, type Size, widened } from '../base/geometry';
import { max } from '../base/integers';
import { dimensions, withCommas } from '../base/numerals';
import type { World } from '../engine/world';
import { type Edges, limitsOf } from '../rules/edges';
import { hasMarks } from '../rules/states';
import type { Region } from '../view/dots';
import { gapAfter, imageOf } from '../view/encoders/pixels';
import type { Image } from '../view/image';
import type { Scene } from '../view/scene';
import { MAX_PICTURE_SIDE } from './picture';

/** What the longer side comes near, in pixels, if no size of cell is given. */
const DEFAULT_SIDE = 800;

export interface Framing {
  readonly region: Region;
  /** The pixels along a dot's side. */
  readonly dotSide: number;
  /** In pixels. */
  readonly size: Size;
}

/** The box round all that a world draws. Under History that is more than the live cells. */
export function drawnBounds(world: World): Box | null {
  return hasMarks(world.rule) ? world.snapshot().board.bounds() : world.bounds();
}

/**
 * Along an axis that has edges, a picture shows the whole world. Along another it shows the box round the cells, and a
 * margin of one dot. Throws if `cellSize` makes it too large.
 */
export function framingOf(edges: Edges, bounds: Box | null, cellSize?: number): Framing {
  const cells = bounds ?? cellBox({ x: 0n, y: 0n });
  const unscaled = shownBox(edges, cells, 1n);
  if (cellSize !== undefined) checkSize(unscaled, cellSize);
  const fittingSize = DEFAULT_SIDE / Number(max(unscaled.width, unscaled.height));
  const scale = cellSize === undefined ? Math.max(Math.round(-Math.log2(fittingSize)), 0) : 0;
  const dotSide = cellSize ?? Math.max(Math.round(fittingSize), 1);

  const cellsPerDot = 1n << BigInt(scale);
  const { x, y, ...sides } = shownBox(edges, cells, cellsPerDot);
  const [width, height] = [sides.width, sides.height].map((side) => Number((side - 1n) / cellsPerDot + 1n));
  return {
    region: { corner: { x, y }, width, height, scale },
    dotSide,
    size: { width: width * dotSide, height: height * dotSide },
  };
}

function shownBox(edges: Edges, cells: Box, margin: bigint): Box {
  const round = widened(cells, margin);
  const limits = limitsOf(edges) ?? round;
  const { x, width } = Number.isFinite(edges.width) ? limits : round;
  const { y, height } = Number.isFinite(edges.height) ? limits : round;
  return { x, y, width, height };
}

function checkSize({ width, height }: Box, cellSize: number): void {
  const largest = BigInt(MAX_PICTURE_SIDE) / max(width, height);
  if (cellSize <= largest) return;
  const pixels = dimensions({ width: width * BigInt(cellSize), height: height * BigInt(cellSize) });
  throw new LifeError(
    `The picture would be at least ${pixels}, and the limit is ${withCommas(MAX_PICTURE_SIDE)} pixels a side. ` +
      `${largest > 0n ? 'Make --cell-size smaller, or leave it' : 'Leave --cell-size'} out.`,
  );
}

/** The pixels between two dots, and how many of those come before the first. Black on white has none. */
export function gapsOf({ palette }: Scene, { dotSide }: Framing): { gap: number; inset: number } {
  const gap = gapAfter(dotSide, palette.hasColor);
  return { gap, inset: gap >> 1 };
}

/** A scene at the size of its picture, with each dot in the middle of its square. */
export function pixelsOf(scene: Scene, framing: Framing): Image {
  const { gap, inset } = gapsOf(scene, framing);
  const image = imageOf(scene, framing.dotSide, framing.size, gap > 0);
  // The last columns and rows are background, so moving the pixels along the array moves the picture right and down.
  const offset = inset * (image.width + 1);
  if (offset > 0) image.pixels.copyWithin(offset, 0).fill(0, 0, offset);
  return image;
}
