import { useInput } from 'ink';
import { useCallback, useEffect } from 'react';
import { openFolder } from '../files/commands';
import { attempt, handleEvent, handleKey, keyName } from './input';
import { isHolding } from './modes';
import type { Session } from './session';
import type { State } from './state';

/** Listens to the user and the terminal, and tells the host and the player what the mode needs. */
export function useControls(session: Session, { mode, graphics }: State): void {
  const { store, player, host, settings } = session;
  useInput(useCallback((input, key) => handleKey(session, keyName(input, key)), [session]));
  useEffect(() => host.subscribe((event) => handleEvent(session, event)), [session, host]);

  useEffect(() => {
    const { folder } = settings;
    if (folder !== undefined) attempt(session, () => openFolder(session, folder));
    host.onEnding(() => {
      const isBusy = player.state.progress?.kind === 'job';
      player.cancel();
      return {
        camera: store.state.camera,
        pace: player.state.pace,
        notice: isBusy ? store.state.notice : undefined,
      };
    });
  }, [session, store, player, host, settings]);

  const followsMouse = isHolding(mode);
  useEffect(() => host.trackHover(followsMouse), [host, followsMouse]);

  useEffect(() => {
    if (graphics === 'pixels') host.askForPixels();
  }, [host, graphics]);

  const [isInspecting, part] = mode.kind === 'info' ? [true, mode.part] : [false];
  useEffect(() => player.inspect(isInspecting, part), [player, isInspecting, part]);
}
