import { UsageError } from '../base/errors';
import { quoted } from '../base/text';
import {
  along,
  BLACK,
  type ColorLevel,
  type Hex,
  hexOf,
  isLight,
  mix,
  nearestBasic,
  type Rgb,
  rgbOf,
} from './color';

/** The colours of a theme on one kind of background. */
interface Shades {
  /** A live cell's colour from birth to old age. Ages in between are blended. */
  readonly ages: readonly Hex[];
  /** What a dead cell's trail is tinted with. */
  readonly trail: Hex;
  readonly accent: Hex;
  /** For a terminal of 16 colours: the numbers of four ages and of the accent, with -1 for its own text colour. */
  readonly basic: readonly [born: number, young: number, grown: number, old: number, accent: number];
}

type Tone = 'dark' | 'light';

export const THEMES = {
  aurora: {
    dark: {
      ages: ['#8cffc8', '#2ee6b0', '#22b8e6', '#6c7cff', '#b468f0'],
      trail: '#2f7fd0',
      accent: '#2ee6b0',
      basic: [2, 6, 12, 5, 6],
    },
    light: {
      ages: ['#00a86b', '#009c9c', '#0a78d0', '#4a48d8', '#8a2cc0'],
      trail: '#30a8d8',
      accent: '#00877a',
      basic: [2, 2, 4, 5, 4],
    },
  },
  ember: {
    dark: {
      ages: ['#fff2b0', '#ffc23d', '#ff8330', '#ee4540', '#b8305c'],
      trail: '#d0401c',
      accent: '#ffa63d',
      basic: [3, 9, 1, 5, 3],
    },
    light: {
      ages: ['#e89a00', '#ec6a00', '#d83418', '#a81838', '#681440'],
      trail: '#f08040',
      accent: '#c85000',
      basic: [9, 1, 1, 5, 1],
    },
  },
  ocean: {
    dark: {
      ages: ['#dcfbff', '#7fe3f5', '#38b6f0', '#2f80ed', '#4058d8'],
      trail: '#1878b8',
      accent: '#58c8f5',
      basic: [14, 6, 12, 4, 6],
    },
    light: {
      ages: ['#00a8c8', '#0088d0', '#0860c0', '#143c98', '#142460'],
      trail: '#38a0e0',
      accent: '#0870b8',
      basic: [12, 12, 4, 4, 4],
    },
  },
  mono: {
    dark: {
      ages: ['#ffffff', '#e0e0e0', '#c0c0c0', '#a4a4a4', '#8c8c8c'],
      trail: '#909090',
      accent: '#e0e0e0',
      basic: [-1, -1, -1, -1, -1],
    },
    light: {
      ages: ['#000000', '#242424', '#404040', '#585858', '#707070'],
      trail: '#808080',
      accent: '#242424',
      basic: [-1, -1, -1, -1, -1],
    },
  },
} as const satisfies Record<string, Record<Tone, Shades>>;

type ThemeName = keyof typeof THEMES;

export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];

/** One of ours, or the user's own colours from young to old, as "#33ff66,#008800". */
export type Theme = ThemeName | Hex;

/** How far a lone colour of the user's darkens with age. Paling would lose it on a light background. */
const OWN_FADE = 0.4;

export function isOwn(theme: Theme): theme is Hex {
  return theme.startsWith('#');
}

/** Colours may be short, as #3f6, and may lack the #, which a shell takes for a comment. A JSON list will do too. */
export function parseTheme(text: string, flag: string): Theme {
  const name = THEME_NAMES.find((known) => known === text.toLowerCase());
  if (name) return name;
  const colors = text.toLowerCase().match(/[^\s,"[\]]+/g) ?? [];
  if (colors.length === 0 || !colors.every((color) => /^#?([\da-f]{3}){1,2}$/.test(color))) {
    throw new UsageError(
      `${flag} must be one of ${THEME_NAMES.join(', ')}, or colours such as '#33ff66,#0066ff', not ${quoted(text)}.`,
    );
  }
  const digits = colors.map((color) => color.replace('#', '').replace(/^(.)(.)(.)$/, '$1$1$2$2$3$3'));
  return `#${digits.join(',#')}`;
}

export function shadesOf({ theme, background }: Coloring): Shades {
  const tone = toneOf(background);
  if (!isOwn(theme)) return THEMES[theme][tone];
  const ages = theme.split(',') as Hex[];
  const [first] = ages;
  if (ages.length === 1) ages.push(hexOf(mix(rgbOf(first), BLACK, OWN_FADE)));
  const basicAt = (share: number) => {
    const number = nearestBasic(along(ages, share));
    return number === BASIC_ROLE_COLORS[tone].edge ? -1 : number;
  };
  return {
    ages,
    trail: ages[ages.length - 1],
    accent: first,
    basic: [basicAt(0), basicAt(1 / 3), basicAt(2 / 3), basicAt(1), basicAt(0)],
  };
}

/** The colours that mean the same in every theme. */
export const ROLE_COLORS = {
  dark: {
    warning: '#ffc857',
    error: '#ff6b7a',
    edge: '#5a6478',
    ghost: '#ff7ad0',
    cursor: '#ffe14d',
    birth: '#4ade80',
  },
  light: {
    warning: '#a86400',
    error: '#d0203c',
    edge: '#a0a8b8',
    ghost: '#e0209c',
    cursor: '#e07000',
    birth: '#00803c',
  },
} as const;

/** The same, by their numbers among a terminal's 16. */
export const BASIC_ROLE_COLORS = {
  dark: { warning: 3, error: 1, edge: 8, ghost: 13, cursor: 3, birth: 2 },
  light: { warning: 5, error: 1, edge: 8, ghost: 13, cursor: 1, birth: 2 },
} as const;

/** What decides every colour on the screen. */
export interface Coloring {
  readonly theme: Theme;
  readonly level: ColorLevel;
  /** The terminal's background, if it has told. */
  readonly background?: Rgb;
}

export function toneOf(background: Rgb | undefined): Tone {
  return background && isLight(background) ? 'light' : 'dark';
}
