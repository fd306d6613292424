// What the environment says about the terminal. What only the terminal itself can say is asked in screen.ts.
import { spawnSync } from 'node:child_process';
import { createSupportsColor } from 'supports-color';
import type { ColorLevel } from '../view/color';

/** Colour levels by the value of TERM. The first that matches counts, and any other terminal has 256 colours. */
const LEVELS_BY_NAME: readonly (readonly [RegExp, ColorLevel])[] = [
  [/^(dumb|vt52)$|-(m|mono)$/, 0],
  [/alacritty|^foot|kitty|ghostty|wezterm|contour|^rio|-direct|truecolor/, 3],
  [/256/, 2],
  [/^$|^(xterm|screen|rxvt|linux|vt\d|cons|cygwin|putty|eterm|sun|wsvt)|ansi|color/i, 1],
];

/** The terminals that draw octants themselves, whatever the font, and the first version of each that does. */
const OCTANTS_SINCE = new Map([
  ['ghostty', [1, 0]],
  ['kitty', [0, 40]],
  ['foot', [1, 20]],
  ['vte', [7800, 0]],
  ['wezterm', [20250601, 0]],
]);

/** What glibc calls the character set of the C locale, which also stands in for one that is not installed. */
const FALLBACK_CHARSET = 'ANSI_X3.4-1968';

function namedLevel(): ColorLevel {
  const { COLORTERM = '', TERM = '', XTERM_VERSION } = process.env;
  if (/truecolor|24bit/.test(COLORTERM)) return 3;
  // xterm has had 256 colours for many years, but still calls itself plain "xterm".
  if (TERM === 'xterm' && XTERM_VERSION) return 2;
  return LEVELS_BY_NAME.find(([names]) => names.test(TERM))?.[1] ?? 2;
}

/** tmux may call itself "screen" too. */
function isGnuScreen(): boolean {
  const { STY, TERM = '', TMUX } = process.env;
  return Boolean(STY) || (TERM.startsWith('screen') && !TMUX);
}

export function colorLevel(): ColorLevel {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  if (NO_COLOR || FORCE_COLOR === '0' || FORCE_COLOR === 'false') return 0;
  const support = createSupportsColor(process.stdout, { sniffFlags: false });
  // The library knows few names, and trusts CI variables over them, but a terminal is what this draws on.
  const level = Math.max(support ? support.level : 0, namedLevel(), Number(FORCE_COLOR) || 0);
  // GNU screen inherits COLORTERM from the terminal outside, but garbles true colour.
  return Math.min(level, isGnuScreen() ? 2 : 3) as ColorLevel;
}

/** Whether the program runs inside tmux, GNU screen or Zellij, here or at the near end of an ssh connection. */
function isMultiplexed(): boolean {
  const { STY, TERM = '', TMUX, ZELLIJ } = process.env;
  return Boolean(TMUX || STY || ZELLIJ) || /^(screen|tmux)/.test(TERM);
}

/** Whether to ask the terminal about graphics. The Linux console and Terminal.app would print the questions. */
export function mayHavePixels(): boolean {
  const { TERM, TERM_PROGRAM } = process.env;
  return !isMultiplexed() && TERM !== 'linux' && TERM_PROGRAM !== 'Apple_Terminal';
}

/** By the name that a terminal gives itself, such as "kitty(0.41.1)". Variables may be those of one further out. */
export function drawsOctants(nameAndVersion: string): boolean {
  const [, name = '', major, minor = 0] = /^([a-z]+)[ (](\d+)(?:\.(\d+))?/i.exec(nameAndVersion) ?? [];
  const since = OCTANTS_SINCE.get(name.toLowerCase());
  return since !== undefined && (Number(major) - since[0] || Number(minor) - since[1]) >= 0;
}

function isUtf8Locale(name: string): boolean {
  if (/utf-?8/i.test(name)) return true;
  if (/^(C|POSIX|)$|\./.test(name)) return false;
  // The name does not say: with glibc, en_IN is UTF-8 and en_US is Latin-1. Where the system cannot tell, UTF-8 is likely.
  const charset = spawnSync('locale', ['charmap'], { encoding: 'utf8' }).stdout?.trim();
  return !charset || charset === FALLBACK_CHARSET || charset === 'UTF-8';
}

/** Whether block and braille characters will show. The Linux console has no braille even in UTF-8. */
export function hasUnicode(): boolean {
  const { LC_ALL, LC_CTYPE, LANG, TERM } = process.env;
  return process.platform === 'win32' || (TERM !== 'linux' && isUtf8Locale(LC_ALL || LC_CTYPE || LANG || ''));
}
