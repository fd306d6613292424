import type { Notice } from '../../player/playback-state';
import type { Player } from '../../player/player';
import type { Host, Settings } from '../host';
import type { Mode } from './modes';
import type { Action, Store } from './state';

/** Everything that a key can act on. */
export interface Session {
  readonly store: Store;
  readonly player: Player;
  readonly host: Host;
  readonly settings: Settings;
}

/** What a key does. A `LifeError` that it throws is shown in the hint line. */
export type Command = (session: Session) => void;

export function dispatching(action: Action): Command {
  return ({ store }) => store.dispatch(action);
}

export function notify({ store }: Session, text: string, tone: Notice['tone'] = 'info'): void {
  store.dispatch({ type: 'noticed', notice: { tone, text } });
}

/** Says that something is done, in the tone of a warning if there are any to add. */
export function report(session: Session, text: string, warnings: readonly string[] = []): void {
  notify(session, [text, ...warnings].join(' ').trim(), warnings.length > 0 ? 'warning' : 'info');
}

export const leave = dispatching({ type: 'modeLeft' });

export function enter({ store }: Session, mode: Mode): void {
  store.dispatch({ type: 'modeEntered', mode });
}
