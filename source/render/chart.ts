import type { Sample } from '../timeline/population-log';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const ASCII_EIGHTHS = ' ___:::##';

/** The latest populations as a row of bars, scaled between the least and the greatest of them. */
export function sparkline(samples: readonly Sample[]): string {
  const populations = samples.map(({ population }) => population);
  const least = Math.min(...populations);
  const range = Math.max(...populations) - least || 1;
  return populations
    .map((population) => EIGHTHS[1 + Math.round(((population - least) / range) * 6)])
    .join('');
}

/** The population over a whole run, from zero up to its peak, as rows of bars. */
export function populationChart(
  samples: readonly Sample[],
  columns: number,
  rows: number,
  ascii: boolean,
): string[] {
  if (samples.length === 0) return [];
  const first = samples[0].generation;
  const span = samples[samples.length - 1].generation - first;
  const peak = Math.max(...samples.map(({ population }) => population), 1);
  const heights = Array.from({ length: columns }, (_, column) => {
    const generation = first + (span * BigInt(column)) / BigInt(Math.max(columns - 1, 1));
    const { population } = samples.findLast((sample) => sample.generation <= generation) ?? samples[0];
    return Math.ceil((population / peak) * rows * 8);
  });
  const bars = ascii ? ASCII_EIGHTHS : EIGHTHS;
  const barAt = (height: number, row: number) =>
    bars[Math.min(Math.max(height - (rows - 1 - row) * 8, 0), 8)];
  return Array.from({ length: rows }, (_, row) => heights.map((height) => barAt(height, row)).join(''));
}
