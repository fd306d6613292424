import { max, min } from './integers';

/** A cell's place: x grows right and y grows down. */
export interface Point {
  readonly x: bigint;
  readonly y: bigint;
}

export const ORIGIN: Point = { x: 0n, y: 0n };

/** A rectangle of cells anywhere on the plane, from its top-left one. */
export interface Box extends Point {
  readonly width: bigint;
  readonly height: bigint;
}

/**
 * A rectangle in plain numbers, for work close to some origin: the cells of an object, the dots of a view, pixels.
 * It reaches from `left` and `top` up to, but without, `right` and `bottom`.
 */
export interface Extent {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A box of this size, placed round the origin as Golly places a bounded grid. */
export function centredBox(width: number | bigint, height: number | bigint): Box {
  return {
    x: -(BigInt(width) / 2n),
    y: -(BigInt(height) / 2n),
    width: BigInt(width),
    height: BigInt(height),
  };
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2n, y: box.y + box.height / 2n };
}

/** The box with this top-left cell. Spreading the point into it would be far slower, and leave lasting garbage. */
export function boxFrom({ x, y }: Point, width: bigint, height: bigint): Box {
  return { x, y, width, height };
}

export function cellBox({ x, y }: Point): Box {
  return { x, y, width: 1n, height: 1n };
}

export function encloses(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

/** The smallest box that encloses both. */
export function union(a: Box, b: Box): Box {
  const x = min(a.x, b.x);
  const y = min(a.y, b.y);
  return {
    x,
    y,
    width: max(a.x + a.width, b.x + b.width) - x,
    height: max(a.y + a.height, b.y + b.height) - y,
  };
}

/** The box that both cover, or null if they do not overlap. */
export function intersection(a: Box, b: Box): Box | null {
  const x = max(a.x, b.x);
  const y = max(a.y, b.y);
  const width = min(a.x + a.width, b.x + b.width) - x;
  const height = min(a.y + a.height, b.y + b.height) - y;
  return width > 0n && height > 0n ? { x, y, width, height } : null;
}

/** A box with a margin added on every side. */
export function widened({ x, y, width, height }: Box, margin: bigint): Box {
  return { x: x - margin, y: y - margin, width: width + 2n * margin, height: height + 2n * margin };
}

export function longerSideOf({ width, height }: Box): bigint {
  return max(width, height);
}

export function extentOfBox({ x, y, width, height }: Box, origin: Point): Extent {
  const [left, top] = [Number(x - origin.x), Number(y - origin.y)];
  return { left, top, right: left + Number(width), bottom: top + Number(height) };
}

/** The box of all cells that an extent covers, even in part. */
export function boxOfExtent({ left, top, right, bottom }: Extent, origin: Point): Box {
  const [x, y] = [BigInt(Math.floor(left)), BigInt(Math.floor(top))];
  const [width, height] = [BigInt(Math.ceil(right)) - x, BigInt(Math.ceil(bottom)) - y];
  return { x: origin.x + x, y: origin.y + y, width, height };
}

/** The smallest extent that encloses all of these, of which there must be some. */
export function hullOf(extents: readonly Extent[]): Extent {
  let { left, top, right, bottom } = extents[0];
  for (const extent of extents) {
    left = Math.min(left, extent.left);
    top = Math.min(top, extent.top);
    right = Math.max(right, extent.right);
    bottom = Math.max(bottom, extent.bottom);
  }
  return { left, top, right, bottom };
}

/** A turn or a flip of a grid about the cell (0, 0), as a matrix: (x, y) goes to (xx * x + xy * y, yx * x + yy * y). */
export interface Isometry {
  readonly xx: number;
  readonly xy: number;
  readonly yx: number;
  readonly yy: number;
}

/** The eight isometries of the square grid, by name. */
export const TURNS = {
  none: { xx: 1, xy: 0, yx: 0, yy: 1 },
  clockwise: { xx: 0, xy: -1, yx: 1, yy: 0 },
  half: { xx: -1, xy: 0, yx: 0, yy: -1 },
  anticlockwise: { xx: 0, xy: 1, yx: -1, yy: 0 },
  flipX: { xx: -1, xy: 0, yx: 0, yy: 1 },
  flipY: { xx: 1, xy: 0, yx: 0, yy: -1 },
  transpose: { xx: 0, xy: 1, yx: 1, yy: 0 },
  antitranspose: { xx: 0, xy: -1, yx: -1, yy: 0 },
} satisfies Record<string, Isometry>;

export type Turn = keyof typeof TURNS;

export const ALL_TURNS = Object.keys(TURNS) as readonly Turn[];

/** A turn as a swap of the two axes, followed by reversals. */
export function swapAndReversalsOf(turn: Turn): Record<'swap' | 'reverseX' | 'reverseY', boolean> {
  const { xx, xy, yx, yy } = TURNS[turn];
  return { swap: xx === 0, reverseX: xx + xy < 0, reverseY: yx + yy < 0 };
}
