// A pattern in the hand: picking it up, turning it, and putting it down or opening it alone.
import { LifeError } from '../../base/errors';
import type { Turn } from '../../base/geometry';
import { dimensions } from '../../base/numerals';
import type { Board } from '../../cells/board';
import { Cells } from '../../cells/cells';
import type { Pattern } from '../../formats/pattern';
import { INFINITE } from '../../rules/edges';
import { spelledOut } from '../../rules/families/lookup';
import { boardUnder } from '../../rules/rule-change';
import { hasMarks } from '../../rules/states';
import { describeSize, patternStart } from '../../timeline/start';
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

/** A pattern's cells, less any marks of History or Super that the world's rule lacks. */
function boardToHold({ board, rule }: Pattern, { player }: Session): Board {
  return rule && hasMarks(rule) ? boardUnder(board, rule, player.state.frame.rule) : board;
}

export function pickUp(session: Session, pattern: Pattern): void {
  const { store, player } = session;
  const { rule, warnings = [] } = pattern;
  const board = boardToHold(pattern, session);
  if (board.isEmpty) throw new LifeError('That pattern has no live cells.');
  player.pauseToEdit();
  store.dispatch({ type: 'pickedUp', pattern, board });
  const ours = player.state.frame.rule.name;
  const otherRule =
    rule &&
    rule.name !== ours &&
    (hasMarks(rule) && spelledOut(rule)?.name === ours
      ? `Only the live cells of this ${rule.name} pattern are held. ${OPEN_ALONE}`
      : `This pattern is for the rule ${rule.name}, not ${ours}. ${OPEN_ALONE}`);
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

/** A pattern opens as it is held, turned and in its phase, unless it has a world of its own or marks that are not held. */
export const openAlone: Command = (session) => {
  const { store, player } = session;
  const { mode } = store.state;
  if (!isHolding(mode)) return;
  const { pattern } = mode;
  const corner = pattern.board.bounds() ?? { x: 0n, y: 0n };
  const hasOwnWorld = (pattern.edges ?? INFINITE).kind !== 'infinite';
  const isHeldWhole = boardToHold(pattern, session).equals(pattern.board);
  const board = hasOwnWorld || !isHeldWhole ? pattern.board : heldBoard(mode).movedTo(corner.x, corner.y);
  player.restart(patternStart({ ...pattern, board }));
  store.dispatch({ type: 'putDown' });
  notify(session, 'Opened it alone. Space plays, and u goes back.');
};
