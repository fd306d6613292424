import { describe, expect, test } from 'vitest';
import { printedGeneration } from '../../source/formats/listing/write';
import { picture, toCells } from '../support/reference';
import { box, cellsIn, glider, read } from './samples';

describe('a picture is a glider', () => {
  test.each([
    ['in plaintext with ragged rows', '!Name: Glider\n.O\n..O\nOOO\n'],
    ['in stars under a comment', '!Glider\n.*.\n..*\n***\n\n'],
    ['in O, o and stars together', '.O.\n..o\n***'],
    ['in crosses', '\n\n.x.\n..x\nxxx\n\n\n'],
    ['in hashes', '.#.\n..#\n###\n'],
    ['under hash comments', '####\n# A glider\n####\n.O.\n..O\nOOO'],
    ['indented', '    .O\n    ..O\n    OOO'],
    ['indented after its first row', '.O.\n\t..O\n\tOOO'],
    ['with spaces between its cells', '. X .\n. . X\nX X X \n'],
    ['with spaces for dead cells', ' #\n  #\n###'],
    ['with a comment between its rows', '.O.\n! the middle\n..O\nOOO'],
  ])('%s', (_, text) => expect(cellsIn(text)).toEqual(glider()));
});

test.each([
  ['#..\n.##\n##.', 'x.. .xx xx.'],
  ['##\n##', 'xx xx'],
  ['#\n#\n#', 'x x x'],
  ['# A boat\n##.\n#.#\n.#.', 'xx. x.x .x.'],
  ['# A block\n##\n##', 'xx xx'],
])('%j starts with a row of live cells', (text, rows) => expect(cellsIn(text)).toEqual(picture(rows)));

test('an empty line in plaintext is a dead row', () => {
  expect(cellsIn('!Two cells\n\nO\n\n\n.O\n')).toEqual(picture('. x . . .x'));
});

test('the frame takes in dead rows and columns, but no empty lines at the end', () => {
  expect(read('.....\n.O\n...\n\n\n').declaredBox).toEqual(box(0, 0, 5, 3));
});

test('plaintext keeps its name, author and comments', () => {
  expect(read('!Name: Dot\n! Author: Ann\n!It dies.\nO')).toMatchObject({
    name: 'Dot',
    author: 'Ann',
    comments: ['It dies.'],
  });
});

describe('a printed run', () => {
  test('has rows, asterisks and an empty line for each generation', () => {
    const printed = printedGeneration(toCells(glider(-1, -1)), box(-2, -1, 5, 4));
    expect(new TextDecoder().decode(printed)).toBe('..x..\n...x.\n.xxx.\n.....\n*****\n\n');
  });

  test.each([
    ['loads as its last generation', '.x.\n.x.\n.x.\n***\n\n...\nxxx\n...\n***\n\n', '... xxx'],
    ['may have lost its last empty line', '.x\n..\n**', '.x'],
    ['may have lost its last asterisks', '.x\n..\n**\n\nx.\n..\n', 'x.'],
    ['may end dead', '.x\n..\n**\n\n..\n..\n**\n\n', '.'],
    ['may be dead throughout', '...\n...\n***\n\n', '.'],
  ])('%s', (_, text, rows) => expect(cellsIn(text)).toEqual(picture(rows)));

  test('has the frame of one generation', () => {
    expect(read('x..\n...\n***\n\n...\n...\n***\n\n').declaredBox).toEqual(box(0, 0, 3, 2));
  });

  test.each([
    ['...\n***\n...\n\n', '... xxx'],
    ['...\n***\n', '... xxx'],
    ['***\n\n', 'xxx'],
    ['.\n***\n\n', '. xxx'],
    ['!Blinker\n...\n***\n\n', '... xxx'],
  ])('is not what %j is: its asterisks are cells', (text, rows) =>
    expect(cellsIn(text)).toEqual(picture(rows)),
  );
});

test.each([
  ['.O.\n..?\nOOO', /line 2: "\?"/],
  ['.O?\n..O\nOOO', /line 1: "\?"/],
  ['###\n##?\n.#.', /line 2: "\?"/],
  ['.O.\n..x\n', /line 2: "x"/],
  ['.O.\n. O\n..O', /line 2: .*blanks/],
  [' O.\n..O', /line 2: .*blanks/],
  ['.x\n..\n**\n\nx.\n', /line 5: .*cut short/],
  ['!Name: Nothing\n!\n', /no cells/],
])('%j is refused', (text, cause) => expect(() => read(text)).toThrow(cause));
