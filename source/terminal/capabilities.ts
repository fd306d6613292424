import { createSupportsColor } from 'supports-color';
import type { ColorLevel } from '../render/palette';

/** xterm itself has had 256 colours for many years, but still calls itself plain "xterm". */
function namedLevel(): ColorLevel {
  const { COLORTERM = '', TERM = '', XTERM_VERSION } = process.env;
  if (/truecolor|24bit/.test(COLORTERM)) return 3;
  return TERM.includes('256color') || (TERM === 'xterm' && XTERM_VERSION) ? 2 : 0;
}

export function colorLevel(): ColorLevel {
  if (process.env.NO_COLOR) return 0;
  const support = createSupportsColor(process.stdout, { sniffFlags: false });
  // The library trusts CI variables over the terminal's name, but a terminal is what this draws on.
  const isForced = process.env.FORCE_COLOR !== undefined;
  return Math.max(support ? support.level : 0, isForced ? 0 : namedLevel()) as ColorLevel;
}

/** Whether block and braille characters will show. The Linux console has no braille even in UTF-8. */
export function hasUnicode(): boolean {
  const { LC_ALL, LC_CTYPE, LANG, TERM } = process.env;
  return (
    process.platform === 'win32' || (TERM !== 'linux' && /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || ''))
  );
}
