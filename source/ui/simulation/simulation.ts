import { LifeError, OutOfMemoryError } from '../../engine/errors';
import { max, min } from '../../engine/geometry';
import { MAX_GENERATION } from '../../engine/limits';
import { shortened } from '../../engine/numerals';
import type { Timeline } from '../../timeline/timeline';
import type { Settings } from '../host';
import type { Notice } from '../state/state';
import { Metronome } from './metronome';
import type { Moment } from './moment';
import type { Pace } from './pace';
import { Projector } from './projector';
import { VerdictWatch } from './verdict-watch';

/** The longest that work goes on before keys are read. */
const SLICE_MS = 8;
/** With this much at a time, even a very large world is investigated. */
const THOROUGH_SLICE_MS = 50;
/** How often a long way shows where it has got to. */
const PROGRESS_MS = 125;
/** How long an edit may wait for the world to get to where it was asked to go. */
const SETTLE_MS = 250;
/** Edits come in bursts, and only the last is worth investigating. */
const QUIET_AFTER_EDIT_MS = 150;

/** A generation that the world is on its way to. With a `cut`, arriving does not continue the picture. */
interface Errand {
  readonly goal: bigint;
  readonly cut: boolean;
  shownAt: number;
  /** Set once it has taken long enough to show. */
  journey?: Moment['journey'];
}

/** Plays a timeline: keeps the pace, does long work in slices, and investigates in the time that is left. */
export class Simulation {
  readonly timeline: Timeline;
  moment: Moment;
  readonly #announce: (notice: Notice) => void;
  readonly #listeners = new Set<() => void>();
  readonly #metronome = new Metronome();
  readonly #projector: Projector;
  readonly #watch: VerdictWatch;
  #isRunning: boolean;
  #pace: Pace;
  #stopAt?: bigint;
  #errand?: Errand;
  /** When there is next something to investigate, and how much time it is owed even if frames have none to spare. */
  #investigateAt = 0;
  #owedMs = 0;
  #isThorough = false;
  #cancelTick?: () => void;

  constructor(timeline: Timeline, settings: Settings, announce: (notice: Notice) => void) {
    this.timeline = timeline;
    this.#announce = announce;
    this.#projector = new Projector(timeline);
    this.#watch = new VerdictWatch(timeline, settings.analysisBytes);
    this.#isRunning = !settings.isPaused;
    this.#pace = settings.pace;
    this.#stopAt = settings.stopAt;
    this.moment = this.#describe();
  }

