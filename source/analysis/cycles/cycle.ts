import type { Task } from '../../base/task';
import type { Cells } from '../../cells/cells';
import { advanceTo, type Snapshot, type World } from '../../engine/world';
import { hasParity } from '../../rules/parity';
import type { Motion } from '../motion';
import { type CountedSnapshot, countedSnapshot } from '../reduction';
import { shiftBetween } from './shift';

/** A snapshot is about this many times as costly as a signature. */
const SNAPSHOT_COST = 8;

/**
 * How a snapshot repeats, if it does within about `longest` generations.
 *
 * This is baby-step giant-step. It keeps the first few generations, and then looks only once in that many:
 * a world in its cycle must show one of those kept. The periods are tried in order, so the least is found.
 *
 *     kept:  0 1 2 3 . . . 7 . . . 11        7 against 3, 2, 1, 0 tries the periods 4, 5, 6, 7
 */
export function* findCycle(
  world: World,
  snapshot: Snapshot,
  longest: number,
  spareBytes: number,
): Task<Motion | undefined> {
  world.restore(snapshot);
  yield;
  const first = countedSnapshot(world);
  // The latest comes first among those that look alike, as it gives the shortest period.
  const kept = new Map([[signatureOf(world), [first]]]);
  let stride = 1;
  let bytes = first.board.bytes;
  // Going on to a power of two may double what is kept.
  const isKeepingMore = () => SNAPSHOT_COST * stride ** 2 < longest && bytes < spareBytes / 4;
  // The stride is always a power of two, the step at which HashLife is quickest.
  while (isKeepingMore() || !Number.isInteger(Math.log2(stride))) {
    yield* advanceTo(world, world.generation + 1n);
    const now = countedSnapshot(world);
    const shift = yield* shiftBetween(first, now);
    if (shift) return { period: stride, ...shift };
    const signature = signatureOf(world);
    kept.set(signature, [now, ...(kept.get(signature) ?? [])]);
    bytes += now.board.bytes;
    stride++;
  }

  for (let tried = stride - 1; tried < longest; tried += stride) {
    yield* advanceTo(world, world.generation + BigInt(stride));
    let now: CountedSnapshot | undefined;
    for (const earlier of kept.get(signatureOf(world)) ?? []) {
      now ??= countedSnapshot(world);
      yield;
      if (!(yield* shiftBetween(earlier, now))) continue;
      // The cycle may have begun after the first generation kept.
      return yield* repeatOf(world, first, Number(now.generation - earlier.generation));
    }
    if (world.population() === 0n) break;
  }
  return undefined;
}

/** How a snapshot is repeated exactly a period later, if it is. */
export function* repeatOf(world: World, snapshot: CountedSnapshot, period: number): Task<Motion | undefined> {
  world.restore(snapshot);
  yield* advanceTo(world, snapshot.generation + BigInt(period));
  const shift = yield* shiftBetween(snapshot, countedSnapshot(world));
  return shift && { period, ...shift };
}

/** The cells of a two-state snapshot, some generations on. */
export function* cellsAfter(world: World, snapshot: Snapshot, generations: number): Task<Cells> {
  world.restore(snapshot);
  yield* advanceTo(world, snapshot.generation + BigInt(generations));
  return world.snapshot().board.occupied;
}

/** What can be told of a world without a snapshot, and is the same wherever its cells have moved. */
function signatureOf(world: World): string {
  const { rule, edges, generation } = world;
  const box = edges.kind === 'infinite' ? world.bounds() : null;
  const population = world.population();
  const parity = hasParity(rule) && population > 0n ? generation % 2n : 0n;
  return `${population} ${box?.width} ${box?.height} ${parity}`;
}
