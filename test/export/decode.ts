// Reads picture files back, as frames of "#rrggbb" for each pixel.
import { decode } from 'fast-png';

const hex = (color) => `#${Buffer.from(color).toString('hex')}`;

export function decodePng(content) {
  const { width, height, data, palette, text } = decode(content, { checkCrc: true });
  const colors = palette.map(hex);
  return { width, height, frames: [Array.from(data, (color) => colors[color])], text };
}

/** It knows only what is written here: a background, paths of rectangles, and one scaled group. */
export function decodeSvg(content) {
  const text = Buffer.from(content).toString();
  const [, width, height] = /<svg [^>]*width="(\d+)" height="(\d+)"/.exec(text).map(Number);
  const pixels = new Array(width * height).fill(/<rect [^>]*fill="(.*?)"/.exec(text)[1]);
  let scale = 1;
  for (const [, factor, fill, outline] of text.matchAll(
    /scale\((\d+)\)|<\/g>|<path fill="(.*?)".* d="(.*?)"/g,
  )) {
    if (!fill) scale = Number(factor ?? 1);
    for (const rectangle of outline?.matchAll(/M(-?\d+) (-?\d+)h(\d+)v(\d+)h-\3z/g) ?? []) {
      const [, left, top, wide, high] = rectangle.map((number) => number * scale);
      for (let y = Math.max(top, 0); y < Math.min(top + high, height); y++)
        pixels.fill(fill, y * width + Math.max(left, 0), y * width + Math.min(left + wide, width));
    }
  }
  return { width, height, frames: [pixels] };
}

/** It takes every frame to cover the whole picture, and to be left in place. */
export function decodeGif(content) {
  const bytes = Buffer.from(content);
  let at = 0;
  const take = (count) => {
    at += count;
    return bytes.subarray(at - count, at);
  };
  const takeBlocks = () => {
    const blocks = [];
    for (let [length] = take(1); length > 0; [length] = take(1)) blocks.push(take(length));
    return Buffer.concat(blocks);
  };
  const header = take(13);
  const colors = Array.from({ length: 2 << (header[10] & 7) }, () => hex(take(3)));
  const gif = { width: header.readUInt16LE(6), height: header.readUInt16LE(8), frames: [], delays: [] };
  let transparent = -1;
  for (let [kind] = take(1); kind !== 0x3b; [kind] = take(1)) {
    if (kind === 0x2c) {
      const pixels = expand(take(10)[9], takeBlocks());
      gif.frames.push(
        pixels.map((color, pixel) => (color === transparent ? gif.frames.at(-1)[pixel] : colors[color])),
      );
      continue;
    }
    const [[label], body] = [take(1), takeBlocks()];
    if (label === 0xfe) gif.comment = body.toString();
    if (label === 0xff) gif.loopsForEver = body.toString() === 'NETSCAPE2.0\x01\0\0';
    if (label === 0xf9) {
      gif.delays.push(body.readUInt16LE(1));
      transparent = body[0] & 1 ? body[3] : -1;
    }
  }
  return gif;
}

/** LZW, as the GIF specification has it. */
function expand(depth, bytes) {
  const [clear, end] = [1 << depth, (1 << depth) + 1];
  const pixels = [];
  let [table, previous] = [[], undefined];
  for (let bit = 0; ; ) {
    const width = Math.min(Math.max(32 - Math.clz32(table.length), depth + 1), 12);
    const word = bytes[bit >> 3] | (bytes[(bit >> 3) + 1] << 8) | (bytes[(bit >> 3) + 2] << 16);
    const code = (word >> (bit & 7)) & ((1 << width) - 1);
    bit += width;
    if (code === end) return pixels;
    if (code === clear) {
      [table, previous] = [Array.from({ length: end + 1 }, (_, color) => [color]), undefined];
      continue;
    }
    const entry = table[code] ?? [...previous, previous[0]];
    if (previous) table.push([...previous, entry[0]]);
    pixels.push(...entry);
    previous = entry;
  }
}

export const DECODERS = { png: decodePng, svg: decodeSvg, gif: decodeGif };

/** What an SVG's text elements hold, still escaped. */
export const textsOf = (svg) => [...svg.matchAll(/<text [^>]*>([^<]+)<\/text>/g)].map(([, text]) => text);
