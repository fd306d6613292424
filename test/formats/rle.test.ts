import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { key, picture } from '../support/reference';
import { box, cellsIn, glider, read } from './samples';

const HEADER = 'x = 3, y = 3, rule = B3/S23\n';

describe('an RLE is a glider', () => {
  test.each([
    ['as usually written', `${HEADER}bo$2bo$3o!\n`],
    ['without a header', 'bo$2bo$3o!'],
    ['with comments but no header', '#N Glider\n#O \nbo$2bo$3o!'],
    ['without its closing mark', 'x=3,y=3\nbo$2bo$3o'],
    ['with a count before the closing mark', `${HEADER}bo$2bo$3o2!`],
    ['indented', `  #C note\n  ${HEADER}  bo$2bo$3o!`],
    ['with a header in capitals', 'X = 3, Y = 3, RULE = B3/S23\nbo$2bo$3o!'],
    ['with a header that is too small', 'x = 1, y = 0\nbo$2bo$3o!'],
    ['with a header that is absurdly large', 'x = 99999999999999999999, y = 99999999999\nbo$2bo$3o!'],
    ['with letters repeated in place of counts', `${HEADER}bob$bbo$ooo!`],
    ['with blanks between its items', `${HEADER}b o $ 2b\u00a0o $\t3o !`],
    ['with a count broken by a line', `${HEADER}bo$2\nbo$3\r\no!`],
    ['with a comment in its body', `${HEADER}bo$2bo$\n#C 9o!\n3o!`],
    ['with prose and another pattern after it', `${HEADER}bo$2bo$3o! Found in 1969.\nx = 2, y = 2\n2o$2o!`],
    ['with x and y for live cells', `${HEADER}bx$2by$\nxoy!`],
    ['in the letters of many states', `${HEADER}.A$2.A$3A!`],
    ['on one line', 'x = 3, y = 3, rule = B3/S23 bo$2bo$3o!'],
    ['after the words of a post', 'Look at this:\n\n[code]x = 3, y = 3\nbo$2bo$3o![/code]'],
    ['after comments that look like rows', `#\n#####\n# ...\n${HEADER}bo$2bo$3o!`],
    ['with the corner of an older program, which Golly ignores', `#P 5 5\n#R -2 -2\n${HEADER}bo$2bo$3o!`],
  ])('%s', (_, text) => expect(cellsIn(text)).toEqual(glider()));
});

test('leading and counted row ends move down', () => {
  expect(cellsIn('$o3$bo!')).toEqual(picture('. x . . .x'));
});

test('runs of any length land where counting puts them', () => {
  const count = fc.oneof(
    { arbitrary: fc.integer({ min: 1, max: 40 }), weight: 30 },
    fc.integer({ min: 1, max: 2500 }),
  );
  const item = fc.tuple(count, fc.constantFrom(...'bbbbbbooooo.A$'), fc.constantFrom('', '', '\n'));
  fc.assert(
    fc.property(fc.array(item, { maxLength: 200, size: 'max' }), (items) => {
      const expected = new Set();
      let [x, y] = [0, 0];
      for (const [length, tag] of items) {
        for (let at = 0; at < length && 'oA'.includes(tag); at++) expected.add(key(x + at, y));
        [x, y] = tag === '$' ? [0, y + length] : [x + length, y];
      }
      const body = items.map(([length, tag, gap]) => `${length > 1 ? length : ''}${gap}${tag}`).join('');
      expect([...cellsIn(`${HEADER}${body}!`)]).toEqual([...expected]);
    }),
  );
});

test('a long row of short runs loses none of them', () => {
  const expected = Array.from({ length: 15_000 }, (_, x) => x).filter((x) => x % 5 >= 2);
  expect([...cellsIn(`${'2b3o'.repeat(3000)}!`)]).toEqual(expected.map((x) => key(x, 0)));
});

test('rows that share their leaves are not counted against the limit again', () => {
  expect(read('3200000o$'.repeat(32)).board.occupied.population()).toBe(102_400_000n);
});

test('cells may lie trillions apart', () => {
  expect(read('o4000000000000$5000000000000bo!').board.occupied.bounds()).toEqual(
    box(0, 0, 5e12 + 1, 4e12 + 1),
  );
});

test('a closed body with no cells is an empty world', () => {
  expect(cellsIn('x = 0, y = 0, rule = B3/S23\nb!')).toEqual(new Set());
});

test.each([
  ['x = 1, y = 1', undefined],
  ['x = 1, y = 1, rule = ', undefined],
  ['x = 1, y = 1, rule = 23/36,', 'B36/S23'],
  ['x = 1, y = 1, rule = B36 / S23', 'B36/S23'],
  ['x = 1, y = 1, rule = B36/S23 by Nathan', 'B36/S23'],
  ['x = 1, y = 1, rule = B36/S23, h = 4', 'B36/S23'],
  ['x = 1, y = 1, rule = Day & Night', 'B3678/S34678'],
  ['x = 1, y = 1, rule = B36/S23History', 'B36/S23History'],
  ['x = 1, y = 1, r = b36/s23', 'B36/S23'],
  ['x = 1, y = 1, rows = 4, author = a/b', undefined],
  ['x = 1, w = 2, y = 1, h = 4, rule = B36/S23', 'B36/S23'],
  ['#r 23/36\nx = 1, y = 1', 'B36/S23'],
  ['#r nonsense\nx = 1, y = 1, rule = B2/S', 'B2/S'],
])('the rule of %j is %s', (header, name) => expect(read(`${header}\no!`).rule?.name).toBe(name));

