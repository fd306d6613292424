import { expect, test } from 'vitest';
import { TURNS } from '../../source/base/geometry';
import { isApgcode, readApgcode, wechsler } from '../../source/formats/apgcode';
import { key, picture, toSet } from '../support/reference';
import { cellsIn } from './samples';

test.each([
  ['xs4_33', picture('xx xx')],
  ['xq4_153', picture('xxx ..x .x.')],
  ['xp2_1w1x1', picture('x..x...x')],
  ['xp2_1y01yz1', new Set([key(0, 0), key(5, 0), key(45, 0)])],
  ['xp2_gzz01', new Set([key(0, 4), key(1, 10)])],
  ['xs0_0', new Set()],
])('%s is decoded', (code, cells) => expect(toSet(readApgcode(code).board.occupied)).toEqual(cells));

test('a text that is just a code is a pattern', () => {
  expect(cellsIn(' XP2_7\r\n')).toEqual(picture('x x x'));
});

test.each(['glider', 'xs4_', 'xs_33', 'yl144_1_16_afb5f3db909e60548f086e22ee3353ac', 'xs4_33.rle'])(
  '%s is not a code with cells',
  (text) => expect(isApgcode(text)).toBe(false),
);

test.each([
  ['xs6_69', /holds 4 cells/],
  ['xp2_7y', /cut short/],
  ['xq4_0', /holds 0 cells/],
])('%s is refused', (code, cause) => expect(() => readApgcode(code)).toThrow(cause));

test('a glider is spelled in each of its flips, unless the spelling is too long', () => {
  const glider = Int32Array.of(0, 0, 1, 0, 1, 2, 2, 0, 2, 1);
  const flips = [TURNS.none, TURNS.flipX, TURNS.flipY, TURNS.half];
  expect(flips.map((flip) => wechsler(glider, flip))).toEqual(['153', '351', '456', '654']);
  expect([2, 3].map((length) => wechsler(glider, TURNS.none, length))).toEqual([undefined, '153']);
});

test('empty columns and strips are spelled short', () => {
  expect(wechsler(Int32Array.of(0, 0, 5, 0, 45, 0, 47, 10), TURNS.none)).toBe('1y01yz1zzyzy41');
});
