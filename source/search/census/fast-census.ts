import { IN_PLACE } from '../../analysis/motion';
import type { TwoStateRule } from '../../rules/rule';
import { Arena, DIRECTIONS } from '../arena/arena';
import { ClusterMemo, type ObjectCount } from './cluster-memo';
import { escapeOf, hasSpeedLimit, type LeadingBand, leadingBand, SHIP_PERIOD } from './escapes';

/** The generations from one survey to the next: a multiple of `SHIP_PERIOD`, and at most the arena's 64. */
const STRIDE = 40;
/** A soup that is older than this is left to the provers. */
const MAX_AGE = 50_000;

/**
 * Takes the census of the soups that end as nearly all do: spaceships that have escaped, and ash that repeats in
 * place. Fronts and fingerprints only say when to look. The ash is compared cell by cell, so a census is a proof.
 */
export class FastCensus {
  readonly #arena: Arena;
  readonly #memo: ClusterMemo;
  readonly #canEscape: boolean;
  readonly #lastFronts = new Int32Array(DIRECTIONS.length);

  constructor(rule: TwoStateRule) {
    this.#arena = new Arena(rule);
    this.#memo = new ClusterMemo(rule);
    this.#canEscape = hasSpeedLimit(rule);
  }

  /** The objects that a block of cells has become by the horizon, a kind perhaps more than once, if that can be shown. */
  of(rows: Uint32Array, horizon: number): ObjectCount[] | undefined {
    const arena = this.#arena;
    const objects: ObjectCount[] = [];
    const fingerprints: number[] = [];
    arena.sow(rows);
    this.#lastFronts.fill(2 ** 30);

    let bands: LeadingBand[] = [];
    for (let age = STRIDE; age <= Math.min(horizon, MAX_AGE); age += STRIDE) {
      if (bands.length > 0) {
        arena.run(SHIP_PERIOD);
        if (!this.#removeEscaped(bands, objects)) return undefined;
      }
      const isAwake = arena.run(bands.length > 0 ? STRIDE - SHIP_PERIOD : STRIDE);
      const longest = isAwake ? this.#suspectedPeriod(fingerprints) : 2;
      if (longest === undefined) return undefined;
      bands = longest === 0 ? this.#leadingBands() : [];
      if (longest === 0) continue;

      const cycle = arena.findCycle(longest);
      if (cycle === 'too-large') return undefined;
      if (cycle === 'no-cycle') {
        age += longest;
        fingerprints.length = 0;
        continue;
      }
      const motion = { period: cycle.period, ...IN_PLACE };
      for (const cluster of cycle.clusters) {
        const found = this.#memo.objectsIn(cluster, motion);
        if (!found) return undefined;
        for (const object of found) objects.push(object);
      }
      return objects;
    }
    return undefined;
  }

  /** Surveys the arena, and says how long ago it last looked so: 0 for never, and undefined if it has overflowed. */
  #suspectedPeriod(fingerprints: number[]): number | undefined {
    const fingerprint = this.#arena.survey();
    if (fingerprint === undefined) return undefined;
    const last = fingerprints.lastIndexOf(fingerprint);
    fingerprints.push(fingerprint);
    return last < 0 ? 0 : (fingerprints.length - 1 - last) * STRIDE;
  }

  /** The bands at the fronts that have moved at the speed limit since the survey before. */
  #leadingBands(): LeadingBand[] {
    const bands: LeadingBand[] = [];
    for (let index = 0; this.#canEscape && index < DIRECTIONS.length; index++) {
      const front = this.#arena.fronts[index];
      const isAtLimit = front - this.#lastFronts[index] === STRIDE / 2;
      const band = isAtLimit && leadingBand(this.#arena, DIRECTIONS[index], front);
      if (band) bands.push(band);
      this.#lastFronts[index] = front;
    }
    return bands;
  }

  /**
   * Counts and erases the bands that have escaped, and says whether all could be counted. A spaceship may lead in two
   * directions, so every band is judged before any is erased, and then only what is left of it is counted.
   */
  #removeEscaped(bands: readonly LeadingBand[], objects: ObjectCount[]): boolean {
    const arena = this.#arena;
    const motions = bands.map((band) => escapeOf(arena, band));
    return bands.every(({ direction, first }, index) => {
      const motion = motions[index];
      if (!motion) return true;
      const cells = arena.cellsBeyond(direction, first);
      const found = cells && (cells.length > 0 ? this.#memo.objectsIn(cells, motion) : []);
      arena.eraseBeyond(direction, first);
      objects.push(...(found ?? []));
      return found !== undefined;
    });
  }
}