test('the name, author and comments are kept', () => {
  const text = `#N Glider\n#O Richard Guy\n#C One\n#D Two\n# Three\n#CFour\n#C   a table\n${HEADER}o!`;
  expect(read(text)).toMatchObject({
    name: 'Glider',
    author: 'Richard Guy',
    comments: ['One', 'Two', 'Three', 'Four', '  a table'],
  });
});

test('the extended line gives the position and the generation', () => {
  const pattern = read(`#CXRLE Pos=-7,40 Gen=123456789012345678901\n${HEADER}bo$2bo$3o!`);
  expect(pattern).toMatchObject({
    generation: 123456789012345678901n,
    declaredBox: box(-7, 40, 3, 3),
    comments: [],
  });
  expect(pattern.board.occupied.bounds()).toEqual(box(-7, 40, 3, 3));
});

test.each([
  ['centred if its header fits', 'x = 3, y = 3', -1, -1],
  ['at the corner if its header is zero', 'x = 0, y = 0', -5, -4],
  ['at the corner if its header is too large', 'x = 3, y = 9', -5, -4],
  ['at its own position if it has one', '#CXRLE Pos=1,-3\nx = 3, y = 3', 1, -3],
  ['whole even if it sticks out', '#CXRLE Pos=4,3\nx = 3, y = 3', 4, 3],
])('in a bounded grid a body is %s', (_, header, left, top) => {
  const text = `${header}, rule = B3/S23:T10,8\nbo$2bo$3o!`;
  expect(cellsIn(text)).toEqual(glider(left, top));
  expect(read(text).edges).toEqual({ kind: 'torus', width: 10, height: 8 });
});

test.each([
  ['x = 3, y = 1', -1, 0],
  ['x = 3, y = 9', 0, -2],
])('in a tube, a body under %j starts at %i, %i', (header, left, top) => {
  expect(cellsIn(`${header}, rule = B3/S23:T0,4\n3o!`)).toEqual(picture('xxx', left, top));
});

test.each([
  ['x = 3, y = 9\nb2o$2o$bo', /3 of 9 rows/],
  ['x = 0, y = 0\no!\n#C [[ PASTE 2o$2o! 5 5 ]]', /PASTE/],
  ['#C [[ ZOOM 4\n#C PASTE 2o! ]]\nx = 1, y = 1\no!', /PASTE/],
])('%j opens with a warning', (text, doubt) =>
  expect(read(text).warnings).toEqual([expect.stringMatching(doubt)]),
);

test.each(['x = 3, y = 3\nb2o$2o$bo', 'x = 3, y = 9\no! [[ ZOOM 4 ]]'])('%j opens with none', (text) =>
  expect(read(text).warnings).toBeUndefined(),
);

test.each([
  [`${HEADER}bo$\n2bc$3o!`, /line 3: "c"/],
  [`${HEADER}b\u200bo!`, /line 2: U\+200B/],
  [`${HEADER}ABC!`, /line 2: .*state 2/],
  [`${HEADER}pA!`, /state 25/],
  [`${HEADER}3o\n${HEADER}3o!`, /line 3: "="/],
  [HEADER, /no cells/],
  [`${HEADER}bo$2bo$3\n`, /line 2: .*cut short/],
  ['#C only a comment\n#\n', /no cells/],
  ['25b!', /no cells/],
  ['x = three, y = 3\n3o!', /line 1: .*header/],
  ['x = 3, y = 3, B36/S23\n3o!', /line 1: .*header/],
  ['x = 3, y = 3, rules = B36/S23\n3o!', /line 1: .*header/],
  ['#C\nx = 1, y = 1, rule = NoSuchRule\nC!', /line 2: "NoSuchRule"/],
  ['x = 1, y = 1, rule = /2/3\nC!', /line 2: .*state 3/],
  ['x = 1, y = 1, rule = LifeSuper\nA$\npB!', /line 3: .*state 26/],
  ['#CXRLE Pos=3\no!', /line 1: .*position/],
  [`#CXRLE Gen=2${'0'.repeat(100)}\no!`, /10\^100/],
  ['99999999999999o!', /limit of 256 MiB/],
  ['900000000o$'.repeat(9), /limit of 256 MiB/],
  ['60000000o32$'.repeat(2), /limit of 256 MiB/],
  [`${'9'.repeat(400)}bo!`, /2\^52/],
])('%j is refused', (text, cause) => expect(() => read(text)).toThrow(cause));
