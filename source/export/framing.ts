// Which cells a picture shows, and how large.

import { LifeError } from '../base/errors';
import { type Box, cellBox, type Extent, type Size, widened } from '../base/geometry';
import { max } from '../base/integers';
import { dimensions, withCommas } from '../base/numerals';
import type { World } from '../engine/world';
import { type Edges, limitsOf } from '../rules/edges';
import { hasMarks } from '../rules/states';
import type { Region } from '../view/dots';
import { gapAfter, imageOf } from '../view/encoders/pixels';
import type { Image } from '../view/image';
import { COLOR } from '../view/palette';
import type { Scene } from '../view/scene';
import { type CellStyle, leastCellSize, MAX_PICTURE_SIDE } from './picture';

/** What the longer side comes near, in pixels, if no size of cell is given. */
const DEFAULT_SIDE = 800;
/** How thick a ruled line is, as a share of a cell. */
const LINE_SHARE = 1 / 40;

export interface Framing {
  readonly region: Region;
  /** The pixels along a dot's side. */
  readonly dotSide: number;
  /** In pixels. */
  readonly size: Size;
  readonly isRuled?: boolean;
}

/** The box round all that a world draws. Under History that is more than the live cells. */
export function drawnBounds(world: World): Box | null {
  return hasMarks(world.rule) ? world.snapshot().board.bounds() : world.bounds();
}

/**
 * Along an axis that has edges, a picture shows the whole world. Along another it shows the box round the cells, and a
 * margin of one dot. Throws if the cells that the style asks for make it too large.
 */
export function framingOf(edges: Edges, bounds: Box | null, style: CellStyle = {}): Framing {
  const unscaled = shownBox(edges, bounds);
  const fittingSize = DEFAULT_SIDE / Number(max(unscaled.width, unscaled.height));
  const least = leastCellSize(style);
  const { cellSize = least > Math.max(fittingSize, 1) ? least : undefined, isRuled } = style;
  if (cellSize !== undefined) checkSize(unscaled, cellSize, style);
  const scale = cellSize === undefined ? Math.max(Math.round(-Math.log2(fittingSize)), 0) : 0;
  const dotSide = cellSize ?? Math.max(Math.round(fittingSize), 1);

  const cellsPerDot = 1n << BigInt(scale);
  const { x, y, ...sides } = shownBox(edges, bounds, cellsPerDot);
  const [width, height] = [sides.width, sides.height].map((side) => Number((side - 1n) / cellsPerDot + 1n));
  return {
    region: { corner: { x, y }, width, height, scale },
    dotSide,
    size: { width: width * dotSide, height: height * dotSide },
    isRuled,
  };
}

export function shownBox(edges: Edges, bounds: Box | null, margin = 1n): Box {
  const round = widened(bounds ?? cellBox({ x: 0n, y: 0n }), margin);
  const limits = limitsOf(edges) ?? round;
  const { x, width } = Number.isFinite(edges.width) ? limits : round;
  const { y, height } = Number.isFinite(edges.height) ? limits : round;
  return { x, y, width, height };
}

function checkSize({ width, height }: Box, cellSize: number, style: CellStyle): void {
  const largest = BigInt(MAX_PICTURE_SIDE) / max(width, height);
  if (cellSize <= largest) return;
  const pixels = dimensions({ width: width * BigInt(cellSize), height: height * BigInt(cellSize) });
  const flag = style.hasCounts ? '--counts' : style.isRuled ? '--grid' : '--cell-size';
  throw new LifeError(
    `The picture would be at least ${pixels}, and the limit is ${withCommas(MAX_PICTURE_SIDE)} pixels a side. ` +
      `${largest >= leastCellSize(style) ? 'Make --cell-size smaller, or leave it' : `Leave ${flag}`} out.`,
  );
}

/** The pixels between two dots, and how many of those come before the first. A ruled picture has none, nor has black on white. */
export function gapsOf({ palette }: Scene, { dotSide, isRuled }: Framing): { gap: number; inset: number } {
  const gap = gapAfter(dotSide, palette.hasColor && !isRuled);
  return { gap, inset: gap >> 1 };
}

/** The lines of a ruled picture: one on each boundary between cells, and a frame just inside the picture's own. */
export function rulingOf({ dotSide, size: { width, height } }: Framing): Extent[] {
  const thickness = Math.max(Math.round(dotSide * LINE_SHARE), 1);
  const startsAlong = (length: number) =>
    Array.from({ length: length / dotSide + 1 }, (_, line) =>
      Math.min(Math.max(line * dotSide - (thickness >> 1), 0), length - thickness),
    );
  return [
    ...startsAlong(width).map((left) => ({ left, top: 0, right: left + thickness, bottom: height })),
    ...startsAlong(height).map((top) => ({ left: 0, top, right: width, bottom: top + thickness })),
  ];
}

/** A scene at the size of its picture, with each dot in the middle of its square. */
export function pixelsOf(scene: Scene, framing: Framing): Image {
  const { gap, inset } = gapsOf(scene, framing);
  const image = imageOf(scene, framing.dotSide, framing.size, gap > 0);
  // The last columns and rows are background, so moving the pixels along the array moves the picture right and down.
  const offset = inset * (image.width + 1);
  if (offset > 0) image.pixels.copyWithin(offset, 0).fill(0, 0, offset);
  for (const { left, top, right, bottom } of framing.isRuled ? rulingOf(framing) : []) {
    for (let y = top; y < bottom; y++)
      image.pixels.fill(COLOR.edge, y * image.width + left, y * image.width + right);
  }
  return image;
}
