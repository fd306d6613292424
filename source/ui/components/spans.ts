// Lines of styled text that change with every frame, and so are styled here and not by Ink.

import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { getOrInsert } from '../../base/maps';
import { printable } from '../../base/text';
import type { Notice } from '../../player/playback-state';
import { RESET_STYLE, style } from '../../terminal/sequences';
import { sgrOf } from '../../view/color';
import type { TextColors, TextRole } from '../../view/text-colors';

/** A piece of a line of text, in one style. */
export interface Span {
  readonly text: string;
  readonly role?: TextRole | 'edge';
  readonly emphasis?: 'bold' | 'inverse';
}

/** A part of a bar that is shown whole or not at all. The highest ranks are the first to go. */
export interface BarPart {
  readonly spans: readonly Span[];
  readonly rank: number;
}

export const muted = (text: string): Span => ({ text, role: 'muted' });
export const accent = (text: string): Span => ({ text, role: 'accent', emphasis: 'bold' });
export const strong = (text: string, role?: TextRole): Span => ({ text, role, emphasis: 'bold' });

export const NOTICE_ROLES = { info: 'accent', warning: 'warning', error: 'error' } as const;
export const noticeSpan = ({ text, tone }: Notice): Span => ({ text, role: NOTICE_ROLES[tone] });

const PLAIN = style('0');
const SGR = { bold: '1', inverse: '7' };

const ASCII: Record<string, string> = {
  '▶': '>',
  '‖': '=',
  '←': '<-',
  '→': '->',
  '↑': 'Up',
  '↓': 'Down',
  '·': '-',
  '×': 'x',
  '─': '-',
  '›': '>',
  '…': '~',
  '█': '#',
};

/** ASCII, and the arrows, blocks and lines that the screen itself uses: all one column wide. */
const NARROW = /^[ -~·×‖›…←-↓─-▟▶]*$/;

/** Text as it is safe to show. No control character gets through. */
export function shown(text: string, isAscii: boolean): string {
  if (!isAscii && NARROW.test(text)) return text;
  const safe = printable(text);
  if (!isAscii) return safe;
  return safe
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]/gu, (glyph) => ASCII[glyph] ?? '?');
}

export function widthOf(spans: readonly Span[], isAscii: boolean): number {
  let width = 0;
  for (const { text } of spans) width += columnsOf(shown(text, isAscii));
  return width;
}

function columnsOf(shownText: string): number {
  return NARROW.test(shownText) ? shownText.length : stringWidth(shownText);
}

/** Text as it will be shown, cut short with an ellipsis if it is wider than `width`. */
export function shortenedTo(width: number, text: string, isAscii: boolean): string {
  // Measuring is slow, and a file may give megabytes for a name.
  const start = shown(text.slice(0, 2 * Math.max(width, 0) + 2), isAscii);
  if (columnsOf(start) <= width) return start;
  if (width < 2) return '';
  const ellipsis = shown('…', isAscii);
  if (NARROW.test(start)) return start.slice(0, width - 1) + ellipsis;
  return cliTruncate(start, width, { truncationCharacter: ellipsis });
}

/** A file may give megabytes for one comment. */
const MAX_PARAGRAPH_LENGTH = 1000;

/** A span broken into lines. What needs more than `maxRows` stays in the last, to be cut short there. */
export function wrapped(span: Span, width: number, isAscii: boolean, maxRows = Infinity): Span[][] {
  const text = shown(span.text.slice(0, MAX_PARAGRAPH_LENGTH), isAscii);
  const lines = columnsOf(text) <= width ? [text] : wrapAnsi(text, width, { hard: true }).split('\n');
  if (lines.length > maxRows) lines.push(lines.splice(Math.max(maxRows - 1, 0)).join(' '));
  return lines.map((line) => [{ ...span, text: line }]);
}

/** Text in a column of a table: cut short, or filled out with blanks. */
export function paddedTo(width: number, text: string, isAscii: boolean): string {
  const start = shortenedTo(width, text, isAscii);
  return start + ' '.repeat(Math.max(width - columnsOf(start), 0));
}

/** The escape sequences of the styles that have been used with each set of colours. */
const STYLES = new WeakMap<TextColors, Map<string, string>>();

function styleOf(span: Span, colors: TextColors): string {
  const styles = getOrInsert(STYLES, colors, () => new Map());
  return getOrInsert(styles, `${span.role} ${span.emphasis}`, () => newStyle(span, colors));
}

function newStyle({ role = 'text', emphasis }: Span, colors: TextColors): string {
  const color = colors[role] ?? colors.text;
  return style(
    '0',
    ...(colors.surface === undefined ? [] : [sgrOf(colors.surface, 'background')]),
    ...(color === undefined ? [] : [sgrOf(color, 'foreground')]),
    ...(emphasis === 'bold' ? [SGR.bold] : []),
    ...((emphasis === 'inverse') !== Boolean(colors.isInverse) ? [SGR.inverse] : []),
  );
}

/** Spans as text for the terminal, exactly `width` columns wide. */
export function styled(spans: readonly Span[], width: number, colors: TextColors, isAscii: boolean): string {
  let [line, last, room] = ['', PLAIN, width];
  const append = (text: string, next: string) => {
    line += (next === last ? '' : next) + text;
    last = next;
  };
  for (const span of spans) {
    const text = shortenedTo(room, span.text, isAscii);
    append(text, styleOf(span, colors));
    room -= columnsOf(text);
  }
  append(' '.repeat(Math.max(room, 0)), styleOf({ text: '' }, colors));
  return line + (last === PLAIN ? '' : RESET_STYLE);
}

/** As many parts as fit with a gap between them, in their order. Those of rank 0 always stay. */
export function fittingParts<Kind extends BarPart>(
  parts: readonly Kind[],
  width: number,
  gap: string,
  isAscii: boolean,
): Kind[] {
  let room = width + gap.length;
  const kept = new Set<BarPart>();
  for (const part of parts.toSorted((a, b) => a.rank - b.rank)) {
    const needed = widthOf(part.spans, isAscii) + gap.length;
    if (needed > room && part.rank > 0) continue;
    room -= needed;
    kept.add(part);
  }
  return parts.filter((part) => kept.has(part));
}

export function joined(parts: readonly BarPart[], gap: string): Span[] {
  return parts.flatMap((part, index) => [...(index > 0 ? [{ text: gap }] : []), ...part.spans]);
}
