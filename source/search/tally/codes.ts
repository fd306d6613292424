// What a tally's names stand for: its rule, and the objects that its apgcodes spell.
import { isOffsetBy, shapeOf, xOf, yOf } from '../../analysis/geometry/shape';
import type { Motion } from '../../analysis/motion';
import { MAX_WORK } from '../../analysis/objects/object-finder';
import { Stepper } from '../../analysis/objects/stepper';
import { unlessRefused } from '../../base/errors';
import { finish } from '../../base/task';
import type { Cells } from '../../cells/cells';
import { readApgcode } from '../../formats/apgcode';
import { isPlainTwoState } from '../../rules/families/two-state';
import type { TwoStateRule } from '../../rules/rule';
import { parseRule } from '../../rules/rule-string';

/** A tally may come from a later release, which knows more rules. */
export function ruleOfTally(name: string): TwoStateRule | undefined {
  const rule = unlessRefused(() => parseRule(name));
  return rule && isPlainTwoState(rule) ? rule : undefined;
}

/** A code's letter for its kind, and its number: the population of a still life, and the period of the rest. */
export function prefixOf(apgcode: string): { letter?: string; number: number } {
  const [, letter, digits] = /^(?:x|y|ov_)([spql])(\d+)/.exec(apgcode) ?? [];
  return { letter, number: Number(digits) };
}

/** The codes of growth and of oversized objects spell no cells. */
export function cellsOfCode(apgcode: string): Cells | undefined {
  return unlessRefused(() => readApgcode(apgcode).board.occupied);
}

/** A code gives the period, but not the way in which a spaceship goes, so it is run for that long. */
export function objectOfCode(
  apgcode: string,
  rule: TwoStateRule,
): { cells: Cells; motion: Motion } | undefined {
  const { letter, number } = prefixOf(apgcode);
  const [cells, period] = [cellsOfCode(apgcode), letter === 's' ? 1 : number];
  const box = cells?.bounds();
  if (!cells || !box || period < 1 || Number(cells.population()) * period > MAX_WORK) return undefined;
  const stepper = new Stepper(rule);
  const first = finish(shapeOf(cells, box));
  let last = first;
  for (let age = 0; age < period; age++) last = finish(stepper.stepAlone(last));
  const shift = last[0] - first[0];
  return isOffsetBy(first, last, shift)
    ? { cells, motion: { period, dx: xOf(shift), dy: yOf(shift) } }
    : undefined;
}
