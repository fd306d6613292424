// Tells the working parts of an engine from the objects round them.
import type { Task } from '../../base/task';
import { Board } from '../../cells/board';
import { Cells } from '../../cells/cells';
import { type AshObject, placeObjects } from '../ash/ash';
import { cellsAfter, findCycle } from '../cycles/cycle';
import { roughClustersOf } from '../geometry/clusters';
import { cellsOf, fitsShape } from '../geometry/shape';
import type { Motion } from '../motion';
import { ObjectFinder } from '../objects/object-finder';
import type { Examination, PlaneExamination } from '../provers/prover';

/** Cells, sorted by what they do in the generations to come. */
export interface Division {
  readonly generations: number;
  /** What repeats alone, and interacts with nothing in that time. */
  readonly objects: readonly AshObject[];
  readonly active: Cells;
}

/** Enough for the common oscillators and spaceships to repeat, whatever the engine's period. */
const MIN_GENERATIONS = 32;

/** The most cells that a division may step, summed over its generations. */
const MAX_WORK = 2 ** 26;

/** Looks at least a period ahead, unless that is too much work. */
export function* divide(
  examination: PlaneExamination,
  cells: Cells,
  period: number,
): Task<Division | undefined> {
  const { origin, objectRule, spareBytes } = examination;
  const generations = Math.max(period, MIN_GENERATIONS);
  if (Number(cells.population()) * generations > MAX_WORK) return undefined;
  const finder = new ObjectFinder(objectRule, spareBytes);
  const objects: AshObject[][] = [];
  let active = Cells.NONE;
  for (const cluster of yield* roughClustersOf(cells, 2 * generations + 2)) {
    const box = cluster.bounds();
    if (!box || !fitsShape(cluster)) return undefined;
    const { small, others } = yield* finder.collectSmall(cluster, box, generations);
    objects.push(yield* placeObjects(small, box, origin));

    let rest = yield* cellsOf(others.flat(), box);
    for (const shape of others) {
      const whole = yield* periodicWhole(examination, yield* cellsOf(shape, box), generations);
      if (!whole?.cells.subtract(rest).isEmpty) continue;
      const found = yield* finder.collect(whole.cells, whole.motion);
      if (!found) return undefined;
      objects.push(yield* placeObjects(found, whole.cells.bounds() ?? box, origin));
      rest = rest.subtract(whole.cells);
    }
    active = active.union(rest);
  }
  const all = objects.flat();
  return fitsShape(active) && all.every(({ orbit }) => orbit.spacing === 1)
    ? { generations, objects: all, active }
    : undefined;
}

/**
 * The object that a part is, if it repeats. A spark that is about to die affects nothing, and so is a part of its
 * own. The object gets its sparks back by being run for some whole periods.
 */
function* periodicWhole(
  { world, present, spareBytes }: Examination,
  part: Cells,
  generations: number,
): Task<{ cells: Cells; motion: Motion } | undefined> {
  const start = { ...present, board: Board.of(part) };
  const later = yield* cellsAfter(world, start, generations);
  const motion =
    !later.isEmpty &&
    (yield* findCycle(world, { ...start, board: Board.of(later) }, generations, spareBytes));
  if (!motion) return undefined;
  const periods = Math.ceil(generations / motion.period);
  const again = yield* cellsAfter(world, start, periods * motion.period);
  const cells = again.movedBy(BigInt(-periods * motion.dx), BigInt(-periods * motion.dy));
  return part.subtract(cells).isEmpty ? { cells, motion } : undefined;
}
