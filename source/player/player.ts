import { LifeError, OutOfMemoryError } from '../base/errors';
import { type Box, cellBox, type Point } from '../base/geometry';
import { max, min } from '../base/integers';
import { MAX_GENERATION } from '../base/limits';
import { shortened } from '../base/numerals';
import { finish } from '../base/task';
import type { Edit } from '../cells/board';
import type { Snapshot } from '../engine/world';
import type { Credits } from '../formats/pattern';
import type { Edges } from '../rules/edges';
import type { Rule } from '../rules/rule';
import type { Start } from '../timeline/start';
import type { Timeline } from '../timeline/timeline';
import { AnalysisScheduler } from './analysis-scheduler';
import { FrameClock } from './frame-clock';
import { type FrameBudget, FrameSource, type View } from './frame-source';
import { Inspection } from './inspection';
import { type Job, JobRunner } from './job-runner';
import type { Pace } from './pace';
import { regionOfBox, statesIn } from './picture';
import type { Notice, PlaybackState } from './playback-state';
import { type Seek, Seeker } from './seeker';
import { SYSTEM_TIMER_CLOCK, Timer, type TimerClock } from './timer';

export interface PlayerSettings extends FrameBudget {
  readonly pace: Pace;
  readonly isPaused: boolean;
  /** A generation to pause at. */
  readonly stopAt?: bigint;
  readonly analysisBytes: number;
}

/** The longest that work goes on before keys are read. */
const SLICE_MS = 8;

/** How long an edit may wait for the world to get to where it was asked to go. */
const CATCH_UP_MS = 250;

/** Edits come in bursts, and only the last is worth investigating. */
const QUIET_AFTER_EDIT_MS = 150;

/**
 * Plays a timeline, and is the only way to change it. Each tick does one slice of the most urgent work: a job, else a
 * seek, which the frame clock or the user begins, else what can wait. While paused with none left, it uses no time.
 */
export class Player {
  state: PlaybackState;
  readonly #timeline: Timeline;
  readonly #notify: (notice: Notice) => void;
  readonly #clock: TimerClock;
  readonly #replayBytes: number;
  readonly #listeners = new Set<() => void>();
  readonly #timer: Timer;
  readonly #frameClock: FrameClock;
  readonly #frames: FrameSource;
  readonly #analysis: AnalysisScheduler;
  readonly #seeker: Seeker;
  readonly #jobs: JobRunner;
  #isRunning: boolean;
  #pace: Pace;
  #stopAt?: bigint;
  #inspection?: Inspection;

  constructor(
    timeline: Timeline,
    view: View,
    settings: PlayerSettings,
    notify: (notice: Notice) => void,
    clock = SYSTEM_TIMER_CLOCK,
  ) {
    this.#timeline = timeline;
    this.#notify = notify;
    this.#clock = clock;
    this.#replayBytes = settings.replayBytes;
    this.#timer = new Timer(clock, () => this.#tick());
    this.#frameClock = new FrameClock(clock);
    this.#frames = new FrameSource(timeline, view, settings, clock);
    this.#analysis = new AnalysisScheduler(timeline, settings.analysisBytes, clock);
    this.#seeker = new Seeker(timeline, clock);
    this.#jobs = new JobRunner(clock, notify, () => this.#frameClock.restart(this.#pace.fps, 1));
    this.#isRunning = !settings.isPaused;
    this.#pace = settings.pace;
    this.#stopAt = settings.stopAt;
    this.state = this.#describe();
  }

