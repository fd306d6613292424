import { printable } from '../../base/text';
import { type Span, widthOf } from './spans';

/** A line being typed, as the text before the caret and the text after it. */
export interface TextField {
  readonly before: string;
  readonly after: string;
}

export type TextEdit =
  'left' | 'right' | 'home' | 'end' | 'backspace' | 'delete' | 'clear' | { readonly insert: string };

const MAX_LENGTH = 4096;

export function fieldWith(text: string): TextField {
  return { before: text, after: '' };
}

export function textOf({ before, after }: TextField): string {
  return before + after;
}

export function movesCaret(edit: TextEdit): boolean {
  return edit === 'left' || edit === 'right' || edit === 'home' || edit === 'end';
}

export function edited(field: TextField, edit: TextEdit): TextField {
  const { before, after } = field;
  const last = [...before].at(-1) ?? '';
  const next = [...after].at(0) ?? '';
  const earlier = before.slice(0, before.length - last.length);
  const later = after.slice(next.length);
  switch (edit) {
    case 'left':
      return { before: earlier, after: last + after };
    case 'right':
      return { before: before + next, after: later };
    case 'home':
      return { before: '', after: textOf(field) };
    case 'end':
      return fieldWith(textOf(field));
    case 'backspace':
      return { before: earlier, after };
    case 'delete':
      return { before, after: later };
    case 'clear':
      return fieldWith('');
    default:
      return { before: before + printable(edit.insert.slice(0, MAX_LENGTH - textOf(field).length)), after };
  }
}

/** How much is shown after the caret, at the least. */
const TAIL_WIDTH = 4;

/** A text field with its caret. Text that is too long scrolls, so that the caret stays within `width`. */
export function fieldSpans({ before, after }: TextField, width: number): Span[] {
  const visible = [...before].slice(-Math.max(width, 1));
  while (visible.length > 0 && widthOf([{ text: visible.join('') }], false) > width - TAIL_WIDTH)
    visible.shift();
  const [caret = ' ', ...rest] = after;
  return [{ text: visible.join('') }, { text: caret, emphasis: 'inverse' }, { text: rest.join('') }];
}
