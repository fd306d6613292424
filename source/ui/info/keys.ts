import { boxOf } from '../../rules/edges';
import { partOf, selectionOf } from '../edit/selection';
import { bind, type Hints, WORLD } from '../session/binding';
import { type Command, leave } from '../session/session';

const toggleInfo: Command = (session) => {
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

// biome-ignore format: it reads best in columns
export const INFO_KEYS = {
  info: bind('i', 'What it has become', 'info', [...WORLD, 'help'], { i: toggleInfo }),
};

export const INFO_HINTS: Hints = { info: () => ['cancel', 'scroll', 'play', 'step'] };
