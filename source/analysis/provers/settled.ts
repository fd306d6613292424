// Settled: the plane falls into parts that each repeat alone, and no two will ever interact. If they all have one
// velocity, that is also how a period too long to be seen is found.
import type { Task } from '../../base/task';
import { Board } from '../../cells/board';
import { CellsBuilder } from '../../cells/builder';
import type { Cells } from '../../cells/cells';
import { advanceTo, type Snapshot } from '../../engine/world';
import { type ComovingGroup, cellsAt, comovingGroupOf, placeObjects } from '../ash/ash';
import { findMeeting } from '../ash/encounters';
import { FUTURE } from '../ash/moving-box';
import { takeCensus } from '../census';
import { findCycle } from '../cycles/cycle';
import { groupByCluster, roughClustersOf } from '../geometry/clusters';
import { cellsOf, fitsShape, REACH, shapeOf } from '../geometry/shape';
import { commonMotion, type Motion } from '../motion';
import { maxListed, ObjectFinder } from '../objects/object-finder';
import { findOnset } from '../onset';
import { measureCycle } from '../stats';
import { type Onset, verdictOn } from '../verdict';
import { asPlaneOfObjects, type Examination, type Finding, type PlaneExamination } from './prover';

/** Tries coarse parts, and then fine ones. */
export function* proveSettled(examination: Examination): Task<Finding | undefined> {
  const plane = asPlaneOfObjects(examination);
  if (!plane) return undefined;
  const { cells, age, longest } = plane;
  // As the world ages, this reach comes to span any object. Yet two of different velocities part faster than it grows.
  const clusters = yield* roughClustersOf(cells, 1 + Math.sqrt(Number(age)));
  const finding = yield* proveParts(plane, clusters, longest.cluster);
  if (finding || longest.region === 0 || !fitsShape(cells)) return finding;
  return yield* proveParts(plane, yield* regionsOf(plane, longest.region), longest.region);
}

/**
 * Splits the cells into regions, which keep out of each other's reach for some generations to come. That separates
 * oscillators that stand close together, whose common period may be too long ever to be seen.
 */
function* regionsOf(plane: PlaneExamination, generations: number): Task<Cells[]> {
  const { world, present, cells, origin, spareBytes } = plane;
  const builder = new CellsBuilder();
  world.restore(present);
  for (let age = 0; age < generations; age++) {
    const { occupied } = world.snapshot().board;
    occupied.forEachBlock(origin, (column, row, rows) => builder.addBlock(column, row, rows));
    yield* advanceTo(world, world.generation + 1n);
  }
  const everAlive = builder.build(origin.x, origin.y);
  if (everAlive.population() > maxListed(spareBytes)) return [cells];

  const live = yield* shapeOf(cells, origin);
  const regions: Cells[] = [];
  for (const region of yield* groupByCluster(live, live, yield* shapeOf(everAlive, origin), REACH)) {
    regions.push(yield* cellsOf(region, origin));
    yield;
  }
  return regions;
}

function* proveParts(plane: PlaneExamination, parts: Cells[], longest: number): Task<Finding | undefined> {
  const { world, present, origin, objectRule, spareBytes } = plane;
  if (parts.length < 2) return undefined;
  const motions: Motion[] = [];
  for (const cells of parts) {
    const motion = yield* findCycle(world, { ...present, board: Board.of(cells) }, longest, spareBytes);
    if (!motion) return undefined;
    motions.push(motion);
  }

  const finder = new ObjectFinder(objectRule, spareBytes);
  const groups: ComovingGroup[] = [];
  for (const [index, cells] of parts.entries()) {
    const found = yield* finder.collect(cells, motions[index]);
    if (!found) return undefined;
    const objects = yield* placeObjects(found, cells.bounds() ?? origin, origin);
    groups.push(comovingGroupOf(objects, motions[index]));
  }
  if ((yield* findMeeting(groups, FUTURE)) !== undefined) return undefined;

  const motion = commonMotion(motions);
  return {
    verdict: verdictOn(yield* onsetOf(plane, groups), motion),
    census: takeCensus(groups.flatMap(({ objects }) => objects)),
    stats: motion && measureCycle(world, present, motion),
  };
}

/**
 * The generation from which the world has held these objects, run backwards, and nothing else.
 *
 * Two objects can brush each other and both recover. The world then matches before and after but not during,
 * which misleads a bisection, so the search starts again after any meeting that follows its answer.
 */
function* onsetOf(plane: PlaneExamination, groups: readonly ComovingGroup[]): Task<Onset> {
  const now = plane.present.generation;
  const objects = groups.flatMap(({ objects }) => objects);
  function* isObjectsAlone({ board, generation }: Snapshot): Task<boolean> {
    return (yield* cellsAt(objects, Number(generation - now), plane.origin)).equals(board.occupied);
  }
  for (let earliest = plane.start.generation; ; ) {
    const onset = yield* findOnset(plane, isObjectsAlone, earliest);
    const since = { from: Number(onset.since - now), to: -1 };
    const meeting = since.from < 0 ? yield* findMeeting(groups, since) : undefined;
    if (meeting === undefined) return onset;
    earliest = now + BigInt(meeting) + 1n;
  }
}
