import { type Key, useInput } from 'ink';
import { useCallback, useEffect } from 'react';
import { LifeError } from '../../engine/errors';
import type { TerminalEvent } from '../../terminal/events';
import { paste } from '../controls/editing';
import { point } from '../controls/pointer';
import { type Command, type Session, tell } from '../controls/session';
import { commandFor } from '../keymap';
import { viewportIn } from '../layout';

const KEY_NAMES: Partial<Record<keyof Key, string>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'pageUp',
  pageDown: 'pageDown',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'escape',
  tab: 'tab',
  backspace: 'backspace',
  delete: 'delete',
};

/** A key as the key map spells it: "q", "enter", "shift+left" or "ctrl+s". */
function keyName(input: string, key: Key): string {
  const special = Object.entries(KEY_NAMES).find(([flag]) => key[flag as keyof Key])?.[1];
  if (special) return key.shift ? `shift+${special}` : special;
  return key.ctrl ? `ctrl+${input}` : input;
}

/** Runs a command. A mistake shows in the hint line. */
function attempt(session: Session, command: Command): void {
  try {
    command(session);
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    tell(session, error.message.replaceAll('\n', ' '), 'error');
  }
}

/** What the user does takes the last notice away, and ends any drag. */
function startAfresh({ store }: Session): void {
  store.dispatch({ type: 'noticed' });
  store.dispatch({ type: 'dragChanged' });
}

function handleKey(session: Session, name: string): void {
  const { store, host, settings } = session;
  startAfresh(session);
  if (settings.isScreensaver && name !== 'ctrl+z') host.quit('quit');
  else commandFor(store.state.mode.kind, name)?.(session);
}

function handleEvent(session: Session, event: TerminalEvent): void {
  const { store, settings } = session;
  if (event.type === 'resize')
    store.dispatch({ type: 'resized', size: event.size, viewport: viewportIn(event.size, settings) });
  if (event.type === 'background') store.dispatch({ type: 'backgroundLearned', color: event.color });
  if (settings.isScreensaver) return;
  if (event.type === 'pointer') {
    if (event.gesture === 'press') startAfresh(session);
    point(session, event);
  }
  if (event.type === 'paste') {
    startAfresh(session);
    if ('field' in store.state.mode) store.dispatch({ type: 'typed', edit: { insert: event.text.trim() } });
    else paste(session, event.text);
  }
}

/** Turns keys, the mouse, pastes and resizes into commands. */
export function useControls(session: Session): void {
  useInput(
    useCallback((input, key) => attempt(session, () => handleKey(session, keyName(input, key))), [session]),
  );
  useEffect(
    () => session.host.subscribe((event) => attempt(session, () => handleEvent(session, event))),
    [session],
  );

  const { kind } = session.store.state.mode;
  useEffect(() => session.host.trackHover(kind === 'hold'), [session, kind]);
  useEffect(() => session.simulation.setThorough(kind === 'info'), [session, kind]);
}
