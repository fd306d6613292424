// Stepping a pattern in the hand on and back, under the world's rule, which is the one that it will follow.
import { findMotion } from '../../analysis/cycles/find-motion';
import { LifeError } from '../../base/errors';
import type { Task } from '../../base/task';
import type { Board } from '../../cells/board';
import { createWorld } from '../../engine/create-world';
import { advanceTo, type Snapshot } from '../../engine/world';
import { INFINITE } from '../../rules/edges';
import { checkStates } from '../../timeline/start';
import { isHolding } from '../session/modes';
import { type Command, notify, type Session } from '../session/session';
import { heldBoard } from './cursor';
import type { Held } from './state';

type Phases = Pick<Held, 'phases' | 'stepsBack'>;

/** Finds other phases as a job, given the one that is held. */
function stepping(find: (held: Snapshot, phases: Phases, memoryBytes: number) => Task<Phases>): Command {
  return (session) => {
    const { store, player, settings } = session;
    const { mode } = store.state;
    if (!isHolding(mode)) return;
    const { rule, generation: now } = player.state.frame;
    // Only its parity matters, so the steps back are added too, which keeps it from going below 0.
    const generation = now + BigInt(mode.phases.length - 1 + (mode.stepsBack ?? 0));
    const held = { board: heldBoard(mode), rule, edges: INFINITE, generation };
    checkStates(held.board, rule);
    player.run({
      label: 'Stepping the pattern',
      task: find(held, mode, settings.replayBytes),
      onDone: (phases) => store.state.mode === mode && show(session, phases),
    });
  };
}

function show(session: Session, { phases, stepsBack = 0 }: Phases): void {
  session.store.dispatch({ type: 'phasesChanged', phases, stepsBack });
  if (phases.length - 1 === stepsBack) notify(session, 'It is as it was picked up.');
}

function* boardAfter(start: Snapshot, generations: number, memoryBytes: number): Task<Board> {
  const world = createWorld(start, { memoryBytes });
  yield* advanceTo(world, start.generation + BigInt(generations));
  return world.snapshot().board;
}

export const stepHeldOn = stepping(function* (held, { phases, stepsBack }, memoryBytes) {
  const board = yield* boardAfter(held, 1, memoryBytes);
  if (board.isEmpty) throw new LifeError('The pattern would die out.');
  return { phases: [...phases, board], stepsBack };
});

/** What repeats has a past: the phase before is the last of its period, moved back by a period's way. */
export const stepHeldBack = stepping(function* (held, { phases, stepsBack = 0 }, memoryBytes) {
  if (phases.length > 1) return { phases: phases.slice(0, -1), stepsBack };
  const half = memoryBytes / 2;
  const motion = yield* findMotion(createWorld(held, { memoryBytes: half }), held, half);
  if (!motion)
    throw new LifeError('It is as it was picked up. Only an oscillator or a spaceship goes further back.');
  const last = yield* boardAfter(held, motion.period - 1, memoryBytes);
  const board = held.rule.legend.withoutMarks?.(last) ?? last;
  return { phases: [board.movedBy(BigInt(-motion.dx), BigInt(-motion.dy))], stepsBack: stepsBack + 1 };
});
