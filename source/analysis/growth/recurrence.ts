// Guesses an engine's motion, by looking for its active cells in later generations.
import { widened } from '../../base/geometry';
import { gcd } from '../../base/integers';
import { isPauseDue, type Task } from '../../base/task';
import type { Cells } from '../../cells/cells';
import { advanceTo } from '../../engine/world';
import { cellAt, extentOf, indexOf, type Shape, shapeOf, xOf, yOf } from '../geometry/shape';
import type { Motion } from '../motion';
import type { Examination } from '../provers/prover';

/** The population may repeat sooner than the cells do: twice as soon, if the engine comes back mirrored. */
const [MIN_MULTIPLES, MIN_GENERATIONS] = [4, 512];
const MAX_RECURRENCES = 3;

/** The motions to try, the shortest first. */
export function* guessMotions(
  { world, present }: Examination,
  active: Cells,
  populationPeriod: number,
): Task<Motion[]> {
  const box = active.bounds();
  if (!box) return [];
  const shape = yield* shapeOf(active, box);
  const longest = Math.max(MIN_MULTIPLES * populationPeriod, MIN_GENERATIONS);
  const recurrences: Motion[] = [];
  world.restore(present);
  for (
    let period = populationPeriod;
    period <= longest && recurrences.length < MAX_RECURRENCES;
    period += populationPeriod
  ) {
    yield* advanceTo(world, present.generation + BigInt(period));
    const later = world.snapshot().board.occupied.crop(widened(box, BigInt(period)));
    recurrences.push(...(yield* copiesOf(shape, yield* shapeOf(later, box), period)));
  }

  // Oscillators in the ash or the output make the population repeat later than the engine does.
  const guesses = new Map(
    recurrences.flatMap(fractionsOf).map((motion) => [Object.values(motion).join(), motion]),
  );
  const motions: Motion[] = [];
  world.restore(present);
  for (const motion of [...guesses.values()].sort((a, b) => a.period - b.period)) {
    yield* advanceTo(world, present.generation + BigInt(motion.period));
    const moved = active.movedBy(BigInt(motion.dx), BigInt(motion.dy));
    if (moved.subtract(world.snapshot().board.occupied).isEmpty) motions.push(motion);
    yield;
  }
  return motions;
}

/** Each way in which a shape can have moved, in a period, to be a part of a later one. */
function* copiesOf(shape: Shape, later: Shape, period: number): Task<Motion[]> {
  const { left, right } = extentOf(shape);
  // A long trail matches itself for most of its length, so the ends are tried first.
  const ends = [left, right - 1].map((x) => shape.find((cell) => xOf(cell) === x) ?? shape[0]);
  const cells = [...ends, shape[shape.length - 1], ...shape];
  const motions: Motion[] = [];
  for (const [index, landing] of later.entries()) {
    const [dx, dy] = [xOf(landing - shape[0]), yOf(landing - shape[0])];
    const isInReach = Math.max(Math.abs(dx), Math.abs(dy)) <= period;
    if (isInReach && cells.every((cell) => indexOf(later, cell + cellAt(dx, dy)) >= 0))
      motions.push({ period, dx, dy });
    if (isPauseDue(index)) yield;
  }
  return motions;
}

/** The motions that make this one when repeated, the shortest first and itself last. */
export function fractionsOf({ period, dx, dy }: Motion): Motion[] {
  const most = gcd(period, gcd(Math.abs(dx), Math.abs(dy)));
  return Array.from({ length: most }, (_, index) => most - index)
    .filter((parts) => most % parts === 0)
    .map((parts) => ({ period: period / parts, dx: dx / parts, dy: dy / parts }));
}
