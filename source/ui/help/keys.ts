import type { Notice } from '../../player/playback-state';
import { bind, GRID, type Hints, PANELS } from '../session/binding';
import { type Command, enter, leave } from '../session/session';

export interface HelpMode {
  readonly kind: 'help';
  readonly scroll: number;
  /** The one that was showing when the help was opened. The hint line may have had room for only part of it. */
  readonly notice?: Notice;
}

const toggleHelp: Command = (session) => {
  const { mode, notice } = session.store.state;
  if (mode.kind === 'help') leave(session);
  else enter(session, { kind: 'help', scroll: 0, notice });
};

// biome-ignore format: it reads best in columns
export const HELP_KEYS = {
  help: bind('?', 'This help', 'help', [...GRID, ...PANELS], { '?': toggleHelp }),
};

export const HELP_HINTS: Hints = { help: () => ['cancel', 'scroll'] };
