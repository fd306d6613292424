import { encode } from 'fast-png';
import type { Credits } from '../../formats/pattern';
import { pngChunk } from '../../view/encoders/png';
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
  return pngChunk('iTXt', Buffer.from(`${keyword}\0\0\0\0\0${text}`));
}
