// Octants have the 2x4 layout of braille, with square dots and no gaps.
import { BRAILLE, BRAILLE_BITS } from './glyphs';

const FIRST_OCTANT = 0x1cd00;

/** The patterns that Unicode keeps elsewhere, by their dots as bits in reading order. The rest follow in order. */
// biome-ignore format: it reads best as a table
const ELSEWHERE = new Map([
  [0x00, 0x00020], [0x01, 0x1cea8], [0x02, 0x1ceab], [0x03, 0x1fb82], [0x05, 0x02598], [0x0a, 0x0259d],
  [0x0f, 0x02580], [0x14, 0x1fbe6], [0x28, 0x1fbe7], [0x3f, 0x1fb85], [0x40, 0x1cea3], [0x50, 0x02596],
  [0x55, 0x0258c], [0x5a, 0x0259e], [0x5f, 0x0259b], [0x80, 0x1cea0], [0xa0, 0x02597], [0xa5, 0x0259a],
  [0xaa, 0x02590], [0xaf, 0x0259c], [0xc0, 0x02582], [0xf0, 0x02584], [0xf5, 0x02599], [0xfa, 0x0259f],
  [0xfc, 0x02586], [0xff, 0x02588],
]);

const BY_BRAILLE = new Uint32Array(256);
for (let dots = 0, next = FIRST_OCTANT; dots < BY_BRAILLE.length; dots++) {
  const bits = BRAILLE_BITS.reduce((sum, bit, at) => ((dots >> at) & 1 ? sum | bit : sum), 0);
  BY_BRAILLE[bits] = ELSEWHERE.get(dots) ?? next++;
}

/** The code point with the same dots as a braille character. Any other stays as it is. */
export function octantOf(glyph: number): number {
  return (glyph & ~0xff) === BRAILLE ? BY_BRAILLE[glyph & 0xff] : glyph;
}

export function withOctants(text: string): string {
  return text.replace(/[\u2800-\u28ff]/g, (glyph) => String.fromCodePoint(octantOf(glyph.charCodeAt(0))));
}
