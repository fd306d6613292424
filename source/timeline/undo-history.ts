import { bytesOf, type Segment } from './segment';

/** One thing that the user did: the story before it and after it, and the generation at which they did it. */
export interface Step {
  readonly before: Segment;
  readonly after: Segment;
  readonly generation: bigint;
  readonly bytes: number;
}

/** The steps that can be undone and redone. Past its memory budget, the oldest go first. */
export class UndoHistory {
  readonly #mostBytes: number;
  readonly #done: Step[] = [];
  #undone: Step[] = [];
  #bytes = 0;

  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes;
  }

  /** From the oldest to the latest. */
  get done(): readonly Step[] {
    return this.#done;
  }

  /** Records a new step, or makes `after` the end of the latest one if it `continues` that. */
  record(before: Segment, after: Segment, generation: bigint, continues = false): void {
    const begun = continues && this.#done.at(-1)?.after === before ? this.#done.pop() : undefined;
    this.#done.push({ before, generation, ...begun, after, bytes: (begun?.bytes ?? 0) + bytesOf(after) });
    this.#bytes += bytesOf(after) - this.#undone.reduce((total, step) => total + step.bytes, 0);
    this.#undone = [];
    const least = this.#mostBytes > 0 ? 1 : 0;
    while (this.#bytes > this.#mostBytes && this.#done.length > least)
      this.#bytes -= this.#done.shift()?.bytes ?? 0;
  }

  undo(): Step | undefined {
    const step = this.#done.pop();
    if (step) this.#undone.push(step);
    return step;
  }

  redo(): Step | undefined {
    const step = this.#undone.pop();
    if (step) this.#done.push(step);
    return step;
  }
}
