// Reads the items of an RLE, such as `3o`, in one pass.
import { LifeError } from '../../base/errors';
import type { Task } from '../../base/task';
import { quoted } from '../../base/text';
import type { Board } from '../../cells/board';
import type { Metadata } from '../metadata';
import type { Cursor } from '../text/cursor';
import { RleDecoder } from './decoder';
import { letterValue, prefixValue } from './tags';

const CHARACTERS_PER_SLICE = 2 ** 16;
/** A stray byte, such as a no-break space in Latin-1, is decoded as U+FFFD. */
const BLANK = /[\s\ufffd]/;
const LONGEST_SAMPLE = 2 ** 17;
const [ZERO, NINE] = [48, 57];

export interface RleBody {
  readonly board: Board;
  /** How many rows were begun. */
  readonly height: number;
  /** Where the `!` that ends the body is, unless it is missing. */
  readonly end?: number;
}

/** Whether a line of a text can open a body that has no header. Prose, numbers and pictures cannot. */
export function isRleBody(line: string, text: string): boolean {
  const sample = line.slice(0, LONGEST_SAMPLE);
  const [items] = sample.split('!', 1);
  if (/[^\d\sbo.Axyz$]/.test(items)) return /^[\d.A-Xp-y]*\$[\d.A-Xp-y$]*$/.test(items) && text.includes('!');
  const isPictureRow = /^(?:[0o\s]*|[0A\s]*|[.$\s]*)$/.test(sample) && !text.includes('!');
  if (isPictureRow) return false;
  return /[\dbo.A]\$|\d[boA]|\$[\dbo.A]/.test(items) || (items !== sample && items.includes('o'));
}

/** Reads from the cursor on. */
export function* readRleBody(cursor: Cursor, metadata: Metadata): Task<RleBody> {
  const { text } = cursor;
  const decoder = new RleDecoder();
  let at = cursor.position;
  while (at < text.length && text[at] !== '!') {
    at = readSlice(cursor, at, decoder, metadata);
    yield at / text.length;
  }
  const end = at < text.length ? at : undefined;
  cursor.position = end ?? text.trimEnd().length - 1;
  if (end === undefined && decoder.count > 0)
    throw new LifeError('The RLE ends in a count, so it has been cut short.');
  return { height: decoder.height, board: decoder.finish(), end };
}

/** Reads for a few milliseconds, or up to the `!`, and returns where it stopped. */
function readSlice(cursor: Cursor, from: number, decoder: RleDecoder, metadata: Metadata): number {
  const { text } = cursor;
  const to = Math.min(from + CHARACTERS_PER_SLICE, text.length);
  decoder.startSlice();
  let at = decoder.drawPlainItems(text, from, to);
  while (at < to && text[at] !== '!' && !decoder.isSliceSpent) {
    cursor.position = at;
    at = decoder.drawPlainItems(text, at + readSymbol(cursor, decoder, metadata), to);
  }
  return at;
}

/** Takes the digit, tag, blank or comment at the cursor, and returns how many characters it is done with. */
function readSymbol(cursor: Cursor, decoder: RleDecoder, metadata: Metadata): number {
  const { text, position } = cursor;
  const symbol = text[position];
  const code = text.charCodeAt(position);
  if (code >= ZERO && code <= NINE) {
    decoder.addDigit(code - ZERO);
  } else if (symbol === '$') {
    decoder.endRow();
  } else if (symbol === 'b' || symbol === '.' || symbol === 'o' || symbol === 'z') {
    return decoder.draw(symbol === 'b' || symbol === '.' ? 0 : 1) ? 1 : 0;
  } else if (letterValue(code) > 0) {
    return decoder.draw(metadata.stateFor(letterValue(code))) ? 1 : 0;
  } else if (prefixValue(code) > 0) {
    const letter = letterValue(text.charCodeAt(position + 1));
    // A prefix with no capital after it is a live cell: glider syntheses mark their product with `x`, `y` and `z`.
    if (letter === 0) return decoder.draw(1) ? 1 : 0;
    return decoder.draw(metadata.stateFor(prefixValue(code) + letter)) ? 2 : 0;
  } else if (symbol === '#') {
    const [line] = cursor.lines(position);
    metadata.comments.add(line);
    return line.length;
  } else if (!BLANK.test(symbol)) {
    throw new LifeError(`${quoted(symbol)} does not belong in RLE, which uses b, o, $ and !.`);
  }
  return 1;
}
