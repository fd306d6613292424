import type { FolderEntry } from '../../storage/folders';
import type { Mode } from '../session/modes';
import type { Action, State } from '../session/state';
import type { TextField } from '../shared/text-field';
import { itemsOf } from './lists';

/** A list that is narrowed by typing. */
export type ListMode = {
  readonly field: TextField;
  readonly selected: number;
} /** The built-in patterns, and then `files`. */ & (
  | { readonly kind: 'library'; readonly files: readonly FolderEntry[] }
  | { readonly kind: 'folder'; readonly path: string; readonly files: readonly FolderEntry[] }
  | { readonly kind: 'rules' }
);

export type LibraryAction = { readonly type: 'rowChosen'; readonly row: number };

export function isList(mode: Mode): mode is ListMode {
  return 'selected' in mode;
}

export function reduceLibrary(state: State, action: Action): State {
  const { mode } = state;
  if (!isList(mode)) return state;
  // A new search starts from its best match.
  if (action.type === 'typed') return { ...state, mode: { ...mode, selected: 0 } };
  if (action.type !== 'rowChosen') return state;
  const selected = Math.max(Math.min(action.row, itemsOf(mode).length - 1), 0);
  return { ...state, mode: { ...mode, selected } };
}
