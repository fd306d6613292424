// Extinct, still, oscillator and spaceship: the world repeats as a whole. This holds for any rule and edges.
import type { Task } from '../../base/task';
import type { TwoStateRule } from '../../rules/rule';
import { type CensusEntry, takeCensus } from '../census';
import { findCycle, repeatOf } from '../cycles/cycle';
import { closedOff } from '../cycles/shift';
import type { Motion } from '../motion';
import { ObjectFinder } from '../objects/object-finder';
import { findOnset } from '../onset';
import { measureCycle } from '../stats';
import { verdictOn } from '../verdict';
import type { Examination, Finding } from './prover';

export function* proveCycle(examination: Examination): Task<Finding | undefined> {
  const { world, present, longest, spareBytes, objectRule } = examination;
  const motion = yield* findCycle(world, present, longest.whole, spareBytes);
  if (!motion) return undefined;
  const onset = yield* findOnset(examination, function* (past) {
    return (yield* repeatOf(world, past, motion.period)) !== undefined;
  });
  const verdict = verdictOn(onset, motion);
  if (verdict.kind === 'extinct') return { verdict, census: takeCensus([]) };
  return {
    verdict,
    census: objectRule && censusOf(examination, objectRule, motion),
    stats: measureCycle(world, present, motion),
  };
}

function* censusOf(
  { present, spareBytes }: Examination,
  rule: TwoStateRule,
  motion: Motion,
): Task<CensusEntry[] | undefined> {
  // Nothing travels further in a period than a cell a generation.
  const closed = closedOff(present, motion.period + 2);
  const objects =
    closed &&
    (yield* new ObjectFinder(rule, spareBytes, closed.edges).collect(closed.board.occupied, motion));
  return objects && (yield* takeCensus(objects));
}
