// Why each cell in view will live or die: its count of live neighbours or its weighted sum, and whether that changes it.
import { type Box, cellBox, encloses, type Point, widened } from '../base/geometry';
import { type Edges, INFINITE, isBounded, limitsOf } from '../rules/edges';
import { cellBeyond } from '../rules/gluing';
import { isBackgroundAlive } from '../rules/parity';
import type { Offset, Rule } from '../rules/rule';
import type { ReadonlyWorld } from '../timeline/timeline';
import { boardOfStates, boxOfRegion, type Forecast, type Region, regionOfBox, statesIn } from './dots';
import type { ScratchWorld } from './scratch-world';

/** Counting costs by the neighbour, and a larger count would not fit in a cell. */
export const MAX_FORECAST_RANGE = 10;

/**
 * The forecast for a region of single cells, unless memory is short. The region is copied onto the plane with a
 * margin of what its cells can see, across any joined edges too, so the cost is the view's and not the world's.
 */
export function forecastOf(
  world: ReadonlyWorld,
  region: Region,
  scratch: ScratchWorld,
): Forecast | undefined {
  const { rule, generation } = world;
  if (region.scale > 0 || rule.range > MAX_FORECAST_RANGE) return undefined;
  const seen = regionOfBox(widened(boxOfRegion(region), BigInt(rule.range)));
  const states = statesSeenIn(seen, world);

  const counts = new Int32Array(region.width * region.height);
  // Under B0 the rule goes by the true cells, which may be the opposite of those that are shown.
  const [isFlipped, willBeFlipped] = [generation, generation + 1n].map((at) => isBackgroundAlive(rule, at));
  const lifeOf = (state: number, isOpposite: boolean) => Number(rule.legend.isAlive(state) !== isOpposite);
  const values = states.map(
    (state) => rule.weights?.ofState(isFlipped ? 1 - state : state) ?? lifeOf(state, isFlipped),
  );
  for (const [[dx, dy], weight] of termsOf(rule)) {
    for (let y = 0; y < region.height; y++) {
      const start = (y + rule.range + dy) * seen.width + rule.range + dx;
      for (let x = 0; x < region.width; x++) counts[y * region.width + x] += weight * values[start + x];
    }
  }
  const next = scratch.after({ board: boardOfStates(seen, states), generation, rule, edges: INFINITE }, 1);
  if (!next) return undefined;
  const [before, after] = [statesIn(region, world), statesIn(region, next)];
  const changes = Int8Array.from(
    after,
    (state, dot) => lifeOf(state, willBeFlipped) - lifeOf(before[dot], isFlipped),
  );
  return { counts, changes };
}

/** The places that a count takes in, each with its weight. */
function termsOf(rule: Rule): [place: Offset, weight: number][] {
  const { weights } = rule;
  if (!weights) return rule.neighbours().map((place) => [place, 1]);
  return [[0, 0] as const, ...rule.neighbours()].map((place) => [place, weights.at(...place)]);
}

/** The most characters that a count can take under a rule, with its sign. */
export function countWidthOf(rule: Rule): number {
  const heaviest = Math.max(
    ...Array.from({ length: rule.states }, (_, state) => rule.weights?.ofState(state) ?? 1),
  );
  const widthOf = (clamp: typeof Math.min) =>
    String(termsOf(rule).reduce((sum, [, weight]) => sum + heaviest * clamp(weight, 0), 0)).length;
  return Math.max(widthOf(Math.min), widthOf(Math.max));
}

/** The states of a region, in which a place just outside the world has that of the cell that is seen there. */
function statesSeenIn(region: Region, world: ReadonlyWorld): Uint8Array {
  const states = statesIn(region, world);
  const { edges, rule } = world;
  const limits = limitsOf(edges);
  if (!limits) return states;
  const fringe = widened(limits, BigInt(rule.range));
  for (let dot = 0; dot < states.length; dot++) {
    const place = {
      x: region.corner.x + BigInt(dot % region.width),
      y: region.corner.y + BigInt(Math.floor(dot / region.width)),
    };
    if (encloses(limits, cellBox(place)) || !encloses(fringe, cellBox(place))) continue;
    const source = cellSeenAt(place, edges, limits);
    if (source) states[dot] = statesIn(regionOfBox(cellBox(source)), world)[0];
  }
  return states;
}

function cellSeenAt({ x, y }: Point, edges: Edges, limits: Box): Point | null {
  if (isBounded(edges)) {
    const source = cellBeyond(edges, Number(x - limits.x), Number(y - limits.y));
    return source && { x: limits.x + BigInt(source[0]), y: limits.y + BigInt(source[1]) };
  }
  const wrapped = (place: bigint, start: bigint, side: bigint) => start + ((place - start + side) % side);
  return edges.kind === 'tube'
    ? { x: wrapped(x, limits.x, limits.width), y: wrapped(y, limits.y, limits.height) }
    : null;
}
