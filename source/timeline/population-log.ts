import { bitLength } from '../base/integers';
import type { Task } from '../base/task';
import { unlessOutOfMemory } from '../base/task';
import type { ReadonlyWorld, Timeline } from './timeline';

/** The population over some generations, as a graph shows it. */
export interface PopulationGraph {
  readonly first: bigint;
  readonly last: bigint;
  readonly least: number;
  readonly greatest: number;
  /** The greatest population in each of some equal stretches of the generations. NaN where none was counted. */
  readonly peaks: readonly number[];
  /** Whether some generations were not counted, so that the true range may be wider. */
  readonly isSampled: boolean;
}

const RECENT = 8;
/** Up to this many generations after the first are noted one by one... */
const MAX_EXACT_SPAN = 100_000n;
/** ...and more in up to 2^9 stretches, which is also as many as a graph has. */
const STRETCH_BITS = 9;
/** A first sketch of a graph has up to 2^7 samples. */
const SKETCH_BITS = 7;

/** How far to shift a distance of up to `span`, so that it has at most `bits` binary digits. */
const shiftFor = (span: bigint, bits: number) => BigInt(Math.max(bitLength(span) - bits, 0));

/** The populations of a run, up to the present. It may have gaps, where a jump passed over. */
export class PopulationLog {
  /** Those of the last few frames. */
  recent: readonly { readonly generation: bigint; readonly population: number }[] = [];
  readonly #first: bigint;
  #last: bigint;
  /** Each entry of the two lists is for a stretch of 2^shift generations, and is NaN until one of them is counted. */
  #shift = 0n;
  #least: number[] = [];
  #greatest: number[] = [];

  constructor(first: bigint) {
    this.#first = this.#last = first;
  }

  /** Adds the present, and forgets whatever was noted for it or after it. */
  record(generation: bigint, population: bigint): void {
    const span = generation - this.#first;
    const shift = span > MAX_EXACT_SPAN ? shiftFor(span, STRETCH_BITS) : 0n;
    if (generation <= this.#last) this.#keep(Number(span >> this.#shift));
    if (shift !== this.#shift) this.#regroup(shift);
    this.#last = generation;
    this.fill(generation, population);
    const present = { generation, population: finite(population) };
    this.recent = [...this.recent.filter((past) => past.generation < generation), present].slice(-RECENT);
  }

  /** Adds a generation up to the present. */
  fill(generation: bigint, population: bigint): void {
    this.#widen(Number((generation - this.#first) >> this.#shift), finite(population), finite(population));
  }

  /** The generations, in order, that a `sketch` or the `exact` graph still wants. A power of two apart, they suit HashLife. */
  missing(detail: 'sketch' | 'exact'): bigint[] {
    const shift =
      detail === 'exact' && this.#shift === 0n ? 0n : shiftFor(this.#last - this.#first, SKETCH_BITS);
    const stride = 2 ** Number(shift - this.#shift);
    const generations: bigint[] = [];
    for (let at = 0; at < this.#least.length; at += stride) {
      if (Number.isNaN(this.#least[at])) generations.push(this.#first + (BigInt(at) << this.#shift));
    }
    return generations;
  }

  graph(): PopulationGraph {
    const count = this.#least.length;
    const peaks = new Array<number>(Math.min(count, 2 ** STRETCH_BITS)).fill(Number.NaN);
    let [least, greatest, isSampled] = [Infinity, 0, this.#shift > 0n];
    for (let at = 0; at < count; at++) {
      const peak = this.#greatest[at];
      if (Number.isNaN(peak)) {
        isSampled = true;
        continue;
      }
      const stretch = Math.floor((at * peaks.length) / count);
      if (!(peaks[stretch] > peak)) peaks[stretch] = peak;
      least = Math.min(least, this.#least[at]);
      greatest = Math.max(greatest, peak);
    }
    return { first: this.#first, last: this.#last, least, greatest, peaks, isSampled };
  }

  #keep(count: number): void {
    this.#least.length = this.#greatest.length = Math.min(count, this.#least.length);
  }

  #widen(at: number, least: number, greatest: number): void {
    while (this.#least.length <= at) {
      this.#least.push(Number.NaN);
      this.#greatest.push(Number.NaN);
    }
    if (!(this.#least[at] < least)) this.#least[at] = least;
    if (!(this.#greatest[at] > greatest)) this.#greatest[at] = greatest;
  }

  /** Stretches can be joined but not split, so for shorter ones the past has to be counted again. */
  #regroup(shift: bigint): void {
    const [least, greatest, joined] = [this.#least, this.#greatest, 2 ** Number(shift - this.#shift)];
    [this.#least, this.#greatest, this.#shift] = [[], [], shift];
    if (joined < 1) return;
    for (const [at, low] of least.entries()) {
      if (!Number.isNaN(low)) this.#widen(Math.floor(at / joined), low, greatest[at]);
    }
  }
}

/**
 * Counts the populations that a log lacks, such as those that a jump passed over: first a few, for a sketch, and then
 * the rest. It gives up quietly if the replay outgrows its memory.
 */
export function* backfillPopulations(
  timeline: Timeline,
  log: PopulationLog,
  memoryBytes: number,
): Task<void> {
  const fill = (world: ReadonlyWorld) => log.fill(world.generation, world.population());
  for (const detail of ['sketch', 'exact'] as const)
    yield* unlessOutOfMemory(timeline.replay(log.missing(detail), memoryBytes, fill));
}

function finite(population: bigint): number {
  return Math.min(Number(population), Number.MAX_VALUE);
}
