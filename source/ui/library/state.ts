import type { Rule } from '../../rules/rule';
import type { FolderEntry } from '../../storage/folders';
import { movesCaret, type TextField } from '../components/text-field';
import type { Mode } from '../session/modes';
import type { Action, State } from '../session/state';
import { itemsOf } from './lists';

/** A list that is narrowed by typing. */
export type ListMode = LibraryMode | FolderMode | RulesMode;

interface Search {
  readonly field: TextField;
  readonly selected: number;
}

/** The built-in patterns, and then `files`. */
interface LibraryMode extends Search {
  readonly kind: 'library';
  readonly files: readonly FolderEntry[];
  /** Whether the user is making something, and so wants a pattern as a part of it and not in its place. */
  readonly isBuilding: boolean;
}

interface FolderMode extends Search {
  readonly kind: 'folder';
  readonly path: string;
  readonly files: readonly FolderEntry[];
}

export interface RulesMode extends Search {
  readonly kind: 'rules';
  readonly present: Rule;
  /** The names of the rules that were pasted or dropped. */
  readonly pasted: readonly string[];
  /** Whether the world is a soup that nobody has drawn on, and so may give way to another. */
  readonly isOnSoup: boolean;
}

export type LibraryAction = { readonly type: 'rowChosen'; readonly row: number };

export function isList(mode: Mode): mode is ListMode {
  return 'selected' in mode;
}

export function reduceLibrary(state: State, action: Action): State {
  const { mode } = state;
  if (!isList(mode)) return state;
  // A new search starts from its best match.
  if (action.type === 'typed' && !movesCaret(action.edit))
    return { ...state, mode: { ...mode, selected: 0 } };
  if (action.type !== 'rowChosen') return state;
  const selected = Math.max(Math.min(action.row, itemsOf(mode).length - 1), 0);
  return { ...state, mode: { ...mode, selected } };
}
