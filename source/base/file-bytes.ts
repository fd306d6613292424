// The bytes of a file are held to a limit, both as they are read and as they are unzipped.
import { gunzipSync } from 'node:zlib';
import { LifeError } from './errors';
import { MEBIBYTE } from './limits';

export interface SizeLimit {
  readonly bytes: number;
  /** What it is the limit for, such as "a tally". */
  readonly subject: string;
}

export function tooLarge({ bytes, subject }: SizeLimit): LifeError {
  return new LifeError(`It holds more than the limit of ${bytes / MEBIBYTE} MiB for ${subject}.`);
}

/** Content that is not gzipped is given back as it is. */
export function gunzipped(content: Uint8Array, limit: SizeLimit): Uint8Array {
  if (content[0] !== 0x1f || content[1] !== 0x8b) return content;
  try {
    return gunzipSync(content, { maxOutputLength: limit.bytes, chunkSize: MEBIBYTE });
  } catch (error) {
    throw error instanceof RangeError
      ? tooLarge(limit)
      : new LifeError('Its gzip data is damaged or cut short.');
  }
}
