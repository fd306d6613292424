// Proves growth by a trail that stays in place but does not fall into objects.
//
//     now               rear =========== front
//     a period later    rear ============= front
//                       |- as it was -|
//                             |- as it was, moved -|
//
// In the overlap the trail repeats in space. If that is more than two periods long, then what differs at either end
// cannot reach its middle in a period. So the same holds a period later, with a longer overlap, and so on for ever.
import { type Box, extentOfBox, longerSideOf, type Point, union, widened } from '../../base/geometry';
import { max } from '../../base/integers';
import type { Task } from '../../base/task';
import { Board } from '../../cells/board';
import type { Cells } from '../../cells/cells';
import type { Snapshot, World } from '../../engine/world';
import { type AshObject, cellsAt, comovingGroupOf } from '../ash/ash';
import { findMeeting } from '../ash/encounters';
import { FUTURE, intervalInReach, moving, NOW } from '../ash/moving-box';
import { type CensusEntry, takeCensus } from '../census';
import { cellsAfter } from '../cycles/cycle';
import { IN_PLACE, isMoving, type Motion, type Shift } from '../motion';
import { findLastOnset } from '../onset';
import type { PlaneExamination } from '../provers/prover';
import type { Division } from './division';
import { engineBoxAt, type Growth, withoutKinds } from './growth';
import { fractionsOf } from './recurrence';
import { intervalNearStream } from './stream';

/** How many multiples of the population's period are tried. */
const MAX_MULTIPLES = 64;

/** How the front moves while the whole trail comes back to what it was. */
interface Extension extends Motion {
  /** The box round the cells that are not as they were. */
  readonly frontBox: Box;
  /** The box round the cells that do not move with the front. Outside the two, the trail repeats in space. */
  readonly rearBox: Box;
  readonly gain: number;
}

export function* proveConnectedTrail(
  examination: PlaneExamination,
  { objects, active }: Division,
  populationPeriod: number,
): Task<Growth | undefined> {
  const { world, present, origin } = examination;
  const ships = objects.filter(({ orbit }) => isMoving(orbit));
  const cells = examination.cells.subtract(yield* cellsAt(ships, 0, origin));
  const engine = { ...present, board: Board.of(cells) };
  const extension = yield* findExtension(world, engine, active, populationPeriod);
  if (!extension || !(yield* areShipsClear(origin, cells, extension, ships))) return undefined;

  // An oscillator in the trail may take several of the engine's periods to come back.
  let motion: Motion = extension;
  for (const fraction of fractionsOf(extension).reverse()) {
    const after = yield* cellsAfter(world, engine, fraction.period);
    const rear = rearOf(cells, after, fraction);
    if (rear && overlapOf(rear, extension.frontBox, fraction) > 2 * extension.period) motion = fraction;
  }
  const { period, dx, dy } = motion;
  const { frontBox } = extension;
  const behind = { ...frontBox, x: frontBox.x - BigInt(extension.dx), y: frontBox.y - BigInt(extension.dy) };
  const front = { period, dx, dy, engine, engineBox: widened(union(frontBox, behind), 1n) };
  const { since } = yield* findLastOnset(examination, function* (past) {
    const before = past.board.occupied.crop(engineBoxAt(front, past.generation));
    const after = yield* cellsAfter(world, past, period);
    return !before.isEmpty && before.movedBy(BigInt(dx), BigInt(dy)).subtract(after).isEmpty;
  });
  const gain = Math.round((extension.gain * period) / extension.period);
  const ash = yield* ashOf(objects, extension, origin);
  return { kind: 'puffer', ...front, cells: gain, output: null, ash, since, commonPeriod: extension.period };
}

/** The trail may have separate objects beside it. Each kind of those is found away from the rear too. */
function* ashOf(objects: readonly AshObject[], { rearBox }: Extension, origin: Point): Task<CensusEntry[]> {
  const rear = moving(extentOfBox(rearBox, origin), 0, 0);
  const made = objects.filter(({ orbit, box }) => !isMoving(orbit) && !intervalInReach(box, rear, NOW));
  return withoutKinds(yield* takeCensus(objects), yield* takeCensus(made));
}

function* findExtension(
  world: World,
  engine: Snapshot,
  active: Cells,
  populationPeriod: number,
): Task<Extension | undefined> {
  const before = engine.board.occupied;
  const [from, trail] = [before.bounds(), active.bounds()];
  if (!from || !trail) return undefined;
  // A trail that is not separate objects is all among the active cells, and must be two periods long.
  const longest = Math.min(MAX_MULTIPLES * populationPeriod, Number(longerSideOf(trail)) / 2);
  for (let period = populationPeriod; period <= longest; period += populationPeriod) {
    const after = yield* cellsAfter(world, engine, period);
    const [to, frontBox] = [after.bounds(), differenceBox(before, after)];
    if (!to || !frontBox) return undefined;
    // One side of the box moves with the front, and the opposite side stays.
    const dx = Number(2n * (to.x - from.x) + to.width - from.width);
    const dy = Number(2n * (to.y - from.y) + to.height - from.height);
    const gain = Number(after.population() - before.population());
    yield;
    const rearBox = gain > 0 && rearOf(before, after, { dx, dy });
    if (rearBox && overlapOf(rearBox, frontBox, { dx, dy }) > 2 * period)
      return { period, dx, dy, frontBox, rearBox, gain };
  }
  return undefined;
}

function rearOf(before: Cells, after: Cells, { dx, dy }: Shift): Box | null {
  return differenceBox(before.movedBy(BigInt(dx), BigInt(dy)), after);
}

/** How many columns or rows lie between the rear and the front. */
function overlapOf(rear: Box, front: Box, { dx, dy }: Shift): bigint {
  const gap = (shift: number, place: 'x' | 'y', side: 'width' | 'height') => {
    const [low, high] = shift > 0 ? [rear, front] : [front, rear];
    return shift === 0 ? 0n : high[place] - low[place] - low[side];
  };
  return max(gap(dx, 'x', 'width'), gap(dy, 'y', 'height'));
}

/** Whether spaceships keep away from each other, and from all the ground that the trail will ever cover. */
function* areShipsClear(
  origin: Point,
  cells: Cells,
  motion: Motion,
  ships: readonly AshObject[],
): Task<boolean> {
  const box = cells.bounds();
  if (!box) return false;
  const extent = extentOfBox(widened(box, 2n * BigInt(motion.period)), origin);
  const ground = { orbit: { period: 1, ...IN_PLACE }, box: moving(extent, 0, 0) };
  if (ships.some((ship) => intervalNearStream(ship, { engine: motion, object: ground, first: 0 })))
    return false;
  const groups = ships.map((ship) => comovingGroupOf([ship], ship.orbit));
  return (yield* findMeeting(groups, FUTURE)) === undefined;
}

function differenceBox(a: Cells, b: Cells): Box | null {
  return a.subtract(b).union(b.subtract(a)).bounds();
}
