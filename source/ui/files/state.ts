import type { Action, State } from '../session/state';

/** A question to answer with one key. `confirmQuitEarlier` is for unsaved edits that are not in the present world. */
export type QuestionMode =
  | { readonly kind: 'confirmQuit' | 'confirmQuitEarlier' }
  | { readonly kind: 'confirmReplace'; readonly path: string };

export interface FilesState {
  /** Where this world was last saved or opened from. */
  readonly lastPath?: string;
  readonly lastFolder?: string;
  /** A file that could not be opened in its turn, and that the next turn starts from. */
  readonly skippedPath?: string;
}

export type FilesAction = { readonly type: 'remembered'; readonly paths: FilesState };

export function reduceFiles(state: State, action: Action): State {
  if (action.type === 'worldChanged') return { ...state, lastPath: undefined, skippedPath: undefined };
  return action.type === 'remembered' ? { ...state, ...action.paths } : state;
}