  /** The clock runs for as long as anything is subscribed. */
  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#metronome.restart(this.#pace.fps, 1);
    this.#stopIfThere();
    this.publish();
    return () => {
      this.#listeners.delete(listener);
      this.#schedule();
    };
  };

  playOrPause(): void {
    const wasMoving = this.#isRunning || this.#errand?.journey;
    if (wasMoving) this.#halt();
    else this.#isRunning = true;
    this.#metronome.restart(this.#pace.fps, 0);
    this.publish();
  }

  /** Pauses, and gives up any long way at the generation that it has reached. */
  pause(): void {
    if (this.#isRunning || this.#errand?.journey) this.#halt();
    this.publish();
  }

  setPace(pace: Pace): void {
    this.#pace = pace;
    this.#metronome.restart(pace.fps, 1);
    this.publish();
  }

  /** Pauses and moves on or back. Steps add up even while an earlier one is still under way. */
  stepBy(generations: bigint): void {
    if (this.#isRunning) this.#halt();
    const from = this.#errand?.goal ?? this.timeline.world.generation;
    const goal = min(max(from + generations, this.timeline.start.snapshot.generation), MAX_GENERATION);
    this.goTo(goal, generations !== 1n);
  }

  goTo(goal: bigint, cut = true): void {
    const first = this.timeline.start.snapshot.generation;
    if (goal < first) throw new LifeError(`This run begins at generation ${shortened(first)}.`);
    this.#isRunning = false;
    this.#errand = { goal, cut, shownAt: performance.now() };
    this.#runErrand(this.#errand);
    this.publish();
  }

  /** Changes the timeline at the present. If `act` returns a generation, the world then goes there. */
  change(act: (timeline: Timeline) => bigint | undefined): void {
    if (this.#errand && !this.#isRunning) this.#runErrand(this.#errand, SETTLE_MS);
    if (this.#errand && !this.#isRunning)
      throw new LifeError('Still on the way to that generation. Esc stops here.');
    this.#errand = undefined;
    const { start } = this.timeline;
    const goal = act(this.timeline);
    if (this.timeline.start !== start) this.#stopAt = undefined;
    this.#show(goal !== undefined);
    if (goal !== undefined) this.goTo(goal);
    this.#investigateAt = performance.now() + QUIET_AFTER_EDIT_MS;
    this.publish();
  }

  /** Tells the subscribers how things stand, and sets the clock for whatever is next. */
  publish(): void {
    this.moment = this.#describe();
    for (const listener of this.#listeners) listener();
    this.#schedule();
  }

  /** Says whether the user is waiting for a verdict, and will put up with slower keys for it. */
  setThorough(isThorough: boolean): void {
    this.#isThorough = isThorough;
    this.#investigateAt = 0;
    this.#schedule();
  }

  #tick = (): void => {
    const isOwed = this.#owedMs > 0 && this.#investigateAt <= performance.now();
    if (!this.#errand && this.#isRunning && !isOwed && this.#metronome.msUntilDue < 1) this.#beginFrame();
    const { picture, verdict, census, journey } = this.moment;
    if (this.#errand) this.#runErrand(this.#errand);
    else if (this.#investigateAt <= performance.now()) this.#investigate();

    const now = this.#describe();
    const isNews = now.picture !== picture || now.verdict !== verdict || now.census !== census;
    if (isNews || now.journey !== journey) this.publish();
    else this.#schedule();
  };

  #beginFrame(): void {
    this.#metronome.beat();
    const { generation } = this.timeline.world;
    const limit = this.#stopAt !== undefined && this.#stopAt > generation ? this.#stopAt : MAX_GENERATION;
    this.#errand = { goal: min(generation + this.#pace.step, limit), cut: false, shownAt: performance.now() };
    this.#owedMs = 0;
  }

  #runErrand(errand: Errand, budgetMs = SLICE_MS): void {
    const start = performance.now();
    try {
      if (this.timeline.seek(errand.goal, budgetMs)) {
        this.#errand = undefined;
        this.#show(errand.cut);
        this.#stopIfThere();
      } else if (performance.now() - errand.shownAt >= PROGRESS_MS) {
        // A replay passes through the past, which is not shown.
        if (this.timeline.world.generation > this.#projector.picture.generation) this.#show(errand.cut);
        errand.shownAt = performance.now();
        errand.journey = { reached: this.timeline.world.generation, goal: errand.goal };
      }
    } catch (error) {
      if (!(error instanceof OutOfMemoryError)) throw error;
      this.#halt();
      this.#announce({ tone: 'error', text: error.message });
    }
    this.#owedMs += (performance.now() - start) / 2;
  }

  #investigate(): void {
    const start = performance.now();
    const spareMs = this.#isRunning ? Math.max(this.#metronome.msUntilDue - 1, this.#owedMs) : SLICE_MS;
    if (this.#watch.work(this.#isThorough ? THOROUGH_SLICE_MS : Math.min(spareMs, SLICE_MS)))
      this.#investigateAt = Infinity;
    this.#owedMs -= performance.now() - start;
  }

  #show(cut: boolean): void {
    this.#projector.show(cut);
    this.#investigateAt = 0;
  }

  #halt(): void {
    if (this.#errand) this.#show(this.#errand.cut);
    this.#errand = undefined;
    this.#isRunning = false;
  }

  #stopIfThere(): void {
    const { generation } = this.timeline.world;
    if (!this.#isRunning || (generation !== this.#stopAt && generation < MAX_GENERATION)) return;
    this.#isRunning = false;
    const next = generation < MAX_GENERATION ? 'Space plays on, and the arrows step.' : 'That is the limit.';
    this.#announce({ tone: 'info', text: `Reached generation ${shortened(generation)}. ${next}` });
  }

  #describe(): Moment {
    return {
      picture: this.#projector.picture,
      isRunning: this.#isRunning,
      pace: this.#pace,
      shortfall: this.#isRunning ? this.#metronome.shortfall : undefined,
      journey: this.#isRunning ? undefined : this.#errand?.journey,
      hasUnsavedEdits: this.timeline.hasUnsavedEdits,
      ...this.#watch.finding,
    };
  }

  /** Sets one timer for the earliest thing to do. While paused with nothing to find out, there is none. */
  #schedule(): void {
    this.#cancelTick?.();
    this.#cancelTick = undefined;
    const untilFrame = this.#isRunning ? this.#metronome.msUntilDue : Infinity;
    const waitMs = this.#errand ? 0 : Math.min(untilFrame, this.#investigateAt - performance.now());
    if (this.#listeners.size === 0 || waitMs === Infinity) return;
    if (waitMs < 1) {
      const immediate = setImmediate(this.#tick);
      this.#cancelTick = () => clearImmediate(immediate);
    } else {
      const timeout = setTimeout(this.#tick, Math.ceil(waitMs));
      this.#cancelTick = () => clearTimeout(timeout);
    }
  }
}
