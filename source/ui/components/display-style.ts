import { createContext, useContext, useMemo } from 'react';
import type { Rule } from '../../rules/rule';
import { type Palette, paletteFor } from '../../view/palette';
import { type TextPalette, textPaletteFor } from '../../view/text-colors';
import type { Coloring } from '../../view/themes';
import type { Graphics } from '../../view/zoom';

/** How everything is drawn on this terminal. */
interface DisplayStyle {
  readonly coloring: Coloring;
  readonly text: TextPalette;
  readonly isAscii: boolean;
  /** For the thumbnails and previews in panels, which are always text. */
  readonly smallGraphics: Graphics;
}

export function displayStyle(coloring: Coloring, isAscii: boolean, hasBraille = true): DisplayStyle {
  const kind = isAscii ? 'letters' : hasBraille ? 'text' : 'blocks';
  return { coloring, text: textPaletteFor(coloring), isAscii, smallGraphics: { kind } };
}

export const DisplayStyleContext = createContext(displayStyle({ theme: 'mono', level: 0 }, false));

/** The colours of cells under a rule, or without one, under any rule of two states. */
export function usePalette(rule?: Rule): Palette {
  const { coloring } = useContext(DisplayStyleContext);
  return useMemo(() => paletteFor(coloring, rule), [coloring, rule]);
}
