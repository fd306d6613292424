export interface Sample {
  readonly generation: bigint;
  readonly population: number;
}

const RECENT = 8;
const MOST_SAMPLES = 512;

/** The populations that a run has shown: the last few, and an even spread over all of it. */
export class PopulationLog {
  recent: readonly Sample[] = [];
  #spread: Sample[] = [];
  /** The least distance between the samples of the spread. */
  #spacing = 1n;

  /** The whole run, up to the present. */
  get samples(): readonly Sample[] {
    const present = this.recent.at(-1);
    return !present || present === this.#spread.at(-1) ? this.#spread : [...this.#spread, present];
  }

  /** Adds the present, and forgets whatever was noted for it or after it. */
  record(generation: bigint, population: bigint): void {
    const sample = { generation, population: Number(population) };
    this.recent = [...this.recent.filter((past) => past.generation < generation), sample].slice(-RECENT);
    while ((this.#spread.at(-1)?.generation ?? -1n) >= generation) this.#spread.pop();
    if (this.#spread.length < MOST_SAMPLES / 4) this.#spacing = 1n;

    const last = this.#spread.at(-1);
    if (!last || generation - last.generation >= this.#spacing) this.#spread.push(sample);
    if (this.#spread.length > MOST_SAMPLES) {
      this.#spread = this.#spread.filter((_, index) => index % 2 === 0);
      this.#spacing = (generation - this.#spread[0].generation) / BigInt(this.#spread.length);
    }
  }
}
