import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { sleep } from '../base/sleep';
import { finish, type Task } from '../base/task';

const PERMISSIONS = 0o777;

/** How Windows refuses to rename a file that a virus scanner or an indexer has open for a moment. */
const HELD_OPEN = ['EPERM', 'EACCES', 'EBUSY'];
const RENAME_TRIES = 200;
const RENAME_RETRY_MS = 10;

/**
 * Writes a file by way of a temporary one beside it, so that a failure at any moment leaves the old one whole.
 * The usual library for this, write-file-atomic, does not notice a short write, which is how a disk fills up.
 */
export function replaceFile(path: string, content: Uint8Array): void {
  finish(replaceFileInParts(path, [content]));
}

/** The same as a task, which yields after each part. To cancel it is as safe as a failure. */
export function* replaceFileInParts(path: string, parts: Iterable<Uint8Array>): Task<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old && !old.isFile()) {
    // Renaming would replace the device or the pipe itself.
    const device = openSync(path, 'w');
    try {
      return yield* writeParts(device, parts);
    } finally {
      closeSync(device);
    }
  }
  // Renaming needs no permission on the file, so a read-only one has to be asked.
  if (old) accessSync(path, constants.W_OK);

  const target = behindLinks(path);
  const temporary = join(dirname(target), `.life-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  const file = openSync(temporary, 'wx', old?.mode);
  try {
    try {
      // The mode given on opening is narrowed by the umask.
      if (old) fchmodSync(file, old.mode & PERMISSIONS);
      yield* writeParts(file, parts);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    yield* rename(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

function* writeParts(file: number, parts: Iterable<Uint8Array>): Task<void> {
  for (const part of parts) {
    writeFileSync(file, part);
    yield;
  }
}

function* rename(from: string, to: string): Task<void> {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (process.platform !== 'win32' || !HELD_OPEN.includes(code) || tries === RENAME_TRIES) throw error;
    }
    sleep(RENAME_RETRY_MS);
    yield;
  }
}

/** Where a chain of symbolic links ends, even if nothing is there yet. */
export function behindLinks(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}
