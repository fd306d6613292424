// A pattern in the hand: picking it up, changing its phase, and putting it down or opening it alone.
import { LifeError } from '../../base/errors';
import type { Turn } from '../../base/geometry';
import { dimensions } from '../../base/numerals';
import type { Task } from '../../base/task';
import type { Board } from '../../cells/board';
import { Cells } from '../../cells/cells';
import { createWorld } from '../../engine/create-world';
import { advanceTo, type Snapshot } from '../../engine/world';
import type { Pattern } from '../../formats/pattern';
import { INFINITE } from '../../rules/edges';
import { checkStates, describeSize, patternStart } from '../../timeline/start';
import { isHolding } from '../session/modes';
import { type Command, dispatching, notify, report, type Session } from '../session/session';
import { heldBoard } from './cursor';
import { applyEdit } from './drawing';

const OPEN_ALONE = 'Tab opens it alone.';

/** Why a board cannot be put down anywhere in this world, if it cannot. */
function whyNoRoomFor(board: Board, { store, player }: Session): string | undefined {
  const [box, world] = [board.bounds(), store.state.worldBox];
  if (!box || !world || (box.width <= world.width && box.height <= world.height)) return undefined;
  return `The ${dimensions(box)} pattern does not fit in this ${describeSize(player.state.frame.edges)}. ${OPEN_ALONE}`;
}

export function pickUp(session: Session, pattern: Pattern): void {
  const { store, player } = session;
  const { board, rule, warnings = [] } = pattern;
  if (board.isEmpty) throw new LifeError('That pattern has no live cells.');
  player.pauseToEdit();
  store.dispatch({ type: 'pickedUp', pattern });
  const ours = player.state.frame.rule.name;
  const otherRule =
    rule && rule.name !== ours && `This pattern is for the rule ${rule.name}, not ${ours}. ${OPEN_ALONE}`;
  const problem = whyNoRoomFor(board, session) ?? otherRule;
  if (problem || warnings.length > 0) report(session, '', [...(problem ? [problem] : []), ...warnings]);
}

export const pickUpLast: Command = ({ store, player }) => {
  if (!store.state.lastPlacement)
    throw new LifeError('No pattern has been put down yet. p opens the library.');
  player.pauseToEdit();
  store.dispatch({ type: 'lastPickedUp' });
};

export const turn = (turn: Turn) => dispatching({ type: 'turned', turn });

function* nextPhase(snapshot: Snapshot, memoryBytes: number): Task<Board> {
  const world = createWorld(snapshot, { memoryBytes });
  yield* advanceTo(world, snapshot.generation + 1n);
  return world.snapshot().board;
}

/** Steps what is held under the world's rule, which is the one that it will follow. */
export const stepHeldOn: Command = (session) => {
  const { store, player, settings } = session;
  const { mode } = store.state;
  if (!isHolding(mode)) return;
  const { rule, generation } = player.state.frame;
  const snapshot = {
    board: heldBoard(mode),
    rule,
    edges: INFINITE,
    generation: generation + BigInt(mode.phases.length - 1),
  };
  checkStates(snapshot.board, rule);
  player.run({
    label: 'Stepping the pattern',
    task: nextPhase(snapshot, settings.replayBytes),
    onDone(board) {
      if (board.isEmpty) throw new LifeError('The pattern would die out.');
      if (store.state.mode === mode) showPhases(session, [...mode.phases, board]);
    },
  });
};

export const stepHeldBack: Command = (session) => {
  const { mode } = session.store.state;
  if (isHolding(mode)) showPhases(session, mode.phases.slice(0, Math.max(mode.phases.length - 1, 1)));
};

function showPhases(session: Session, phases: readonly Board[]): void {
  session.store.dispatch({ type: 'phasesChanged', phases });
  if (phases.length === 1) notify(session, 'It is as it was picked up.');
}

export const putDown: Command = (session) => {
  const { mode, cursor } = session.store.state;
  if (!isHolding(mode)) return;
  const put = heldBoard(mode).movedBy(cursor.x, cursor.y);
  const problem = whyNoRoomFor(put, session);
  if (problem) throw new LifeError(problem);
  const erase = mode.kind === 'move' ? session.player.pattern().board.crop(mode.source).occupied : Cells.NONE;
  applyEdit(session, { erase, put });
  session.store.dispatch({ type: 'putDown' });
};

/** A pattern that has no world of its own opens as it is held: turned, and in its phase. */
export const openAlone: Command = (session) => {
  const { store, player } = session;
  const { mode } = store.state;
  if (!isHolding(mode)) return;
  const { pattern } = mode;
  const corner = pattern.board.bounds() ?? { x: 0n, y: 0n };
  const hasOwnWorld = (pattern.edges ?? INFINITE).kind !== 'infinite';
  const board = hasOwnWorld ? pattern.board : heldBoard(mode).movedTo(corner.x, corner.y);
  player.restart(patternStart({ ...pattern, board }));
  store.dispatch({ type: 'putDown' });
  notify(session, 'Opened it alone. Space plays, and u goes back.');
};
