import type { Clock } from '../base/clock';
import { LifeError, OutOfMemoryError } from '../base/errors';
import { max, min } from '../base/integers';
import { MAX_GENERATION } from '../base/limits';
import { shortened } from '../base/numerals';
import { runFor } from '../base/task';
import type { Timeline } from '../timeline/timeline';
import { FrameClock, type Pace } from './pace';
import type { Notice, Progress } from './playback-state';
import { ProgressThrottle, SLICE_MS } from './work-queue';

export interface TimeSettings {
  readonly pace: Pace;
  readonly isPaused: boolean;
  /** A generation to pause at. */
  readonly stopAt?: bigint;
}

/** What the timekeeper needs of the player. */
interface TimeListener {
  /** Throws if the world has to stand still. */
  checkIdle(): void;
  /** The timeline has got to a generation that is to be shown. */
  show(isDiscontinuous: boolean): void;
  notify(notice: Notice): void;
  publish(): void;
}

/** A move to some generation: the next frame's, or one that the user asked for. */
interface Seek {
  readonly goal: bigint;
  /** Whether the frame there does not follow from the last, as after a jump or a step back. */
  readonly isDiscontinuous: boolean;
}

/** How long an edit may wait for the world to get to where it was asked to go. */
const CATCH_UP_MS = 250;

/** Moves a timeline through time: frame by frame at a pace, or straight to a generation, a slice at a time. */
export class Timekeeper {
  isRunning: boolean;
  pace: Pace;
  stopAt?: bigint;
  readonly #timeline: Timeline;
  readonly #listener: TimeListener;
  readonly #clock: Clock;
  readonly #frameClock: FrameClock;
  readonly #throttle: ProgressThrottle;
  #seek?: Seek;
  /** Only a seek that lasts has any. */
  #progress?: Progress;
  /** The furthest generation that has been shown since the seek began. */
  #shown = 0n;

  constructor(timeline: Timeline, settings: TimeSettings, listener: TimeListener, clock: Clock) {
    this.isRunning = !settings.isPaused;
    this.pace = settings.pace;
    this.stopAt = settings.stopAt;
    this.#timeline = timeline;
    this.#listener = listener;
    this.#clock = clock;
    this.#frameClock = new FrameClock(clock);
    this.#throttle = new ProgressThrottle(clock);
  }

  /** Whether it is playing, or visibly on its way somewhere. */
  get isMoving(): boolean {
    return this.isRunning || this.#progress !== undefined;
  }

  get isSeeking(): boolean {
    return this.#seek !== undefined;
  }

  /** That of a seek which the user is waiting for. */
  get progress(): Progress | undefined {
    return this.#isAwaited ? this.#progress : undefined;
  }

  /** The real frame rate, while it falls short of the pace. */
  get actualFps(): number | undefined {
    return this.isRunning ? this.#frameClock.actualFps : undefined;
  }

  get msUntilFrame(): number {
    return this.isRunning ? this.#frameClock.msUntilDue : Infinity;
  }

  play(): void {
    this.isRunning = true;
    this.#frameClock.restart(this.pace.fps, 0);
    this.#listener.publish();
  }

  /** Pauses, and gives up any long seek at the generation that it has reached. */
  pause(): void {
    if (this.isMoving) this.#halt();
    this.#listener.publish();
  }

  setPace(pace: Pace): void {
    this.pace = pace;
    this.restartClock();
  }

  /** Forgets the frames so far, so that a time in which the program was stopped does not count as slowness. */
  restartClock(): void {
    this.#frameClock.restart(this.pace.fps, 1);
    this.#listener.publish();
  }

  /** Pauses and moves on or back. Steps add up even while an earlier one is still under way. */
  stepBy(generations: bigint): void {
    if (this.isRunning) this.#halt();
    const { world, start } = this.#timeline;
    const from = this.#seek?.goal ?? world.generation;
    const goal = min(max(from + generations, start.snapshot.generation), MAX_GENERATION);
    this.goTo(goal, generations !== 1n || this.#seek?.isDiscontinuous === true);
  }

  goTo(goal: bigint, isDiscontinuous = true): void {
    const first = this.#timeline.start.snapshot.generation;
    if (goal < first) throw new LifeError(`This run begins at generation ${shortened(first)}.`);
    this.#listener.checkIdle();
    this.isRunning = false;
    this.#begin({ goal, isDiscontinuous });
    this.work(SLICE_MS);
    this.#listener.publish();
  }

  /** Makes sure that the world is the one on the screen, and is where the user has sent it, or else throws. */
  catchUp(): void {
    this.#listener.checkIdle();
    if (this.#isAwaited) this.work(CATCH_UP_MS);
    if (this.#isAwaited) throw new LifeError('Still on the way to that generation. Esc stops here.');
    this.#endSeek();
    this.#listener.publish();
  }

  /** Begins the seek for the next frame. */
  beginFrame(): void {
    const { generation } = this.#timeline.world;
    const limit = this.stopAt !== undefined && this.stopAt > generation ? this.stopAt : MAX_GENERATION;
    this.#begin({ goal: min(generation + this.pace.step, limit), isDiscontinuous: false });
    this.#frameClock.startFrame();
  }

  /** Goes on with the seek for a while. */
  work(budgetMs: number): void {
    if (!this.#seek) return;
    const { goal } = this.#seek;
    try {
      if (runFor(this.#timeline.seek(goal), budgetMs, this.#clock).done) {
        this.#endSeek();
        this.stopIfThere();
      } else if (this.#throttle.isDue()) {
        this.#showProgress(goal);
      }
    } catch (error) {
      if (!(error instanceof OutOfMemoryError)) throw error;
      this.#halt();
      this.#listener.notify({ tone: 'error', text: error.message });
    }
  }

  stopIfThere(): void {
    const { generation } = this.#timeline.world;
    if (!this.isRunning || (generation !== this.stopAt && generation < MAX_GENERATION)) return;
    this.isRunning = false;
    const next =
      generation < MAX_GENERATION ? 'Space plays on, the arrows step, and q quits.' : 'That is the limit.';
    this.#listener.notify({ tone: 'info', text: `Reached generation ${shortened(generation)}. ${next}` });
  }

  /** Whether there is a seek that is more than the next frame's. A jump goes on even if playing has begun meanwhile. */
  get #isAwaited(): boolean {
    return this.#seek !== undefined && (!this.isRunning || this.#seek.isDiscontinuous);
  }

  /** A seek that is under way is redirected. */
  #begin(seek: Seek): void {
    if (!this.#seek) {
      this.#throttle.postpone();
      this.#shown = this.#timeline.world.generation;
    }
    this.#seek = seek;
  }

  #showProgress(goal: bigint): void {
    const reached = this.#timeline.world.generation;
    this.#progress = { kind: 'seek', goal, reached };
    // A replay passes through the past, which is not shown.
    if (reached > this.#shown) this.#listener.show(false);
    this.#shown = max(this.#shown, reached);
    this.#frameClock.sampleRate();
  }

  /** Shows wherever the seek has got to. */
  #endSeek(): void {
    const seek = this.#seek;
    this.#seek = this.#progress = undefined;
    if (seek) this.#listener.show(seek.isDiscontinuous);
  }

  #halt(): void {
    this.#endSeek();
    this.isRunning = false;
  }
}
