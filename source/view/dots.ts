import { type Box, boxFrom, cellBox, encloses, type Point, type Size } from '../base/geometry';
import type { Board } from '../cells/board';
import { BoardBuilder } from '../cells/board-builder';
import { DensityRaster } from '../cells/density-raster';
import { Raster } from '../cells/raster';
import { type AgeUpdate, updateAges } from './ages';

/** A rectangle of dots, each of which stands for a square of 2^scale cells a side. */
export interface Region extends Size {
  /** The top-left cell, at a multiple of a dot's side. */
  readonly corner: Point;
  readonly scale: number;
}

/** A value for each dot of a region, row by row. */
export interface DotValues {
  readonly region: Region;
  readonly values: Uint8Array;
}

/** What is seen of a world at one generation. */
export interface Dots {
  readonly region: Region;
  readonly states: Uint8Array;
  readonly ages: Uint8Array;
  /** In place of states and ages, how full each dot is, from 0 to 255. */
  readonly densities?: Uint8Array;
  readonly forecast?: Forecast;
}

/** For each cell in view, its live neighbours or weighted sum, and whether it is about to be born (1) or to die (-1). */
export interface Forecast {
  readonly counts: Int32Array;
  readonly changes: Int8Array;
}

/** Anything that has cells to show. */
export interface Drawable {
  draw(raster: Raster): void;
}

export function boxOfRegion({ corner, width, height, scale }: Region): Box {
  return boxFrom(corner, BigInt(width) << BigInt(scale), BigInt(height) << BigInt(scale));
}

/** The region that has a dot for each cell of a box. */
export function regionOfBox({ x, y, width, height }: Box): Region {
  return { corner: { x, y }, width: Number(width), height: Number(height), scale: 0 };
}

export function isSameRegion(a: Region, b: Region): boolean {
  const isSameSize = a.width === b.width && a.height === b.height && a.scale === b.scale;
  return isSameSize && a.corner.x === b.corner.x && a.corner.y === b.corner.y;
}

export function statesIn(region: Region, subject: Drawable): Uint8Array {
  const raster = new Raster(region.corner, region, region.scale);
  if (raster.dots.length > 0) subject.draw(raster);
  return raster.dots;
}

/** Dots whose ages go on from earlier ones, if there are any. */
export function dotsIn(subject: Drawable, region: Region, update: AgeUpdate, earlierAges?: DotValues): Dots {
  const states = statesIn(region, subject);
  const ages = valuesIn(region, earlierAges);
  updateAges(ages, states, update);
  return { region, states, ages };
}

/** Dots that are shaded by how full they are. They have no ages, and each that holds a cell has state 1. */
export function densitiesIn(subject: Drawable, region: Region): Dots {
  const raster = new DensityRaster(region.corner, region, region.scale);
  const states = raster.dots;
  if (states.length > 0) subject.draw(raster);
  return { region, states, ages: new Uint8Array(states.length), densities: raster.densities() };
}

export function agesOf({ region, ages }: Dots): DotValues {
  return { region, values: ages };
}

/** A copy of some values as they lie in another region. Dots that they do not cover, or at another scale, get 0. */
export function valuesIn(region: Region, old?: DotValues): Uint8Array {
  if (old && isSameRegion(region, old.region)) return old.values.slice();
  const { corner, width, height, scale } = region;
  const values = new Uint8Array(width * height);
  if (old?.region.scale !== scale) return values;
  const dx = Number((corner.x - old.region.corner.x) >> BigInt(scale));
  const dy = Number((corner.y - old.region.corner.y) >> BigInt(scale));
  const [from, to] = [Math.max(dx, 0), Math.min(dx + width, old.region.width)];
  for (let y = Math.max(dy, 0); y < Math.min(dy + height, old.region.height) && from < to; y++) {
    const start = y * old.region.width;
    values.set(old.values.subarray(start + from, start + to), (y - dy) * width + from - dx);
  }
  return values;
}

/** The board that has these states, in a region of single cells. */
export function boardOfStates({ corner, width }: Region, states: Uint8Array): Board {
  const builder = new BoardBuilder();
  for (let dot = 0; dot < states.length; dot++)
    if (states[dot] !== 0) builder.addRun(dot % width, Math.floor(dot / width), 1, states[dot]);
  return builder.build(corner.x, corner.y);
}

/** The state of one cell, if a dot shows it by itself. */
export function stateIn({ region, states }: Dots, cell: Point): number | undefined {
  if (region.scale > 0 || !encloses(boxOfRegion(region), cellBox(cell))) return undefined;
  return states[Number(cell.y - region.corner.y) * region.width + Number(cell.x - region.corner.x)];
}
