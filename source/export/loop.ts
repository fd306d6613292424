// Finds out whether an animation can end where it began.

import { canAfford, findMotion } from '../analysis/cycles/find-motion';
import { isMoving, type Motion } from '../analysis/motion';
import { asTwoStates } from '../analysis/reduction';
import { unlessRefused } from '../base/errors';
import { gcd } from '../base/integers';
import type { Task } from '../base/task';
import { unlessOutOfMemory } from '../base/task';
import { createWorld } from '../engine/create-world';
import type { Snapshot } from '../engine/world';
import { type Edges, isBounded } from '../rules/edges';
import { MAX_FRAMES } from './picture';

/**
 * How an oscillator or a spaceship repeats from its first generation on. A spaceship that goes round the world repeats
 * only once it is back where it began, so any shift is along an axis without edges.
 */
export function* findLoop(snapshot: Snapshot, memoryBytes: number): Task<Motion | undefined> {
  const start = asTwoStates(snapshot);
  const world = unlessRefused(() => createWorld(start, { memoryBytes: memoryBytes / 2 }));
  const motion = world && (yield* unlessOutOfMemory(findMotion(world, start, memoryBytes / 2)));
  if (!world || !motion || (motion.period === 1 && !isMoving(motion))) return undefined;
  const loop = roundTrip(motion, start.edges);
  const isShort = loop.period <= MAX_FRAMES && canAfford(world, loop.period);
  return isShort || loop.period === motion.period ? loop : undefined;
}

/** The least number of periods that leaves no shift along an axis whose edges are joined. */
function roundTrip({ period, dx, dy }: Motion, edges: Edges): Motion {
  const { width, height } = edges;
  const lapsRound = (side: number, move: number) =>
    Number.isFinite(side) ? side / gcd(side, Math.abs(move)) : 1;
  // On a shifted torus, each crossing of one pair of edges is also a move along them.
  const shift = isBounded(edges) ? (edges.shift ?? 0) : 0;
  const lapsOf = (side: number, move: number, otherSide: number, otherMove: number) => {
    const laps = lapsRound(side, move);
    return laps * lapsRound(otherSide, laps * otherMove + ((laps * move) / side) * shift);
  };
  const laps =
    isBounded(edges) && edges.axis === 'y' ? lapsOf(width, dx, height, dy) : lapsOf(height, dy, width, dx);
  const left = (side: number, move: number) => (Number.isFinite(side) ? 0 : laps * move);
  return { period: laps * period, dx: left(width, dx), dy: left(height, dy) };
}
