// Catagolue's codes for objects, such as xq4_153. After the prefix comes the extended Wechsler format: strips five
// rows high, split by `z`, in which each column is a base-32 digit whose lowest bit is the top cell.
//
//     x x x
//     . . x      153
//     . x .
import { LifeError } from '../base/errors';
import type { Isometry } from '../base/geometry';
import { quoted } from '../base/text';
import { Board } from '../cells/board';
import { CellsBuilder } from '../cells/builder';
import type { Pattern } from './pattern';

const APGCODE = /^x([spq])(\d{1,15})_([\da-z]+)$/i;

const STRIP_ROWS = 5;

/** How 0 to 39 empty columns are spelled. */
const GAPS = ['', '0', 'w', 'x', ...Array.from({ length: 36 }, (_, digit) => `y${digit.toString(36)}`)];

/** Whether the text is the code of a still life, an oscillator or a spaceship, such as "xq4_153". */
export function isApgcode(text: string): boolean {
  return APGCODE.test(text.trim());
}

export function readApgcode(text: string): Pattern {
  const code = text.trim().toLowerCase();
  const [, kind, number, strips] = APGCODE.exec(code) ?? [];
  if (!strips) throw new LifeError(`${quoted(code)} is not an apgcode such as xq4_153.`);

  const builder = new CellsBuilder();
  let x = 0;
  let top = 0;
  for (const [symbol] of strips.matchAll(/y?./g)) {
    if (symbol === 'y') throw new LifeError(`The apgcode ${quoted(code)} is cut short.`);
    if (symbol === 'z') {
      x = 0;
      top += STRIP_ROWS;
    } else if (GAPS.includes(symbol)) {
      x += GAPS.indexOf(symbol);
    } else {
      const column = Number.parseInt(symbol, 32);
      for (let row = 0; row < STRIP_ROWS; row++) if (column & (1 << row)) builder.addRun(x, top + row);
      x++;
    }
  }

  const cells = builder.build();
  if (kind === 's' ? cells.population() !== BigInt(number) : cells.isEmpty) {
    throw new LifeError(`The apgcode ${quoted(code)} holds ${cells.population()} cells, so it is mistyped.`);
  }
  return { board: Board.of(cells) };
}

/**
 * What follows the prefix of an apgcode, or undefined if that is longer than `maxLength`. The cells, of which there
 * must be some, are listed as x, y, x, y... in order of x. They are spelled as they lie after the flip.
 */
export function wechsler(
  cells: Int32Array,
  flip: Pick<Isometry, 'xx' | 'yy'>,
  maxLength = Infinity,
): string | undefined {
  let [top, bottom] = [cells[1], cells[1]];
  for (let at = 3; at < cells.length; at += 2) {
    top = Math.min(top, cells[at]);
    bottom = Math.max(bottom, cells[at]);
  }
  const strips = Math.ceil((bottom - top + 1) / STRIP_ROWS);
  const walk: StripWalk = (visit) => {
    const lastColumns = new Int32Array(strips).fill(-1);
    const last = cells.length - 2;
    for (let index = 0; index <= last; index += 2) {
      const at = flip.xx < 0 ? last - index : index;
      const column = flip.xx < 0 ? cells[last] - cells[at] : cells[at] - cells[0];
      const row = flip.yy < 0 ? bottom - cells[at + 1] : cells[at + 1] - top;
      const strip = (row / STRIP_ROWS) | 0;
      visit(strip, column - lastColumns[strip], 1 << (row % STRIP_ROWS));
      lastColumns[strip] = column;
    }
  };
  // Measuring is many times quicker than spelling, and rules out nearly every candidate for the shortest code.
  return maxLength < Infinity && lengthOf(walk, strips) > maxLength ? undefined : spellingOf(walk, strips);
}

/** Visits each cell: its strip, how many columns it is past that strip's last cell, and its bit of the digit. */
type StripWalk = (visit: (strip: number, advance: number, bit: number) => void) => void;

function lengthOf(walk: StripWalk, strips: number): number {
  let length = strips - 1;
  walk((_, advance) => {
    if (advance > 0) length += gap(advance - 1).length + 1;
  });
  return length;
}

function spellingOf(walk: StripWalk, strips: number): string {
  const texts = new Array<string>(strips).fill('');
  const digits = new Uint8Array(strips);
  const withLastDigit = (strip: number) => texts[strip] + (digits[strip] ? digits[strip].toString(32) : '');
  walk((strip, advance, bit) => {
    if (advance > 0) {
      texts[strip] = withLastDigit(strip) + gap(advance - 1);
      digits[strip] = 0;
    }
    digits[strip] |= bit;
  });
  return texts.map((_, strip) => withLastDigit(strip)).join('z');
}

function gap(columns: number): string {
  const longest = GAPS.length - 1;
  return columns <= longest
    ? GAPS[columns]
    : GAPS[longest].repeat(Math.floor(columns / longest)) + GAPS[columns % longest];
}
