import { edited, type TextEdit, type TextField } from '../components/text-field';
import type { Session } from '../session/session';
import type { Action, State } from '../session/state';

/** A question that is answered by typing in the hint line. Any feature may `ask` one of its own. */
export interface Prompt {
  readonly label: string;
  readonly example: string;
  readonly isPath?: boolean;
  /** What the field holds to begin with. */
  readonly prefill?: (session: Session) => string | undefined;
  /** The answer if nothing is typed. */
  readonly suggest?: (session: Session) => string;
  readonly submit: (session: Session, answer: string) => void;
}

export interface PromptMode {
  readonly kind: 'prompt';
  readonly prompt: Prompt;
  readonly field: TextField;
  readonly suggestion?: string;
}

export interface PromptState {
  /** An answer that was refused, which its prompt offers once more for mending. */
  readonly refused?: { readonly prompt: Prompt; readonly text: string };
}

export type PromptAction =
  /** Into a prompt, or a list's search. */
  | { readonly type: 'typed'; readonly edit: TextEdit }
  | { readonly type: 'refused'; readonly prompt: Prompt; readonly text: string };

export function reducePrompt(state: State, action: Action): State {
  const { mode } = state;
  switch (action.type) {
    case 'typed':
      return 'field' in mode
        ? { ...state, mode: { ...mode, field: edited(mode.field, action.edit) } }
        : state;
    case 'refused':
      return { ...state, refused: action };
    case 'modeEntered':
      return action.mode.kind === 'prompt' ? { ...state, refused: undefined } : state;
    default:
      return state;
  }
}
