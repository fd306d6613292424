import type { CensusEntry } from '../analysis/census';
import type { Growth } from '../analysis/growth/growth';
import { Investigation } from '../analysis/investigation';
import type { Stats } from '../analysis/stats';
import type { Verdict } from '../analysis/verdict';
import type { Clock } from '../base/clock';
import { DEFAULT_LOOKAHEAD } from '../base/limits';
import { hasSameFields } from '../base/publisher';
import { runFor } from '../base/task';
import type { Snapshot } from '../engine/world';
import type { Segment } from '../timeline/segment';
import type { Timeline } from '../timeline/timeline';

/** What has been proved so far. */
export interface Findings {
  readonly verdict?: Verdict;
  readonly growth?: Growth;
  /** What the world is made of, or what a growing one makes in a period. */
  readonly census?: readonly CensusEntry[];
  readonly stats?: Stats;
  readonly isTooLargeForCensus?: boolean;
}

/** When frames leave no time to spare, this share of what they take is still given to the analysis. */
const CREDIT_SHARE = 1 / 2;

/** While it plays, a verdict may come this much later than its generation. */
const BATCH_MS = 100;

/** Keeps one investigation going, of whichever segment the present is in, and says when it needs time. */
export class AnalysisScheduler {
  readonly #timeline: Timeline;
  readonly #memoryBytes: number;
  readonly #clock: Clock;
  #whole?: { readonly segment: Segment; readonly investigation: Investigation };
  #part?: { readonly horizon: bigint; readonly investigation: Investigation };
  #isThorough = false;
  #findings: Findings = {};
  #dueAt = 0;
  #creditMs = 0;

  constructor(timeline: Timeline, memoryBytes: number, clock: Clock) {
    this.#timeline = timeline;
    this.#memoryBytes = memoryBytes;
    this.#clock = clock;
  }

  /** What is known to be true of a generation of the present segment. The object stays the same until that changes. */
  findingsAt(generation: bigint): Findings {
    const whole = this.#whole?.segment === this.#timeline.segment ? this.#whole.investigation : undefined;
    const now = findingsOf(this.#part?.investigation ?? whole, this.#part?.horizon ?? generation);
    if (!hasSameFields(now, this.#findings)) this.#findings = now;
    return this.#findings;
  }

  /** Infinite while there is nothing to find out. */
  get msUntilDue(): number {
    return this.#memoryBytes > 0 ? this.#dueAt - this.#clock.now() : Infinity;
  }

  /** Whether the next frame should wait for it. */
  get hasCredit(): boolean {
    return this.#creditMs > 0 && this.msUntilDue <= 0;
  }

  /** Says that the user is waiting for a verdict, on the world or on a `part`, and will put up with slower keys. */
  setThorough(isThorough: boolean, part?: Snapshot): void {
    this.#isThorough = isThorough;
    this.#part = part && {
      horizon: part.generation + DEFAULT_LOOKAHEAD,
      investigation: new Investigation(part, this.#memoryBytes, this.#clock),
    };
    this.wake();
  }

  /** Notes that there may be something new to find out. */
  wake(afterMs = 0): void {
    this.#dueAt = this.#clock.now() + afterMs;
  }

  /** The same for a frame of a run, where many generations are cheaper to look at together than one by one. */
  wakeSoon(): void {
    this.#dueAt = Math.min(this.#dueAt, this.#clock.now() + BATCH_MS);
  }

  /** Notes time that went to moving the world. */
  addCredit(spentMs: number): void {
    this.#creditMs += spentMs * CREDIT_SHARE;
  }

  /** Credit lasts for one frame, so that it cannot pile up and stall the run. */
  resetCredit(): void {
    this.#creditMs = 0;
  }

  /** Works for the time that is spare or that it has credit for, up to a slice. */
  work(spareMs: number, sliceMs: number): void {
    const start = this.#clock.now();
    const { investigation, horizon } = this.#part ?? this.#wholeWorld();
    const budgetMs = Math.min(Math.max(spareMs, this.#creditMs), sliceMs);
    if (runFor(investigation.pursue(horizon, this.#isThorough), budgetMs, this.#clock).done)
      this.#dueAt = Infinity;
    this.#creditMs -= this.#clock.now() - start;
  }

  #wholeWorld(): { investigation: Investigation; horizon: bigint } {
    const { segment, world } = this.#timeline;
    if (this.#whole?.segment !== segment) {
      this.#whole = {
        segment,
        investigation: new Investigation(this.#timeline.opening(), this.#memoryBytes, this.#clock),
      };
    }
    return { investigation: this.#whole.investigation, horizon: world.generation };
  }
}

function findingsOf(investigation: Investigation | undefined, generation: bigint): Findings {
  const { verdict, growth, census, stats, censusStatus } = investigation ?? {};
  if (growth && growth.since <= generation) return { growth, census: growth.output ?? undefined };
  if (!verdict || verdict.since > generation) return {};
  return { verdict, census, stats, isTooLargeForCensus: censusStatus === 'too-large' };
}
