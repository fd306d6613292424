import type { Snapshot } from '../engine/world';
import type { Segment } from './segment';

/** The world at some generation of a segment. */
export interface Checkpoint {
  readonly segment: Segment;
  readonly snapshot: Snapshot;
}

/** Enough for exponential spacing over any run that can be watched, and few enough to search one by one. */
const MAX_CHECKPOINTS = 96;
const MAX_OPENINGS = 32;

function bytesOf(checkpoints: readonly Checkpoint[]): number {
  return checkpoints.reduce((total, { snapshot }) => total + snapshot.board.bytes, 0);
}

function isOpening({ segment, snapshot }: Checkpoint): boolean {
  return snapshot.generation === segment.generation;
}

/**
 * Worlds kept so that going back means only a short replay. They are thinned so as to stay dense near the present
 * and grow sparse with distance. A segment's opening is kept for as long as any later checkpoint of it is.
 */
export class Checkpoints {
  readonly #maxBytes: number;
  #kept: Checkpoint[] = [];

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  get bytes(): number {
    return bytesOf(this.#kept);
  }

  /** The latest kept world of a segment that is not past a generation. */
  latest(segment: Segment, generation: bigint): Snapshot | undefined {
    let best = 'snapshot' in segment.change ? segment.change.snapshot : undefined;
    for (const { segment: owner, snapshot } of this.#kept) {
      const isBetter = snapshot.generation <= generation && snapshot.generation > (best?.generation ?? -1n);
      if (owner === segment && isBetter) best = snapshot;
    }
    return best;
  }

  /** Keeps the present. `branch` is the present one, whose checkpoints are worth more than others. */
  add(present: Checkpoint, branch: readonly Segment[]): void {
    this.#kept.push(present);
    while (this.#kept.length > MAX_CHECKPOINTS || this.bytes > this.#maxBytes) {
      const spare = this.#leastUseful(present, branch);
      const openings = this.#kept.filter(isOpening);
      const earlier = openings.filter(
        ({ segment }) => segment !== present.segment && segment !== branch.at(-1),
      );
      const oldest = earlier.at(0);
      // Rescuing an edit needs its opening, and quitting should not wait for a replay. So openings keep half the room.
      const givesWay = spare === present && bytesOf(earlier) > this.#maxBytes / 2;
      if (oldest && (!spare || givesWay || openings.length > MAX_OPENINGS)) {
        this.#kept = this.#kept.filter(({ segment }) => segment !== oldest.segment);
      } else if (spare) {
        this.#kept.splice(this.#kept.indexOf(spare), 1);
      } else {
        return;
      }
    }
  }

  /** The same checkpoints, for a replay that may add to them and thin them without touching these. */
  borrowed(): Checkpoints {
    const copy = new Checkpoints(this.bytes);
    copy.#kept = [...this.#kept];
    return copy;
  }

  clear(): void {
    this.#kept = [];
  }

  /** The checkpoint that saves the least replay for its distance from the present. */
  #leastUseful(present: Checkpoint, branch: readonly Segment[]): Checkpoint | undefined {
    let least: { checkpoint: Checkpoint; use: number } | undefined;
    for (const checkpoint of this.#kept.filter((kept) => !isOpening(kept))) {
      const { segment, snapshot } = checkpoint;
      const before = this.latest(segment, snapshot.generation - 1n)?.generation ?? segment.generation;
      const distance = Math.abs(Number(snapshot.generation - present.snapshot.generation));
      const use = branch[segment.index] === segment ? Number(snapshot.generation - before) / distance : 0;
      if (!least || use < least.use) least = { checkpoint, use };
    }
    return least?.checkpoint;
  }
}
