// The colours of text. Wherever the surface under it is known, text has a contrast of at least 4.5 to 1.
import {
  legibleAnywhere,
  mix,
  nearestIndexed,
  oppositeOf,
  type Rgb,
  rgbOf,
  rgbOfIndexed,
  type TerminalColor,
  withContrast,
} from './color';
import { BASIC_ROLE_COLORS, type Coloring, ROLE_COLORS, shadesOf, toneOf } from './themes';

export type TextRole = 'text' | 'muted' | 'accent' | 'warning' | 'error' | 'cursor' | 'ghost';

/** A role that has no colour takes the terminal's own. `edge` is for lines, which need not be read. */
export type TextColors = Partial<Record<TextRole | 'edge' | 'surface', TerminalColor>> & {
  /** With too few colours for a surface, a bar is set off by reverse video. */
  readonly isInverse?: boolean;
};

export interface TextPalette {
  readonly statusBar: TextColors;
  readonly hintLine: TextColors;
  /** Panels lie on the terminal's own background. */
  readonly panel: TextColors;
}

const TEXT_CONTRAST = 4.5;

/** The bars are set off from a background that is not known by surfaces of their own, as from this one. */
const ASSUMED_BACKGROUND: Rgb = [14, 17, 24];

export function textPaletteFor(coloring: Coloring): TextPalette {
  const { level, background } = coloring;
  if (level < 2) {
    const colors = level === 1 ? basicColors(coloring) : {};
    return { statusBar: { isInverse: true }, hintLine: colors, panel: colors };
  }
  const base = background ?? ASSUMED_BACKGROUND;
  const bar = (strength: number) => {
    const surface = rounding(coloring)(mix(base, oppositeOf(base), strength));
    return { ...colorsOn(surface, coloring), surface: forTerminal(surface, coloring) };
  };
  const panel = background
    ? { ...colorsOn(background, coloring), text: undefined }
    : colorsOnAnything(coloring);
  return { statusBar: bar(0.15), hintLine: bar(0.07), panel };
}

function rounding({ level }: Coloring): (color: Rgb) => Rgb {
  return (color) => (level === 3 ? color : rgbOfIndexed(nearestIndexed(color)));
}

function forTerminal(color: Rgb, { level }: Coloring): TerminalColor {
  return level === 3 ? color : nearestIndexed(color);
}

function roleColorsOf(coloring: Coloring) {
  const tone = toneOf(coloring.background);
  const { warning, error, cursor, ghost } = ROLE_COLORS[tone];
  return Object.entries({ accent: shadesOf(coloring).accent, warning, error, cursor, ghost });
}

function colorsOn(surface: Rgb, coloring: Coloring): TextColors {
  const legible = (color: Rgb) =>
    forTerminal(withContrast(color, surface, TEXT_CONTRAST, rounding(coloring)), coloring);
  return {
    ...Object.fromEntries(roleColorsOf(coloring).map(([role, hex]) => [role, legible(rgbOf(hex))])),
    text: legible(mix(surface, oppositeOf(surface), 0.88)),
    muted: legible(mix(surface, oppositeOf(surface), 0.6)),
    edge: forTerminal(rgbOf(ROLE_COLORS[toneOf(surface)].edge), coloring),
  };
}

/** No grey is legible on every background, so nothing is muted. */
function colorsOnAnything(coloring: Coloring): TextColors {
  const entries = [...roleColorsOf(coloring), ['edge', ROLE_COLORS.dark.edge] as const];
  return Object.fromEntries(
    entries.map(([role, hex]) => [role, forTerminal(legibleAnywhere(rgbOf(hex), 3.5), coloring)]),
  );
}

function basicColors(coloring: Coloring): TextColors {
  const tone = toneOf(coloring.background);
  const { warning, error, cursor, ghost, edge } = BASIC_ROLE_COLORS[tone];
  const accent = shadesOf(coloring).basic[4];
  return { accent: accent < 0 ? undefined : accent, warning, error, cursor, ghost, edge };
}
