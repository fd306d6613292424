import stringWidth from 'string-width';
import type { Span } from '../spans';
import type { TextField } from '../state/text-field';

/** A text field with its caret. Text that is too long scrolls, so that the caret stays within `width`. */
export function fieldSpans({ before, after }: TextField, width: number): Span[] {
  const visible = [...before].slice(-Math.max(width, 1));
  while (visible.length > 0 && stringWidth(visible.join('')) > width - 4) visible.shift();
  const [caret = ' ', ...rest] = after;
  return [{ text: visible.join('') }, { text: caret, emphasis: 'inverse' }, { text: rest.join('') }];
}
