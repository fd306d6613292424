// An older tally knows a hexagonal object by the square's orientations, and so may hold it under several codes.

import { takeCensus } from '../../analysis/census';
import { isHexagonal } from '../../analysis/geometry/orientations';
import { isOffsetBy, shapeOf, xOf, yOf } from '../../analysis/geometry/shape';
import type { Motion } from '../../analysis/motion';
import { MAX_WORK, ObjectFinder } from '../../analysis/objects/object-finder';
import { Stepper } from '../../analysis/objects/stepper';
import { unlessRefused } from '../../base/errors';
import { finish } from '../../base/task';
import type { Cells } from '../../cells/cells';
import { readApgcode } from '../../formats/apgcode';
import { isPlainTwoState } from '../../rules/families/two-state';
import type { TwoStateRule } from '../../rules/rule';
import { parseRuleString } from '../../rules/rule-string';
import { FINDER_BYTES } from '../census/cluster-memo';
import { censusOfEntries, type Tally, type TallyEntry } from './tally';

/** Counts each object under the code that a search gives it. Under a rule that is not hexagonal, nothing changes. */
export function withHexagonalCodes(tally: Tally): Tally {
  // The tally may come from a later release, which knows more rules.
  const rule = unlessRefused(() => parseRuleString(tally.rule).rule);
  if (!rule || !isPlainTwoState(rule) || !isHexagonal(rule)) return tally;
  const entries = [...tally.census.values()].flatMap((entry) => recounted(entry, rule) ?? entry);
  return { ...tally, census: censusOfEntries(entries) };
}

/** One code may be several objects, which met only at a corner that the hexagon does not have. */
function recounted(entry: TallyEntry, rule: TwoStateRule): TallyEntry[] | undefined {
  // The codes of growth and of oversized objects spell no cells.
  const cells = unlessRefused(() => readApgcode(entry.apgcode).board.occupied);
  const period = Number(/^x[pq](\d+)/.exec(entry.apgcode)?.[1] ?? 1);
  const motion = cells && motionOf(cells, period, rule);
  const objects = motion && finish(new ObjectFinder(rule, FINDER_BYTES).collect(cells, motion));
  if (!objects) return undefined;
  const { count: times, samples } = entry;
  const census = finish(takeCensus(objects));
  return census.map(({ apgcode, name, count }) => ({ apgcode, name, count: count * times, samples }));
}

/** A code gives the period, but not the way in which a spaceship goes. */
function motionOf(cells: Cells, period: number, rule: TwoStateRule): Motion | undefined {
  const box = cells.bounds();
  if (!box || period < 1 || Number(cells.population()) * period > MAX_WORK) return undefined;
  const stepper = new Stepper(rule);
  const first = finish(shapeOf(cells, box));
  let last = first;
  for (let age = 0; age < period; age++) last = finish(stepper.stepAlone(last));
  const shift = last[0] - first[0];
  return isOffsetBy(first, last, shift) ? { period, dx: xOf(shift), dy: yOf(shift) } : undefined;
}
