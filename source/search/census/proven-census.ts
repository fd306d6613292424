// What one soup adds to a tally, by the provers of `life identify`.

import type { Growth } from '../../analysis/growth/growth';
import { ylCodeOf } from '../../analysis/growth/yl-code';
import { Investigation } from '../../analysis/investigation';
import { finish, unlessOutOfMemory } from '../../base/task';
import { Board } from '../../cells/board';
import type { Cells } from '../../cells/cells';
import { INFINITE } from '../../rules/edges';
import type { TwoStateRule } from '../../rules/rule';
import type { ObjectCount } from './cluster-memo';

/** How far one soup is followed. */
export interface SoupLimits {
  readonly horizon: bigint;
  readonly memoryBytes: number;
}

/** The limit that left a soup without a census. */
export type Obstacle = 'horizon' | 'memory';

/**
 * About what the provers need for each cell of a census. Merely running a world takes a bit a cell, and an explosion
 * would take minutes to fill the memory in that way.
 */
const BYTES_PER_CELL = 512;

/** A soup that grows for ever counts its engine once, and the objects of other kinds than the engine makes. */
export function provenCensus(
  soup: Cells,
  rule: TwoStateRule,
  { horizon, memoryBytes }: SoupLimits,
): readonly ObjectCount[] | Obstacle {
  const start = { board: Board.of(soup), generation: 0n, rule, edges: INFINITE };
  const investigation = new Investigation(start, memoryBytes);
  const maxPopulation = memoryBytes / BYTES_PER_CELL;
  for (const _ of investigation.pursue(horizon)) {
    if (investigation.generation < horizon && investigation.population > maxPopulation) return 'memory';
  }
  const { verdict, growth, census, generation } = investigation;
  const since = (verdict ?? growth)?.since;
  if (since === undefined) return generation < horizon ? 'memory' : 'horizon';
  if (since > horizon) return 'horizon';
  return growth ? censusOfGrowth(growth, memoryBytes) : (census ?? 'memory');
}

function censusOfGrowth(growth: Growth, memoryBytes: number): ObjectCount[] | 'memory' {
  const apgcode = finish(unlessOutOfMemory(ylCodeOf(growth, memoryBytes)));
  return apgcode ? [{ apgcode, name: null, count: 1 }, ...growth.ash] : 'memory';
}
