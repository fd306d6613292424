// Colours: mixing them, making them legible, and naming them to a terminal.
import type { Rgb } from '../rules/rule';

/** A colour as "#rrggbb". */
export type Hex = `#${string}`;

export type { Rgb };

/** How many colours a terminal has: none, 16, 256 or all. */
export type ColorLevel = 0 | 1 | 2 | 3;

/** A colour as a terminal takes it: itself, or by its number among 256, of which the first 16 are the user's own. */
export type TerminalColor = Rgb | number;

export const BLACK: Rgb = [0, 0, 0];
export const WHITE: Rgb = [255, 255, 255];

const BASIC_COLORS = 16;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const FIRST_GREY = BASIC_COLORS + CUBE_LEVELS.length ** 3;

/** A background that gives more light than this stands out more from black than from white. */
const MIDDLE_LUMINANCE = 0.18;

export function rgbOf(hex: Hex): Rgb {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

export function hexOf(color: Rgb): Hex {
  return `#${color.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (at: number) => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

/** The colour a share of the way along a gradient. */
export function along(stops: readonly Hex[], share: number): Rgb {
  const place = share * (stops.length - 1);
  return mix(rgbOf(stops[Math.floor(place)]), rgbOf(stops[Math.ceil(place)]), place % 1);
}

/** How much light a colour gives, from 0 for black to 1 for white, as WCAG defines it. */
function luminanceOf(color: Rgb): number {
  const [red, green, blue] = color.map((channel) =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function isLight(color: Rgb): boolean {
  return luminanceOf(color) > MIDDLE_LUMINANCE;
}

/** The contrast ratio of WCAG, from 1 to 21. */
function contrastOf(a: Rgb, b: Rgb): number {
  const ratio = (luminanceOf(a) + 0.05) / (luminanceOf(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Black or white, whichever stands out more from a background. */
export function oppositeOf(background: Rgb): Rgb {
  return isLight(background) ? BLACK : WHITE;
}

/** A colour, lightened or darkened just enough to have this contrast with a background once it has been `rounded`. */
export function withContrast(
  color: Rgb,
  background: Rgb,
  ratio: number,
  rounded = (exact: Rgb) => exact,
): Rgb {
  const opposite = oppositeOf(background);
  for (let share = 0; share < 1; share += 1 / 32) {
    const candidate = rounded(mix(color, opposite, share));
    if (contrastOf(candidate, background) >= ratio) return candidate;
  }
  return opposite;
}

/** A colour that has this contrast, up to about 4, with both black and white. */
export function legibleAnywhere(color: Rgb, ratio: number): Rgb {
  if (contrastOf(color, WHITE) >= ratio) return withContrast(color, BLACK, ratio);
  // A pastel that is only darkened turns muddy, so it is saturated first.
  const peak = Math.max(...color);
  const [red, green, blue] = color.map((channel) => Math.round(peak * (channel / peak) ** 3));
  return withContrast(withContrast([red, green, blue], BLACK, ratio), WHITE, ratio);
}

/** The value of one of xterm's 240 fixed colours. */
export function rgbOfIndexed(index: number): Rgb {
  const grey = 8 + 10 * (index - FIRST_GREY);
  const level = (step: number) => CUBE_LEVELS[Math.floor((index - BASIC_COLORS) / step) % 6];
  return index >= FIRST_GREY ? [grey, grey, grey] : [level(36), level(6), level(1)];
}

/** The nearest of xterm's fixed colours, by their real values: the usual rounding makes dark shades far too bright. */
export function nearestIndexed(color: Rgb): number {
  const [red, green, blue] = color.map((channel) =>
    CUBE_LEVELS.findLastIndex((level, at) => at === 0 || channel > (level + CUBE_LEVELS[at - 1]) / 2),
  );
  const inCube = BASIC_COLORS + 36 * red + 6 * green + blue;
  const mean = (color[0] + color[1] + color[2]) / 3;
  const grey = FIRST_GREY + Math.min(Math.max(Math.round((mean - 8) / 10), 0), 23);
  const distance = (index: number) =>
    Math.hypot(...rgbOfIndexed(index).map((value, at) => value - color[at]));
  return distance(grey) < distance(inCube) ? grey : inCube;
}

/** The basic colour of the same hue: red, green and blue are a bit each. Greys become the dim one, 8. */
export function nearestBasic(color: Rgb): number {
  const peak = Math.max(...color);
  const bits = color.reduce((sum, channel, at) => sum + (channel > 0.6 * peak ? 1 << at : 0), 0);
  return bits % 7 === 0 ? 8 : bits;
}

/** The SGR parameters that select a colour, or without one, the terminal's default. */
export function sgrOf(color: TerminalColor | undefined, layer: 'foreground' | 'background'): string {
  const base = layer === 'foreground' ? 30 : 40;
  if (color === undefined) return String(base + 9);
  if (typeof color !== 'number') return `${base + 8};2;${color.join(';')}`;
  if (color >= BASIC_COLORS) return `${base + 8};5;${color}`;
  return String(base + (color % 8) + (color < 8 ? 0 : 60));
}
