// The one table behind the keys, the hint line and the help. Each feature brings its own rows and hints.

import type { PlaybackState } from '../player/playback-state';
import { EDIT_HINTS, EDIT_KEYS, HOLD_KEYS, SELECT_KEYS } from './edit/keys';
import { ANSWER_KEYS, FILE_KEYS, QUESTION_HINTS, QUIT_KEYS } from './files/keys';
import { HELP_HINTS, HELP_KEYS } from './help/keys';
import { INFO_HINTS, INFO_KEYS } from './info/keys';
import { LIBRARY_HINTS, LIBRARY_KEYS, LIST_KEYS } from './library/keys';
import { TYPING_KEYS, typing } from './prompt/keys';
import { type Binding, bind, EVERYWHERE, type Hints, PAGE_ROWS, PANELS, TYPING } from './session/binding';
import { isMovingCells, isOnGrid } from './session/modes';
import { type Command, leave } from './session/session';
import type { State } from './session/state';
import { TIME_KEYS, WATCH_HINTS } from './watch/time-keys';
import { CAMERA_KEYS, LOOK_KEYS } from './watch/view-keys';

/** Esc closes what is open over the grid; on the grid it stops long work if there is any, and else leaves the mode. */
const leaveOrStop: Command = (session) => {
  const { store, player } = session;
  if (player.state.progress && isOnGrid(store.state.mode)) player.cancel();
  else leave(session);
};

function scrollBy(rows: number): Command {
  return ({ store }) => {
    const { mode } = store.state;
    if ('scroll' in mode) store.dispatch({ type: 'scrolled', to: mode.scroll + rows });
  };
}

// biome-ignore format: it reads best in columns
const { cancel, suspend, ...SCROLL_KEYS } = {
  cancel:     bind('Esc',       'Leave, or stop the work', 'leave',   EVERYWHERE, { escape: leaveOrStop }),
  suspend:    bind('Ctrl+Z',    'Suspend',                 'suspend', EVERYWHERE, { 'ctrl+z': ({ host }) => host.suspend() }),
  scroll:     bind('↑ ↓',       'Scroll',                  'scroll',  PANELS, { up: scrollBy(-1), down: scrollBy(1) }),
  scrollPage: bind('PgUp PgDn', 'Scroll by a page',        'page',    ['help'], { pageUp: scrollBy(-PAGE_ROWS), pageDown: scrollBy(PAGE_ROWS) }),
};

/** The keys under the help's headings. */
export const SECTIONS = {
  Time: TIME_KEYS,
  View: { ...CAMERA_KEYS, ...INFO_KEYS, ...LOOK_KEYS },
  Patterns: { ...LIBRARY_KEYS, ...FILE_KEYS },
  Program: { cancel, ...HELP_KEYS, ...QUIT_KEYS, suspend },
  Edit: EDIT_KEYS,
  Select: SELECT_KEYS,
  'Holding a pattern': HOLD_KEYS,
};

/** The keys of panels, prompts and questions, which the help leaves to the hint line. */
const UNLISTED = { ...SCROLL_KEYS, ...LIST_KEYS, ...TYPING_KEYS, ...ANSWER_KEYS };

/** Every binding by its name, in the order of the hint line. */
export const BINDINGS = {
  ...UNLISTED,
  ...SECTIONS['Holding a pattern'],
  ...SECTIONS.Time,
  ...SECTIONS.Edit,
  ...SECTIONS.Select,
  ...SECTIONS.View,
  ...SECTIONS.Patterns,
  ...SECTIONS.Program,
};

export type BindingName = keyof typeof BINDINGS;

const HINTS: Hints = {
  ...WATCH_HINTS,
  ...EDIT_HINTS,
  ...LIBRARY_HINTS,
  ...QUESTION_HINTS,
  ...INFO_HINTS,
  ...HELP_HINTS,
};

/** The bindings that are worth a hint now, the most needed first. */
export function hintedBindings(state: State, playback: PlaybackState): BindingName[] {
  return (HINTS[state.mode.kind]?.(state, playback) ?? []).filter(
    (name) => isActive(BINDINGS[name], state) && (name !== 'pickUpLast' || state.lastPlacement),
  );
}

/** Whether a binding works now. What a move forbids stays forbidden in whatever is opened over it. */
function isActive(binding: Binding, state: State): boolean {
  const { modes, when } = binding;
  const mayChangeWorld =
    binding === ANSWER_KEYS.undoInstead || (modes.includes('watch') && !modes.includes('move'));
  return (
    modes.includes(state.mode.kind) && !(mayChangeWorld && isMovingCells(state)) && (when?.(state) ?? true)
  );
}

/** Whether a key does nothing only because cells are being moved. */
export function waitsForMove(state: State, key: string): boolean {
  const mode = state.mode.kind === 'move' ? 'hold' : state.mode.kind;
  return (
    isMovingCells(state) &&
    Object.values(BINDINGS).some(({ modes, keys }) => modes.includes(mode) && Object.hasOwn(keys, key))
  );
}

/** What a key does now. Where text is being typed, any character that has no binding is typed. */
export function commandFor(state: State, key: string): Command | undefined {
  const binding = Object.values(BINDINGS).find(
    (binding) => Object.hasOwn(binding.keys, key) && isActive(binding, state),
  );
  const isTyped = TYPING.includes(state.mode.kind) && [...key].length === 1;
  return binding?.keys[key] ?? (isTyped ? typing({ insert: key }) : undefined);
}
