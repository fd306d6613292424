import { bitLength, max, min } from '../base/integers';
import type { Task } from '../base/task';
import { createWorld } from '../engine/create-world';
import type { Resources, Snapshot, World } from '../engine/world';
import { edgesSuffix } from '../rules/edges';
import type { Checkpoint, Checkpoints } from './checkpoints';
import { branchOf, type Change, type Segment } from './segment';
import { underRule } from './start';

/** A checkpoint is taken once replaying from the last would cost this much, so that a step back fits in a frame. */
const MIN_REPLAY_MS = 4;

/** Replaying must also cost this many times what taking a checkpoint does, so that they slow a run down by little. */
const REPLAY_PER_SNAPSHOT = 6;

/** A seek may be cancelled anywhere, so it takes a checkpoint at least this often... */
const MAX_REPLAY_MS = 500;

/** ...unless that takes longer than this, which would hold up keys. */
const MAX_SNAPSHOT_MS = 16;

/** A stop most of the way to a target: the distance, cut to its leading binary digits. */
function waypoint(from: bigint, target: bigint): bigint {
  const dropped = BigInt(Math.max(bitLength(target - from) - 3, 0));
  return dropped === 0n ? target : from + (((target - from - 1n) >> dropped) << dropped);
}

/** The one live world, and its place in a branch. It always holds the branch's true world for its generation. */
export class Playhead {
  world: World;
  segment: Segment;
  #branch: Segment[];
  readonly #checkpoints: Checkpoints;
  readonly #resources: Resources;
  /** Whether the world is on show, so that going back to a generation that it has shown must not fail. */
  readonly #isShown: boolean;
  #replayMs = 0;
  #snapshotMs = 0;
  #checkpointed = 0n;
  /** After going back, checkpoints are taken ever more densely towards the target, since the next step will be back again. */
  #rewindingTo?: bigint;

  /** It starts at the latest known world of the branch that ends in `last`, up to a generation. */
  constructor(
    last: Segment,
    generation: bigint,
    checkpoints: Checkpoints,
    resources: Resources,
    isShown = true,
  ) {
    this.#isShown = isShown;
    this.#branch = branchOf(last);
    this.#checkpoints = checkpoints;
    this.#resources = resources;
    const known = this.#latestKnown(generation);
    this.world = createWorld(known.snapshot, resources);
    this.segment = known.segment;
    this.#checkpointed = known.snapshot.generation;
    this.#applyDueChanges();
  }

  /** The last segment of the branch. */
  get last(): Segment {
    return this.#branch[this.#branch.length - 1];
  }

  /** The world with which the current segment began. */
  opening(): Snapshot {
    const { segment } = this;
    return this.#checkpoints.latest(segment, segment.generation) ?? this.#checkpoint();
  }

  /** Ends the branch at the present with a segment that follows the current one. A failure changes nothing. */
  append(segment: Segment): void {
    this.#apply(segment.change);
    this.#branch.length = segment.index;
    this.#branch.push(segment);
    this.segment = segment;
  }

  /** Changes to another branch, at the nearest known world up to `target`. */
  switchBranch(last: Segment, target: bigint): void {
    const previousBranch = this.#branch;
    if (last.start !== this.segment.start) this.opening();
    this.#branch = branchOf(last);
    try {
      this.#moveNear(target);
    } catch (error) {
      this.#branch = previousBranch;
      throw error;
    }
  }

  /** Goes to a generation. The task may be dropped at any yield, and a new one goes on from there. */
  *seek(target: bigint): Task<void> {
    if (this.world.generation !== target) this.opening();
    this.#moveNear(target);
    while (this.world.generation < target) {
      this.opening();
      this.#advanceTowards(target);
      this.#applyDueChanges();
      if (this.world.generation < target) yield;
    }
  }

  #advanceTowards(target: bigint): void {
    const { world, segment } = this;
    const { clock } = this.#resources;
    const stop = min(target, this.#branch[segment.index + 1]?.generation ?? target);
    const start = clock.now();
    world.advanceTowards(
      this.#rewindingTo === target ? waypoint(world.generation, stop) : stop,
      this.#isShown ? segment.reached : 0n,
    );
    segment.reached = max(segment.reached, world.generation);
    this.#replayMs += clock.now() - start;
    if (this.#isWorthKeeping(stop)) this.#checkpoint();
  }

  /** During a long seek, checkpoint at a half, a quarter, an eighth... of the distance left. */
  #isWorthKeeping(stop: bigint): boolean {
    const { generation } = this.world;
    if (generation === this.#checkpointed) return false;
    if (generation - this.#checkpointed >= stop - generation) {
      return this.#replayMs >= Math.max(MIN_REPLAY_MS, REPLAY_PER_SNAPSHOT * this.#snapshotMs);
    }
    return this.#replayMs >= MAX_REPLAY_MS && this.#snapshotMs < MAX_SNAPSHOT_MS;
  }

  /** Goes to the latest known world on the way to `target`, unless the live one is as good. */
  #moveNear(target: bigint): void {
    const known = this.#latestKnown(target);
    const { segment, world } = this;
    const isOnTheWay =
      this.#branch[segment.index] === segment &&
      world.generation <= min(target, this.#branch[segment.index + 1]?.generation ?? target);
    const isAsLate = segment.index >= known.segment.index && world.generation >= known.snapshot.generation;
    if (!isOnTheWay || !isAsLate) {
      this.#apply({ snapshot: known.snapshot });
      this.segment = known.segment;
      this.#rewindingTo = target;
    }
    this.#applyDueChanges();
  }

  #latestKnown(target: bigint): Checkpoint {
    const branch = this.#branch;
    for (let index = branch.findLastIndex(({ generation }) => generation <= target); index >= 0; index--) {
      const limit = min(target, branch[index + 1]?.generation ?? target);
      const snapshot = this.#checkpoints.latest(branch[index], limit);
      if (snapshot) return { segment: branch[index], snapshot };
    }
    return { segment: branch[0], snapshot: branch[0].start.snapshot };
  }

  #applyDueChanges(): void {
    let next = this.#branch[this.segment.index + 1];
    for (; next?.generation === this.world.generation; next = this.#branch[next.index + 1]) {
      this.#apply(next.change, true);
      this.segment = next;
    }
  }

  #apply(change: Change, isReplay = false): void {
    if ('edit' in change) {
      this.world.edit(change.edit, isReplay);
      return;
    }
    const snapshot =
      'rule' in change ? { ...underRule(this.world.snapshot(), change.rule), ...change } : change.snapshot;
    if (snapshot.rule === this.world.rule && edgesSuffix(snapshot.edges) === edgesSuffix(this.world.edges))
      this.world.restore(snapshot);
    else this.world = createWorld(snapshot, this.#resources);
    this.#replayMs = 0;
    this.#checkpointed = snapshot.generation;
  }

  #checkpoint(): Snapshot {
    const { clock } = this.#resources;
    const start = clock.now();
    const snapshot = this.world.snapshot();
    this.#snapshotMs = clock.now() - start;
    this.#replayMs = 0;
    this.#checkpointed = snapshot.generation;
    this.#checkpoints.add({ segment: this.segment, snapshot }, this.#branch);
    return snapshot;
  }
}
