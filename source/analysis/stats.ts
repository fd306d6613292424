// The figures of something that repeats, as the field quotes them.
import { ALL_TURNS, type Box, longerSideOf, union } from '../base/geometry';
import { max, min } from '../base/integers';
import { dimensions, shortened } from '../base/numerals';
import type { Task } from '../base/task';
import { BLOCK_SIDE } from '../cells/block';
import { Board } from '../cells/board';
import type { Cells } from '../cells/cells';
import { advanceTo, type World } from '../engine/world';
import { boxOf, isBounded } from '../rules/edges';
import { hasParity } from '../rules/parity';
import type { TwoStateRule } from '../rules/rule';
import { liveCells } from '../rules/states';
import { ChangeCounter } from './change-counter';
import { planeShift, shiftBetween } from './cycles/shift';
import { isHexagonal, oriented, symmetryOf } from './geometry/orientations';
import { cellsOf, fitsShape, type Shape, shapeOf } from './geometry/shape';
import { isMoving, type Motion } from './motion';
import { type CountedSnapshot, countedSnapshot } from './reduction';
import { type RuleRange, RuleRangeFinder } from './rule-range';

export interface Stats extends Partial<RuleRange> {
  readonly minPopulation: bigint;
  readonly maxPopulation: bigint;
  /** The box round all phases. Like `volatility`, it is given only for what stays in place. */
  readonly width?: bigint;
  readonly height?: bigint;
  /** The mean number of cells that change in a generation. */
  readonly heat: number;
  /** The cells that ever change, over the cells that ever live. */
  readonly volatility?: number;
  /** The least generations after which it is itself, turned, flipped or moved. */
  readonly mod: number;
}

/** Every generation is looked at, so the work is the period times the blocks. A snapshot costs as much as 128 more. */
const [MAX_WORK, BLOCKS_PER_SNAPSHOT] = [2 ** 22, 128];
const MAX_BLOCKS = 2 ** 17;
const MAX_SIDE = 2n ** 48n;

/** Runs a world that repeats for one period, unless that is too much work. */
export function* measureCycle(world: World, first: CountedSnapshot, motion: Motion): Task<Stats | undefined> {
  const { period } = motion;
  const { rule, edges } = first;
  let box: Box | null = liveCells(first.board, rule).bounds();
  // A snapshot of a bounded world goes through the empty blocks too.
  const blocks = isBounded(edges)
    ? (edges.width * edges.height) / BLOCK_SIDE ** 2
    : first.board.occupied.blockCounts().used;
  const work = period * (blocks + BLOCKS_PER_SNAPSHOT);
  if (!box || longerSideOf(box) > MAX_SIDE || blocks > MAX_BLOCKS || work > MAX_WORK) return undefined;

  const changes = new ChangeCounter(first.board.occupied.blockOrigin());
  const rules = RuleRangeFinder.for(first, period);
  yield* changes.add(first);
  let [minPopulation, maxPopulation, mod] = [first.population, first.population, period];
  world.restore(first);
  for (let age = 1; age <= period; age++) {
    yield* advanceTo(world, world.generation + 1n);
    const now = countedSnapshot(world);
    yield* changes.add(now);
    if (rules) yield* rules.add(now);
    minPopulation = min(minPopulation, now.population);
    maxPopulation = max(maxPopulation, now.population);
    box = union(box, liveCells(now.board, rule).bounds() ?? box);
    // Any turn or flip of the square or the hexagon, made twelve times, is no turn at all.
    if (age < mod && (12 * age) % period === 0 && period % age === 0 && (yield* isCongruent(first, now)))
      mod = age;
  }

  const heat = changes.total / period;
  if (isMoving(motion)) return { minPopulation, maxPopulation, heat, mod, ...rules?.range() };
  const { width, height } = box;
  const volatility = yield* changes.volatility();
  return { minPopulation, maxPopulation, width, height, heat, volatility, mod, ...rules?.range() };
}

function* isCongruent(first: CountedSnapshot, later: CountedSnapshot): Task<boolean> {
  const { rule, edges } = first;
  const { outcomes } = rule;
  const isOutOfStep = hasParity(rule) && (later.generation - first.generation) % 2n !== 0n;
  if (first.population !== later.population || isOutOfStep) return false;
  if (outcomes && isHexagonal({ outcomes })) {
    if (yield* isCongruentOnHexagons(first.board, later.board, { outcomes })) return true;
    if (!isBounded(edges)) return false;
  }
  for (const turn of ALL_TURNS) {
    const board = first.board.turned(turn);
    yield;
    if (planeShift(board, later.board)) return true;
    // On a torus, a copy that lies across an edge is a copy too.
    const box = board.bounds();
    const torus = edges.kind === 'torus' && isBounded(edges) && boxOf(edges);
    if (!box || !torus || box.width > torus.width || box.height > torus.height) continue;
    if (yield* shiftBetween({ ...first, board: board.movedTo(torus.x, torus.y) }, later)) return true;
  }
  return false;
}

/** A board has only the square's turns, so its cells are listed to be given the hexagon's. */
function* isCongruentOnHexagons(
  first: Board,
  later: Board,
  rule: Pick<TwoStateRule, 'outcomes'>,
): Task<boolean> {
  const box = first.bounds();
  if (!box || !fitsShape(first.occupied)) return false;
  const shapes: Shape[] = [];
  for (const bitPlane of first.bitPlanes) shapes.push(yield* shapeOf(bitPlane, box));
  for (const orientation of symmetryOf(rule).orientations) {
    const bitPlanes: Cells[] = [];
    for (const shape of shapes) bitPlanes.push(yield* cellsOf(oriented(shape, orientation)));
    if (planeShift(new Board(bitPlanes), later)) return true;
  }
  return false;
}

/** The figures as short phrases, such as "Heat 42.7". */
export function describeStats(stats: Stats): string[] {
  const { minPopulation, maxPopulation, width, height, heat, volatility, mod } = stats;
  const range = [...new Set([minPopulation, maxPopulation])].map((population) => shortened(population));
  return [
    `Population ${range.join(' to ')}`,
    ...(width && height ? [`Box ${dimensions({ width, height })}`] : []),
    `Heat ${Number(heat.toFixed(1))}`,
    ...(volatility === undefined ? [] : [`Volatility ${volatility.toFixed(2)}`]),
    `Mod ${shortened(mod)}`,
  ];
}

/** Such as "Works in the rules from B3i/S2i to B2-a345678/S01c2345678". */
export function describeRuleRange({ minRule, maxRule }: Partial<RuleRange>): string {
  return minRule === maxRule
    ? `Works only in the rule ${minRule}`
    : `Works in the rules from ${minRule} to ${maxRule}`;
}
