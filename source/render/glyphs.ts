import { BLANK, character, code } from './frame';
import type { Lens } from './lens';
import { INK } from './palette';

/** Gives the character whose top-left dot is `inks[dot]`, in a picture `width` dots wide. */
type GlyphMaker = (inks: Uint8Array, dot: number, width: number) => number;

const [FULL, UPPER, LOWER, SHADED] = [...'█▀▄▒'].map(code);
const [ALIVE, DEAD, GHOST] = [...'x.o'].map(code);
const BRAILLE = 0x2800;
/** The bit of each dot in a braille character, row by row. */
const BRAILLE_BITS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

function isTrail(ink: number): boolean {
  return ink >= INK.trail && ink < INK.age;
}

const blocks: GlyphMaker = (inks, dot) => {
  const ink = inks[dot];
  if (ink === INK.none || isTrail(ink)) return character(BLANK, INK.none, ink);
  return character(ink === INK.ghost ? SHADED : FULL, ink);
};

const halves: GlyphMaker = (inks, dot, width) => {
  const upper = inks[dot];
  const lower = inks[dot + width];
  if (upper === lower)
    return upper === INK.none || isTrail(upper) ? character(BLANK, INK.none, upper) : character(FULL, upper);
  const isLowerInFront = upper === INK.none || (isTrail(upper) && lower !== INK.none);
  return isLowerInFront ? character(LOWER, lower, upper) : character(UPPER, upper, lower);
};

/** Where two inks could look the same, a half cannot be left to the background. */
const plainHalves: GlyphMaker = (inks, dot, width) => {
  const upper = inks[dot];
  const lower = inks[dot + width];
  if (upper === INK.none) return lower === INK.none ? BLANK : character(LOWER, lower);
  return lower === INK.none ? character(UPPER, upper) : character(FULL, Math.min(upper, lower));
};

/** A character has one colour, so it takes that of its youngest cell, and there are no trails. */
const braille: GlyphMaker = (inks, dot, width) => {
  let bits = 0;
  let youngest = 0xff;
  for (let at = 0; at < BRAILLE_BITS.length; at++) {
    const ink = inks[dot + (at >> 1) * width + (at & 1)];
    if (ink === INK.none || isTrail(ink)) continue;
    bits |= BRAILLE_BITS[at];
    youngest = Math.min(youngest, ink);
  }
  return bits === 0 ? BLANK : character(BRAILLE | bits, youngest);
};

const letters: GlyphMaker = (inks, dot) => {
  const ink = inks[dot];
  if (ink === INK.none || isTrail(ink)) return character(DEAD, INK.edge);
  return character(ink === INK.ghost ? GHOST : ALIVE, ink);
};

/** Turns a picture of inks, `width` dots wide, into characters. `hasBackgrounds` allows two colours in one. */
export function charactersOf(
  inks: Uint8Array,
  width: number,
  lens: Lens,
  { columns, rows }: { columns: number; rows: number },
  hasBackgrounds: boolean,
): Uint32Array {
  const make = { blocks, braille, letters, halves: hasBackgrounds ? halves : plainHalves }[lens.glyphs];
  const characters = new Uint32Array(columns * rows).fill(BLANK);
  const { dotsPerColumn, dotsPerRow } = lens;
  const filled = width / dotsPerColumn;
  for (let row = 0; row < rows; row++) {
    const first = row * dotsPerRow * width;
    for (let column = 0; column < filled; column++) {
      characters[row * columns + column] = make(inks, first + ((column * dotsPerColumn) | 0), width);
    }
  }
  return characters;
}
