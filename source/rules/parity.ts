// Rules with B0, under which empty space comes alive. As in Golly, a world holds only the cells that differ from the
// background, and steps them by stand-in rules that leave empty space empty.
//
// If a full neighbourhood survives, the background is always alive, and one stand-in does. If not, the background is
// alive at odd generations only, and two stand-ins take turns.
import type { Rule } from './rule';
import type { CountOutcomes } from './transition';

/** Whether a pattern's future depends on whether its generation is even or odd. */
export function hasParity({ outcomes, transition }: Rule): boolean {
  return transition.kind === 'counts' ? countsBlink(transition) : outcomes !== undefined && blinks(outcomes);
}

/** Whether empty space is alive at a generation, so that the cells that the world holds are the dead ones. */
export function isBackgroundAlive(rule: Rule, generation: bigint): boolean {
  return hasB0(rule) && (!hasParity(rule) || generation % 2n === 1n);
}

export function hasB0({ outcomes, transition }: Rule): boolean {
  return (transition.kind === 'counts' ? transition.birth[transition.zeroAt] : outcomes?.[0]) === 1;
}

/** Whether the background is alive at odd generations only. */
export function blinks(outcomes: Uint8Array): boolean {
  return outcomes[0] === 1 && outcomes.at(-1) === 0;
}

function countsBlink({ birth, survival, zeroAt }: CountOutcomes): boolean {
  // A full neighbourhood's count is as far from the end as an empty one's is from the start.
  return birth[zeroAt] === 1 && survival.at(-1 - zeroAt) === 0;
}

function opposite(outcomes: Uint8Array): Uint8Array {
  return outcomes.map((outcome) => 1 - outcome);
}

/** The outcomes that step from an even generation, and then those for an odd one if they differ. */
export function outcomesByParity(outcomes: Uint8Array): Uint8Array[] {
  if (!outcomes[0]) return [outcomes];
  // Flipping every cell of a neighbourhood counts its number from the other end.
  const ofFlipped = outcomes.toReversed();
  return blinks(outcomes) ? [opposite(outcomes), ofFlipped] : [opposite(ofFlipped)];
}

/** The outcomes that step from every generation, unless two take turns. */
export function steadyOutcomes(outcomes: Uint8Array): Uint8Array | undefined {
  return blinks(outcomes) ? undefined : outcomesByParity(outcomes)[0];
}

/** The outcomes by count that step from an even and from an odd generation. */
export function countOutcomesByParity(counts: CountOutcomes): [even: CountOutcomes, odd: CountOutcomes] {
  const { zeroAt } = counts;
  if (!counts.birth[zeroAt]) return [counts, counts];
  const ofFlipped = { birth: counts.survival.toReversed(), survival: counts.birth.toReversed(), zeroAt };
  const negated = ({ birth, survival }: CountOutcomes) => ({
    birth: opposite(birth),
    survival: opposite(survival),
    zeroAt,
  });
  return countsBlink(counts) ? [negated(counts), ofFlipped] : [negated(ofFlipped), negated(ofFlipped)];
}
