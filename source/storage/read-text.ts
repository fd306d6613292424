import { readFileSync, statSync } from 'node:fs';
import { LifeError } from '../base/errors';
import { MEBIBYTE } from '../base/limits';
import { decodeText } from '../base/text';
import { explained } from './file-errors';

/** The text of a file. One past the limit is refused unread, as is a pipe or a device, which may never end. */
export function readText(path: string, maxBytes: number): string {
  return explained(`Cannot read ${path}`, () => {
    const stats = statSync(path);
    if (!stats.isFile()) throw new LifeError('It is not a file.');
    if (stats.size > maxBytes) throw new LifeError(`It is past the limit of ${maxBytes / MEBIBYTE} MiB.`);
    return decodeText(readFileSync(path));
  });
}
