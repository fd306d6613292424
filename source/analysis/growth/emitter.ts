// Proves growth by separate objects: run alone for a period, the engine becomes itself and some new objects.
import { boxOfExtent, type Extent, extentOfBox, widened } from '../../base/geometry';
import type { Task } from '../../base/task';
import { Board } from '../../cells/board';
import type { Cells } from '../../cells/cells';
import { advanceTo } from '../../engine/world';
import { type AshObject, cellsAt, placeObjects } from '../ash/ash';
import { intervalInReach, type MovingBox, movingBoxOf, movingHullOf, NOW } from '../ash/moving-box';
import { takeCensus } from '../census';
import { cellsOf, fitsShape, shapeOf } from '../geometry/shape';
import { isMoving, isSameVelocity, lcm, type Motion } from '../motion';
import { maxKept } from '../objects/object-finder';
import { OrbitBuilder } from '../objects/orbit';
import { Stepper } from '../objects/stepper';
import { findLastOnset } from '../onset';
import type { PlaneExamination } from '../provers/prover';
import { isClearForEver } from './clearance';
import { type Division, divide } from './division';
import { type Growth, withoutKinds } from './growth';
import { guessMotions } from './recurrence';

/** The present, taken apart. */
interface Emitter {
  /** Its orbit leaves out what it has made by the end of each period. */
  readonly engine: AshObject;
  /** What one period makes, placed as if a period had just ended. */
  readonly made: readonly AshObject[];
  readonly ash: readonly AshObject[];
}

/** Cells that come back after a period, with others beside them. */
interface Recurrence {
  readonly object: AshObject;
  readonly output: Cells;
  /** The objects of the present that are no part of it. */
  readonly ash: readonly AshObject[];
}

/** How many phases of the output are counted to find its least population. */
const MAX_OUTPUT_PHASES = 2 ** 12;

export function* proveEmitter(
  examination: PlaneExamination,
  first: Division,
  populationPeriod: number,
): Task<Growth | undefined> {
  let division: Division | undefined = first;
  const motions = yield* guessMotions(examination, first.active, populationPeriod);
  for (const [index, motion] of motions.entries()) {
    if (motion.period > division.generations)
      division = yield* divide(examination, examination.cells, motion.period);
    if (!division) return undefined;
    let engine = yield* findEngine(examination, division, motion);
    if (!engine) continue;
    // A shorter period may have failed only because its look ahead missed a part of the engine.
    for (const shorter of motions.slice(0, index).reverse())
      engine = (yield* findEngine(examination, division, shorter)) ?? engine;
    // A multiple of this period would only make the same output several times over.
    const emitter = yield* emitterOf(examination, engine, division.generations);
    const isClear = emitter && (yield* isClearForEver(emitter.engine, emitter.made, emitter.ash));
    return isClear ? yield* growthOf(examination, emitter) : undefined;
  }
  return undefined;
}

function* findEngine(
  examination: PlaneExamination,
  division: Division,
  motion: Motion,
): Task<Recurrence | undefined> {
  const { origin, objectRule, spareBytes } = examination;
  const { period, dx, dy } = motion;
  // A glider on its way from one part of the engine to another is inside the box round all the parts.
  const activeBox = yield* sweptBox(examination, division.active, motion);
  const isPart = ({ orbit, box }: AshObject) =>
    !isSameVelocity(orbit, motion) && intervalInReach(box, activeBox, NOW);
  const cells = division.active.union(yield* cellsAt(division.objects.filter(isPart), 0, origin));
  const corner = cells.bounds();
  if (!corner || !fitsShape(cells)) return undefined;

  const stepper = new Stepper(objectRule);
  const builder = new OrbitBuilder(yield* shapeOf(cells, corner), maxKept(spareBytes));
  while (builder.length < period) builder.add(yield* stepper.stepAlone(builder.last));
  const orbit = builder.build({ dx, dy }, stepper);
  const last = yield* cellsOf(yield* stepper.stepAlone(builder.last));
  const next = last.movedBy(corner.x - BigInt(dx), corner.y - BigInt(dy));
  if (orbit.spacing > 1 || !cells.subtract(next).isEmpty) return undefined;

  const [object] = yield* placeObjects([{ orbit, anchor: 0 }], corner, origin);
  return { object, output: next.subtract(cells), ash: division.objects.filter((other) => !isPart(other)) };
}

/** Nothing, unless the output is all objects that get away from the engine. */
function* emitterOf(
  examination: PlaneExamination,
  { object, output, ash }: Recurrence,
  generations: number,
): Task<Emitter | undefined> {
  const division = yield* divide(examination, output, generations);
  const made = division?.active.isEmpty ? division.objects : [];
  if (made.length === 0 || made.some(({ orbit }) => isSameVelocity(orbit, object.orbit))) return undefined;
  return { engine: { ...object, box: movingHullOf([object, ...made].map(({ box }) => box)) }, made, ash };
}

/** A box that moves with the engine, and holds these cells as they run alone for a period. */
function* sweptBox(
  { world, present, origin }: PlaneExamination,
  cells: Cells,
  motion: Motion,
): Task<MovingBox> {
  const extents: Extent[] = [];
  world.restore({ ...present, board: Board.of(cells) });
  for (let box = world.bounds(); box && extents.length <= motion.period; box = world.bounds()) {
    extents.push(extentOfBox(box, origin));
    yield* advanceTo(world, world.generation + 1n);
  }
  return movingBoxOf({ ...motion, extents });
}

function* growthOf(examination: PlaneExamination, { engine, made, ash }: Emitter): Task<Growth> {
  const { present, origin } = examination;
  const { period, dx, dy } = engine.orbit;
  // Run backwards, the output goes on past the engine, so a young world holds only some of these cells.
  const { since } = yield* findLastOnset(examination, function* ({ board, generation }) {
    const expected = yield* cellsAt([engine, ...ash], Number(generation - present.generation), origin);
    return board.occupied.subtract(expected).isEmpty;
  });

  const outputPeriod = made.reduce((common, { orbit }) => lcm(common, orbit.period), 1);
  const populations = Array.from({ length: Math.min(outputPeriod, MAX_OUTPUT_PHASES) }, (_, age) =>
    made.reduce((sum, { orbit }) => sum + orbit.phases[age % orbit.period].length, 0),
  );
  const output = yield* takeCensus(made);
  const isAllShips = made.every(({ orbit }) => isMoving(orbit));
  return {
    kind: !isMoving(engine.orbit) ? 'gun' : isAllShips ? 'rake' : 'puffer',
    period,
    dx,
    dy,
    cells: Math.min(...populations),
    output,
    ash: withoutKinds(yield* takeCensus(ash), output),
    since,
    engine: { ...present, board: Board.of(yield* cellsAt([engine], 0, origin)) },
    // A cell to spare, since the box will be moved by whole cells and the engine's speed is a fraction.
    engineBox: widened(boxOfExtent(engine.box, origin), 1n),
    commonPeriod: lcm(period, outputPeriod),
  };
}
