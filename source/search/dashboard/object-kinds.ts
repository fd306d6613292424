// What the dashboard says of an object, from its apgcode, and which objects it puts in view.
import { describeSpeed } from '../../analysis/motion';
import { withCommas } from '../../base/numerals';
import { objectOfCode, prefixOf, ruleOfTally } from '../tally/codes';
import type { TallyEntry } from '../tally/tally';

/** An object's kind with its speed or period, in ever fewer words. */
export function kindInWords(apgcode: string, ruleName: string): string[] {
  const { letter, number } = prefixOf(apgcode);
  const period = withCommas(number);
  if (letter === 's') return [`${period}-cell still life`, 'still life'];
  if (letter === 'l') return [`period ${period} growth`, `p${number} growth`];
  if (letter === 'p') return [`period ${period} oscillator`, `p${number} oscillator`];
  if (letter !== 'q') return [];
  const rule = ruleOfTally(ruleName);
  const motion = rule && objectOfCode(apgcode, rule)?.motion;
  if (!motion) return [`p${number} spaceship`];
  const speed = describeSpeed(motion);
  return [`${speed} spaceship`, `${speed} ship`, `${speed.split(' ')[0]} spaceship`];
}

/** The same order, but that up to half of the first page is kept for spaceships, which rarer still lifes would push out. */
export function withShipsInView(rarestFirst: readonly TallyEntry[], perPage: number): TallyEntry[] {
  const ships = rarestFirst.filter(({ apgcode }) => prefixOf(apgcode).letter === 'q').slice(0, perPage >> 1);
  const others = rarestFirst.filter((entry) => !ships.includes(entry)).slice(0, perPage - ships.length);
  const isOnPage = (entry: TallyEntry) => Number(ships.includes(entry) || others.includes(entry));
  return rarestFirst.toSorted((a, b) => isOnPage(b) - isOnPage(a));
}
