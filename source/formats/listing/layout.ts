// How a listing's rows are written, as far as a sample of them tells: where they start, and what parts their cells.
import { LifeError } from '../../base/errors';
import { MAX_SIDE } from '../../base/limits';
import { withCommas } from '../../base/numerals';
import { type Line, sizesIn } from './heading';
import type { MarkLegend } from './marks';
import { digitOf, isRow, PROMPT_KEY, unbracketed, withPlainValues, ZERO_OR_ONE } from './row';

/** What stands between two cells. A space stands for any white space, and nothing at all packs them. */
export type Separator = ';' | ',' | '|' | '\t' | ' ' | '';

const MAX_SIZE_LINES = 6;
const ROWS_THAT_TELL = 3;

/** How many of the first lines give sizes. A number in 0 and 1 does so unless it could be a row like the next. */
export function countSizeLines(sample: readonly Line[]): number {
  const [first, second, third] = sample.map(({ text }) => text);
  if (first === '1' && (second === '0' || second === '1') && third === undefined) return 1;
  const isPictureInOnes =
    sample.every(({ text }) => !/[^1 ]/.test(text)) && sample.length !== Number(first) + 1;
  if (isPictureInOnes) return 0;
  let count = 0;
  for (const [index, line] of sample.slice(0, Math.min(MAX_SIZE_LINES, sample.length - 1)).entries()) {
    const sizes = sizesIn(line);
    if (sizes.length === 0) break;
    if (!isPackedRowAbove(line.text, sample[index + 1].text) && sizes.some((size) => size > 1))
      count = index + 1;
  }
  return count;
}

/** Whether a number such as 101 is a row of cells: the next line is as wide, or else the rows end with it. */
function isPackedRowAbove(number: string, next: string): boolean {
  if (/[^01]/.test(number)) return false;
  return !isRow(next) || PROMPT_KEY.test(next) || (next.length === number.length && !separatorIn(next));
}

/**
 * The separator of a grid, whose rows are all as long and whose empty lines mean nothing. Undefined for a picture,
 * which has a character for each cell, and whose rows may stop early.
 */
export function separatorOf(rows: readonly Line[]): Separator | undefined {
  const lines = rows.map(({ whole }) => unbracketed(whole).replaceAll('"', ''));
  const top = lines.slice(0, ROWS_THAT_TELL);
  const separator = top.map(separatorIn).find(Boolean) ?? '';
  if (keepsBlanks(separator) && separator !== '\t') return separator;

  const all = lines.join('\n');
  const isOneDigitOnBlanks = /11/.test(all)
    ? !/[^1 \n]/.test(all)
    : /00/.test(all) && /^ |0 +0/m.test(all) && !/[^0 \n]/.test(all);
  const isPicture = isOneDigitOnBlanks && new Set(lines.map((line) => line.trimEnd())).size > 1;
  const isInZeroAndOne = top.every((line) => !/[^01\s]/.test(separator ? withPlainValues(line) : line));
  if (isInZeroAndOne) return isPicture ? undefined : separator;
  if (/[._-]/.test(all)) return undefined;
  if (/0|false/i.test(all)) return separator;
  return /\S\t/.test(all) && !/\S\S/.test(all) ? '\t' : undefined;
}

function separatorIn(row: string): Separator {
  if (row.includes(';')) return ';';
  if (row.includes(',')) return ',';
  if (row.includes('|')) return '|';
  if (/\S +\S/.test(row)) return ' ';
  return row.includes('\t') ? '\t' : '';
}

/** Whether a cell can be left blank without the ones after it losing their places. */
export function keepsBlanks(separator: Separator): boolean {
  return separator !== ' ' && separator !== '';
}

/** A grid's row with one character for each cell, and a space for a blank one. */
export function packed(line: string, separator: Separator, legend: MarkLegend): string {
  const row = unbracketed(line).replaceAll('"', '');
  const most = MAX_SIDE + 2;
  const fields = keepsBlanks(separator)
    ? row.split(separator, most)
    : row.trim().split(separator && /\s+/, most);
  if (fields.length === most) {
    throw new LifeError(`The row is longer than the limit of ${withCommas(MAX_SIDE)} cells.`);
  }
  if (separator === '') return row.trim();
  for (let at = 0; at < fields.length; at++)
    if (fields[at].length !== 1) fields[at] = markOf(fields[at], legend);
  return fields.join('');
}

function markOf(field: string, legend: MarkLegend): string {
  // A stray byte, such as a no-break space in Latin-1, is decoded as U+FFFD.
  const value = field.replaceAll('\ufffd', '').trim();
  if (ZERO_OR_ONE.test(value)) return digitOf(value);
  if (!/^.?$/u.test(value)) throw legend.refusal(value);
  return value || ' ';
}