  /** The clock runs for as long as anything is subscribed. */
  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    this.#stopIfThere();
    this.restartClock();
    return () => {
      this.#listeners.delete(listener);
      this.#schedule();
    };
  };

  // Time

  /** Whether it is playing, or visibly on its way somewhere. */
  get isMoving(): boolean {
    return this.#isRunning || this.#seeker.progress !== undefined;
  }

  play(): void {
    this.#isRunning = true;
    this.#frameClock.restart(this.#pace.fps, 0);
    this.#publish();
  }

  /** Pauses, and gives up any long seek at the generation that it has reached. */
  pause(): void {
    if (this.isMoving) this.#halt();
    this.#publish();
  }

  /** Pauses. A world that has run blank since its start goes back there, so that rewinding finds what is drawn. */
  pauseToEdit(): void {
    const { segment, start } = this.#timeline;
    const isRunningBlank = this.#isRunning && segment.index === 0 && start.snapshot.board.isEmpty;
    this.pause();
    if (isRunningBlank && !this.#jobs.isBusy) this.goTo(start.snapshot.generation);
  }

  setPace(pace: Pace): void {
    this.#pace = pace;
    this.restartClock();
  }

  /** Forgets the frames so far, so that a time in which the program was stopped does not count as slowness. */
  restartClock(): void {
    this.#frameClock.restart(this.#pace.fps, 1);
    this.#publish();
  }

  /** Pauses and moves on or back. Steps add up even while an earlier one is still under way. */
  stepBy(generations: bigint): void {
    if (this.#isRunning) this.#halt();
    const { seek } = this.#seeker;
    const from = seek?.goal ?? this.#timeline.world.generation;
    const goal = min(max(from + generations, this.#timeline.start.snapshot.generation), MAX_GENERATION);
    this.goTo(goal, generations !== 1n || seek?.isDiscontinuous === true);
  }

  goTo(goal: bigint, isDiscontinuous = true): void {
    const first = this.#timeline.start.snapshot.generation;
    if (goal < first) throw new LifeError(`This run begins at generation ${shortened(first)}.`);
    this.#jobs.checkIdle();
    this.#isRunning = false;
    this.#seeker.begin({ goal, isDiscontinuous });
    this.#workOnSeek(SLICE_MS);
    this.#publish();
  }

  // Looking

  setView(view: View): void {
    this.#frames.setView(view);
    this.#publish();
  }

  /** While the world is inspected, it is analysed thoroughly and its population graphed. A `part` is analysed alone. */
  inspect(isOn: boolean, part?: Snapshot): void {
    this.#analysis.setThorough(isOn, part);
    this.#inspection = isOn
      ? new Inspection(this.#timeline, this.#frames, this.#replayBytes, this.#clock)
      : undefined;
    this.#publish();
  }

  /** The world that is on the screen, as a file would hold it. */
  pattern(): Snapshot & Credits {
    this.#catchUp();
    return { ...this.state.frame.credits, ...this.#frames.snapshot() };
  }

  stateAt(cell: Point): number {
    this.#catchUp();
    return statesIn(regionOfBox(cellBox(cell)), this.#timeline.world)[0];
  }

  liveBox(): Box | null {
    return this.#frames.liveBox();
  }

  activityNear(view: Box): Box | null {
    return this.#frames.activityNear(view);
  }

  // Changing the world

  /** Draws on the present. If it `continues` the last edit, the two are undone together. */
  edit(edit: Edit, continues = false): void {
    this.#change(() => this.#timeline.edit(edit, continues));
  }

  clear(): void {
    this.#change(() => this.#timeline.clear());
  }

  /** Changes the rule from the present on, or from the start. */
  changeRule(rule: Rule, edges: Edges | undefined, isFromStart: boolean): void {
    const timeline = this.#timeline;
    this.#change(() => {
      if (isFromStart) finish(timeline.seek(timeline.start.snapshot.generation));
      timeline.changeRule(rule, edges);
    });
  }

  /** Begins again with another world. */
  restart(start: Start): void {
    this.#change(() => this.#timeline.restart(start));
  }

  undoOrRedo(which: 'undo' | 'redo'): void {
    this.#catchUp();
    const goal = this.#timeline[which]();
    if (goal === undefined) throw new LifeError(`There is nothing to ${which}.`);
    if (this.#timeline.start !== this.state.frame.start) this.#stopAt = undefined;
    this.goTo(goal);
  }

  // Jobs

  run<Result>(job: Job<Result>): void {
    this.#catchUp();
    this.#jobs.start(job);
    this.#publish();
  }

  /** Stops the job or the seek that the user is waiting for. */
  cancel(): void {
    if (this.#jobs.isBusy) this.#jobs.cancel();
    else if (this.isMoving) this.#halt();
    this.#publish();
  }

  /** Notes that the present is safe in a file. */
  markSaved(): void {
    this.#timeline.markSaved();
    this.#publish();
  }

  // Sharing out the time

  #tick(): void {
    const isFrameDue = this.#msUntilFrame < 1 && !this.#analysis.hasCredit;
    if (isFrameDue && !this.#seeker.seek && !this.#jobs.isBusy) this.#beginFrame();
    if (this.#jobs.isBusy) this.#jobs.work(SLICE_MS);
    else if (this.#seeker.seek) this.#workOnSeek(SLICE_MS);
    else if (this.#isRebuildingAges) this.#frames.rebuildAges(SLICE_MS);
    else this.#workInSpareTime();
    this.#publish();
  }

  /** The verdict and the inspection take turns, since either may be endless. */
  #workInSpareTime(): void {
    if (this.#analysis.msUntilDue <= 0) this.#analysis.work(this.#msUntilFrame - 1, SLICE_MS);
    this.#inspection?.work(Math.min(this.#msUntilFrame - 1, SLICE_MS));
  }

  #schedule(): void {
    const hasWork =
      this.#jobs.isBusy || this.#seeker.seek || this.#isRebuildingAges || this.#inspection?.hasWork;
    const waitMs = hasWork ? 0 : Math.min(this.#msUntilFrame, this.#analysis.msUntilDue);
    this.#timer.set(this.#listeners.size > 0 ? waitMs : Infinity);
  }

  /** While it plays, the ages right themselves. */
  get #isRebuildingAges(): boolean {
    return !this.#isRunning && this.#frames.isRebuildingAges;
  }

  get #msUntilFrame(): number {
    return this.#isRunning ? this.#frameClock.msUntilDue : Infinity;
  }

  /** The seek, unless it is just the next frame's. A jump goes on even if playing has begun meanwhile. */
  get #askedSeek(): Seek | undefined {
    const { seek } = this.#seeker;
    return this.#isRunning && !seek?.isDiscontinuous ? undefined : seek;
  }

  #beginFrame(): void {
    const { generation } = this.#timeline.world;
    const limit = this.#stopAt !== undefined && this.#stopAt > generation ? this.#stopAt : MAX_GENERATION;
    this.#seeker.begin({ goal: min(generation + this.#pace.step, limit), isDiscontinuous: false });
    this.#frameClock.startFrame();
    this.#analysis.resetCredit();
  }

  #workOnSeek(budgetMs: number): void {
    const start = this.#clock.now();
    try {
      const outcome = this.#seeker.work(budgetMs);
      if (outcome === 'arrived') {
        this.#endSeek();
        this.#stopIfThere();
      } else if (outcome === 'progressed') {
        // A replay passes through the past, which is not shown.
        if (this.#timeline.world.generation > this.#frames.frame.generation) this.#show(false);
        this.#frameClock.sampleRate();
      }
    } catch (error) {
      if (!(error instanceof OutOfMemoryError)) throw error;
      this.#halt();
      this.#notify({ tone: 'error', text: error.message });
    }
    this.#analysis.addCredit(this.#clock.now() - start);
  }

  /** Shows wherever the seek has got to. */
  #endSeek(): void {
    const seek = this.#seeker.end();
    if (seek) this.#show(seek.isDiscontinuous);
  }

  #halt(): void {
    this.#endSeek();
    this.#isRunning = false;
  }

  #stopIfThere(): void {
    const { generation } = this.#timeline.world;
    if (!this.#isRunning || (generation !== this.#stopAt && generation < MAX_GENERATION)) return;
    this.#isRunning = false;
    const next =
      generation < MAX_GENERATION ? 'Space plays on, the arrows step, and q quits.' : 'That is the limit.';
    this.#notify({ tone: 'info', text: `Reached generation ${shortened(generation)}. ${next}` });
  }

  /** Makes sure that the world is the one on the screen, and is where the user has sent it, or else throws. */
  #catchUp(): void {
    this.#jobs.checkIdle();
    if (this.#askedSeek) this.#workOnSeek(CATCH_UP_MS);
    if (this.#askedSeek) throw new LifeError('Still on the way to that generation. Esc stops here.');
    this.#endSeek();
    this.#publish();
  }

  /** Whether the change is made or refused, the screen then shows the world as it is. */
  #change(act: () => void): void {
    this.#catchUp();
    const { start, generation } = this.state.frame;
    try {
      act();
    } finally {
      if (this.#timeline.start !== start) this.#stopAt = undefined;
      this.#show(this.#timeline.world.generation !== generation);
      this.#analysis.wake(QUIET_AFTER_EDIT_MS);
      this.#publish();
    }
  }

  #show(isDiscontinuous: boolean): void {
    const { start } = this.#frames.frame;
    this.#frames.show(isDiscontinuous);
    if (this.#isRunning) this.#analysis.wakeSoon();
    else this.#analysis.wake();
    this.#inspection?.refresh(isDiscontinuous || this.#frames.frame.start !== start);
  }

  /** Tells the subscribers of any change, and sets the timer for whatever is next. */
  #publish(): void {
    const [before, now] = [this.state, this.#describe()];
    this.#schedule();
    if ((Object.keys(now) as (keyof PlaybackState)[]).every((part) => now[part] === before[part])) return;
    this.state = now;
    for (const listener of this.#listeners) listener();
  }

  #describe(): PlaybackState {
    const { frame, picture, selectedPopulation } = this.#frames;
    return {
      frame,
      picture,
      selectedPopulation,
      isRunning: this.#isRunning,
      pace: this.#pace,
      actualFps: this.#isRunning ? this.#frameClock.actualFps : undefined,
      progress: this.#askedSeek ? this.#seeker.progress : this.#jobs.progress,
      findings: this.#analysis.findingsAt(frame.generation),
      graph: this.#inspection?.graph,
      liveBox: this.#inspection?.liveBox,
      hasUnsavedEdits: this.#timeline.hasUnsavedEdits,
      hasEarlierEdits: this.#timeline.hasEarlierEdits,
    };
  }
}
