// Which cells a camera sees through a window, and the ways in which a camera moves.
import { type Box, boxFrom, cellBox, centreOf, encloses, intersection, type Point } from '../base/geometry';
import { max, min } from '../base/integers';
import type { Region } from './dots';
import { CLOSEST_ZOOM, closestFit, FARTHEST_ZOOM, type Graphics, type ZoomLevel, zoomLevel } from './zoom';

export interface Camera {
  /** The cell in the middle of the view. */
  readonly centre: Point;
  readonly zoom: number;
}

/** The characters that the grid is drawn in. */
export interface Viewport {
  readonly columns: number;
  readonly rows: number;
  readonly graphics: Graphics;
}

/** A character of the viewport, from (0, 0). */
export interface ScreenPosition {
  readonly column: number;
  readonly row: number;
}

/** What a camera sees through a viewport. Large cells on the right and at the bottom may be seen only in part. */
interface VisibleRegion extends Region {
  readonly level: ZoomLevel;
  /** The cells that are seen whole. */
  readonly box: Box;
}

/** Keeps a product of fractions from landing just beside the whole number that it stands for. */
const ROUNDING = 1e-9;

export function visibleRegion(
  { centre, zoom }: Camera,
  { columns, rows, graphics }: Viewport,
): VisibleRegion {
  const level = zoomLevel(zoom, graphics);
  const scale = BigInt(level.scale);
  const along = (middle: bigint, dots: number) => {
    const whole = Math.floor(dots + ROUNDING);
    // Dots begin at multiples of their size, so panning never changes which cells share one.
    const start = ((middle >> scale) - BigInt(whole >> 1)) << scale;
    return { start, cells: BigInt(whole) << scale, dots: Math.max(Math.ceil(dots - ROUNDING), 0) };
  };
  const [x, y] = [along(centre.x, columns * level.dotsPerColumn), along(centre.y, rows * level.dotsPerRow)];
  const corner = { x: x.start, y: y.start };
  const box = boxFrom(corner, x.cells, y.cells);
  return { corner, width: x.dots, height: y.dots, scale: level.scale, level, box };
}

/** The cell under the middle of a character, or if there are several, the top-left one. */
export function cellAt({ level, corner }: VisibleRegion, { column, row }: ScreenPosition): Point {
  const cells = (place: number, dots: number) =>
    BigInt(Math.floor((dots < 1 ? place + 0.5 : place) * dots)) << BigInt(level.scale);
  return { x: corner.x + cells(column, level.dotsPerColumn), y: corner.y + cells(row, level.dotsPerRow) };
}

/** Whether some of a box is in view, and it is more than a single dot. */
export function showsAny(camera: Camera, viewport: Viewport, box: Box): boolean {
  const { box: view, scale } = visibleRegion(camera, viewport);
  return intersection(view, box) !== null && max(box.width, box.height) >> BigInt(scale) > 0n;
}

export function showsAll(camera: Camera, viewport: Viewport, box: Box): boolean {
  return encloses(visibleRegion(camera, viewport).box, box);
}

export function movedBy(camera: Camera, dx: bigint, dy: bigint): Camera {
  return dx === 0n && dy === 0n
    ? camera
    : { ...camera, centre: { x: camera.centre.x + dx, y: camera.centre.y + dy } };
}

/** The closest camera, from `minZoom` out, that shows all of a box. */
export function fitted(box: Box, viewport: Viewport, minZoom = closestFit(viewport.graphics)): Camera {
  const centre = centreOf(box);
  const hasRoom = viewport.columns > 2 && viewport.rows > 2;
  let zoom = minZoom;
  while (hasRoom && zoom < FARTHEST_ZOOM && !showsAll({ centre, zoom }, viewport, box)) zoom++;
  return { centre, zoom };
}

/** Zooms out, or in if `by` is negative, keeping the cell under `position` there, or else the centre. */
export function zoomed(camera: Camera, viewport: Viewport, by: number, position?: ScreenPosition): Camera {
  const next = { ...camera, zoom: Math.min(Math.max(camera.zoom + by, CLOSEST_ZOOM), FARTHEST_ZOOM) };
  return position
    ? placed(next, viewport, cellAt(visibleRegion(camera, viewport), position), position)
    : next;
}

/** The camera moved so that a cell is under a character. */
export function placed(camera: Camera, viewport: Viewport, cell: Point, position: ScreenPosition): Camera {
  const there = cellAt(visibleRegion(camera, viewport), position);
  return movedBy(camera, cell.x - there.x, cell.y - there.y);
}

/** The camera moved as little as will show a box, with a share of the spare room as a margin. */
export function revealing(camera: Camera, viewport: Viewport, box: Box, marginParts = 8n): Camera {
  const view = visibleRegion(camera, viewport).box;
  const shift = (start: bigint, length: bigint, viewStart: bigint, viewLength: bigint) => {
    if (length > viewLength) return 0n;
    const margin = (viewLength - length) / marginParts;
    return min(start - margin - viewStart, 0n) + max(start + length + margin - viewStart - viewLength, 0n);
  };
  return movedBy(
    camera,
    shift(box.x, box.width, view.x, view.width),
    shift(box.y, box.height, view.y, view.height),
  );
}

/** Keeps a moving box in view by panning. For one that is too large it zooms out if it may, and else keeps the middle. */
export function following(camera: Camera, viewport: Viewport, box: Box, mayZoomOut = true): Camera {
  const panned = revealing(camera, viewport, box, 3n);
  if (showsAll(panned, viewport, box)) return panned;
  return mayZoomOut
    ? fitted(box, viewport, camera.zoom)
    : revealing(camera, viewport, cellBox(centreOf(box)), 3n);
}

/**
 * Keeps a growing box in view with as few moves as may be: none while it is in view, and then one that leaves it
 * room to grow by an eighth.
 */
export function accommodating(camera: Camera, viewport: Viewport, box: Box): Camera {
  if (showsAll(camera, viewport, box)) return camera;
  const [dx, dy] = [box.width / 16n + 1n, box.height / 16n + 1n];
  const grown = { x: box.x - dx, y: box.y - dy, width: box.width + 2n * dx, height: box.height + 2n * dy };
  return fitted(grown, viewport, camera.zoom);
}
