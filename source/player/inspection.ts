import type { Clock } from '../base/clock';
import type { Box } from '../base/geometry';
import { runFor, type Task } from '../base/task';
import { backfillPopulations, type PopulationGraph } from '../timeline/population-log';
import type { Timeline } from '../timeline/timeline';
import type { FrameSource } from './frame-source';
import { ProgressThrottle } from './work-queue';

/** The facts that cost too much for every frame, and so are gathered only while the info panel is open. */
export class Inspection {
  /** The population over the whole run. */
  graph?: PopulationGraph;
  /** The exact box round the live cells. */
  liveBox: Box | null = null;
  readonly #timeline: Timeline;
  readonly #frames: FrameSource;
  readonly #replayBytes: number;
  readonly #clock: Clock;
  readonly #throttle: ProgressThrottle;
  #backfill?: Task<void>;
  /** Whether generations have been passed over since the last backfill began. */
  #hasNewGaps = false;

  constructor(timeline: Timeline, frames: FrameSource, replayBytes: number, clock: Clock) {
    this.#timeline = timeline;
    this.#frames = frames;
    this.#replayBytes = replayBytes;
    this.#clock = clock;
    this.#throttle = new ProgressThrottle(clock);
    this.refresh(true);
  }

  /** Whether there are populations of the past still to be counted. */
  get hasWork(): boolean {
    return this.#backfill !== undefined || this.#hasNewGaps;
  }

  /** Catches up with the frame. If that `isDiscontinuous`, a count that is under way may be of another past. */
  refresh(isDiscontinuous: boolean): void {
    const graph = this.#frames.populations.graph();
    if (isDiscontinuous) this.#backfill = undefined;
    this.#hasNewGaps ||= isDiscontinuous || !this.graph || graph.last > this.graph.last + 1n;
    this.graph = graph;
    this.liveBox = this.#frames.liveBox();
  }

  work(budgetMs: number): void {
    if (!this.hasWork) return;
    if (!this.#backfill) {
      this.#backfill = backfillPopulations(this.#timeline, this.#frames.populations, this.#replayBytes);
      this.#hasNewGaps = false;
    }
    if (runFor(this.#backfill, budgetMs, this.#clock).done) this.#backfill = undefined;
    if (!this.#backfill || this.#throttle.isDue()) this.refresh(false);
  }
}
