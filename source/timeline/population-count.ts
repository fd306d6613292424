import { LifeError, OutOfMemoryError } from '../base/errors';
import { MEBIBYTE } from '../base/limits';
import { shortened } from '../base/numerals';
import type { Task } from '../base/task';
import { createWorld } from '../engine/create-world';
import { advanceTo, type Snapshot, type World } from '../engine/world';
import { generationIn, type Series } from './series';

/** Steps up to this long gain little from HashLife's old results. */
const SHORT_STEP = 1024n;
/** A world that takes such steps is allowed this many times the size of its cells, and never less than `MIN_BYTES`. */
const ROOM_FACTOR = 64;
const MIN_BYTES = 32 * MEBIBYTE;

/**
 * Counts the population at each generation of a series. HashLife fills whatever memory it has before it collects any,
 * so over a long run of short steps the world gets only what its cells call for, and more as they grow.
 */
export class PopulationCount {
  readonly #series: Series;
  readonly #limit: number;
  #allowed: number;
  #world: World;

  constructor(start: Snapshot, series: Series, memoryBytes: number) {
    this.#series = series;
    this.#limit = memoryBytes;
    const isSparing = start.edges.kind === 'infinite' && series.step <= SHORT_STEP;
    this.#allowed = isSparing ? this.#roomFor(start) : memoryBytes;
    this.#world = createWorld(start, { memoryBytes: this.#allowed });
  }

  get generation(): bigint {
    return this.#world.generation;
  }

  *run(add: (population: bigint) => void): Task<void> {
    add(this.#world.population());
    for (let index = 1; this.generation < this.#series.last; index++) {
      const isPowerOfTwo = (index & (index - 1)) === 0;
      if (isPowerOfTwo && this.#allowed < this.#limit) this.#allow(this.#roomFor(this.#world.snapshot()));
      yield* this.#advanceTo(generationIn(this.#series, index));
      add(this.#world.population());
    }
  }

  *#advanceTo(generation: bigint): Task<void> {
    try {
      yield* advanceTo(this.#world, generation);
    } catch (error) {
      if (!(error instanceof OutOfMemoryError)) throw error;
      if (this.#allowed === this.#limit)
        throw new LifeError(`${error.message}\nIt got as far as generation ${shortened(this.generation)}.`);
      this.#allow(this.#limit);
      yield* this.#advanceTo(generation);
    }
  }

  #roomFor({ board }: Snapshot): number {
    return Math.min(Math.max(board.bytes * ROOM_FACTOR, MIN_BYTES), this.#limit);
  }

  #allow(memoryBytes: number): void {
    if (memoryBytes <= this.#allowed) return;
    this.#allowed = memoryBytes;
    this.#world = createWorld(this.#world.snapshot(), { memoryBytes });
  }
}
