// What each complete sequence from the terminal means.
import type { PointerEvent, TerminalEvent } from './events';

export type Input =
  | TerminalEvent
  /** One key, spelled so that Ink cannot mistake it. */
  | { readonly type: 'key'; readonly sequence: string }
  /** The answer to a status request. */
  | { readonly type: 'status' }
  /** The terminal's name and version, such as "kitty(0.41.1)". */
  | { readonly type: 'name'; readonly name: string }
  /** The answer to a question about the cursor or graphics, which is left to the asker to read. */
  | { readonly type: 'answer'; readonly sequence: string };

export const ESCAPE = '\x1b';

const STATUS = '\x1b[0n';
const ANSWER = /^\x1b(?:\[\?[\d;]*[cS]|\[[\d;]+[Rt]|_G.*)$/s;
const NAME = /^\x1bP>\|([^\x07\x1b]*)/;
const MOUSE = /^\x1b\[<(\d+);(\d{1,5});(\d{1,5})([Mm])$/;
const BACKGROUND = /^\x1b\]11;rgba?:([\da-f]{1,4})\/([\da-f]{1,4})\/([\da-f]{1,4})/i;

/** The sequences that are passed on as they are: arrows, with or without Shift, and the keys above them. */
const KNOWN_KEY = /^\x1b(?:[[O][A-DFH]|\[1;2[A-D]|\[[a-d]|\[[13-8]~)$/;

/** Function keys, and arrows with other modifiers, as xterm, rxvt and Linux send them. Ink would throw on some. */
const OTHER_KEY = /^\x1b(?:\[(?!20[01]~)[\d;]*[A-FHPQSZ~$^@]|O[\d;]*[A-FHP-Sa-d]|\[\[[A-E])$/;

/** The keypad in application mode sends a letter for each key, perhaps after a number for the modifiers. */
const KEYPAD = /^\x1bO[\d;]*([ IMXj-y])$/;
const KEYPAD_LETTERS = ' IMXjklmnopqrstuvwxy';
const KEYPAD_KEYS = ' \t\r=*+,-./0123456789';

/** Ink takes DEL for Delete, and holds a bare Escape back to see what follows it. */
const RESPELLED: Record<string, string> = { '\x7f': '\b', '\n': '\r', [ESCAPE]: '\x1b[27u' };

const MOUSE_BITS = { button: 3, motion: 32, wheel: 64, extraButtons: 128 };
const NO_BUTTON = 3;

function gestureOf(flags: number, isPress: boolean): PointerEvent['gesture'] | undefined {
  const button = flags & MOUSE_BITS.button;
  if (flags >= MOUSE_BITS.extraButtons) return undefined;
  if (flags & MOUSE_BITS.wheel) return (['wheelUp', 'wheelDown'] as const)[button];
  if (flags & MOUSE_BITS.motion) return button === NO_BUTTON ? 'hover' : 'drag';
  return isPress ? 'press' : 'release';
}

function pointerEvent([, flags, column, row, end]: RegExpExecArray): PointerEvent | undefined {
  const gesture = gestureOf(Number(flags), end === 'M');
  const button = (['left', 'middle', 'right', 'left'] as const)[Number(flags) & MOUSE_BITS.button];
  return gesture && { type: 'pointer', gesture, button, column: Number(column) - 1, row: Number(row) - 1 };
}

/** A colour's channel has one to four hexadecimal digits, and is full when all are f. */
function channelOf(hex: string): number {
  return Math.round((255 * Number.parseInt(hex, 16)) / (16 ** hex.length - 1));
}

function keyOf(sequence: string): string | undefined {
  const keypad = KEYPAD.exec(sequence);
  if (keypad) return KEYPAD_KEYS[KEYPAD_LETTERS.indexOf(keypad[1])];
  const isPlain = KNOWN_KEY.test(sequence) || !/^[\x00\x1b-\x1f\x80-\x9f]/.test(sequence);
  return RESPELLED[sequence] ?? (isPlain ? sequence : undefined);
}

/** Undefined for a sequence that means nothing here. */
export function inputOf(sequence: string): Input | undefined {
  if (sequence === STATUS) return { type: 'status' };
  if (ANSWER.test(sequence)) return { type: 'answer', sequence };
  const name = NAME.exec(sequence)?.[1];
  if (name) return { type: 'name', name };
  const mouse = MOUSE.exec(sequence);
  if (mouse) return pointerEvent(mouse);
  const [, red, green, blue] = BACKGROUND.exec(sequence) ?? [];
  if (red) return { type: 'background', color: [channelOf(red), channelOf(green), channelOf(blue)] };
  const key = keyOf(sequence);
  if (key) return { type: 'key', sequence: key };
  return OTHER_KEY.test(sequence) ? { type: 'otherKey' } : undefined;
}
