// Tallies on the disk.
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { getStreamAsBuffer, MaxBufferError } from 'get-stream';
import { LifeError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { finish } from '../../base/task';
import { decodeText, printable, printableJson } from '../../base/text';
import { explained, explanation } from '../../storage/file-errors';
import { expandHome, kindOf } from '../../storage/paths';
import { checkSavable, refuseStream, saveFile } from '../../storage/pattern-files';
import { behindLinks } from '../../storage/replace-file';
import { warn } from '../../terminal/standard-streams';
import type { Tally } from './tally';
import { parseTally, tallyJson } from './tally-json';
import { TallyLock } from './tally-lock';

/** Before and after unzipping. That is room for millions of unsettled soups. */
const MAX_TALLY_BYTES = 128 * MEBIBYTE;

const GZIP_SIGNATURE = Buffer.from([0x1f, 0x8b]);

/** Extensions that would lead someone to expect something other than JSON. */
const FOREIGN_EXTENSION =
  /^\.([ct]sv|xlsx?|ya?ml|xml|html?|pdf|png|svgz?|gif|rle|mc|cells|lif|zip|tar|tgz|bz2|xz|zst|7z|br)$/i;

/** Reads a file, or all that comes from a pipe. */
export async function readTally(path: string): Promise<Tally> {
  try {
    const stream = createReadStream(expandHome(path));
    return parseTally(textOf(await getStreamAsBuffer(stream, { maxBuffer: MAX_TALLY_BYTES })));
  } catch (error) {
    throw explanation(`Cannot read ${path}`, error instanceof MaxBufferError ? tooLarge() : error);
  }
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
    // A write past `ulimit -f` should only fail. The lock's exit hook makes this signal fatal unless it has a listener.
    process.on('SIGXFSZ', () => {});
    const lock = new TallyLock(explained(`Cannot save ${path}`, () => behindLinks(expandHome(path))));
    await lock.acquire().catch((error) => {
      throw explanation(`Cannot save ${path}`, error);
    });
    const file = explained(`Cannot read ${path}`, () => new TallyFile(path, lock));
    const extension = extname(path.replace(/\.gz$/i, ''));
    if (FOREIGN_EXTENSION.test(extension))
      warn(`${printable(path)} will hold JSON, since a tally is not written as ${extension}.`);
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
      if (content.length > MAX_TALLY_BYTES) throw tooLarge();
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
    if (kindOf(this.path) !== 'file') return '';
    const file = expandHome(this.path);
    if (statSync(file).size > MAX_TALLY_BYTES) throw tooLarge();
    return textOf(readFileSync(file));
  }
}

function textOf(content: Buffer): string {
  if (!content.subarray(0, GZIP_SIGNATURE.length).equals(GZIP_SIGNATURE)) return decodeText(content);
  try {
    return decodeText(gunzipSync(content, { maxOutputLength: MAX_TALLY_BYTES }));
  } catch (error) {
    throw error instanceof RangeError ? tooLarge() : new LifeError('Its gzip data is damaged or cut short.');
  }
}

function tooLarge(): LifeError {
  return new LifeError(`It is past the limit of ${MAX_TALLY_BYTES / MEBIBYTE} MiB for a tally.`);
}
