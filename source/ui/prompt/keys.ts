import { fieldWith, type TextEdit, textOf } from '../components/text-field';
import { bind, TYPING } from '../session/binding';
import { type Command, dispatching, enter, leave, notify } from '../session/session';
import type { Prompt } from './state';

const MAX_CANDIDATES_SHOWN = 50;

export function ask(prompt: Prompt): Command {
  return (session) => {
    const { refused } = session.store.state;
    const field = fieldWith((refused?.prompt === prompt ? refused.text : prompt.prefill?.(session)) ?? '');
    enter(session, { kind: 'prompt', prompt, field, suggestion: prompt.suggest?.(session) });
  };
}

export const typing = (edit: TextEdit) => dispatching({ type: 'typed', edit });

const submit: Command = (session) => {
  const { store, host } = session;
  const { mode } = store.state;
  if (mode.kind !== 'prompt') return;
  const { prompt } = mode;
  const typed = textOf(mode.field).trim();
  // A terminal without bracketed paste types a dropped file's name, quotes and all.
  const text = (prompt.isPath && host.files.droppedPath(typed)) || typed || mode.suggestion;
  leave(session);
  if (!text) return;
  try {
    prompt.submit(session, text);
  } catch (error) {
    // A path is worth mending. Anything else is quicker to type again.
    if (prompt.isPath) store.dispatch({ type: 'refused', prompt, text });
    throw error;
  }
};

const complete: Command = (session) => {
  const { mode } = session.store.state;
  if (mode.kind !== 'prompt' || !mode.prompt.isPath) return;
  const { text, candidates } = session.host.files.complete(mode.field.before);
  enter(session, { ...mode, field: { ...mode.field, before: text } });
  if (candidates.length !== 1)
    notify(session, candidates.slice(0, MAX_CANDIDATES_SHOWN).join('  ') || 'No file starts like that.');
};

// biome-ignore format: it reads best in columns
export const TYPING_KEYS = {
  submit:     bind('Enter',     'Confirm',          'confirm',  ['prompt'], { enter: submit }),
  complete:   bind('Tab',       'Complete a path',  'complete', ['prompt'], { tab: complete }),
  caret:      bind('← →',       'Move the caret',   'move',     TYPING, { left: typing('left'), right: typing('right') }),
  caretToEnd: bind('Home End',  'Go to either end', 'ends',     TYPING, { home: typing('home'), 'ctrl+a': typing('home'), end: typing('end'), 'ctrl+e': typing('end') }),
  backspace:  bind('Backspace', 'Erase',            'erase',    TYPING, { backspace: typing('backspace'), delete: typing('delete'), 'ctrl+u': typing('clear') }),
};
