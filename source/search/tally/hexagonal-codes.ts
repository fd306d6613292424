// An older tally knows a hexagonal object by the square's orientations, and so may hold it under several codes.

import { takeCensus } from '../../analysis/census';
import { isHexagonal } from '../../analysis/geometry/orientations';
import { ObjectFinder } from '../../analysis/objects/object-finder';
import { finish } from '../../base/task';
import type { TwoStateRule } from '../../rules/rule';
import { FINDER_BYTES } from '../census/cluster-memo';
import { objectOfCode, ruleOfTally } from './codes';
import { censusOfEntries, type Tally, type TallyEntry } from './tally';

/** Counts each object under the code that a search gives it. Under a rule that is not hexagonal, nothing changes. */
export function withHexagonalCodes(tally: Tally): Tally {
  const rule = ruleOfTally(tally.rule);
  if (!rule || !isHexagonal(rule)) return tally;
  const entries = [...tally.census.values()].flatMap((entry) => recounted(entry, rule) ?? entry);
  return { ...tally, census: censusOfEntries(entries) };
}

/** One code may be several objects, which met only at a corner that the hexagon does not have. */
function recounted(entry: TallyEntry, rule: TwoStateRule): TallyEntry[] | undefined {
  const found = objectOfCode(entry.apgcode, rule);
  const objects = found && finish(new ObjectFinder(rule, FINDER_BYTES).collect(found.cells, found.motion));
  if (!objects) return undefined;
  const { count: times, samples } = entry;
  const census = finish(takeCensus(objects));
  return census.map(({ apgcode, name, count }) => ({ apgcode, name, count: count * times, samples }));
}
