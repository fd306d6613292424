// What a terminal sends.
export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  shiftRight: '\x1b[1;2C',
  shiftLeft: '\x1b[1;2D',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  home: '\x1b[H',
  delete: '\x1b[3~',
  backspace: '\x7f',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
};

export const ctrl = (letter) => String.fromCharCode(letter.charCodeAt(0) % 32);
export const pasted = (text) => `\x1b[200~${text}\x1b[201~`;

export const BUTTONS = { left: 0, middle: 1, right: 2, hover: 35, wheelUp: 64, wheelDown: 65 };

/** A mouse report for a character, counted from (0, 0). */
export const mouse = (button, column, row, end = 'M') => `\x1b[<${button};${column + 1};${row + 1}${end}`;

/** A press, moves through the later spots, and a release. */
export function drag(button, first, ...later) {
  const moves = later.map((spot) => mouse(button + 32, ...spot));
  return [mouse(button, ...first), ...moves, mouse(button, ...(later.at(-1) ?? first), 'm')].join('');
}
