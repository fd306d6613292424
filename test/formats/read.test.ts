import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LifeError } from '../../source/base/errors';
import { printable } from '../../source/base/text';
import { cellsIn, glider, read } from './samples';

const GLIDERS = {
  rle: '#CXRLE Pos=0,0 Gen=4\n#N Café\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n',
  plaintext: '!Name: Café\n.O\n..O\nOOO\n',
  'Life 1.05': '#Life 1.05\n#R 23/3\n#P 0 0\n.*\n..*\n***\n',
  'Life 1.06': '#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n',
  macrocell: '[M2]\n#R B3/S23\n#G 4\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n',
  grid: 'Café\n3\n0,1,0\n0,0,1\n1,1,1\n',
  'printed run': 'x..\n...\n...\n***\n\n.x.\n..x\nxxx\n***\n\n',
  coordinates: 'x,y\n1,0\n2,1\n0,2\n1,2\n2,2\n',
  JSON: '{"board": [[0,1,0],\n[0,0,1],[1,1,1]]}\n',
  MCell: '#MCell 4.20\n#RULE 23/3\n#L .A$..A$\n#L 3A\n',
  apgcode: 'xq4_456\n',
};

const SAVINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  gzip: (text) => gzipSync(text),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a fenced block': (text) => `\`\`\`text\n${text}\`\`\`\n`,
  'a post with [code]': (text) => `Look at this:\n[code]${text}[/code] Thanks, 3o!\n`,
  'a fence amid prose': (text) =>
    `Run \`life\`:\n\n\`\`\`sh\nlife -\n\`\`\`\n\nand paste\n\`\`\`\n${text}\`\`\`\nThat is all.`,
  'a reply': (text) => `Ann wrote:\n${text.replace(/^(?=.)/gm, '> ')}\nNice find!\n`,
  'a fence in a reply': (text) => `> > \`\`\`\n${text.replace(/^/gm, '> > ')}\`\`\`\n`,
  'DOS, with Ctrl+Z at the end': (text) => `${text}\x1a`,
  'a paste with blank lines and spaces round it': (text) => `\n \n${text.replaceAll('\n', ' \n')}\n\n`,
};

const CONTROLS = /[\x00-\x1f\x7f-\x9f\u202a-\u202e]/;

describe.each(Object.entries(SAVINGS))('saved as %s', (_, save) => {
  test.each(Object.entries(GLIDERS))('%s is read', (_, text) =>
    expect(cellsIn(save(text))).toEqual(glider()),
  );

  test('accents survive', () => expect(read(save(GLIDERS.rle)).name).toBe('Café'));
});

test.each(Object.entries(GLIDERS))('%s in Latin-1 loses only its accents', (_, text) => {
  expect(cellsIn(Buffer.from(text, 'latin1'))).toEqual(glider());
});

test.each(['x = 3, y = 3\nbo$\xa02bo$3o!', '0,1,\xa00\n0,0,1\n1,1,1'])(
  'a stray byte in %j costs no cell',
  (text) => {
    expect(cellsIn(Buffer.from(text, 'latin1'))).toEqual(glider());
  },
);

describe('a quotation', () => {
  test.each([
    'Try `life` on `bo$2bo$3o!` today.',
    'It is `xq4_456`.',
    '[CODE]bo$2bo$3o!',
    '> Mine\n0,1,0\n0,0,1\n1,1,1',
    'Try ``bo$2bo$3o!`` today.',
    '>x = 3, y = 3\n>bo$2bo$3o!',
    '> ...\n\nHere:\nx = 3, y = 3\nbo$2bo$3o!',
    'It prints\n```\n42\n```\nfor\n```\nbo$2bo$3o!\n```',
    'Where\nx = the width:\n[code]bo$2bo$3o![/code]',
    'It is this: x = 3, y = 3\nbo$2bo$3o!',
    'Code: Select all\n[M2]\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2',
  ])('in %j is read', (text) => expect(cellsIn(text)).toEqual(glider()));

  test('keeps its # lines', () => {
    expect(read('See: [code]#CXRLE Gen=10\n#r B36/S23\nx = 3, y = 1\n3o![/code]')).toMatchObject({
      rule: { name: 'B36/S23' },
      generation: 10n,
    });
  });

  test('keeps its header if each line has backticks of its own', () => {
    expect(read('`x = 3, y = 1, rule = B36/S23`\n`3o!`').rule.name).toBe('B36/S23');
  });

  test('may end a long post', () => {
    expect(cellsIn(`${'Some words.\n'.repeat(200)}x = 3, y = 3\nbo$2bo$3o!`)).toEqual(glider());
  });

  test('keeps its line numbers', () =>
    expect(() => read('a\n```\nx = 1, y = 1\n\n2c!\n```')).toThrow(/line 5: "c"/));

  test('is not looked for in or after an RLE', () => {
    expect(cellsIn('#C Not `2o!`\nx = 3, y = 3\nbo$2bo$3o!\n[code]o![/code]')).toEqual(glider());
  });

  test('that follows another is named in a warning', () => {
    expect(read('[code]o![/code] or [code]2o![/code]').warnings).toEqual([
      expect.stringMatching(/only the first/),
    ]);
  });
});

