import { max, min } from '../../base/integers';
import type { CountedSnapshot } from '../reduction';

/** A thorough look tries periods up to the world's age: up to 256 however young it is, and never past 2^20. */
const [YOUNG_PERIOD, MAX_PERIOD] = [256, 2 ** 20];

/**
 * A look may also cost only so much, counted as population times generations. So a brief look at a million cells
 * tries periods up to 8, and a thorough one up to about 1,000.
 */
const [BRIEF_WORK, REGION_WORK, THOROUGH_WORK] = [2 ** 23, 2 ** 24, 2 ** 30];

/** A thorough look tries periods up to this, however large the population. */
const MIN_PERIOD = 4;

/** Finding regions takes a snapshot of each generation, which costs this many times as much as running it. */
const REGION_COST = 16;

/** Growth is looked for with periods up to 48 however young the world is, and never past 8,192. */
const [YOUNG_GROWTH_PERIOD, MAX_GROWTH_PERIOD] = [48, 2 ** 13];

/** As population times period: a look for growth that costs next to nothing, and the most that one may cost. */
const [CHEAP_GROWTH_WORK, MAX_GROWTH_WORK] = [2 ** 20, 2 ** 26];

/** The longest period to try for the whole world, for a cluster of it, for a region and for growth. Zero means no try. */
export interface LongestPeriods {
  readonly whole: number;
  readonly cluster: number;
  readonly region: number;
  readonly growth: number;
}

/**
 * Decides how long a period each examination looks for, so that examining costs about as much as running. A world
 * whose population or box has just set a record is unlikely to be repeating yet, and gets only a brief look.
 */
export class PeriodLimits {
  #records?: { readonly population: bigint; readonly halfPerimeter: bigint };
  #leastPopulation?: bigint;

  longestPeriods({ board, population }: CountedSnapshot, age: bigint): LongestPeriods {
    const box = board.bounds();
    const halfPerimeter = box ? box.width + box.height : 0n;
    const records = this.#records ?? { population, halfPerimeter };
    this.#records = {
      population: max(population, records.population),
      halfPerimeter: max(halfPerimeter, records.halfPerimeter),
    };

    const mayBeGrowing = population > (this.#leastPopulation ?? 0n);
    this.#leastPopulation = min(population, this.#leastPopulation ?? population);

    const isMultiplying = exceeds(population, records.population);
    const isSpreading = exceeds(halfPerimeter, records.halfPerimeter);
    const affordable = (work: number) => Math.floor(work / Number(population));
    const brief = Math.min(YOUNG_PERIOD, affordable(BRIEF_WORK));
    const inProportion = Math.min(Math.max(YOUNG_PERIOD, Number(age)), MAX_PERIOD);
    const thorough = Math.min(inProportion, Math.max(MIN_PERIOD, affordable(THOROUGH_WORK)));
    const isSteady = !isMultiplying && !isSpreading;
    // A soup that is dying down keeps within its box for a while, but is no collection of oscillators.
    const isCollection = isSteady && age > 0n && 2n * population > records.population;
    return {
      whole: isSteady ? thorough : brief,
      cluster: isMultiplying ? brief : thorough,
      region: isCollection ? Math.min(Math.floor(inProportion / REGION_COST), affordable(REGION_WORK)) : 0,
      growth: mayBeGrowing ? longestGrowthPeriod(Number(age), Number(population)) : 0,
    };
  }
}

/**
 * The population is counted in every generation of three periods, at several times the cost of running them. So a
 * period is found from an age of about twelve periods, or of three while the world is small.
 */
function longestGrowthPeriod(age: number, population: number): number {
  const wanted = Math.max(YOUNG_GROWTH_PERIOD, age / 12, Math.min(age / 3, CHEAP_GROWTH_WORK / population));
  return Math.floor(Math.min(wanted, MAX_GROWTH_PERIOD, MAX_GROWTH_WORK / population));
}

/** Whether a value is more than an eighth above a record. */
function exceeds(value: bigint, record: bigint): boolean {
  return value > record + record / 8n;
}
