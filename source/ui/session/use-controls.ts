// Keys, the mouse, pastes and the terminal's reports, turned into commands.
import { type Key, useInput } from 'ink';
import { useCallback, useEffect } from 'react';
import { LifeError } from '../../base/errors';
import type { PointerEvent, TerminalEvent } from '../../terminal/events';
import { keyHintedAt } from '../bars/hint-line';
import { pointAtGrid } from '../edit/mouse';
import { quit } from '../files/keys';
import { openFolder, paste } from '../files/opening';
import { commandFor, waitsForMove } from '../keymap';
import { selectRow } from '../library/keys';
import { isList } from '../library/state';
import { NO_PIXELS } from '../watch/view-keys';
import { isHolding, isOnGrid, STILL_MOVING } from './modes';
import { type Command, notify, type Session } from './session';
import type { State } from './state';

/** Listens to the user and the terminal, and tells the host and the player what the mode needs. */
export function useControls(session: Session, { mode, graphics }: State): void {
  const { store, player, host, settings } = session;
  useInput(useCallback((input, key) => handleKey(session, keyName(input, key)), [session]));
  useEffect(() => host.subscribe((event) => handleEvent(session, event)), [session, host]);

  useEffect(() => {
    const { folder } = settings;
    if (folder !== undefined) attemptCommand(session, () => openFolder(session, folder));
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
function attemptCommand(session: Session, command: Command): void {
  try {
    command(session);
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    notify(session, error.message.replaceAll('\n', ' '), 'error');
  }
}

/** Does what the user asked for. That ends any drag, and takes the last notice away unless it brings another. */
function runCommand(session: Session, command: Command): void {
  const { store } = session;
  const { notice } = store.state;
  store.dispatch({ type: 'dragChanged' });
  attemptCommand(session, command);
  if (store.state.notice === notice) store.dispatch({ type: 'noticed' });
}

/** A letter that does nothing is named, since Caps Lock or another keyboard layout may be why. */
function explainUnbound(session: Session, key: string): void {
  const { state } = session.store;
  if (waitsForMove(state, key)) {
    notify(session, STILL_MOVING, 'warning');
  } else if (/^\p{L}$/u.test(key)) {
    const sentences = [
      `The key ${key} does nothing here.`,
      !/[a-z]/i.test(key) && 'The keys are Latin letters.',
      commandFor(state, key.toLowerCase()) && 'Is Caps Lock on?',
      commandFor(state, '?') ? '? shows the keys.' : 'Esc goes back.',
    ];
    notify(session, sentences.filter(Boolean).join(' '), 'warning');
  }
}

function handleKey(session: Session, name: string): void {
  const isDismissal = session.settings.isScreensaver && name !== 'ctrl+z';
  const command = isDismissal ? quit : commandFor(session.store.state, name);
  runCommand(session, command ?? (() => explainUnbound(session, name)));
}

/** Away from the grid, the wheel does what the up and down arrows do, and a click chooses a row of a list. */
function point(session: Session, event: PointerEvent): void {
  const { state } = session.store;
  if (isOnGrid(state.mode)) pointAtGrid(session, event);
  else if (event.gesture === 'wheelUp') commandFor(state, 'up')?.(session);
  else if (event.gesture === 'wheelDown') commandFor(state, 'down')?.(session);
  else if (event.gesture === 'press' && isList(state.mode)) selectRow(session, state.mode, event.row);
}

function handlePointer(session: Session, event: PointerEvent): void {
  const { store, player } = session;
  const { size, notice } = store.state;
  if (event.gesture !== 'press') {
    // The mouse often moves by accident, which should not take a notice away.
    attemptCommand(session, () => point(session, event));
    return;
  }
  const isOnHints = event.row === size.rows - 1 && !notice && !player.state.progress;
  const key = isOnHints && keyHintedAt(event.column, store.state, player.state);
  if (key) handleKey(session, key);
  else runCommand(session, () => point(session, event));
}

/** What the terminal says of itself goes to the store as it is. A screensaver heeds neither pastes nor the mouse. */
function handleEvent(session: Session, event: TerminalEvent): void {
  const { store, player } = session;
  const { isScreensaver, graphics, characterSize } = store.state;
  if (event.type === 'entered') player.time.restartClock();
  if (event.type === 'otherKey' && isScreensaver) quit(session);
  if (event.type === 'paste' && !isScreensaver) runCommand(session, () => paste(session, event.text));
  if (event.type === 'pointer' && !isScreensaver) handlePointer(session, event);
  if (event.type === 'pixels' && !event.characterSize && characterSize !== null && graphics === 'pixels')
    notify(session, NO_PIXELS, 'warning');
  store.dispatch(event);
}
