// How fast the world is played, and the clock that keeps to that.
import type { Clock } from '../base/clock';
import { min } from '../base/integers';
import { MAX_GENERATION } from '../base/limits';

export interface Pace {
  readonly fps: number;
  /** Generations a frame. */
  readonly step: bigint;
}

const RATES = [0.1, 0.2, 0.5, 1, 2, 4, 8, 15, 30, 60];
const TOP_RATE = 60;

/** The next frame rate up; past the top one, twice the step. */
export function faster({ fps, step }: Pace): Pace {
  const rate = RATES.find((candidate) => candidate > fps);
  return rate ? { fps: rate, step } : { fps, step: min(2n * step, MAX_GENERATION) };
}

export function slower({ fps, step }: Pace): Pace {
  const rate = RATES.findLast((candidate) => candidate < fps);
  return step > 1n && (fps >= TOP_RATE || !rate) ? { fps, step: step / 2n } : { fps: rate ?? fps, step };
}

/** The real rate is counted over about this long. */
const SAMPLE_MS = 1000;

/** A rate within this share of the one that was asked for counts as kept. */
const TOLERANCE = 0.08;

/** Says when frames are due, by deadlines so that lateness does not add up, and notices when they cannot be met. */
export class FrameClock {
  /** The real frame rate, while it falls short of the one asked for. */
  actualFps?: number;
  readonly #clock: Clock;
  #fps = 1;
  #dueAt = 0;
  #countedSince = 0;
  #counted = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Starts counting afresh, with the first frame due after `frames` of the new rate. */
  restart(fps: number, frames: number): void {
    this.#fps = fps;
    this.#dueAt = this.#clock.now() + (frames * 1000) / fps;
    this.#countedSince = this.#dueAt;
    this.#counted = 0;
    this.actualFps = undefined;
  }

  get msUntilDue(): number {
    return this.#dueAt - this.#clock.now();
  }

  /** Notes that a frame is beginning. Lateness of more than a whole frame is not made up for. */
  startFrame(): void {
    const now = this.#clock.now();
    if (this.sampleRate()) [this.#countedSince, this.#counted] = [now, 0];
    this.#counted++;
    this.#dueAt = Math.max(this.#dueAt + 1000 / this.#fps, now);
  }

  /** Works out the real rate if it has been counted for long enough, and says whether it has. */
  sampleRate(): boolean {
    const ms = this.#clock.now() - this.#countedSince;
    if (ms < SAMPLE_MS || this.#counted === 0) return false;
    const rate = (this.#counted * 1000) / ms;
    this.actualFps = rate < this.#fps * (1 - TOLERANCE) ? rate : undefined;
    return true;
  }
}
