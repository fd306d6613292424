import type { Cells } from '../engine/cells/cells';
import { boxOf } from '../engine/edges';
import { type Box, max } from '../engine/geometry';
import type { Snapshot, World } from '../engine/world';
import { Ash, originOf } from './ash/ash';
import { clustersOf } from './ash/clusters';
import { type Flock, flockOf } from './ash/flock';
import { findCycle, repeatOf } from './cycles/cycle';
import type { Sighting } from './cycles/sighting';
import type { Motion } from './motion';
import { Naturalist, type Orbit, type Specimen } from './objects/orbit';
import { findOnset } from './onset';
import { Patience } from './patience';
import { LONGEST_SIDE, shapeOf } from './shape';
import type { Task } from './task';
import { type Verdict, verdictOn } from './verdict';

/** A verdict, and the work that remains to list its objects. That gives nothing if they are too many. */
export interface Finding {
  readonly verdict: Verdict;
  readonly objects: Task<readonly { orbit: Orbit }[] | undefined>;
}

/** Up to here, places and times in the ash are plain numbers with digits to spare. */
const WIDEST_ASH = 2n ** 44n;

/** What a cell takes while it is being sorted into objects, and as part of a phase that is kept. */
const BYTES_PER_LISTED_CELL = 128;
const BYTES_PER_KEPT_CELL = 32;
const MOST_SPARE_BYTES = 2 ** 28;

/** Tries to prove a verdict from single generations of one run, which it is shown in order. */
export class Examiner {
  readonly #world: World;
  readonly #start: Snapshot;
  readonly #spareBytes: number;
  readonly #patience = new Patience();

  /** The world is its workbench, and is left in any state. It may take `spareBytes` beside that. */
  constructor(world: World, start: Snapshot, spareBytes: number) {
    this.#world = world;
    this.#start = start;
    this.#spareBytes = Math.min(spareBytes, MOST_SPARE_BYTES);
  }

  *examine(sighting: Sighting): Task<Finding | undefined> {
    const age = sighting.generation - this.#start.generation;
    const longest = this.#patience.longestPeriods(sighting, age);
    if (longest.part === 0) return undefined;
    const motion = yield* this.#cycleOf(sighting, longest.whole);
    if (motion) return yield* this.#cycleFinding(sighting, motion);

    const box = sighting.cells.bounds();
    if (sighting.edges.kind !== 'infinite' || !box || !this.#canList(sighting.population)) return undefined;
    if (max(sideOf(box), age) > WIDEST_ASH) return undefined;
    // This reach comes to span any object, yet any two of different velocities get out of it.
    const clusters = yield* clustersOf(sighting.cells, 1 + Math.sqrt(Number(age)));
    return clusters.length > 1 ? yield* this.#ashFinding(sighting, clusters, longest.part) : undefined;
  }

  *#cycleFinding(sighting: Sighting, motion: Motion): Task<Finding> {
    const world = this.#world;
    const onset = yield* findOnset(world, this.#start, this.#start.generation, sighting, function* (past) {
      return (yield* repeatOf(world, past, motion.period)) !== undefined;
    });
    return {
      verdict: verdictOn(onset, motion),
      objects: this.#collect(this.#naturalist(), sighting, motion),
    };
  }

  /** Ash with escaping spaceships never repeats as a whole, so each cluster is proved alone. */
  *#ashFinding(sighting: Sighting, clusters: readonly Cells[], longest: number): Task<Finding | undefined> {
    const motions: Motion[] = [];
    for (const cells of clusters) {
      const motion = yield* this.#cycleOf({ ...sighting, cells }, longest);
      if (!motion) return undefined;
      motions.push(motion);
    }

    const naturalist = this.#naturalist();
    const origin = originOf(sighting);
    const flocks: Flock[] = [];
    for (const [index, cells] of clusters.entries()) {
      const { x, y } = cells.bounds() ?? origin;
      const cluster = { ...sighting, cells, population: cells.population() };
      const specimens = yield* this.#collect(naturalist, cluster, motions[index]);
      const flock =
        specimens && (yield* flockOf(specimens, motions[index], Number(x - origin.x), Number(y - origin.y)));
      if (!flock) return undefined;
      flocks.push(flock);
    }

    const ash = new Ash(sighting, flocks);
    if (!(yield* ash.isSettled())) return undefined;
    const verdict = verdictOn(yield* ash.onset(this.#world, this.#start), ash.motion);
    return { verdict, objects: ash.bodies() };
  }

  *#cycleOf(snapshot: Snapshot, longest: number): Task<Motion | undefined> {
    this.#world.restore(snapshot);
    yield;
    // Up to twice what is asked for may be kept.
    return yield* findCycle(this.#world, longest, this.#spareBytes / 4);
  }

  /** The objects of something that repeats, placed from the corner of its box or of a bounded world. */
  *#collect(
    naturalist: Naturalist,
    { cells, edges, population }: Sighting,
    motion: Motion,
  ): Task<Specimen[] | undefined> {
    const box = boxOf(edges) ?? cells.bounds();
    if (!box) return [];
    if (!this.#canList(population) || sideOf(box) > LONGEST_SIDE) return undefined;
    return yield* naturalist.collect(yield* shapeOf(cells, box), motion);
  }

  #naturalist(): Naturalist {
    return new Naturalist(this.#start.rule, this.#start.edges, this.#spareBytes / BYTES_PER_KEPT_CELL);
  }

  #canList(population: bigint): boolean {
    return population <= this.#spareBytes / BYTES_PER_LISTED_CELL;
  }
}

function sideOf({ width, height }: Box): bigint {
  return max(width, height);
}
