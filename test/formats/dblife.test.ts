// The expected cells are Golly's for the same text.
import { expect, test } from 'vitest';
import { picture } from '../support/reference';
import { cellsIn, read } from './samples';

test.each([
  [
    'commands and counts',
    '! x\n2k3h@!\n4.OO\n4.OO\n.\n.\nOOO\n',
    '...... ....xx ....xx ...... ...... xxx...',
  ],
  ['a count only in its first row', '! x\n3.O\n.O\nO\n', '...x .x.. x...'],
  ['a count only in its last row', '! x\n.O\n\n11O\n', '.x ........... xxxxxxxxxxx'],
  ['commands and no counts', '! x\n5k10h@\n.O\nO.\n', '.. .x x.'],
  ['a count only in a dead row', '! x\nOO\n2.\nOO\n', 'xx .. xx'],
])('dblife with %s has all its cells', (_, text, cells) => expect(cellsIn(text)).toEqual(picture(cells)));

test('dblife keeps its comments', () =>
  expect(read('!Name: Bar\n! Short\n3O\n')).toMatchObject({ name: 'Bar', comments: ['Short'] }));

test('a stray mark in dblife is refused by its line', () =>
  expect(() => read('! x\n2.O\n2.Q\n')).toThrow(/line 3: "Q" does not belong in dblife/));

test('a picture drawn in ones is not dblife', () =>
  expect(cellsIn('! x\n.1.\n..1\n111\n')).toEqual(picture('.x. ..x xxx')));
