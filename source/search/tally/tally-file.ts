// Tallies on the disk.

import { LifeError } from '../../base/errors';
import { gunzipped, tooLarge } from '../../base/file-bytes';
import { MEBIBYTE } from '../../base/limits';
import { finish } from '../../base/task';
import { decodeText, extensionOf, printable, printableJson } from '../../base/text';
import { explained, explanation } from '../../storage/file-errors';
import { expandHome, kindOf, refuseStream } from '../../storage/paths';
import { readBytes, readStream } from '../../storage/read-file';
import { behindLinks } from '../../storage/replace-file';
import { checkSavable, saveFile } from '../../storage/save-file';
import { warn } from '../../terminal/standard-streams';
import type { Tally } from './tally';
import { parseTally, tallyJson } from './tally-json';
import { TallyLock } from './tally-lock';

/** Before and after unzipping. That is room for millions of unsettled soups. */
const LIMIT = { bytes: 128 * MEBIBYTE, subject: 'a tally' };

/** Extensions that would lead someone to expect something other than JSON. */
const FOREIGN_EXTENSION =
  /^([ct]sv|xlsx?|ya?ml|xml|html?|pdf|png|svg|gif|rle|mc|cells|lif|zip|tar|tgz|bz2|xz|zst|7z|br)$/;

/** Reads a file, or all that comes from a pipe. */
export async function readTally(path: string): Promise<Tally> {
  const content = await readStream(LIMIT, path);
  return explained(`Cannot read ${path}`, () => parseTally(textOf(content)));
}

/** The file that a tally is saved in. No other search can have it until it is closed or the program ends. */
export class TallyFile {
  readonly path: string;
  /** What it held when it was opened, unless it was missing or empty. */
  readonly old?: Tally;
  readonly #lock: TallyLock;
  /** As it was last read or written. */
  #text: string;

  /** Fails if no tally could be saved there, or it is in use or damaged. */
  static async open(path: string): Promise<TallyFile> {
    explained(`Cannot save ${path}`, () => refuseStream(path));
    checkSavable(path);

    const lock = new TallyLock(explained(`Cannot save ${path}`, () => behindLinks(expandHome(path))));
    await lock.acquire().catch((error) => {
      throw explanation(`Cannot save ${path}`, error);
    });
    const file = explained(`Cannot read ${path}`, () => new TallyFile(path, lock));
    const extension = extensionOf(path);
    if (FOREIGN_EXTENSION.test(extension))
      warn(`${printable(path)} will hold JSON, since a tally is not written as .${extension}.`);
    return file;
  }

  private constructor(path: string, lock: TallyLock) {
    this.path = path;
    this.#lock = lock;
    this.#text = this.#read();
    this.old = this.#text ? parseTally(this.#text) : undefined;
  }

  /** Replaces the file in one step, so that it is whole whenever the program is killed. */
  save(tally: Tally): void {
    const text = `${printableJson(tallyJson(tally))}\n`;
    const content = Buffer.from(text);
    explained(`Cannot save ${this.path}`, () => {
      if (content.length > LIMIT.bytes) throw tooLarge(LIMIT);
      // The lock of a search that is suspended goes stale, so another may have continued the tally meanwhile.
      const present = this.#read();
      if (present && present !== this.#text)
        throw new LifeError('Another program has changed it, so it is left as it is.');
      this.#lock.tryToHold();
    });
    finish(saveFile(this.path, content));
    this.#text = text;
  }

  close(): void {
    this.#lock.release();
  }

  #read(): string {
    return kindOf(this.path) === 'file' ? textOf(readBytes(this.path, LIMIT)) : '';
  }
}

function textOf(content: Buffer): string {
  return decodeText(gunzipped(content, LIMIT));
}
