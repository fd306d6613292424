// What `life plot` draws: the axes that its graphs share, and the graph in characters.
import { dividedUp, max, min } from '../base/integers';
import { shortened } from '../base/numerals';
import { generationIn, type Series } from '../timeline/series';
import { populationChart } from './chart';

export interface Plot extends Series {
  /** One for each generation of the series. */
  readonly populations: readonly bigint[];
  readonly least: bigint;
  readonly greatest: bigint;
}

export interface Tick {
  readonly label: string;
  /** How far along its axis it lies, from 0 to 1. */
  readonly share: number;
}

/** A label of more digits is cut to the form 1.23e18. */
const LABEL_DIGITS = 9;
const [MIN_ROWS, MAX_ROWS] = [4, 24];
const [MIN_COLUMNS, MAX_COLUMNS] = [10, 160];
/** The titles, the axis and its labels, the caption and the shell's prompt. */
const OTHER_ROWS = 8;
const LINES = { unicode: '│┤└─┬', ascii: '|++-+' };

export function plotOf(series: Series, populations: readonly bigint[]): Plot {
  return { ...series, populations, least: populations.reduce(min), greatest: populations.reduce(max) };
}

export function describePlot(plot: Plot): string {
  const { least, greatest, step, populations } = plot;
  const peak = shortened(generationIn(plot, populations.indexOf(greatest)));
  const range =
    least === greatest
      ? `Population ${shortened(least)} throughout`
      : `Population from ${shortened(least)} to ${shortened(greatest)}, greatest at generation ${peak}`;
  return step > 1n ? `${range} (sampled every ${shortened(step)})` : range;
}

/** `part / whole`, for integers that may be too large to be numbers. */
export function shareOf(part: bigint, whole: bigint): number {
  return Number((part << 32n) / max(whole, 1n)) / 2 ** 32;
}

/** The population's axis runs from 0 to the greatest, which has the last tick. */
export function populationTicks({ greatest }: Plot, most: number): Tick[] {
  const round = ticksBetween(0n, greatest, most).filter(({ share }) => share < 1 - 1 / (2 * most));
  return greatest > 0n ? [...round, { label: shortened(greatest, LABEL_DIGITS), share: 1 }] : round;
}

/** A run that begins far on is labelled from its start, since its generations would all be shortened alike. */
export function generationAxis({ first, last }: Plot, most: number): { title: string; ticks: Tick[] } {
  return first > 0n && String(last).length > LABEL_DIGITS
    ? { title: `Generations after ${shortened(first)}`, ticks: ticksBetween(0n, last - first, most) }
    : { title: 'Generation', ticks: ticksBetween(first, last, most) };
}

/** Ticks 1, 2 or 5 times a power of ten apart, with at most `most` spaces between them. */
function ticksBetween(from: bigint, to: bigint, most: number): Tick[] {
  const power = 10n ** BigInt(String((to - from) / BigInt(most)).length - 1);
  const space = power * ([1n, 2n, 5n].find((times) => times * power * BigInt(most) >= to - from) ?? 10n);
  const ticks: Tick[] = [];
  for (let value = dividedUp(from, space) * space; value <= to; value += space)
    ticks.push({ label: shortened(value, LABEL_DIGITS), share: shareOf(value - from, to - from) });
  return ticks;
}

/** The graph as bars between labelled axes, to fit a window. */
export function plotLines(plot: Plot, window: { columns: number; rows: number }, isAscii: boolean): string[] {
  const [side, sideTick, corner, base, baseTick] = isAscii ? LINES.ascii : LINES.unicode;
  const rows = Math.min(Math.max(window.rows - OTHER_ROWS, MIN_ROWS), MAX_ROWS);
  const labels = new Array<string>(rows).fill('');
  for (const { label, share } of populationTicks(plot, Math.ceil(rows / 3)))
    labels[Math.min(Math.floor((1 - share) * rows), rows - 1)] = label;
  const margin = Math.max(...labels.map((label) => label.length)) + 1;
  const columns = Math.min(Math.max(window.columns - margin - 2, MIN_COLUMNS), MAX_COLUMNS);
  // In eighths of a row, so that only an empty world has no bar.
  const eighths = BigInt(8 * rows);
  const peaks = plot.populations.map((population) =>
    Number(dividedUp(population * eighths, max(plot.greatest, 1n))),
  );
  const bars = populationChart({ least: 1, greatest: Number(eighths), peaks }, columns, rows, isAscii);

  const labelWidth = shortened(min(plot.last, 10n ** BigInt(LABEL_DIGITS) - 1n)).length + 5;
  const { title, ticks } = generationAxis(plot, Math.min(Math.ceil(columns / labelWidth), 10));
  const axis = new Array<string>(columns).fill(base);
  let under = '';
  for (const { label, share } of ticks) {
    // The middle of that generation's bar.
    const column = Math.floor(((share * (peaks.length - 1) + 0.5) * columns) / peaks.length);
    const start = Math.min(margin + 1 + column - (label.length >> 1), margin + 1 + columns - label.length);
    if (under && start <= under.length) continue;
    axis[column] = baseTick;
    under = under.padEnd(start) + label;
  }
  return [
    'Population',
    ...bars.map((bar, row) =>
      `${`${labels[row]} `.padStart(margin)}${labels[row] ? sideTick : side}${bar}`.trimEnd(),
    ),
    ' '.repeat(margin) + corner + axis.join(''),
    under,
    title.padStart(margin + 1 + ((columns + title.length) >> 1)),
  ];
}
