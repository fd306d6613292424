import type { Task } from '../../base/task';
import type { Snapshot, World } from '../../engine/world';
import { isPlainTwoState } from '../../rules/families/two-state';
import type { CountedSnapshot } from '../reduction';
import { proveCycle } from './cycle';
import { proveGrowth } from './growth';
import { PeriodLimits } from './period-limits';
import type { Finding, Prover } from './prover';
import { proveSettled } from './settled';

/** The first that succeeds wins. */
const PROVERS: readonly Prover[] = [proveCycle, proveSettled, proveGrowth];

/** More memory than this would only be spent on work that takes too long. */
const MAX_SPARE_BYTES = 2 ** 28;

/** Gives single generations of one run, which it is shown in order, to each prover in turn. */
export class Examiner {
  readonly #world: World;
  readonly #start: Snapshot;
  readonly #spareBytes: number;
  readonly #periodLimits = new PeriodLimits();

  /** It runs its trials in this world, and leaves it in any state. It may take `spareBytes` beside that. */
  constructor(world: World, start: Snapshot, spareBytes: number) {
    this.#world = world;
    this.#start = start;
    this.#spareBytes = Math.min(spareBytes, MAX_SPARE_BYTES);
  }

  *examine(present: CountedSnapshot): Task<Finding | undefined> {
    const [world, start, spareBytes] = [this.#world, this.#start, this.#spareBytes];
    const age = present.generation - start.generation;
    const longest = this.#periodLimits.longestPeriods(present, age);
    if (longest.whole === 0) return undefined;
    const { rule } = start;
    const objectRule = isPlainTwoState(rule) ? rule : undefined;
    for (const prove of PROVERS) {
      const finding = yield* prove({ start, present, age, longest, world, spareBytes, objectRule });
      if (finding) return finding;
    }
    return undefined;
  }
}
