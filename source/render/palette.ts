import { type Hex, THEMES, type ThemeName } from './themes';

/** How many colours a terminal has: none, 16, 256 or all. */
export type ColorLevel = 0 | 1 | 2 | 3;

export type Rgb = readonly [red: number, green: number, blue: number];

export const TRAIL_SHADES = 3;
export const AGE_SHADES = 10;

/** The places in a palette. Trails run from faint to strong, and ages from birth to old age. */
export const INK = {
  none: 0,
  accent: 1,
  warning: 2,
  error: 3,
  edge: 4,
  ghost: 5,
  cursor: 6,
  trail: 7,
  age: 7 + TRAIL_SHADES,
} as const;

/** For each ink, the SGR parameters that select it. */
export interface Palette {
  readonly foreground: readonly string[];
  readonly background: readonly string[];
  readonly hasColor: boolean;
  readonly hasTrails: boolean;
}

const SIGNALS = {
  dark: { warning: '#ffc857', error: '#ff6b7a', edge: '#5a6478', ghost: '#ff7ad0', cursor: '#ffe14d' },
  light: { warning: '#a86400', error: '#d0203c', edge: '#a0a8b8', ghost: '#e0209c', cursor: '#e07000' },
} as const;
const BASIC_SIGNALS = { warning: 3, error: 1, edge: 8, ghost: 13, cursor: 3 };
const SIGNAL_INKS = ['warning', 'error', 'edge', 'ghost', 'cursor'] as const;

/** How much of the trail's tint each of its shades mixes into the background. */
const TRAIL_STRENGTHS = [0.09, 0.17, 0.3];
/** Mid-way colours are safest on a terminal that will not say what its background is. */
const UNKNOWN_BACKGROUND: Rgb = [40, 42, 50];
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

function rgbOf(hex: Hex): Rgb {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  return [channel(1), channel(3), channel(5)];
}

function mix(from: Rgb, to: Rgb, share: number): Rgb {
  const channel = (at: number) => Math.round(from[at] + (to[at] - from[at]) * share);
  return [channel(0), channel(1), channel(2)];
}

function along(stops: readonly Hex[], share: number): Rgb {
  const place = share * (stops.length - 1);
  return mix(rgbOf(stops[Math.floor(place)]), rgbOf(stops[Math.ceil(place)]), place % 1);
}

/** The nearest of xterm's 256 colours, by their real values: the usual rounding makes dark shades far too bright. */
function nearestIndexed(color: Rgb): number {
  const cube = (index: number) =>
    [index / 36, index / 6, index].map((digit) => CUBE_LEVELS[Math.floor(digit) % 6]);
  const distances = Array.from({ length: 240 }, (_, index) => {
    const channels: number[] = index < 216 ? cube(index) : Array(3).fill(8 + 10 * (index - 216));
    return Math.hypot(...channels.map((channel, at) => channel - color[at]));
  });
  return 16 + distances.indexOf(Math.min(...distances));
}

function basicPalette(theme: ThemeName, hasColor: boolean): Palette {
  const [born, young, grown, old, accent] = THEMES[theme].basic;
  const ages = [born, young, young, young, grown, grown, grown, grown, old, old];
  const numbers = [
    -1,
    accent,
    ...SIGNAL_INKS.map((ink) => BASIC_SIGNALS[ink]),
    ...Array(TRAIL_SHADES).fill(-1),
    ...ages,
  ];
  const codes = (base: number) =>
    numbers
      .map((number) => (number < 0 || !hasColor ? base + 9 : base + (number % 8) + (number < 8 ? 0 : 60)))
      .map(String);
  return { foreground: codes(30), background: codes(40), hasColor, hasTrails: false };
}

/** A theme's colours for a terminal. Trails fade into `background`, if the terminal has told it. */
export function paletteFor(
  theme: ThemeName,
  level: ColorLevel,
  background: Rgb = UNKNOWN_BACKGROUND,
): Palette {
  if (level < 2) return basicPalette(theme, level === 1);

  const [red, green, blue] = background;
  const tone = 0.3 * red + 0.59 * green + 0.11 * blue > 128 ? 'light' : 'dark';
  const { ages, trail, accent } = THEMES[theme][tone];
  const colors = [
    rgbOf(accent),
    ...SIGNAL_INKS.map((ink) => rgbOf(SIGNALS[tone][ink])),
    ...TRAIL_STRENGTHS.map((strength) => mix(background, rgbOf(trail), strength)),
    ...Array.from({ length: AGE_SHADES }, (_, shade) => along(ages, shade / (AGE_SHADES - 1))),
  ];
  const codes = colors.map((color) => (level === 3 ? `2;${color.join(';')}` : `5;${nearestIndexed(color)}`));
  return {
    foreground: ['39', ...codes.map((code) => `38;${code}`)],
    background: ['49', ...codes.map((code) => `48;${code}`)],
    hasColor: true,
    hasTrails: true,
  };
}
