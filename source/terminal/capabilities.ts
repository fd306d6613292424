import { createSupportsColor } from 'supports-color';
import type { ColorLevel } from '../render/palette';
import type { WindowSize } from './events';

export function colorLevel(): ColorLevel {
  if (process.env.NO_COLOR) return 0;
  const support = createSupportsColor(process.stdout, { sniffFlags: false });
  const named = /truecolor|24bit/.test(process.env.COLORTERM ?? '')
    ? 3
    : /256color/.test(process.env.TERM ?? '')
      ? 2
      : 0;
  // The library trusts CI variables over the terminal's name, but a terminal is what this draws on.
  const isForced = process.env.FORCE_COLOR !== undefined;
  return Math.max(support ? support.level : 0, isForced ? 0 : named) as ColorLevel;
}

/** Whether block and braille characters will show. The Linux console has no braille even in UTF-8. */
export function hasUnicode(): boolean {
  const { LC_ALL, LC_CTYPE, LANG, TERM } = process.env;
  return (
    process.platform === 'win32' || (TERM !== 'linux' && /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || ''))
  );
}

/** A terminal that reports no size, such as a serial line, is taken to be the classic one. */
export function windowSize(): WindowSize {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}
