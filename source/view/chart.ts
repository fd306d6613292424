import type { PopulationGraph } from '../timeline/population-log';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const ASCII_EIGHTHS = ' ___:::##';

/** The latest populations as a row of bars that rise from 0, so that a small change looks small. */
export function sparkline(populations: readonly number[]): string {
  // A steady population leaves room above it, or it would look like a full gauge.
  const top = Math.max(...populations, 1.5 * Math.min(...populations)) || 1;
  return populations.map((population) => EIGHTHS[1 + Math.round((population / top) * 6)]).join('');
}

/** A graph as rows of bars, from the least population, which is a low bar, up to the greatest. It keeps every peak. */
export function populationChart(
  { least, greatest, peaks }: Pick<PopulationGraph, 'least' | 'greatest' | 'peaks'>,
  columns: number,
  rows: number,
  isAscii: boolean,
): string[] {
  const startOf = (column: number) => Math.floor((column * peaks.length) / columns);
  let population = least;
  const heights = Array.from({ length: columns }, (_, column) => {
    const counted = peaks
      .slice(startOf(column), Math.max(startOf(column + 1), startOf(column) + 1))
      .filter((peak) => !Number.isNaN(peak));
    // A gap is as high as the bar before it.
    if (counted.length > 0) population = counted.reduce((a, b) => Math.max(a, b));
    return 1 + Math.round(((population - least) / (greatest - least || 1)) * (rows * 8 - 1));
  });
  const bars = isAscii ? ASCII_EIGHTHS : EIGHTHS;
  const barAt = (height: number, row: number) =>
    bars[Math.min(Math.max(height - (rows - 1 - row) * 8, 0), 8)];
  return Array.from({ length: rows }, (_, row) => heights.map((height) => barAt(height, row)).join(''));
}
