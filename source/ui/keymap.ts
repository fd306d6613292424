import { clear, putDown, toggleCell, toggleEditing } from './controls/editing';
import { ask, complete, submit } from './controls/fields';
import { copy, replaceFile } from './controls/files';
import { openLibrary, openSelected, pickUpSelected, scrollBy } from './controls/library';
import * as playback from './controls/playback';
import { type Command, dispatching } from './controls/session';
import { faster, slower } from './simulation/pace';
import type { Direction } from './state/actions';
import type { ModeKind } from './state/state';

/** One line of the help: some keys, and what they do in some modes. */
export interface Binding {
  readonly modes: readonly ModeKind[];
  /** What each key does, by the name that `keyName` gives it. */
  readonly keys: Readonly<Record<string, Command>>;
  readonly label: string;
  /** The help's heading and text. A binding without them is explained by its hint alone. */
  readonly help?: readonly [section: Section, text: string];
  /** Its words in the hint line. */
  readonly hint?: string;
  /** Its rank among the hints of each mode in which it has one: a narrow window drops the highest first. */
  readonly ranks?: Partial<Record<ModeKind | 'unsaved', number>>;
}

export const SECTIONS = ['Time', 'View', 'Edit', 'Holding a pattern', 'Files', 'Program'] as const;
type Section = (typeof SECTIONS)[number];

const GRID: ModeKind[] = ['watch', 'edit', 'hold'];
const PLAYING: ModeKind[] = [...GRID, 'info'];
const PANELS: ModeKind[] = ['help', 'info'];
const TYPING: ModeKind[] = ['field', 'library'];
const QUESTIONS: ModeKind[] = ['confirmQuit', 'confirmReplace'];
const EVERYWHERE: ModeKind[] = [...GRID, ...PANELS, ...TYPING, ...QUESTIONS];

const PAGE_ROWS = 10;
const LONG_STRIDE = 8;
const leave = dispatching({ type: 'left' });
const each = (names: string, command: Command) =>
  Object.fromEntries(names.split(' ').map((name) => [name, command]));

/** Four keys, for up, left, down and right. */
function compass(names: string, command: (direction: Direction) => Command): Record<string, Command> {
  const directions = [
    { dx: 0, dy: -1 },
    { dx: -1, dy: 0 },
    { dx: 0, dy: 1 },
    { dx: 1, dy: 0 },
  ];
  return Object.fromEntries(names.split(' ').map((name, index) => [name, command(directions[index])]));
}

const pan = (direction: Direction) => dispatching({ type: 'panned', direction });
const move = (strides: number) => (direction: Direction) =>
  dispatching({ type: 'cursorMoved', direction, strides });
const panel =
  (kind: 'help' | 'info'): Command =>
  (session) =>
    session.store.state.mode.kind === kind
      ? leave(session)
      : session.store.dispatch({ type: 'entered', mode: { kind, scroll: 0 } });
const TEXT_KEYS = {
  left: 'left',
  right: 'right',
  home: 'home',
  'ctrl+a': 'home',
  end: 'end',
  'ctrl+e': 'end',
  backspace: 'backspace',
  delete: 'delete',
  'ctrl+u': 'clear',
} as const;

