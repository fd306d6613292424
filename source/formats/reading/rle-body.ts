import type { Cells } from '../../engine/cells/cells';
import { LifeError } from '../../engine/errors';
import { quoted } from '../text';
import type { Comments } from './comments';
import type { Cursor } from './cursor';
import { Pen } from './pen';
import { isAlive } from './states';

const [ZERO, NINE, LOWER_B, LOWER_O, DOT, UPPER_A, DOLLAR, SPACE] = [48, 57, 98, 111, 46, 65, 36, 32];
const STATES_PER_PREFIX = 24;

/** Whether a line can open a body that has no header. Prose, numbers and pictures cannot. */
export function isRleBody(line: string): boolean {
  const [items] = line.split('!', 1);
  if (/[^\d\sbo.Axy$]/.test(items)) return false;
  return /[\dbo.A]\$|\d[boA]|\$[\dbo.A]/.test(items) || (items !== line && items.includes('o'));
}

/** Reads items such as `3o` from the cursor on. `isClosed` says whether the `!` that ends them was there. */
export function readRleBody(
  cursor: Cursor,
  history: boolean,
  comments: Comments,
): { cells: Cells; isClosed: boolean } {
  const { text } = cursor;
  const pen = new Pen();
  let count = 0;
  let at = cursor.position;
  try {
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= ZERO && code <= NINE) {
        count = count * 10 + (code - ZERO);
      } else if (code === LOWER_B || code === LOWER_O) {
        pen.run(count || 1, code & 1);
        count = 0;
      } else if (code === DOLLAR) {
        pen.down(count || 1);
        count = 0;
      } else if (code <= SPACE) {
      } else if (text[at] === '!') {
        break;
      } else if (text[at] === '#') {
        const [line] = cursor.lines(at);
        comments.add(line);
        at += line.length;
      } else if (!/\s/.test(text[at])) {
        const tag = /^(?:[p-y]?[A-X]|[p-y.])/.exec(text.slice(at, at + 2))?.[0];
        if (!tag)
          throw new LifeError(`${quoted(text[at])} does not belong in RLE, which uses b, o, $ and !.`);
        pen.run(count || 1, isAlive(stateOf(tag), history) ? 1 : 0);
        count = 0;
        at += tag.length - 1;
      }
    }
    return { cells: pen.finish(), isClosed: at < text.length };
  } finally {
    cursor.position = Math.min(at, text.length - 1);
  }
}

function stateOf(tag: string): number {
  const last = tag.charCodeAt(tag.length - 1);
  if (last === DOT) return 0;
  if (last > LOWER_O) return 1;
  return (tag.length > 1 ? tag.charCodeAt(0) - LOWER_O : 0) * STATES_PER_PREFIX + last - UPPER_A + 1;
}
