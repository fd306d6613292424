// What the view zooms out for: the cells in and near a view, without the spaceships that are leaving it.
import { type Box, widened } from '../base/geometry';
import { bitLength, max } from '../base/integers';
import { INFINITE } from '../rules/edges';
import type { ReadonlyWorld } from '../timeline/timeline';
import { boardOfStates, type Region, regionOfBox, statesIn } from './dots';
import type { ScratchWorld } from './scratch-world';

/** Places in a region, counted in dots, with both ends included. */
interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Cells that lie close together. `shape` is the same for every translation of them, and absent if they are many. */
interface Cluster extends Extent {
  readonly shape?: string;
}

interface Activity {
  readonly region: Region;
  readonly extents: readonly Extent[];
}

/** The most cells that are looked at one by one, and the most of them that may be alive. */
const MAX_EXACT_AREA = 2n ** 22n;
const MAX_EXACT_POPULATION = 20_000;

/** Past those, the area is looked at in up to about this many dots a side... */
const COARSE_BITS = 9;

/** ...and this share of the lit ones is taken to be stray spaceships, on each side. */
const STRAY_SHARE = 0.02;

/** A multiple of the periods of the common spaceships. */
const LOOK_AHEAD = 12;
const MAX_SHIP_CELLS = 80;

/** Cells this far apart are in one cluster, so that a spaceship keeps its sparks. */
const REACH = 2;

/** The box round the activity, or null if there are only spaceships. It looks half a view further on every side. */
export function activityNear(world: ReadonlyWorld, view: Box, scratch: ScratchWorld): Box | null {
  const area = widened(view, max(view.width, view.height) / 2n + BigInt(2 * LOOK_AHEAD));
  const { region, extents } = exactActivityIn(area, world, scratch) ?? roughActivityIn(area, world);
  return boxAround(extents, region);
}

/** Undefined if that would take too much time or memory. */
function exactActivityIn(area: Box, world: ReadonlyWorld, scratch: ScratchWorld): Activity | undefined {
  if (area.width * area.height > MAX_EXACT_AREA) return undefined;
  const region = regionOfBox(area);
  const states = statesIn(region, world);
  const dots = litDots(states);
  if (dots.length > MAX_EXACT_POPULATION) return undefined;
  const { generation, rule } = world;
  const later = scratch.after(
    { board: boardOfStates(region, states), generation, rule, edges: INFINITE },
    LOOK_AHEAD,
  );
  if (!later) return undefined;
  const future = clustersOf(litDots(statesIn(region, later)), region.width);
  return { region, extents: withoutSpaceships(clustersOf(dots, region.width), future, region) };
}

function roughActivityIn(area: Box, world: ReadonlyWorld): Activity {
  const scale = Math.max(bitLength(max(area.width, area.height)) - COARSE_BITS, 0);
  const [width, height] = [area.width, area.height].map((side) => Number(side >> BigInt(scale)));
  const region = { corner: area, width, height, scale };
  const dots = litDots(statesIn(region, world));
  return {
    region,
    extents: dots.length > 0 ? [extentOf(dots, width, Math.floor(dots.length * STRAY_SHARE))] : [],
  };
}

function litDots(states: Uint8Array): number[] {
  const dots: number[] = [];
  for (let dot = 0; dot < states.length; dot++) if (states[dot] !== 0) dots.push(dot);
  return dots;
}

function clustersOf(dots: readonly number[], width: number): Cluster[] {
  const unvisited = new Set(dots);
  const clusters: Cluster[] = [];
  for (const first of unvisited) {
    unvisited.delete(first);
    const members = [first];
    for (const dot of members) {
      for (let dy = -REACH; dy <= REACH; dy++) {
        for (let dx = -REACH; dx <= REACH; dx++) {
          if (unvisited.delete(dot + dy * width + dx)) members.push(dot + dy * width + dx);
        }
      }
    }
    const shape = members.length <= MAX_SHIP_CELLS ? members.map((dot) => dot - first).join() : undefined;
    clusters.push({ ...extentOf(members, width, 0), shape });
  }
  return clusters;
}

/** A spaceship is seen again later, close by but not in its place. One near the border may have been cut, or have left. */
function withoutSpaceships(
  now: readonly Cluster[],
  later: readonly Cluster[],
  { width, height }: Region,
): Cluster[] {
  const laterByShape = new Map<string | undefined, Cluster[]>();
  for (const cluster of later) {
    const alike = laterByShape.get(cluster.shape) ?? [];
    laterByShape.set(cluster.shape, alike);
    alike.push(cluster);
  }
  return now.filter(({ left, top, right, bottom, shape }) => {
    if (shape === undefined) return true;
    if (Math.min(left, top, width - right, height - bottom) <= LOOK_AHEAD + REACH) return false;
    const distance = (laterByShape.get(shape) ?? []).reduce(
      (least, other) => Math.min(least, Math.max(Math.abs(other.left - left), Math.abs(other.top - top))),
      Infinity,
    );
    return distance === 0 || distance > LOOK_AHEAD;
  });
}

/** The extent of some dots, but for the outermost `dropped` on each side. */
function extentOf(dots: readonly number[], width: number, dropped: number): Extent {
  const xs = Int32Array.from(dots, (dot) => dot % width).sort();
  const ys = Int32Array.from(dots, (dot) => dot / width).sort();
  const last = dots.length - 1 - dropped;
  return { left: xs[dropped], top: ys[dropped], right: xs[last], bottom: ys[last] };
}

function boxAround(extents: readonly Extent[], { corner, scale }: Region): Box | null {
  if (extents.length === 0) return null;
  const all = { ...extents[0] };
  for (const { left, top, right, bottom } of extents) {
    [all.left, all.top] = [Math.min(all.left, left), Math.min(all.top, top)];
    [all.right, all.bottom] = [Math.max(all.right, right), Math.max(all.bottom, bottom)];
  }
  const cells = (dots: number) => BigInt(dots) << BigInt(scale);
  return {
    x: corner.x + cells(all.left),
    y: corner.y + cells(all.top),
    width: cells(all.right - all.left + 1),
    height: cells(all.bottom - all.top + 1),
  };
}
