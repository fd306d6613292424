// Reads a file or a pipe within a limit.
import { readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { type SizeLimit, tooLarge } from '../base/file-bytes';
import { decodeText } from '../base/text';
import { explained, explanation } from './file-errors';
import { expandHome, refuseStream } from './paths';

/** A file past the limit is refused unread, as is a pipe or a device. The caller says which file an error is about. */
export function readBytes(path: string, limit: SizeLimit): Buffer {
  refuseStream(path);
  if (statSync(expandHome(path)).size > limit.bytes) throw tooLarge(limit);
  return readFileSync(expandHome(path));
}

export function readText(path: string, limit: SizeLimit): string {
  return explained(`Cannot read ${path}`, () => decodeText(readBytes(path, limit)));
}

/** All that comes from a file, a pipe or a device, or without a path, from standard input. */
export async function readStream(limit: SizeLimit, path?: string): Promise<Buffer> {
  const { getStreamAsBuffer, MaxBufferError } = await import('get-stream');
  try {
    const stream = path === undefined ? process.stdin : (await open(expandHome(path))).createReadStream();
    return await getStreamAsBuffer(stream, { maxBuffer: limit.bytes });
  } catch (error) {
    throw explanation(
      `Cannot read ${path ?? 'standard input'}`,
      error instanceof MaxBufferError ? tooLarge(limit) : error,
    );
  }
}
