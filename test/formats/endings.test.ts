// What comes after the last cell of a file.
import { describe, expect, test } from 'vitest';
import { cellsIn, glider, read, written } from './samples';

const RLE = 'x = 3, y = 3\nbo$2bo$3o!';

describe("text after an RLE's !", () => {
  test('is comment, and is saved again as such', () => {
    const pattern = read(`#C First\n${RLE} Found in 1969!\r\n\r\n  costs $5\r\n#C Last\r\n#O Guy\r\n\r\n`);
    const credits = { author: 'Guy', comments: ['First', 'Found in 1969!', '', '  costs $5', 'Last'] };
    expect(pattern).toMatchObject({ ...credits, warnings: undefined });
    expect(read(written(pattern, 'rle'))).toMatchObject(credits);
  });

  test('ends where the table of its rule starts', () => {
    const table = '@RULE Still\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n';
    expect(read(`x = 1, y = 1, rule = Still\no!\nA note\n\n${table}`).comments).toEqual(['A note']);
  });

  test.each([
    '\n#N Blinker\nx = 3, y = 1\n3o!',
    'x=3,y=1\n3o!',
    '\n2o$2o!',
    '\n3o!',
    '\nOr: [code]2o$2o![/code]',
    '\n#Life 1.06\n0 0',
  ])('gets a warning if it is a second pattern, as in %j', (second) => {
    const pattern = read(RLE + second);
    expect(pattern).toMatchObject({ name: undefined, warnings: [expect.stringMatching(/only the first/)] });
    expect(cellsIn(written(pattern, 'rle'))).toEqual(glider());
  });
});

describe('a closing -1 -1', () => {
  test.each([
    '1 0\n2 1\n0 2\n-1 -1\n',
    'x,y\n1,0\n2,1\n0,2\n-1,-1',
    '#Life 1.06\n1 0\n2 1\n0 2\n-1 -1',
    '[[1,0],[2,1],[0,2],[-1,-1]]',
  ])('of %j is a cell, with a warning', (text) => {
    expect(cellsIn(text)).toEqual(new Set(['1,0', '2,1', '0,2', '-1,-1']));
    expect(read(text).warnings).toEqual([expect.stringContaining('end mark')]);
  });

  test.each(['1 -2\n2 1\n-1 -1\n', '1 0\n-1 -1\n2 1\n', '#Life 1.06\n-1 -1\n'])(
    'is no end mark in %j',
    (text) => expect(read(text).warnings).toBeUndefined(),
  );
});
