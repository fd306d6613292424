// What the view zooms out for: the cells in and near a view, without the spaceships that are leaving it.

import { clustersOf } from '../analysis/geometry/clusters';
import { anchored, cellAt, extentOf, REACH, type Shape, xOf, yOf } from '../analysis/geometry/shape';
import { type Box, boxFrom, type Extent, hullOf, longerSideOf, widened } from '../base/geometry';
import { bitLength } from '../base/integers';
import { getOrInsert } from '../base/maps';
import { finish } from '../base/task';
import { INFINITE } from '../rules/edges';
import type { ReadonlyWorld } from '../timeline/timeline';
import { boardOfStates, type Region, regionOfBox, statesIn } from './dots';
import type { ScratchWorld } from './scratch-world';

/** The extent is in dots of the region. `key` is the same for every translation, and absent if the cells are many. */
interface Cluster extends Extent {
  readonly key?: string;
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

/** The box round the activity, or null if there are only spaceships. It looks half a view further on every side. */
export function activityNear(world: ReadonlyWorld, view: Box, scratch: ScratchWorld): Box | null {
  const area = widened(view, longerSideOf(view) / 2n + BigInt(2 * LOOK_AHEAD));
  const { region, extents } = exactActivityIn(area, world, scratch) ?? roughActivityIn(area, world);
  return extents.length > 0 ? boxOfDots(hullOf(extents), region) : null;
}

/** Undefined if that would take too much time or memory. */
function exactActivityIn(area: Box, world: ReadonlyWorld, scratch: ScratchWorld): Activity | undefined {
  if (area.width * area.height > MAX_EXACT_AREA) return undefined;
  const region = regionOfBox(area);
  const states = statesIn(region, world);
  const dots = litDots(states, region);
  if (dots.length > MAX_EXACT_POPULATION) return undefined;
  const { generation, rule } = world;
  const later = scratch.after(
    { board: boardOfStates(region, states), generation, rule, edges: INFINITE },
    LOOK_AHEAD,
  );
  if (!later) return undefined;
  const future = clustersIn(litDots(statesIn(region, later), region));
  return { region, extents: withoutSpaceships(clustersIn(dots), future, region) };
}

function roughActivityIn(area: Box, world: ReadonlyWorld): Activity {
  const scale = Math.max(bitLength(longerSideOf(area)) - COARSE_BITS, 0);
  const [width, height] = [area.width, area.height].map((side) => Number(side >> BigInt(scale)));
  const region = { corner: area, width, height, scale };
  const dots = litDots(statesIn(region, world), region);
  return { region, extents: dots.length > 0 ? [extentWithoutStrays(dots)] : [] };
}

function litDots(states: Uint8Array, { width }: Region): Shape {
  const dots: number[] = [];
  for (let dot = 0; dot < states.length; dot++)
    if (states[dot] !== 0) dots.push(cellAt(dot % width, Math.floor(dot / width)));
  return dots;
}

/** The reach is wide enough for a spaceship to keep its sparks. */
function clustersIn(dots: Shape): Cluster[] {
  return finish(clustersOf(dots, REACH)).map((cluster) => {
    const { left, top, right, bottom } = extentOf(cluster);
    const key = cluster.length <= MAX_SHIP_CELLS ? anchored(cluster).join() : undefined;
    return { left, top, right, bottom, key };
  });
}

/** A spaceship is seen again later, close by but not in its place. One near the border may have been cut, or have left. */
function withoutSpaceships(
  now: readonly Cluster[],
  later: readonly Cluster[],
  { width, height }: Region,
): Cluster[] {
  const laterByKey = new Map<string | undefined, Cluster[]>();
  for (const cluster of later) getOrInsert(laterByKey, cluster.key, () => []).push(cluster);
  return now.filter(({ left, top, right, bottom, key }) => {
    if (key === undefined) return true;
    if (Math.min(left, top, width - right + 1, height - bottom + 1) <= LOOK_AHEAD + REACH) return false;
    const distance = (laterByKey.get(key) ?? []).reduce(
      (least, other) => Math.min(least, Math.max(Math.abs(other.left - left), Math.abs(other.top - top))),
      Infinity,
    );
    return distance === 0 || distance > LOOK_AHEAD;
  });
}

function extentWithoutStrays(dots: Shape): Extent {
  const xs = Int32Array.from(dots, xOf).sort();
  const first = Math.floor(dots.length * STRAY_SHARE);
  const last = dots.length - 1 - first;
  return { left: xs[first], top: yOf(dots[first]), right: xs[last] + 1, bottom: yOf(dots[last]) + 1 };
}

function boxOfDots({ left, top, right, bottom }: Extent, { corner, scale }: Region): Box {
  const cells = (dots: number) => BigInt(dots) << BigInt(scale);
  return boxFrom(
    { x: corner.x + cells(left), y: corner.y + cells(top) },
    cells(right - left),
    cells(bottom - top),
  );
}
