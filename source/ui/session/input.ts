// Keys, the mouse, pastes and the terminal's reports, turned into commands.
import type { Key } from 'ink';
import { LifeError } from '../../base/errors';
import type { PointerEvent, TerminalEvent } from '../../terminal/events';
import { keyHintedAt } from '../bars/hints';
import { point } from '../edit/mouse';
import { paste } from '../files/commands';
import { commandFor, waitsForMove } from '../keymap';
import { pasteIntoField } from '../prompt/commands';
import { quit } from '../quit/keys';
import { NO_PIXELS } from '../watch/view';
import { isMoving } from './modes';
import { type Command, notify, type Session } from './session';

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

const STILL_MOVING = 'Put the cells down first, with Enter. Esc puts them back.';

/** A key as the key map spells it: "q", "enter", "shift+left" or "ctrl+s". */
export function keyName(input: string, key: Key): string {
  const special = Object.entries(KEY_NAMES).find(([flag]) => key[flag as keyof Key])?.[1];
  if (special) return key.shift ? `shift+${special}` : special;
  return key.ctrl ? `ctrl+${input}` : input;
}

/** Runs a command. A mistake shows in the hint line. */
export function attempt(session: Session, command: Command): void {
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
  attempt(session, command);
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

export function handleKey(session: Session, name: string): void {
  const isDismissal = session.settings.isScreensaver && name !== 'ctrl+z';
  const command = isDismissal ? quit : commandFor(session.store.state, name);
  runCommand(session, command ?? (() => explainUnbound(session, name)));
}

function handlePointer(session: Session, event: PointerEvent): void {
  const { store, player } = session;
  const { size, notice } = store.state;
  if (event.gesture !== 'press') {
    // The mouse often moves by accident, which should not take a notice away.
    attempt(session, () => point(session, event));
    return;
  }
  const isOnHints = event.row === size.rows - 1 && !notice && !player.state.progress;
  const key = isOnHints && keyHintedAt(event.column, store.state, player.state);
  if (key) handleKey(session, key);
  else runCommand(session, () => point(session, event));
}

function handlePaste(session: Session, text: string): void {
  const { state } = session.store;
  const isTyping = 'field' in state.mode;
  const isPattern = !isTyping || session.host.files.droppedPath(text) !== undefined;
  if (isPattern && isMoving(state)) notify(session, STILL_MOVING, 'warning');
  else if (isTyping) pasteIntoField(session, text);
  else paste(session, text);
}

export function handleEvent(session: Session, event: TerminalEvent): void {
  const { store, player, settings } = session;
  switch (event.type) {
    case 'resize':
      store.dispatch({ type: 'resized', size: event.size });
      break;
    case 'background':
      store.dispatch({ type: 'backgroundLearned', color: event.color });
      break;
    case 'wideBlocks':
      store.dispatch({ type: 'wideBlocksFound' });
      break;
    case 'pixels':
      if (!event.characterSize && store.state.characterSize !== null && store.state.graphics === 'pixels') {
        notify(session, NO_PIXELS, 'warning');
      }
      store.dispatch({ type: 'pixelsLearned', characterSize: event.characterSize ?? null });
      break;
    case 'entered':
      player.time.restartClock();
      break;
    case 'otherKey':
      if (settings.isScreensaver) quit(session);
      break;
    case 'paste':
      if (!settings.isScreensaver) runCommand(session, () => handlePaste(session, event.text));
      break;
    case 'pointer':
      if (!settings.isScreensaver) handlePointer(session, event);
      break;
  }
}
