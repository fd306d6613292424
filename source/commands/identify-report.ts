import { describeCensus } from '../analysis/census';
import type { Investigation } from '../analysis/investigation';
import { describeVerdict, type Verdict } from '../analysis/verdict';
import { min } from '../engine/geometry';
import { shortened } from '../engine/numerals';

/** What `life identify --json` prints, once the investigation has been pursued to the horizon. */
export function identifyJson(investigation: Investigation, horizon: bigint): object {
  const verdict = verdictBy(investigation, horizon);
  if (!verdict) return { kind: 'unsettled', population: String(investigation.population) };
  const { kind, since, population, ...motion } = verdict;
  const census = investigation.census?.map(({ apgcode, name, count }) => ({ apgcode, name, count }));
  return { kind, since: String(since), population: String(population), ...motion, census: census ?? null };
}

/** The same for a person, in lines without a final newline. */
export function identifyText(investigation: Investigation, horizon: bigint): string {
  const verdict = verdictBy(investigation, horizon);
  if (!verdict) return unsettledLines(investigation, horizon).join('\n');

  const lines = [describeVerdict(verdict)];
  if (verdict.kind === 'spaceship') {
    const { period, dx, dy, since } = verdict;
    lines.push(`Period ${shortened(period)} since ${shortened(since)}, moving by (${dx}, ${dy})`);
  }
  if (verdict.kind !== 'extinct') {
    const { census } = investigation;
    lines.push(`Population ${shortened(verdict.population)}`);
    lines.push(census ? `Census: ${describeCensus(census)}` : 'Too large for a census');
  }
  return lines.join('\n');
}

function unsettledLines({ generation, population }: Investigation, horizon: bigint): string[] {
  return [
    `Unsettled at generation ${shortened(min(generation, horizon))}`,
    `Population ${shortened(population)}`,
    generation < horizon ? 'Memory ran out there; raise it with --memory MB.' : 'Look further with --to N.',
  ];
}

function verdictBy({ verdict }: Investigation, horizon: bigint): Verdict | undefined {
  return verdict && verdict.since <= horizon ? verdict : undefined;
}
