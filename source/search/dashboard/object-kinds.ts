// What the dashboard says of an object, from its apgcode, and which objects it puts in view.
import { repeatOf } from '../../analysis/cycles/cycle';
import { describeSpeed } from '../../analysis/motion';
import { countedSnapshot } from '../../analysis/reduction';
import { unlessRefused } from '../../base/errors';
import { withCommas } from '../../base/numerals';
import { finish } from '../../base/task';
import { createWorld } from '../../engine/create-world';
import { readApgcode } from '../../formats/apgcode';
import { INFINITE } from '../../rules/edges';
import { parseRule } from '../../rules/rule-string';
import type { TallyEntry } from '../tally/tally';

/** A code's letter for its kind, and its number: the population of a still life, and the period of the rest. */
function prefixOf(apgcode: string): { letter?: string; number: number } {
  const [, letter, digits] = /^(?:x|y|ov_)([spql])(\d+)/.exec(apgcode) ?? [];
  return { letter, number: Number(digits) };
}

/** An object's kind with its speed or period, in ever fewer words. */
export function kindOf(apgcode: string, rule: string): string[] {
  const { letter, number } = prefixOf(apgcode);
  const period = withCommas(number);
  if (letter === 's') return [`${period}-cell still life`, 'still life'];
  if (letter === 'l') return [`period ${period} growth`, `p${number} growth`];
  if (letter === 'p') return [`period ${period} oscillator`, `p${number} oscillator`];
  if (letter !== 'q') return [];
  const speed = unlessRefused(() => speedOf(apgcode, rule, number));
  return speed
    ? [`${speed} spaceship`, `${speed} ship`, `${speed.split(' ')[0]} spaceship`]
    : [`p${number} spaceship`];
}

/** A code does not say how far a spaceship moves, so it is run for a period. */
function speedOf(apgcode: string, rule: string, period: number): string | undefined {
  const { board } = readApgcode(apgcode);
  const world = createWorld({ board, rule: parseRule(rule), edges: INFINITE, generation: 0n });
  const motion = finish(repeatOf(world, countedSnapshot(world), period));
  return motion && describeSpeed(motion);
}

/** The same order, but that up to half of the first page is kept for spaceships, which rarer still lifes would push out. */
export function withShipsInView(rarestFirst: readonly TallyEntry[], perPage: number): TallyEntry[] {
  const ships = rarestFirst.filter(({ apgcode }) => prefixOf(apgcode).letter === 'q').slice(0, perPage >> 1);
  const others = rarestFirst.filter((entry) => !ships.includes(entry)).slice(0, perPage - ships.length);
  const isOnPage = (entry: TallyEntry) => Number(ships.includes(entry) || others.includes(entry));
  return rarestFirst.toSorted((a, b) => isOnPage(b) - isOnPage(a));
}
