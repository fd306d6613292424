// How the cells of a picture file look. With no colour they are plain black squares on white.

import type { Rule } from '../rules/rule';
import { BLACK, mix, type Rgb, WHITE } from '../view/color';
import { COLOR, DENSITY_SHADES, type Palette, paletteFor } from '../view/palette';
import type { Coloring } from '../view/themes';

/** For when there is no terminal to take a background from. */
const DEFAULT_BACKGROUND: Rgb = [13, 17, 23];

/** Shares of the way from black to white. Every cell that a population counts is nearer to black. */
const GREYS = { firstState: 0.25, lastState: 0.45, sparsest: 0.7, ruling: 0.6 };

/** A file has true colour, however few colours the terminal has. */
export function picturePalette(
  { theme, level, background = DEFAULT_BACKGROUND }: Coloring,
  rule: Rule,
): Palette {
  return level > 0 ? paletteFor({ theme, level: 3, background }, rule) : blackOnWhite(rule);
}

function blackOnWhite(rule: Rule): Palette {
  const palette = paletteFor({ theme: 'mono', level: 0, background: WHITE }, rule);
  const colors = palette.colors.map((_, color) => (color < COLOR.ghost ? WHITE : BLACK));
  colors[COLOR.edge] = mix(BLACK, WHITE, GREYS.ruling);
  for (let shade = 0; shade < DENSITY_SHADES; shade++) {
    colors[COLOR.density + shade] = mix(BLACK, WHITE, GREYS.sparsest * (1 - shade / (DENSITY_SHADES - 1)));
  }
  for (let state = rule.states - 1; state > 0 && palette.byState; state--) {
    colors[palette.byState[state]] = mix(BLACK, WHITE, greyOfState(rule, state));
  }
  return { ...palette, colors };
}

function greyOfState(rule: Rule, state: number): number {
  if (rule.legend.greys) return rule.legend.greys[state];
  const share = (state - 2) / Math.max(rule.states - 3, 1);
  return state === 1 ? 0 : GREYS.firstState + share * (GREYS.lastState - GREYS.firstState);
}
