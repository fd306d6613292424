// The first step of drawing: the dots in view, and whatever lies over them, become colour numbers. The encoders take the second.
import { type Box, cellBox, type Extent, type Point } from '../base/geometry';
import type { Board } from '../cells/board';
import { type Edges, limitsOf } from '../rules/edges';
import type { Heading } from '../rules/rule';
import { BORN, OLDEST } from './ages';
import { boxOfRegion, type Dots, type Region, statesIn } from './dots';
import type { Image } from './image';
import { AGE_SHADES, COLOR, DENSITY_SHADES, type Palette } from './palette';

export type Side = keyof Extent;

/** What may lie over the dots. */
export interface Overlays {
  readonly edges?: Edges;
  /** The box round all live cells, so that a mark can show where some are out of view. */
  readonly bounds?: Box | null;
  /** A pattern that is held over the world. */
  readonly ghost?: Board;
  /** Cells that are left out, since they are being moved. */
  readonly lifted?: Box;
  readonly selection?: Box;
  readonly cursor?: Point;
}

/** What a large cell says of itself. */
export interface CellNote {
  readonly count: number;
  readonly fate?: 'birth' | 'death';
}

export interface Scene {
  /** A pixel for each dot. */
  readonly image: Image;
  readonly palette: Palette;
  /** Where the world's edges are, in dots that may lie a little out of view, and whether cells pass through them. */
  readonly border?: Extent & { readonly isJoined: boolean };
  readonly cursor?: { readonly x: number; readonly y: number };
  /** The sides of the view beyond which there are cells. */
  readonly overflow: readonly Side[];
  /** By dot. */
  readonly notes?: ReadonlyMap<number, CellNote>;
  /** Which way a dot's cell points, under a rule in which some do. */
  readonly headingAt?: (dot: number) => Heading | undefined;
  /** Whether a cursor or a held pattern is being placed. */
  readonly isEdited: boolean;
}

/** Colour changes quickly in youth and slowly in age. */
function colorOfAge(age: number): number {
  if (age < BORN) return age === 0 ? COLOR.none : COLOR.trail + age - 1;
  return COLOR.live + Math.round((Math.log(age - BORN + 1) / Math.log(OLDEST - BORN + 1)) * (AGE_SHADES - 1));
}

const BY_AGE = Uint8Array.from({ length: OLDEST + 1 }, (_, age) => colorOfAge(age));
const BY_AGE_WITHOUT_TRAILS = BY_AGE.map((color) => (isCell(color) ? color : COLOR.none));

const FULL_DOT = 255;

/**
 * A stream of gliders fills a hundredth of its area, ash a thirtieth and a soup a third, so shades go by the logarithm.
 * They begin a little below a single cell, which in a small dot is a high density already.
 */
function colorsByDensity(scale: number): Uint8Array {
  const least = Math.max(FULL_DOT / 4 ** scale / 2, 1);
  return Uint8Array.from({ length: FULL_DOT + 1 }, (_, density) => {
    const share = Math.max(Math.log(density / least) / Math.log(FULL_DOT / least), 0);
    return density === 0 ? COLOR.none : COLOR.density + Math.round(share * (DENSITY_SHADES - 1));
  });
}

export function isCell(color: number): boolean {
  return color >= COLOR.ghost;
}

