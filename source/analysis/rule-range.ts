// The rules in which a pattern works. Its phases fix the outcome of each neighbourhood that occurs in them, and of
// that neighbourhood's turns and flips. All other outcomes are free: off in the least rule, and on in the greatest.
import type { Task } from '../base/task';
import type { Snapshot } from '../engine/world';
import { isPlainTwoState } from '../rules/families/two-state';
import { tabulate } from '../rules/neighbourhood';
import { notationOf } from '../rules/notations/birth-survival';
import { arrangementOf, henselName } from '../rules/notations/hensel';
import { fitsShape, shapeOf } from './geometry/shape';
import { markNeighbourhoods } from './objects/stepper';

export interface RuleRange {
  readonly minRule: string;
  readonly maxRule: string;
}

/** Each cell of each phase is looked at, so a range is given only up to this many. */
const MAX_CELLS = 2n ** 25n;

/** Finds the range of a pattern, phase by phase. */
export class RuleRangeFinder {
  readonly #outcomes: Uint8Array;
  /** Empty space always occurs, which rules out B0. */
  readonly #occurs = tabulate((neighbourhood) => neighbourhood === 0);

  private constructor(outcomes: Uint8Array) {
    this.#outcomes = outcomes;
  }

  /** Only a pattern of the plane, under an isotropic two-state rule, has a range. */
  static for({ rule, edges, board }: Snapshot, period: number): RuleRangeFinder | undefined {
    if (edges.kind !== 'infinite' || !isPlainTwoState(rule) || !henselName(rule.outcomes)) return undefined;
    const isSmall = fitsShape(board.occupied) && board.occupied.population() * BigInt(period) <= MAX_CELLS;
    return isSmall ? new RuleRangeFinder(rule.outcomes) : undefined;
  }

  *add({ board }: Snapshot): Task<void> {
    const box = board.bounds();
    if (box) yield* markNeighbourhoods(yield* shapeOf(board.occupied, box), this.#occurs);
  }

  range(): RuleRange {
    const fixed = new Set([...this.#occurs.keys()].filter((cells) => this.#occurs[cells]).map(arrangementOf));
    const ruleWith = (free: boolean) =>
      notationOf(tabulate((cells) => (fixed.has(arrangementOf(cells)) ? this.#outcomes[cells] === 1 : free)));
    return { minRule: ruleWith(false), maxRule: ruleWith(true) };
  }
}
