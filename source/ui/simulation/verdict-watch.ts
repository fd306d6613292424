import type { CensusEntry } from '../../analysis/census';
import { Investigation } from '../../analysis/investigation';
import type { Verdict } from '../../analysis/verdict';
import type { Segment } from '../../timeline/segment';
import type { Timeline } from '../../timeline/timeline';

/** Keeps one investigation going, of whichever stretch of the timeline the present is in. */
export class VerdictWatch {
  readonly #timeline: Timeline;
  readonly #memoryBytes: number;
  #subject?: { segment: Segment; investigation: Investigation };

  constructor(timeline: Timeline, memoryBytes: number) {
    this.#timeline = timeline;
    this.#memoryBytes = memoryBytes;
  }

  /** What is known to be true of the present. */
  get finding(): { verdict?: Verdict; census?: readonly CensusEntry[] } {
    const { segment, world } = this.#timeline;
    if (this.#subject?.segment !== segment) return {};
    const { verdict, census } = this.#subject.investigation;
    return verdict && verdict.since <= world.generation ? { verdict, census } : {};
  }

  /** Works for about `budgetMs`, and says whether there is nothing more to do for the present. */
  work(budgetMs: number): boolean {
    const { segment, world } = this.#timeline;
    if (this.#subject?.segment !== segment) {
      this.#subject = {
        segment,
        investigation: new Investigation(this.#timeline.opening(), this.#memoryBytes),
      };
    }
    return this.#subject.investigation.pursue(world.generation, budgetMs);
  }
}