export function sceneOf(dots: Dots, palette: Palette, overlays: Overlays = {}): Scene {
  const { region } = dots;
  const { edges, bounds, ghost, lifted, selection, cursor } = overlays;
  const pixels = colorsOf(dots, palette);
  const recolor = (box: Extent, change: (color: number) => number) => {
    for (let y = Math.max(box.top, 0); y < Math.min(box.bottom, region.height); y++) {
      for (let x = Math.max(box.left, 0); x < Math.min(box.right, region.width); x++) {
        pixels[y * region.width + x] = change(pixels[y * region.width + x]);
      }
    }
  };

  if (lifted) recolor(extentInDots(lifted, region), () => COLOR.none);
  if (selection) {
    const box = extentInDots(selection, region);
    recolor(box, (color) => (isCell(color) ? color : COLOR.selection));
    // Where colours tell states apart, only the rim gives them up.
    const marked = !palette.hasColor ? [] : palette.byState ? rimOf(box) : [box];
    for (const part of marked) recolor(part, (color) => (isCell(color) ? COLOR.selected : color));
  }
  const limits = edges && limitsOf(edges);
  const border = limits
    ? { isJoined: edges.kind !== 'dead' && edges.kind !== 'strip', ...extentInDots(limits, region) }
    : undefined;
  for (const box of border ? outsideOf(border, region) : []) recolor(box, () => COLOR.outside);
  if (ghost) {
    const held = statesIn(region, { draw: (raster) => raster.plotBoard(ghost) });
    for (let dot = 0; dot < held.length; dot++) if (held[dot] !== 0) pixels[dot] = COLOR.ghost;
  }

  const notes = notesOf(dots, pixels);
  for (const [dot, { fate }] of notes ?? []) {
    if (fate === 'death' && !palette.byState && pixels[dot] >= COLOR.live) pixels[dot] = COLOR.death;
  }

  const { headings } = palette;
  const at = cursor && extentInDots(cellBox(cursor), region);
  return {
    image: { width: region.width, height: region.height, pixels, colors: palette.colors },
    palette,
    border,
    cursor: at && { x: at.left, y: at.top },
    overflow: bounds ? overflowOf(bounds, boxOfRegion(region)) : [],
    notes,
    headingAt:
      headings && region.scale === 0
        ? (dot) => (pixels[dot] > COLOR.ghost ? headings[dots.states[dot]] : undefined)
        : undefined,
    isEdited: Boolean(cursor || ghost),
  };
}

function colorsOf({ region, states, ages, densities }: Dots, { byState, hasTints }: Palette): Uint8Array {
  const byAge = hasTints ? BY_AGE : BY_AGE_WITHOUT_TRAILS;
  if (densities) return lookedUp(densities, colorsByDensity(region.scale));
  return byState ? lookedUp(states, byState) : lookedUp(ages, byAge);
}

function lookedUp(values: Uint8Array, table: Uint8Array): Uint8Array {
  const colors = new Uint8Array(values.length);
  for (let dot = 0; dot < values.length; dot++) colors[dot] = table[values[dot]];
  return colors;
}

/** How far out of view a box may be said to reach: more than any character holds dots. */
const OUT_OF_VIEW = 64;

function extentInDots({ x, y, width, height }: Box, region: Region): Extent {
  const dot = (cells: bigint, count: number) =>
    Math.min(Math.max(Number(cells >> BigInt(region.scale)), -OUT_OF_VIEW), count + OUT_OF_VIEW);
  const [left, top] = [x - region.corner.x, y - region.corner.y];
  return {
    left: dot(left, region.width),
    top: dot(top, region.height),
    right: dot(left + width - 1n, region.width) + 1,
    bottom: dot(top + height - 1n, region.height) + 1,
  };
}

function outsideOf({ left, top, right, bottom }: Extent, { width, height }: Region): Extent[] {
  const all = { left: 0, top: 0, right: width, bottom: height };
  return [
    { ...all, right: left },
    { ...all, left: right },
    { ...all, bottom: top },
    { ...all, top: bottom },
  ];
}

function rimOf(box: Extent): Extent[] {
  return [
    { ...box, right: box.left + 1 },
    { ...box, left: box.right - 1 },
    { ...box, bottom: box.top + 1 },
    { ...box, top: box.bottom - 1 },
  ];
}

function overflowOf(cells: Box, view: Box): Side[] {
  const isBeyond = {
    left: cells.x < view.x,
    top: cells.y < view.y,
    right: cells.x + cells.width > view.x + view.width,
    bottom: cells.y + cells.height > view.y + view.height,
  };
  return (Object.keys(isBeyond) as Side[]).filter((side) => isBeyond[side]);
}

/** A note for each cell that is alive or has a live neighbour. */
function notesOf({ states, forecast }: Dots, colors: Uint8Array): Scene['notes'] {
  if (!forecast) return undefined;
  const notes = new Map<number, CellNote>();
  for (const [dot, count] of forecast.counts.entries()) {
    if (colors[dot] === COLOR.outside || (count === 0 && states[dot] === 0)) continue;
    const change = forecast.changes[dot];
    notes.set(dot, { count, fate: change === 0 ? undefined : change > 0 ? 'birth' : 'death' });
  }
  return notes;
}
