// What each feature writes its rows of the key map with.

import type { PlaybackState } from '../../player/playback-state';
import type { BindingName } from '../keymap';
import type { ModeKind } from './modes';
import type { Command } from './session';
import type { State } from './state';

/** Some keys, and what they do in some modes. Where a key has two bindings that are active, the first counts. */
export interface Binding {
  /** The keys as the user reads them. */
  readonly label: string;
  readonly help: string;
  /** A word or two for the hint line. */
  readonly hint: string;
  readonly modes: readonly ModeKind[];
  /** What each key does, by the name that `keyName` gives it. */
  readonly keys: Readonly<Record<string, Command>>;
  /** What else must hold for it to be active. */
  readonly when?: (state: State) => boolean;
}

/** For each mode, the bindings that the hint line offers, the most needed first. */
export type Hints = Partial<Record<ModeKind, (state: State, playback: PlaybackState) => BindingName[]>>;

export const HOLDING: ModeKind[] = ['hold', 'move'];
export const GRID: ModeKind[] = ['watch', 'edit', 'select', ...HOLDING];
export const VIEWING: ModeKind[] = [...GRID, 'info'];
/** While cells are being moved they are still in the world, so it may not change. */
export const WORLD = VIEWING.filter((mode) => mode !== 'move');
export const PANELS: ModeKind[] = ['help', 'info'];
export const LISTS: ModeKind[] = ['library', 'folder', 'rules'];
export const TYPING: ModeKind[] = ['prompt', ...LISTS];
export const QUITTING: ModeKind[] = ['confirmQuit', 'confirmQuitEarlier'];
export const QUESTIONS: ModeKind[] = [...QUITTING, 'confirmReplace'];
export const EVERYWHERE: ModeKind[] = [...GRID, ...PANELS, ...TYPING, ...QUESTIONS];

/** How far PgUp and PgDn go in a list or a panel. */
export const PAGE_ROWS = 10;

export function bind(
  label: string,
  help: string,
  hint: string,
  modes: ModeKind[],
  keys: Binding['keys'],
  when?: Binding['when'],
): Binding {
  return { label, help, hint, modes, keys, when };
}

/** -1, 0 or 1 along each axis. */
export interface ArrowDirection {
  readonly dx: number;
  readonly dy: number;
}

const DIRECTIONS: ArrowDirection[] = [
  { dx: 0, dy: -1 },
  { dx: -1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 0 },
];

/** Four keys, for up, left, down and right. */
export function compass(
  names: Iterable<string>,
  command: (direction: ArrowDirection) => Command,
): Binding['keys'] {
  return Object.fromEntries([...names].map((name, index) => [name, command(DIRECTIONS[index])]));
}
