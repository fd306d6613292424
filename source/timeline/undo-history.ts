import { bytesOf, type Segment } from './segment';

/** One thing that the user did: the branch before it and after it, and the generation at which they did it. */
interface UndoStep {
  readonly before: Segment;
  readonly after: Segment;
  readonly generation: bigint;
  readonly bytes: number;
}

/** The steps that can be undone and redone. Past its memory budget, the oldest go first. */
export class UndoHistory {
  readonly #maxBytes: number;
  readonly #done: UndoStep[] = [];
  #undone: UndoStep[] = [];
  #bytes = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** The step that would be undone, and below, the one that would be redone. */
  get latest(): UndoStep | undefined {
    return this.#done.at(-1);
  }

  get next(): UndoStep | undefined {
    return this.#undone.at(-1);
  }

  /** The last segment of each branch that undoing can go back to. */
  undoableBranches(): Set<Segment> {
    return new Set(this.#done.map(({ before }) => before));
  }

  /** Records a new step, or makes `after` the end of the latest one if it `continues` that. */
  record(before: Segment, after: Segment, generation: bigint, continues = false): void {
    const begun = continues && this.#done.at(-1)?.after === before ? this.#done.pop() : undefined;
    this.#done.push({ before, generation, ...begun, after, bytes: (begun?.bytes ?? 0) + bytesOf(after) });
    this.#bytes += bytesOf(after) - this.#undone.reduce((total, step) => total + step.bytes, 0);
    this.#undone = [];
    const least = this.#maxBytes > 0 ? 1 : 0;
    while (this.#bytes > this.#maxBytes && this.#done.length > least)
      this.#bytes -= this.#done.shift()?.bytes ?? 0;
  }

  undo(): void {
    this.#undone.push(...this.#done.splice(-1));
  }

  redo(): void {
    this.#done.push(...this.#undone.splice(-1));
  }
}
