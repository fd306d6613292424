// Keeps two programs off one tally. The lock is a folder beside it, whose time its holder renews.
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';
import { LifeError } from '../../base/errors';
import { attempt } from '../../storage/file-errors';

const RENEW_MS = 1000;
/** A lock that has not been renewed for so long was left by a program that was killed. */
const STALE_MS = 5000;
/** A lock that is neither renewed nor stale after this long was dated by a clock that is ahead of ours. */
const MAX_WAIT_MS = STALE_MS + 3 * RENEW_MS;
const POLL_MS = 100;

export class TallyLock {
  readonly #file: string;
  readonly #folder: string;
  #release?: () => void;

  /** The file need not be there. Its path must be the one behind any link. */
  constructor(file: string) {
    this.#file = file;
    this.#folder = `${file}.lock`;
  }

  /** Waits for the lock of a killed program to go stale. Fails as soon as a lock is renewed, since its holder lives. */
  async acquire(): Promise<void> {
    const deadline = performance.now() + MAX_WAIT_MS;
    let firstSeen: number | undefined;
    while (!this.tryToHold()) {
      const renewedAt = statSync(this.#folder, { throwIfNoEntry: false })?.mtimeMs;
      firstSeen ??= renewedAt;
      if (renewedAt !== undefined && renewedAt !== firstSeen)
        throw new LifeError('Another search is using it. Stop that one, or choose another file.');
      if (performance.now() > deadline)
        throw new LifeError(`It is locked. If no search is using it, remove ${this.#folder}.`);
      await sleep(POLL_MS);
    }
  }

  /** Takes the lock, unless another holds it. It can be lost, as when the folder is away for a while. */
  tryToHold(): boolean {
    try {
      this.#release ??= lockSync(this.#file, {
        lockfilePath: this.#folder,
        realpath: false,
        stale: STALE_MS,
        update: RENEW_MS,
        onCompromised: () => {
          this.#release = undefined;
        },
      });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return false;
      throw error;
    }
  }

  /** A lock that cannot be removed goes stale. */
  release(): void {
    attempt(() => this.#release?.());
    this.#release = undefined;
  }
}