test.each(['\n', '\r\n', '\r'])('lines that end in %j are counted alike', (ending) => {
  expect(() => read(['0,1', '', '1,1', '1,x'].join(ending))).toThrow(/^sample, line 4: /);
});

test.each([
  ['nothing', '', /^sample: .*empty/],
  ['white space', ' \n\t\n', /empty/],
  ['a letter', 'Dear Sam,\nsee you on Monday.\n', /line 1: "Dear Sam,"/],
  ['a letter that trails off', '\nWell\n...\n', /line 2: "Well"/],
  ['a name that is spelled like cells', 'bob', /line 1/],
  ['a shell script', '#!/bin/sh\necho 1\n', /line 2/],
  ['a program', 'x = 3\ny = 4\n', /line 1/],
  ['a table', 'name,age\nAnn,31\n', /line 1/],
  ['binary data', Uint8Array.from({ length: 512 }, (_, index) => index), /binary/],
  ['a workbook', Buffer.from('PK\x03\x04'), /zip/],
  ['a web page', '<!DOCTYPE html>\n<p>x = 3', /web page/],
  ['an image', Buffer.from('\x89PNG\r\n', 'latin1'), /image/],
  ['a drawing', '<svg width="3">', /SVG/],
  ['a PBM', 'P1\n3 3\n0 1 1 1 1 0\n0 1 0\n', /PBM/],
  ['UTF-16 without a byte order mark', Buffer.from(GLIDERS.rle, 'utf16le'), /byte order mark/],
  ['notes', 'Notes\n-----\nBuy eggs.\n- and milk\n', /line 1: "Notes" is prose/],
  ['a rule table', '@RULE WireWorld\n', /rule table/],
  ['half a gzip file', gzipSync(GLIDERS.rle).subarray(0, 30), /gzip/],
])('%s is no pattern', (_, content, cause) => expect(() => read(content)).toThrow(cause));

test('a gzip file is not unpacked past the limit', () => {
  const mebibyte = gzipSync(Buffer.alloc(2 ** 20, 'b'));
  expect(() => read(Buffer.concat(new Array(1000).fill(mebibyte)))).toThrow(/128 MiB/);
});

test('a text with a line too many is refused', () => {
  expect(() => read(`*${'\n'.repeat(2 ** 24)}*`)).toThrow(/16,777,216 lines/);
});

test.each([
  ' ',
  '#',
  '# ',
  '0',
  '1 ',
  ',',
  '"',
  '.',
  'x',
  '9',
  'a',
  '$',
  '\r',
  'x = 1',
  '#CXRLE Pos=',
  '[',
  '(1,2)',
  '> ',
  '`',
])('a long run of %j ends in a pattern or a short refusal', (piece) => {
  const junk = `${piece.repeat(2 ** 16 / piece.length)}?`;
  for (const opening of ['', '#Life 1.06\n', '[M2]\n', '0,1\n', '#r ']) expectOutcome(opening + junk);
});

test('text from a file cannot steer a terminal', () => {
  const { name, author, comments } = read('#N a\x1b[2Jb\n#O c\x9b\u202ed\n#C e\x07\tf\x7f\no!');
  expect([name, author, comments]).toEqual(['a[2Jb', 'cd', ['e f']]);
  expect(printable('naïve 生命')).toBe('naïve 生命');
});

test('a damaged file gives a pattern or a refusal, and nothing else', () => {
  const insertion = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(...'\n\r\t\x1b #!$,;.*-0179boxAF:=[]`>_', '99999', '9'.repeat(30), ':T5,5', 'History'),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), insertion), { minLength: 1, maxLength: 4 });
  const damage = (text, [place, removed, inserted]) =>
    text.slice(0, place % (text.length + 1)) + inserted + text.slice((place % (text.length + 1)) + removed);
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(GLIDERS)), edits, (text, list) => {
      expectOutcome(Buffer.from(list.reduce(damage, text)));
    }),
    { numRuns: 5000 },
  );
});

function expectOutcome(content) {
  let pattern;
  try {
    pattern = read(content);
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    expect(error.message).toMatch(/^sample[,:] .{1,250}(\n.{1,250})?$/);
    expect(error.message.replace('\n', '')).not.toMatch(CONTROLS);
    return;
  }
  const { board, name, author, comments = [] } = pattern;
  expect(board.bounds() === null).toBe(board.occupied.population() === 0n);
  expect([name, author, ...comments].join('')).not.toMatch(CONTROLS);
}
