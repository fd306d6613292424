import { gzipSync } from 'node:zlib';
import { encode } from 'fast-png';
import type { Credits } from '../../formats/pattern';
import type { Image } from '../../view/image';
import { metadataOf } from './metadata';

const BEYOND_LATIN_1 = /[\u0100-\uffff]/;
const END_CHUNK_BYTES = 12;

/** The parts of an indexed PNG. */
export function encodePng({ width, height, pixels, colors }: Image, credits: Credits): Uint8Array[] {
  const metadata = metadataOf(credits);
  const wide = metadata.filter(([, text]) => BEYOND_LATIN_1.test(text));
  const png = encode({
    width,
    height,
    data: pixels,
    channels: 1,
    palette: colors.map((color) => [...color]),
    text: Object.fromEntries(metadata.filter((entry) => !wide.includes(entry))),
  });
  return [
    png.subarray(0, -END_CHUNK_BYTES),
    ...wide.map(([keyword, text]) => unicodeTextChunk(keyword, text)),
    png.subarray(-END_CHUNK_BYTES),
  ];
}

/**
 * The encoder writes only Latin-1 text, so any other goes in a chunk made here.
 *
 *     | length | "iTXt" | keyword, 0 | 0, 0: not compressed | 0: no language | 0: no translation | UTF-8 | CRC |
 */
function unicodeTextChunk(keyword: string, text: string): Uint8Array {
  const type = 'iTXt';
  const body = Buffer.from(`${type}${keyword}\0\0\0\0\0${text}`);
  return Buffer.concat([bigEndian(body.length - type.length), body, bigEndian(crc32(body))]);
}

/** Before 20.15 Node has no `crc32`, but a gzip stream ends with that of its content, and then the length. */
function crc32(bytes: Uint8Array): number {
  return gzipSync(bytes).subarray(-8).readUInt32LE();
}

function bigEndian(value: number): Uint8Array {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
