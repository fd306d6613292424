import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { readPattern } from '../../source/formats/read';
import { toSet } from '../support/reference';

const cellsIn = (text) => [...toSet(finish(readPattern(text, 'a.txt')).board.occupied)].sort();

test.each([
  ['z as a live cell', 'x = 8, y = 5\n3$5b2z$7bx!'],
  ['z with no header', '3$5b2z$7bz!'],
  ['pairs under #Life 1.05', '#Life 1.05\n5 3\n6 3\n7 4\n'],
  ['pairs beside a block', '#Life 1.05\n#P 5 3\n**\n7 4\n'],
  ['a column of remarks', 'x,y,Remarks\n5,3,the head\n6,3,\n7,4,"last, by far"\n'],
  ['remarks in every row', 'My cells\nx;y;Remarks\n5;3;one, two\n6;3;middle\n7;4;foot\nFound in May.\n'],
  ["a spreadsheet's title", 'My cells,,\n,,\nx,y,Remarks\n5,3,1\n6,3,\n7,4,foot\n'],
  ['quoted fields', '"x","y","note"\n"5","3","head"\n"6","3","neck"\n"7","4","foot"\n'],
  ['row first, and blanks', 'row col age\n3 5 10\n3 6 2\n4 7 0\n'],
  ['a column that comes first', ',x,y\n0,5,3\n1,6,3\n2,7,4\n'],
  ['a blank field between tabs', 'id\tx\ty\tage\n\t5\t3\t9\nb\t6\t3\t9\n\t7\t4\n'],
  ['a title such as >10', '>10\n5 3\n6 3\n7 4\n'],
])('the cells are read from %s', (_, text) => {
  expect(cellsIn(text)).toEqual(['5,3', '6,3', '7,4']);
});

test('three columns of 0 and 1 stay a grid, whatever they are called', () => {
  expect(cellsIn('x,y,z\n0,0,1\n1,0,0\n')).toEqual(['0,1', '2,0']);
  expect(cellsIn('row col steps\n2 3 5\n0 0 1\n1 0 0\n')).toEqual(['0,1', '2,0']);
});

test.each([
  ['x,y,Remarks\n5,3,head\n6,,neck\n7,4,foot\n', /line 3: "6,,neck" is not a position/],
  ['x,y,alive\n5,3,1\n6,3,0\n', /line 3: The column "alive" says "0"/],
])('a list with further columns is refused where a row is no live cell', (text, message) => {
  expect(() => cellsIn(text)).toThrow(message);
});
