import { LifeError } from '../base/errors';
import { cellBox, type Point } from '../base/geometry';
import { Publisher } from '../base/publisher';
import { finish } from '../base/task';
import type { Edit } from '../cells/board';
import type { Snapshot } from '../engine/world';
import type { Credits } from '../formats/pattern';
import type { Edges } from '../rules/edges';
import type { Rule } from '../rules/rule';
import { keepsEveryState, ruleChangeWarnings } from '../rules/rule-change';
import { lastEditOf } from '../timeline/segment';
import type { Start } from '../timeline/start';
import type { Timeline } from '../timeline/timeline';
import { regionOfBox, statesIn } from '../view/dots';
import { AnalysisScheduler } from './analysis-scheduler';
import { type FrameBudget, FrameSource, type View } from './frame-source';
import { Inspection } from './inspection';
import { type Job, JobRunner } from './job-runner';
import type { Notice, PlaybackState } from './playback-state';
import { Timekeeper, type TimeSettings } from './timekeeper';
import { SYSTEM_TIMER_CLOCK, TIMER_RESOLUTION_MS, type TimerClock, type Work, WorkQueue } from './work-queue';

export interface PlayerSettings extends TimeSettings, FrameBudget {
  /** With 0, nothing is analysed. */
  readonly analysisBytes: number;
}

/** Edits come in bursts, and only the last is worth investigating. */
const QUIET_AFTER_EDIT_MS = 150;

const dueIf = (hasWork: boolean) => (hasWork ? 0 : Infinity);

/**
 * Plays a timeline, and is the only way to change it. It joins three things: `time`, which moves the world on and back;
 * a queue, which shares out the time; and a publisher, which tells the screen of each new state.
 */
export class Player {
  readonly time: Timekeeper;
  readonly frames: FrameSource;
  readonly #timeline: Timeline;
  readonly #clock: TimerClock;
  readonly #replayBytes: number;
  readonly #analysis: AnalysisScheduler;
  readonly #jobs: JobRunner;
  readonly #queue: WorkQueue;
  readonly #publisher: Publisher<PlaybackState>;
  #inspection?: Inspection;

  constructor(
    timeline: Timeline,
    view: View,
    settings: PlayerSettings,
    notify: (notice: Notice) => void,
    clock = SYSTEM_TIMER_CLOCK,
  ) {
    const publish = () => this.#publish();
    const show = (isDiscontinuous: boolean) => this.#show(isDiscontinuous);
    const checkIdle = () => this.#jobs.checkIdle();
    this.time = new Timekeeper(timeline, settings, { checkIdle, show, notify, publish }, clock);
    this.frames = new FrameSource(timeline, view, settings, clock);
    this.#timeline = timeline;
    this.#clock = clock;
    this.#replayBytes = settings.replayBytes;
    this.#analysis = new AnalysisScheduler(timeline, settings.analysisBytes, clock);
    this.#jobs = new JobRunner(clock, notify, () => this.time.restartClock());
    this.#queue = new WorkQueue(this.#workByUrgency(), clock, publish);
    this.#publisher = new Publisher(this.#describe());
  }

  get state(): PlaybackState {
    return this.#publisher.state;
  }

  /** It works for as long as anything is subscribed. */
  subscribe = (listener: () => void): (() => void) => {
    const unsubscribe = this.#publisher.subscribe(listener);
    this.time.stopIfThere();
    this.time.restartClock();
    return () => {
      unsubscribe();
      this.#schedule();
    };
  };

  // Looking

  setView(view: View): void {
    this.frames.setView(view);
    this.#publish();
  }

