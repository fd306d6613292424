// The notations for births and survivals: B3/S23, 23/3, Hensel letters, V and H, and MAP.
import { LifeError } from '../../base/errors';
import { bitCount } from '../../base/integers';
import { CENTRE, countsOf, HEXAGONAL, MOORE, tabulate, VON_NEUMANN } from '../neighbourhood';
import { henselName, letterOf, lettersFor } from './hensel';
import { mapName, parseMap, type WrittenOutcomes } from './map';

const NEIGHBOURS_BY_SUFFIX = { '': MOORE, V: VON_NEUMANN, H: HEXAGONAL };

const TERMS = '((?:\\d-?[aceijknqrtwyz]*)*)';
const BIRTH_FIRST = new RegExp(`^b${TERMS}(?:(?:[/_]s?|s)${TERMS})?$`);
const SURVIVAL_FIRST = new RegExp(`^(?:s|(?=.*[/_b]))${TERMS}(?:(?:[/_]b?|b)${TERMS})?$`);
const BIRTH_THEN_NAMED_SURVIVAL = new RegExp(`^${TERMS}[/_]?s${TERMS}$`);

/**
 * Reads the outcomes, or returns null if the text is in none of these notations. `whole` is the rule string that the
 * text is part of, if it is not all of it.
 */
export function parseOutcomes(text: string, whole = text): WrittenOutcomes | null {
  if (/^map[a-z\d+/=]{6,}$/i.test(text)) return parseMap(text.slice('MAP'.length), whole === text);

  const lower = text.toLowerCase().replace(/\s/g, '');
  const suffix = /[vh]$/.exec(lower)?.[0].toUpperCase() ?? '';
  const neighbours = NEIGHBOURS_BY_SUFFIX[suffix as keyof typeof NEIGHBOURS_BY_SUFFIX];
  const halves = splitHalves(suffix ? lower.slice(0, -1) : lower);
  if (!halves) return null;

  const [birth, survival] = halves.map((half) => parseHalf(half ?? '', neighbours, whole));
  return { outcomes: tabulate((cells) => (cells & CENTRE ? survival : birth)(cells)), neighbours };
}

function splitHalves(text: string): [birth?: string, survival?: string] | null {
  const birthFirst =
    BIRTH_FIRST.exec(text) ?? (text[0] === 's' ? null : BIRTH_THEN_NAMED_SURVIVAL.exec(text));
  if (birthFirst) return [birthFirst[1], birthFirst[2]];
  const survivalFirst = SURVIVAL_FIRST.exec(text);
  return survivalFirst && [survivalFirst[2], survivalFirst[1]];
}

/** Turns the terms of one half, such as "2-a34q", into a test of a neighbourhood. */
function parseHalf(half: string, neighbours: number, text: string): (cells: number) => boolean {
  const refuse = (why: string) => new LifeError(`The rule "${text}" ${why}.`);
  const terms = [...half.matchAll(/(\d)(-?)([a-z]*)/g)].map(([, digit, minus, letters]) => {
    const count = Number(digit);
    if (count > bitCount(neighbours)) throw refuse(`counts ${count} of ${bitCount(neighbours)} neighbours`);
    if (letters && neighbours !== MOORE) throw refuse('has Hensel letters, which do not go with V or H');
    const stray = [...letters].find((letter) => !lettersFor(count).includes(letter));
    if (stray) throw refuse(`has "${count}${stray}", which is no arrangement of neighbours`);
    return { count, letters, isExcept: minus !== '' };
  });
  return (cells) =>
    terms.some(
      ({ count, letters, isExcept }) =>
        count === bitCount(cells & neighbours) &&
        (!letters || letters.includes(letterOf(cells)) !== isExcept),
    );
}

/** The plainest notation that can express the outcomes. With `only`, it must be one that speaks of just those neighbours. */
export function notationOf(outcomes: Uint8Array, only?: number): string {
  for (const [suffix, neighbours] of Object.entries(NEIGHBOURS_BY_SUFFIX)) {
    const counts = (only ?? neighbours) === neighbours && countsOf(outcomes, neighbours);
    if (counts) return `B${counts.birth.join('')}/S${counts.survival.join('')}${suffix}`;
  }
  return (only ?? MOORE) === MOORE ? (henselName(outcomes) ?? mapName(outcomes)) : mapName(outcomes, only);
}
