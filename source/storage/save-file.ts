// Saves a file of any kind under the path that the user gave.
import { accessSync, constants, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LifeError } from '../base/errors';
import { MEBIBYTE } from '../base/limits';
import type { Task } from '../base/task';
import { CAUSES, explained, explainedTask } from './file-errors';
import { expandHome, folderOf, kindOf } from './paths';
import { replaceFileInParts } from './replace-file';
import { zipPathOf } from './zip';

export const GZIPPED = /\.(gz|svgz)$/i;
/** So much is written or compressed between two looks at the keys. */
const PART_BYTES = MEBIBYTE / 4;

/** Writes a file, compressed if its name ends in ".gz" or ".svgz". Its content may come a piece at a time. */
export function saveFile(path: string, content: Uint8Array | Iterable<Uint8Array>): Task<void> {
  explained(`Cannot save ${path}`, () => refuseZip(path));
  const parts = partsOf(content instanceof Uint8Array ? [content] : content, GZIPPED.test(path));
  return explainedTask(`Cannot save ${path}`, replaceFileInParts(expandHome(path), parts));
}

/** Fails as a save would for want of a place to write, so that long work need not be done first. */
export function checkSavable(path: string): void {
  explained(`Cannot save ${path}`, () => {
    refuseZip(path);
    const kind = kindOf(path);
    if (kind === 'folder' || path === folderOf(path)) throw new LifeError(CAUSES.EISDIR);
    accessSync(expandHome(kind ? path : `${dirname(path)}/`), constants.W_OK);
  });
}

/** Makes a folder to save into, and any above it that are missing. */
export function makeFolder(path: string): void {
  explained(`Cannot save into ${path}`, () => {
    refuseZip(path);
    mkdirSync(expandHome(path), { recursive: true });
    accessSync(expandHome(path), constants.W_OK);
  });
}

function refuseZip(path: string): void {
  if (zipPathOf(path) !== undefined)
    throw new LifeError('Nothing is saved into a zip, or over one. Choose another name.');
}

/** A gzip file may have many members, which read as one. */
function* partsOf(pieces: Iterable<Uint8Array>, isCompressed: boolean): Generator<Uint8Array> {
  for (const piece of pieces) {
    for (let start = 0; start === 0 || start < piece.length; start += PART_BYTES) {
      const part = piece.subarray(start, start + PART_BYTES);
      yield isCompressed ? gzipSync(part) : part;
    }
  }
}
