// Leaving modes and the program, and opening the help and the info panel.
import { boxOf } from '../../rules/edges';
import { undo } from '../edit/drawing';
import { partOf, selectionOf } from '../edit/selection';
import { isOnGrid } from '../session/modes';
import { type Command, dispatching } from '../session/session';

export const leave = dispatching({ type: 'left' });

/** Esc closes what is open over the grid; on the grid it stops long work if there is any, and else leaves the mode. */
export const cancel: Command = (session) => {
  const { store, player } = session;
  if (player.state.progress && isOnGrid(store.state.mode)) player.cancel();
  else leave(session);
};

/** The help also repeats the notice that was showing, since the hint line may have had room for only part of it. */
export const toggleHelp: Command = (session) => {
  const { mode, notice } = session.store.state;
  if (mode.kind === 'help') leave(session);
  else session.store.dispatch({ type: 'entered', mode: { kind: 'help', scroll: 0, notice } });
};

export const toggleInfo: Command = (session) => {
  const { store, player } = session;
  if (store.state.mode.kind === 'info') return leave(session);
  const selection = selectionOf(session);
  const { edges, bounds } = player.state.frame;
  store.dispatch({
    type: 'infoOpened',
    box: selection ?? bounds ?? boxOf(edges),
    part: selection && partOf(session, selection),
  });
};

export const quit: Command = ({ host }) => host.quit('quit');

export const quitOrAsk: Command = (session) => {
  const { hasUnsavedEdits, hasEarlierEdits } = session.player.state;
  if (!hasUnsavedEdits && !hasEarlierEdits) quit(session);
  else
    session.store.dispatch({
      type: 'entered',
      mode: { kind: hasUnsavedEdits ? 'confirmQuit' : 'confirmQuitEarlier' },
    });
};

/** Instead of quitting, goes back a step towards the world whose edits are unsaved. */
export const undoInstead: Command = (session) => {
  leave(session);
  undo(session);
};

export const interrupt: Command = ({ host }) => host.quit('interrupt');

export const suspend: Command = ({ host }) => host.suspend();
