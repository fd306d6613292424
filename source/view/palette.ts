// The colours of the grid. A scene holds only their numbers, so a change of theme or terminal touches nothing else.

import type { Legend, Rule } from '../rules/rule';
import { TRAIL_FRAMES } from './ages';
import {
  along,
  BLACK,
  isLight,
  legibleAnywhere,
  mix,
  nearestBasic,
  nearestIndexed,
  oppositeOf,
  type Rgb,
  rgbOf,
  sgrOf,
  type TerminalColor,
  withContrast,
} from './color';
import { stateShades } from './state-colors';
import { BASIC_ROLE_COLORS, type Coloring, isOwn, ROLE_COLORS, shadesOf, toneOf } from './themes';

export const AGE_SHADES = 10;
export const DENSITY_SHADES = 16;

/** The numbers of the colours. From `ghost` on, each stands for a cell that is there. */
export const COLOR = {
  none: 0,
  /** Beyond the world's edges. It looks like `none`. */
  outside: 1,
  edge: 2,
  cursor: 3,
  /** A large dead cell. */
  tile: 4,
  /** A dead cell of the selection. */
  selection: 5,
  birth: 6,
  /** What is written on a dark cell, and on a light one. */
  white: 7,
  black: 8,
  /** From faint to strong. */
  trail: 9,
  ghost: 9 + TRAIL_FRAMES,
  /** A cell that is shown to be about to die. */
  death: 10 + TRAIL_FRAMES,
  /** A live cell of the selection. */
  selected: 11 + TRAIL_FRAMES,
  /** From sparse to dense. */
  density: 12 + TRAIL_FRAMES,
  /** The ages from birth to old age, or under a rule of more than two states, the states from 1 up. */
  live: 12 + TRAIL_FRAMES + DENSITY_SHADES,
} as const;

const MAX_LIVE_SHADES = 256 - COLOR.live;

export interface Palette {
  readonly colors: readonly Rgb[];
  /** For each colour, the SGR parameters that select it. */
  readonly foreground: readonly string[];
  readonly background: readonly string[];
  /** The same for braille, whose dots cover so little that they need stronger colours to look as bright as cells. */
  readonly dotForeground: readonly string[];
  readonly hasColor: boolean;
  /** Whether a live cell can be a coloured background, which unlike a block glyph leaves no hairlines. */
  readonly hasSolids: boolean;
  /** Whether there can be faint tints of the background, which takes knowing it, and true colour. */
  readonly hasTints: boolean;
  /** For a rule of more than two states, the colour of each. */
  readonly byState?: Uint8Array;
  readonly headings?: Legend['headings'];
}

/** How much of the trail's colour each shade mixes in. On a light background any more would pass for a live cell. */
const TRAIL_STRENGTHS = { dark: [0.06, 0.11, 0.18], light: [0.03, 0.05, 0.08] };
const TILE_STRENGTH = { dark: 0.11, light: 0.085 };

/** Live cells stand out by this much from a background that is not known, whether black or white. */
const CELL_CONTRAST = 3;

/** The least contrast of a braille dot with a known background. Less is asked of states, which have to stay apart. */
const DOT_CONTRAST = { dark: 11, light: 7, states: 4.5 };

const shades = <Shade>(count: number, shadeAt: (share: number) => Shade) =>
  Array.from({ length: count }, (_, index) => shadeAt(index / Math.max(count - 1, 1)));

