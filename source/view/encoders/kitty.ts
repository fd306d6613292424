// Images as commands of the kitty graphics protocol.
import { constants, deflateSync, gzipSync } from 'node:zlib';
import { type Image, lineOf, repeatsLineAbove } from '../image';

/** The most base64 that one command may carry. */
const CHUNK_LENGTH = 4096;

const PNG_SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits a pixel, indexed colour, and the only methods of compression and filtering, not interlaced. */
const PNG_FORMAT = Buffer.of(8, 3, 0, 0, 0);
/** The filter that gives a line as its difference from the line above. */
const FILTER_UP = 2;

/** `q=2` stops the terminal from answering. */
const command = (keys: string, payload = '') => `\x1b_G${keys},q=2${payload && ';'}${payload}\x1b\\`;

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

function pngChunk(type: string, ...content: Uint8Array[]): Buffer {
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
function quickPng(image: Image): Buffer {
  return Buffer.concat([
    PNG_SIGNATURE,
    pngChunk('IHDR', uint32(image.width), uint32(image.height), PNG_FORMAT),
    pngChunk('PLTE', Uint8Array.from(image.colors.flat())),
    pngChunk('IDAT', deflateSync(filteredLines(image), { strategy: constants.Z_RLE })),
    pngChunk('IEND'),
  ]);
}

/**
 * The commands that show an image where the cursor is at the last of them, and leave the cursor there. No other
 * graphics command may come between them.
 */
export function encodeKitty(image: Image, id: number): string[] {
  const payload = quickPng(image).toString('base64');
  const count = Math.ceil(payload.length / CHUNK_LENGTH);
  return Array.from({ length: count }, (_, index) => {
    const keys = `${index === 0 ? `a=T,f=100,i=${id},p=1,C=1,` : ''}m=${index < count - 1 ? 1 : 0}`;
    return command(keys, payload.slice(index * CHUNK_LENGTH, (index + 1) * CHUNK_LENGTH));
  });
}

/** Ends an image of which only some commands were sent. The terminal finds it cut short, and drops it. */
export const END_KITTY_IMAGE = command('m=0');

/** Takes an image off the screen, and frees its memory. */
export function deleteKittyImage(id: number): string {
  return command(`a=d,d=I,i=${id}`);
}