/** The one table behind the keys, the hint line and the help. Of two bindings for a key, the earlier wins. */
// biome-ignore format: one binding reads best as two lines, what it does and how it is shown
export const BINDINGS: readonly Binding[] = [
  { modes: ['edit'], keys: compass('up left down right', move(1)),
    label: 'arrows', help: ['Edit', 'Move the cursor'], hint: 'move', ranks: { edit: 5 } },
  { modes: ['edit'], keys: { enter: toggleCell },
    label: 'Enter', help: ['Edit', 'Toggle the cell'], hint: 'toggle', ranks: { edit: 1 } },
  { modes: ['edit'], keys: { C: clear },
    label: 'C', help: ['Edit', 'Clear the world'], hint: 'clear', ranks: { edit: 9 } },
  { modes: ['hold'], keys: { ...compass('up left down right', move(1)), ...compass('shift+up shift+left shift+down shift+right', move(LONG_STRIDE)) },
    label: 'arrows', help: ['Holding a pattern', 'Move it (Shift: by 8)'], hint: 'move', ranks: { hold: 2 } },
  { modes: ['hold'], keys: { '<': dispatching({ type: 'turned', turn: 'anticlockwise' }), '>': dispatching({ type: 'turned', turn: 'clockwise' }) },
    label: '< >', help: ['Holding a pattern', 'Turn it; > is clockwise'], hint: 'turn', ranks: { hold: 3 } },
  { modes: ['hold'], keys: { x: dispatching({ type: 'turned', turn: 'flipX' }), y: dispatching({ type: 'turned', turn: 'flipY' }) },
    label: 'x y', help: ['Holding a pattern', 'Flip it across, down'], hint: 'flip', ranks: { hold: 4 } },
  { modes: ['hold'], keys: { enter: putDown },
    label: 'Enter', help: ['Holding a pattern', 'Put it down'], hint: 'put down', ranks: { hold: 1 } },

  { modes: ['library', ...PANELS], keys: { up: scrollBy(-1), down: scrollBy(1) },
    label: '↑ ↓', hint: 'scroll', ranks: { library: 4, help: 2, info: 2 } },
  { modes: ['library', 'help'], keys: { pageUp: scrollBy(-PAGE_ROWS), pageDown: scrollBy(PAGE_ROWS) }, label: 'PgUp PgDn' },
  { modes: ['library'], keys: { enter: pickUpSelected }, label: 'Enter', hint: 'pick up', ranks: { library: 1 } },
  { modes: ['library'], keys: { tab: openSelected }, label: 'Tab', hint: 'open alone', ranks: { library: 3 } },
  { modes: ['field'], keys: { enter: submit, tab: complete }, label: 'Enter' },
  { modes: TYPING, keys: Object.fromEntries(Object.entries(TEXT_KEYS).map(([name, edit]) => [name, dispatching({ type: 'typed', edit })])), label: 'Ctrl+U' },
  { modes: ['confirmQuit'], keys: each('y Y q', ({ host }) => host.quit('quit')), label: 'y', hint: 'quit', ranks: { confirmQuit: 1 } },
  { modes: ['confirmReplace'], keys: each('y Y', replaceFile), label: 'y', hint: 'replace', ranks: { confirmReplace: 1 } },
  { modes: QUESTIONS, keys: each('n N', leave), label: 'n', hint: 'go back', ranks: { confirmQuit: 2, confirmReplace: 2 } },

  { modes: PLAYING, keys: { ' ': playback.playOrPause },
    label: 'Space', help: ['Time', 'Play or pause'], hint: 'play/pause', ranks: { watch: 1, info: 3, edit: 7 } },
  { modes: ['watch', 'info'], keys: { left: playback.stepBy(-1n), right: playback.stepBy(1n) },
    label: '← →', help: ['Time', 'Step back, on'], hint: 'step', ranks: { watch: 3, info: 4 } },
  { modes: PLAYING, keys: { ',': playback.stepBy(-1n), ...each('. n', playback.stepBy(1n)) },
    label: ', . n', help: ['Time', 'The same, in any mode'], hint: 'step', ranks: { edit: 8, hold: 7 } },
  { modes: PLAYING, keys: { ...each('shift+left pageUp', playback.stepBy(-100n)), ...each('shift+right pageDown', playback.stepBy(100n)) },
    label: 'Shift+← →', help: ['Time', 'Step 100 (or PgUp PgDn)'] },
  { modes: ['watch'], keys: { up: playback.changePace(faster), down: playback.changePace(slower) },
    label: '↑ ↓', help: ['Time', 'Faster, slower'], hint: 'speed', ranks: { watch: 9 } },
  { modes: PLAYING, keys: { g: ask('goTo') },
    label: 'g', help: ['Time', 'Go to a generation'], hint: 'go to', ranks: { watch: 12 } },
  { modes: PLAYING, keys: { r: playback.rewind }, label: 'r', help: ['Time', 'Back to the start'] },
  { modes: PLAYING, keys: { N: playback.newSoup },
    label: 'N', help: ['Time', 'A new soup'], hint: 'new soup', ranks: { watch: 13 } },

  { modes: PLAYING, keys: { ...compass('w a s d', pan), ...compass('k h j l', pan) },
    label: 'wasd hjkl', help: ['View', 'Pan (or drag)'], hint: 'pan', ranks: { watch: 14 } },
  { modes: PLAYING, keys: { ...each('+ =', dispatching({ type: 'zoomed', by: -1 })), '-': dispatching({ type: 'zoomed', by: 1 }) },
    label: '+ -', help: ['View', 'Zoom (or the wheel)'], hint: 'zoom', ranks: { watch: 10, hold: 6 } },
  { modes: PLAYING, keys: { f: playback.fit, F: playback.toggleFollowing }, label: 'f F', help: ['View', 'Fit, keep in view'] },
  { modes: PLAYING, keys: { t: playback.nextTheme }, label: 't', help: ['View', 'The next theme'] },

  { modes: ['watch', 'edit', 'info'], keys: { e: toggleEditing },
    label: 'e', help: ['Edit', 'Edit; the mouse draws'], hint: 'edit', ranks: { watch: 8 } },
  { modes: PLAYING, keys: { p: openLibrary },
    label: 'p', help: ['Edit', 'Patterns (or paste one)'], hint: 'patterns', ranks: { watch: 7, edit: 6 } },
  { modes: PLAYING, keys: { u: playback.undo },
    label: 'u', help: ['Edit', 'Undo'], hint: 'undo', ranks: { unsaved: 5, edit: 4 } },
  { modes: PLAYING, keys: { 'ctrl+r': playback.redo }, label: 'Ctrl+R', help: ['Edit', 'Redo'] },
  { modes: PLAYING, keys: { R: ask('rule') }, label: 'R', help: ['Edit', 'Change the rule'] },

  { modes: [...PLAYING, 'confirmQuit'], keys: { 'ctrl+s': ask('save') },
    label: 'Ctrl+S', help: ['Files', 'Save'], hint: 'save', ranks: { unsaved: 4, edit: 10, confirmQuit: 3 } },
  { modes: PLAYING, keys: { 'ctrl+o': ask('open') },
    label: 'Ctrl+O', help: ['Files', 'Open'], hint: 'open', ranks: { watch: 15 } },
  { modes: PLAYING, keys: { Y: copy }, label: 'Y', help: ['Files', 'Copy the RLE'] },

  { modes: ['watch', 'edit', ...PANELS], keys: { i: panel('info') },
    label: 'i', help: ['Program', 'Verdict and census'], hint: 'info', ranks: { watch: 11 } },
  { modes: EVERYWHERE, keys: { escape: playback.cancel },
    label: 'Esc', help: ['Program', 'Leave, or stop the work'], hint: 'leave', ranks: { edit: 2, hold: 0, library: 0, help: 0, info: 0 } },
  { modes: ['watch', 'edit', 'hold', ...PANELS], keys: { '?': panel('help') },
    label: '?', help: ['Program', 'This help'], hint: 'help', ranks: { watch: 0, edit: 3 } },
  { modes: [...GRID, ...PANELS], keys: { q: playback.quit },
    label: 'q', help: ['Program', 'Quit'], hint: 'quit', ranks: { watch: 2 } },
  { modes: EVERYWHERE, keys: { 'ctrl+c': ({ host }) => host.quit('interrupt') }, label: 'Ctrl+C', help: ['Program', 'Quit, rescuing edits'] },
  { modes: EVERYWHERE, keys: { 'ctrl+z': ({ host }) => host.suspend() }, label: 'Ctrl+Z', help: ['Program', 'Suspend'] },
];

/** What a key does in a mode. Where text is being typed, any character that has no binding is typed. */
export function commandFor(mode: ModeKind, key: string): Command | undefined {
  const bound = BINDINGS.find(({ modes, keys }) => modes.includes(mode) && Object.hasOwn(keys, key))?.keys[
    key
  ];
  const isTyped = TYPING.includes(mode) && [...key].length === 1;
  return bound ?? (isTyped ? dispatching({ type: 'typed', edit: { insert: key } }) : undefined);
}
