// PNG's chunks, and an encoder that is quick enough for the screen.
import { constants, deflateSync, gzipSync } from 'node:zlib';
import { type Image, lineOf, repeatsLineAbove } from '../image';

const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits a pixel, indexed colour, and the only methods of compression and filtering, not interlaced. */
const PNG_FORMAT = Buffer.of(8, 3, 0, 0, 0);
/** The filter that gives a line as its difference from the line above. */
const FILTER_UP = 2;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A gzip file ends with the CRC-32 and the length of its content. Node has `zlib.crc32` only from 20.15. */
function crc32(bytes: Uint8Array): number {
  const gzip = gzipSync(bytes, { level: constants.Z_NO_COMPRESSION });
  return gzip.readUInt32LE(gzip.length - 8);
}

/** The content's length, the type, the content, and a CRC of those two. */
export function pngChunk(type: string, ...content: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...content]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** Each line after its filter's number. One that repeats is left as zeros, which cost almost nothing to compress. */
function filteredLines(image: Image): Uint8Array {
  const stride = image.width + 1;
  const lines = new Uint8Array(stride * image.height);
  for (let y = 0; y < image.height; y++) {
    if (repeatsLineAbove(image, y)) lines[y * stride] = FILTER_UP;
    else lines.set(lineOf(image, y), y * stride + 1);
  }
  return lines;
}

/** An indexed PNG, made for speed: the encoder for files takes several times as long as a frame may. */
export function quickPng(image: Image): Buffer {
  return Buffer.concat([
    PNG_SIGNATURE,
    pngChunk('IHDR', uint32(image.width), uint32(image.height), PNG_FORMAT),
    pngChunk('PLTE', Uint8Array.from(image.colors.flat())),
    pngChunk('IDAT', deflateSync(filteredLines(image), { strategy: constants.Z_RLE })),
    pngChunk('IEND'),
  ]);
}
