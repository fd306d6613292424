// The questions that are answered by typing in the hint line.
import { generationAt, parseDestination } from '../../timeline/destination';
import { openPath, rememberRefused, saveOrAsk, suggestedPath } from '../files/commands';
import { type Command, dispatching, notify, type Session } from '../session/session';
import type { FieldPurpose } from '../session/state';
import { fieldWith, type TextEdit, textOf } from '../shared/text-field';

interface Field {
  readonly label: string;
  readonly example: string;
  readonly isPath?: boolean;
  /** What the field holds to begin with. */
  readonly prefill?: (session: Session) => string | undefined;
  /** The answer if nothing is typed. */
  readonly suggest?: (session: Session) => string;
  readonly submit: (session: Session, answer: string) => void;
}

const MAX_CANDIDATES_SHOWN = 50;

export const FIELDS: Record<FieldPurpose, Field> = {
  goTo: {
    label: 'Go to generation',
    example: '1000, 1e9, 2^40, +100 or -100',
    submit: ({ player }, answer) =>
      player.time.goTo(generationAt(parseDestination(answer), player.state.frame.generation)),
  },
  save: {
    label: 'Save as',
    example: '.png, .svg or .gif for a picture',
    isPath: true,
    suggest: suggestedPath,
    submit: saveOrAsk,
  },
  open: {
    label: 'Open',
    example: 'a file or a folder; Tab completes',
    isPath: true,
    prefill: ({ store }) => store.state.lastFolder,
    suggest: () => './',
    submit: openPath,
  },
};

export function ask(purpose: FieldPurpose): Command {
  return (session) => {
    const { store } = session;
    const { refusedPath } = store.state;
    const { prefill, suggest } = FIELDS[purpose];
    const field = fieldWith((refusedPath?.purpose === purpose ? refusedPath.text : prefill?.(session)) ?? '');
    store.dispatch({ type: 'remembered', fields: { refusedPath: undefined } });
    store.dispatch({
      type: 'entered',
      mode: { kind: 'field', purpose, field, suggestion: suggest?.(session) },
    });
  };
}

export const type = (edit: TextEdit) => dispatching({ type: 'typed', edit });

/** A dropped file opens, unless a path is being asked for, or a rule. There it takes the place of what was typed. */
export function pasteIntoField(session: Session, text: string): void {
  const { store, host } = session;
  const { mode } = store.state;
  const dropped = host.files.droppedPath(text);
  const takesPath = mode.kind === 'field' ? FIELDS[mode.purpose].isPath : dropped?.endsWith('.rule');
  if (dropped && !takesPath) {
    store.dispatch({ type: 'left' });
    openPath(session, dropped);
    return;
  }
  if (dropped) type('clear')(session);
  type({ insert: dropped ?? text.trim() })(session);
}

export const submit: Command = (session) => {
  const { store } = session;
  const { mode } = store.state;
  if (mode.kind !== 'field') return;
  const { isPath, submit } = FIELDS[mode.purpose];
  const typed = textOf(mode.field).trim();
  // A terminal without bracketed paste types a dropped file's name, quotes and all.
  const answer = (isPath && session.host.files.droppedPath(typed)) || typed || mode.suggestion;
  store.dispatch({ type: 'left' });
  if (!answer) return;
  try {
    submit(session, answer);
  } catch (error) {
    // A path is worth mending. Anything else is quicker to type again.
    if (isPath) rememberRefused(session, mode.purpose, answer);
    throw error;
  }
};

export const complete: Command = (session) => {
  const { mode } = session.store.state;
  if (mode.kind !== 'field' || !FIELDS[mode.purpose].isPath) return;
  const { text, candidates } = session.host.files.complete(mode.field.before);
  session.store.dispatch({ type: 'entered', mode: { ...mode, field: { ...mode.field, before: text } } });
  if (candidates.length !== 1)
    notify(session, candidates.slice(0, MAX_CANDIDATES_SHOWN).join('  ') || 'No file starts like that.');
};
