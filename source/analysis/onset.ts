import type { Task } from '../base/task';
import { advanceTo, type Snapshot, type World } from '../engine/world';
import { type CountedSnapshot, countedSnapshot } from './reduction';
import type { Onset } from './verdict';

/** A run from its start to the present, and a world in which to replay it. */
export interface Run {
  readonly start: Snapshot;
  readonly present: CountedSnapshot;
  /** It may be in any state, and may be left in any. */
  readonly world: World;
}

/** A claim about one generation. The world is at that generation when it is asked, and may be left anywhere. */
type Claim = (snapshot: CountedSnapshot) => Task<boolean>;

/**
 * The first generation from `earliest` on at which a claim holds. It must hold at present, and once true stay true.
 * This is a bisection in which each replay starts from the latest failure, so together they cost about one run.
 * Many patterns are what they will be from the outset, so that is the usual first guess.
 */
export function* findOnset(
  { world, start, present }: Run,
  holds: Claim,
  earliest = start.generation,
  firstGuess = earliest,
): Task<Onset> {
  let onset = { since: present.generation, population: present.population };
  let replayFrom = start;
  let low = earliest;
  for (let guess = firstGuess; low < onset.since; guess = (low + onset.since) / 2n) {
    world.restore(replayFrom);
    yield;
    yield* advanceTo(world, guess);
    const snapshot = countedSnapshot(world);
    yield;
    if (yield* holds(snapshot)) {
      onset = { since: guess, population: snapshot.population };
    } else {
      replayFrom = snapshot;
      low = guess + 1n;
    }
  }
  return onset;
}

/** The same, for a claim that may hold by chance at the start and then fail for a while. */
export function findLastOnset(run: Run, holds: Claim): Task<Onset> {
  const first = run.start.generation;
  return findOnset(run, holds, first, (first + run.present.generation) / 2n);
}