  /** While the world is inspected, it is analysed thoroughly and its population graphed. A `part` is analysed alone. */
  inspect(isOn: boolean, part?: Snapshot): void {
    this.#analysis.setThorough(isOn, part);
    this.#inspection = isOn
      ? new Inspection(this.#timeline, this.frames, this.#replayBytes, this.#clock)
      : undefined;
    this.#publish();
  }

  /** The world that is on the screen, as a file would hold it. */
  pattern(): Snapshot & Credits {
    this.time.catchUp();
    return { ...this.state.frame.credits, ...this.frames.snapshot() };
  }

  stateAt(cell: Point): number {
    this.time.catchUp();
    return statesIn(regionOfBox(cellBox(cell)), this.#timeline.world)[0];
  }

  // Changing the world

  /** Pauses. A world that has run blank since its start goes back there, so that rewinding finds what is drawn. */
  pauseToEdit(): void {
    const { segment, start } = this.#timeline;
    const isRunningBlank = this.time.isRunning && segment.index === 0 && start.snapshot.board.isEmpty;
    this.time.pause();
    if (isRunningBlank && !this.#jobs.isBusy) this.time.goTo(start.snapshot.generation);
  }

  /** Draws on the present. If it `continues` the last edit, the two are undone together. */
  edit(edit: Edit, continues = false): void {
    this.#change(() => this.#timeline.edit(edit, continues));
  }

  clear(): void {
    this.#change(() => this.#timeline.clear());
  }

  /** Changes the rule from the present on, or from the start. Returns warnings about the cells that this changes. */
  changeRule(rule: Rule, edges: Edges | undefined, isFromStart: boolean): string[] {
    const timeline = this.#timeline;
    let warnings: string[] = [];
    this.#change(() => {
      if (isFromStart) finish(timeline.seek(timeline.start.snapshot.generation));
      const { world } = timeline;
      if (!keepsEveryState(world.rule, rule))
        warnings = ruleChangeWarnings(world.snapshot().board, world.rule, rule);
      timeline.changeRule(rule, edges);
    });
    return warnings;
  }

  /** Begins again with another world. */
  restart(start: Start, options?: { isUndoable: boolean }): void {
    this.#change(() => this.#timeline.restart(start, options));
  }

  undoOrRedo(which: 'undo' | 'redo'): void {
    this.time.catchUp();
    const goal = this.#timeline[which]();
    if (goal === undefined) throw new LifeError(`There is nothing to ${which}.`);
    if (this.#timeline.start !== this.state.frame.start) this.time.stopAt = undefined;
    this.time.goTo(goal);
  }

  /** Notes that the present is safe in a file. */
  markSaved(): void {
    this.#timeline.markSaved();
    this.#publish();
  }

  // Jobs

  run<Result>(job: Job<Result>): void {
    this.time.catchUp();
    this.#jobs.start(job);
    this.#publish();
  }

  /** Stops the job or the seek that the user is waiting for. */
  cancel(): void {
    if (this.#jobs.isBusy) this.#jobs.cancel();
    else this.time.pause();
  }

  #workByUrgency(): Work[] {
    const { time, frames } = this;
    const [jobs, analysis, clock] = [this.#jobs, this.#analysis, this.#clock];
    const job: Work = { msUntilDue: () => dueIf(jobs.isBusy), work: (ms) => jobs.work(ms) };
    // Moving the world earns the analysis credit, and the next frame waits until that is spent.
    const seek: Work = {
      msUntilDue: () => (time.isSeeking ? 0 : analysis.hasCredit ? Infinity : time.msUntilFrame),
      work(ms) {
        if (!time.isSeeking) {
          time.beginFrame();
          analysis.resetCredit();
        }
        const start = clock.now();
        time.work(ms);
        analysis.addCredit(clock.now() - start);
      },
    };
    // While it plays, the ages right themselves.
    const ages: Work = {
      msUntilDue: () => dueIf(!time.isRunning && frames.isRebuildingAges),
      work: (ms) => frames.rebuildAges(ms),
    };
    // The verdict and the graph take turns, since either may be endless.
    const spareMs = () => time.msUntilFrame - TIMER_RESOLUTION_MS;
    const verdictAndGraph: Work = {
      msUntilDue: () => (this.#inspection?.hasWork ? 0 : analysis.msUntilDue),
      work: (ms) => {
        if (analysis.msUntilDue < TIMER_RESOLUTION_MS) analysis.work(spareMs(), ms);
        this.#inspection?.work(Math.min(spareMs(), ms));
      },
    };
    return [job, seek, ages, verdictAndGraph];
  }

  /** Whether the change is made or refused, the screen then shows the world as it is. */
  #change(act: () => void): void {
    this.time.catchUp();
    const { start, generation } = this.state.frame;
    try {
      act();
    } finally {
      if (this.#timeline.start !== start) this.time.stopAt = undefined;
      this.#show(this.#timeline.world.generation !== generation);
      this.#analysis.wake(QUIET_AFTER_EDIT_MS);
      this.#publish();
    }
  }

  #show(isDiscontinuous: boolean): void {
    const { start } = this.frames.frame;
    this.frames.show(isDiscontinuous);
    if (this.time.isRunning) this.#analysis.wakeSoon();
    else this.#analysis.wake();
    this.#inspection?.refresh(isDiscontinuous || this.frames.frame.start !== start);
  }

  #schedule(): void {
    if (this.#publisher.hasSubscribers) this.#queue.schedule();
    else this.#queue.stop();
  }

  #publish(): void {
    this.#schedule();
    this.#publisher.publish(this.#describe());
  }

  #describe(): PlaybackState {
    const { frame, dots, selectedPopulation } = this.frames;
    const { isRunning, pace, actualFps, progress } = this.time;
    return {
      frame,
      dots,
      selectedPopulation,
      isRunning,
      pace,
      actualFps,
      progress: progress ?? this.#jobs.progress,
      findings: this.#analysis.findingsAt(frame.generation),
      graph: this.#inspection?.graph,
      liveBox: this.#inspection?.liveBox,
      isEdited: lastEditOf(this.#timeline.segment) !== undefined,
      hasUnsavedEdits: this.#timeline.hasUnsavedEdits,
      hasEarlierEdits: this.#timeline.hasEarlierEdits,
    };
  }
}