export function paletteFor(coloring: Coloring, rule?: Rule): Palette {
  const { theme, level, background } = coloring;
  const states = rule && rule.states > 2 ? stateShades(rule, coloring).slice(1) : undefined;
  // A rule of two states that has a colour of its own shows it at every age.
  const own = rule?.colors?.[1] && !states ? stateShades(rule, coloring)[1] : undefined;
  const liveCount = Math.min(states?.length ?? AGE_SHADES, MAX_LIVE_SHADES);
  const live = shades(liveCount, (share) =>
    states ? states[Math.round(share * (states.length - 1))] : (own ?? ageShade(coloring, share)),
  );
  const colors = [...fixedColors(coloring), ...live];
  const basics =
    level === 1
      ? [...basicFixedColors(coloring), ...(states || own ? live.map(nearestBasic) : basicAges(coloring))]
      : [];
  const codeOf = (color: Rgb, index: number): TerminalColor | undefined => {
    if (index <= COLOR.outside || level === 0) return undefined;
    return level === 1 ? basics[index] : level === 2 ? nearestIndexed(color) : color;
  };
  const codes = colors.map(codeOf);
  const firstStrengthened = COLOR.live + Number(isOwn(theme));
  const dotColors = colors.map((color, index) =>
    background && index >= firstStrengthened
      ? withContrast(color, background, DOT_CONTRAST[states ? 'states' : toneOf(background)])
      : color,
  );
  // Zoomed out, a dot's state is several ORed together, which may be no state at all.
  const colorOfState = (state: number) =>
    COLOR.live +
    (states && state <= states.length
      ? Math.round(((state - 1) * (liveCount - 1)) / (states.length - 1))
      : 0);
  return {
    colors,
    foreground: codes.map((code) => sgrOf(code, 'foreground')),
    background: codes.map((code) => sgrOf(code, 'background')),
    dotForeground: dotColors.map((color, index) => sgrOf(codeOf(color, index), 'foreground')),
    hasColor: level > 0,
    hasSolids: level > 1 || (level === 1 && !basics.slice(COLOR.live).includes(undefined)),
    hasTints: level === 3 && background !== undefined,
    byState:
      states &&
      Uint8Array.from({ length: 256 }, (_, state) => (state === 0 ? COLOR.none : colorOfState(state))),
    headings: rule?.legend.headings,
  };
}

/** Black or white, whichever shows on a colour. */
export function textColorOn(surface: number, { colors }: Palette): number {
  return isLight(colors[surface]) ? COLOR.black : COLOR.white;
}

/** The user's own colours are never changed. */
function ageShade(coloring: Coloring, share: number): Rgb {
  const color = along(shadesOf(coloring).ages, share);
  return coloring.background || isOwn(coloring.theme) ? color : legibleAnywhere(color, CELL_CONTRAST);
}

/** The colours below `COLOR.live`, in order. */
function fixedColors(coloring: Coloring): Rgb[] {
  const { background } = coloring;
  const [tone, base] = [toneOf(background), background ?? BLACK];
  const { trail, ages } = shadesOf(coloring);
  const role = (name: keyof typeof ROLE_COLORS.dark) =>
    background
      ? rgbOf(ROLE_COLORS[tone][name])
      : legibleAnywhere(rgbOf(ROLE_COLORS[tone][name]), CELL_CONTRAST);
  return [
    base,
    base,
    role('edge'),
    role('cursor'),
    mix(base, oppositeOf(base), TILE_STRENGTH[tone]),
    background ? mix(background, role('cursor'), 0.24) : [95, 95, 95],
    role('birth'),
    [255, 255, 255],
    BLACK,
    ...TRAIL_STRENGTHS[tone].map((strength) => mix(base, rgbOf(trail), strength)),
    role('ghost'),
    withContrast(role('error'), base, CELL_CONTRAST),
    mix(role('cursor'), base, 0.2),
    ...shades(DENSITY_SHADES, (share) =>
      along(ages, tone === 'dark' ? 0.7 * (1 - share) : 0.3 + 0.7 * share),
    ),
  ];
}

function basicFixedColors({ background }: Coloring): (number | undefined)[] {
  const { edge, cursor, birth, error, ghost } = BASIC_ROLE_COLORS[toneOf(background)];
  const numbers: Record<number, number | undefined> = {
    [COLOR.edge]: edge,
    [COLOR.cursor]: cursor,
    [COLOR.selection]: edge,
    [COLOR.selected]: cursor,
    [COLOR.birth]: birth,
    [COLOR.death]: error,
    [COLOR.ghost]: ghost,
    [COLOR.white]: 15,
    [COLOR.black]: 0,
  };
  return Array.from({ length: COLOR.live }, (_, color) => numbers[color]);
}

function basicAges(coloring: Coloring): (number | undefined)[] {
  const [born, young, grown, old] = shadesOf(coloring).basic.map((number) =>
    number < 0 ? undefined : number,
  );
  return [born, young, young, young, grown, grown, grown, grown, old, old];
}
