// What `life identify` prints, once the investigation has been pursued to the horizon.

import { type CensusEntry, describeCensus } from '../../analysis/census';
import { describeGrowth, type Growth } from '../../analysis/growth/growth';
import type { Investigation } from '../../analysis/investigation';
import { isMoving, type Shift } from '../../analysis/motion';
import { describeRuleRange, describeStats, type Stats } from '../../analysis/stats';
import { describeVerdict, type Verdict } from '../../analysis/verdict';
import { OutOfMemoryError } from '../../base/errors';
import { cellCount, shortened } from '../../base/numerals';

export function identifyJson(investigation: Investigation, horizon: bigint): object {
  const { verdict, growth } = provedBy(investigation, horizon);
  if (!verdict) {
    return {
      kind: 'unsettled',
      population: String(investigation.population),
      ...(growth && { growth: growthJson(growth) }),
    };
  }
  const { kind, since, population, ...motion } = verdict;
  const { census, stats } = investigation;
  return {
    kind,
    since: String(since),
    population: String(population),
    ...motion,
    census: censusJson(census),
    ...('period' in verdict && { stats: stats ? statsJson(stats) : null }),
  };
}

function censusJson(census?: readonly CensusEntry[] | null): object | null {
  return census?.map(({ apgcode, name, count }) => ({ apgcode, name, count })) ?? null;
}

function growthJson({ kind, period, dx, dy, cells, output }: Growth): object {
  return { kind, period, dx, dy, cells, output: censusJson(output) };
}

function statsJson(stats: Stats): object {
  const fields = Object.entries(stats).map(([key, value]) => [
    key,
    typeof value === 'bigint' ? String(value) : value,
  ]);
  return Object.fromEntries(fields);
}

/** The report for a person, in lines without a final newline. */
export function identifyText(investigation: Investigation, horizon: bigint): string {
  const stats = provedBy(investigation, horizon).verdict && investigation.stats;
  const lines = mainLines(investigation, horizon);
  if (stats) lines.push(`Over a period: ${describeStats(stats).join(', ').toLowerCase()}`);
  if (stats?.minRule) lines.push(describeRuleRange(stats));
  return lines.join('\n');
}

/** The same in one line, less the statistics. */
export function identifyLine(investigation: Investigation, horizon: bigint): string {
  return mainLines(investigation, horizon).join('; ');
}

function mainLines(investigation: Investigation, horizon: bigint): string[] {
  const { verdict, growth } = provedBy(investigation, horizon);
  if (verdict) return verdictLines(verdict, investigation);
  const [generation, population] = [shortened(horizon), shortened(investigation.population)];
  return growth
    ? [...growthLines(growth), `Population ${population} at generation ${generation}`]
    : [`Unsettled at generation ${generation}`, `Population ${population}`, 'Look further with --to N.'];
}

function verdictLines(verdict: Verdict, { census, censusStatus }: Investigation): string[] {
  const lines = [describeVerdict(verdict)];
  if (verdict.kind === 'extinct') return lines;
  if (verdict.kind === 'spaceship') {
    lines.push(`Period ${shortened(verdict.period)} since ${shortened(verdict.since)}, ${movingBy(verdict)}`);
  }
  lines.push(`Population ${shortened(verdict.population)}`);
  if (census) lines.push(`Census: ${describeCensus(census)}`);
  if (censusStatus === 'too-large') lines.push('Too large for a census');
  return lines;
}

function growthLines(growth: Growth): string[] {
  const { cells, output } = growth;
  const gain = `Gains ${cellCount(cells)} a period`;
  return [
    describeGrowth(growth),
    isMoving(growth) ? `${gain}, ${movingBy(growth)}` : gain,
    `Output: ${output ? describeCensus(output) : 'a trail that is not separate objects'}`,
  ];
}

function movingBy({ dx, dy }: Shift): string {
  return `moving by (${dx}, ${dy})`;
}

/** What holds by the horizon. No verdict means unsettled, which can be said only of a world that was run that far. */
function provedBy(
  { verdict, growth, generation }: Investigation,
  horizon: bigint,
): { verdict?: Verdict; growth?: Growth } {
  if (verdict) return verdict.since <= horizon ? { verdict } : {};
  if (growth) return growth.since <= horizon ? { growth } : {};
  if (generation < horizon) throw new OutOfMemoryError();
  return {};
}
