// What can be done to a box of the world. Each change is one edit, and so one step to undo.

import { LifeError } from '../../base/errors';
import { type Box, centreOf, encloses, type Point, type Turn } from '../../base/geometry';
import { checkSides } from '../../base/limits';
import { Board } from '../../cells/board';
import { Cells } from '../../cells/cells';
import { DEFAULT_PERCENT, randomSeed, sow } from '../../cells/soup';
import { checkRoomToFill } from '../../engine/create-world';
import type { Snapshot } from '../../engine/world';
import { INFINITE } from '../../rules/edges';
import { chosenPercent, commonPercent } from '../../timeline/soup-start';
import { gridModeOf } from '../session/modes';
import { type Command, leave, type Session } from '../session/session';
import { applyEdit, penOf } from './drawing';

export function selectionOf({ store }: Session): Box | undefined {
  const mode = gridModeOf(store.state);
  return mode.kind === 'select' ? mode.box : undefined;
}

/** The cells in a box, alone on the plane. */
export function partOf({ player }: Session, box: Box): Snapshot {
  const { board, rule, generation } = player.pattern();
  return { board: board.crop(box), rule, generation, edges: INFINITE };
}

function onSelection(act: (session: Session, box: Box) => void): Command {
  return (session) => {
    const box = selectionOf(session);
    if (box) act(session, box);
  };
}

function filledPartOf(session: Session, box: Box): Snapshot {
  const part = partOf(session, box);
  if (part.board.isEmpty) throw new LifeError('The selection holds no live cells.');
  return part;
}

export const toggleSelecting: Command = ({ store, player }) => {
  player.pauseToEdit();
  store.dispatch({ type: store.state.mode.kind === 'select' ? 'modeLeft' : 'selected' });
};

export const selectAll: Command = ({ store, player }) => {
  player.time.pause();
  const box = player.pattern().board.bounds();
  if (!box) throw new LifeError('The world is empty, so there is nothing to select.');
  store.dispatch({ type: 'selected', box });
};

/** Takes the selection into the hand by one of its cells, which is the middle one unless the mouse has chosen. */
export function lift(purpose: 'move' | 'copy', handle?: Point): Command {
  return onSelection((session, box) => {
    const source = purpose === 'move' ? box : undefined;
    session.store.dispatch({
      type: 'lifted',
      pattern: filledPartOf(session, box),
      handle: handle ?? centreOf(box),
      source,
    });
  });
}

export const clearInside = onSelection((session, box) => {
  applyEdit(session, { erase: filledPartOf(session, box).board.occupied, put: Board.EMPTY });
  leave(session);
});

export const clearOutside = onSelection((session, box) => {
  const erase = session.player.pattern().board.occupied.subtract(Cells.filling(box));
  if (erase.isEmpty) throw new LifeError('Nothing lies outside the selection.');
  applyEdit(session, { erase, put: Board.EMPTY });
  leave(session);
});

export const fillAtRandom = onSelection((session, box) => {
  const { player } = session;
  checkSides(box, 'The selection');
  const { start, rule, edges } = player.state.frame;
  // A rule that starts from a single cell has no density of its own.
  const style = rule.soupStyle();
  const usual = commonPercent(rule) ?? (style.patchSide === 1 ? DEFAULT_PERCENT : style.percent);
  const percent = chosenPercent(start, rule) ?? usual;
  const soup = { width: Number(box.width), height: Number(box.height), percent, seed: randomSeed() };
  checkRoomToFill(soup, rule, edges, session.settings.worldBytes);
  player.run({
    label: 'Filling the selection',
    task: sow(soup),
    onDone(cells) {
      // A soup is sown round the origin.
      const { x, y } = centreOf(box);
      const put = Board.of(cells.movedBy(x, y), penOf(session) || 1);
      applyEdit(session, { erase: partOf(session, box).board.occupied, put });
    },
  });
});

/** The box turns about its middle. Halves are rounded towards zero, so that turning back returns it to its place. */
export function turnInPlace(turn: Turn): Command {
  return onSelection((session, box) => {
    const { board } = filledPartOf(session, box);
    const turned = Cells.filling(box).turned(turn).bounds() ?? box;
    const landing = {
      ...turned,
      x: box.x + (box.width - turned.width) / 2n,
      y: box.y + (box.height - turned.height) / 2n,
    };
    const put = board.turned(turn).movedBy(landing.x - turned.x, landing.y - turned.y);
    const world = session.store.state.worldBox;
    if (world && !encloses(world, put.bounds() ?? world)) {
      throw new LifeError('Turned in place, cells would lie over the edge. m lifts them to turn and move.');
    }
    applyEdit(session, { erase: board.occupied, put });
    session.store.dispatch({ type: 'selected', box: landing });
  });
}
