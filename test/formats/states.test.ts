// Files of rules with more than two states. The expected cells are Golly's for the same text.

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { BoardBuilder } from '../../source/cells/board-builder';
import { readPattern } from '../../source/formats/read';
import { writePattern } from '../../source/formats/write';
import { parseRule, parseRuleString } from '../../source/rules/rule-string';
import { point, stateAt, toSet } from '../support/reference';
import { box, read, written } from './samples';

const statesOf = ({ board }) =>
  Object.fromEntries(
    [...toSet(board.occupied)].map((cell) => {
      const [x, y] = point(cell).map(BigInt);
      return [cell, stateAt(board, { x, y })];
    }),
  );
const SHIP = { '0,0': 1, '1,0': 1, '0,1': 2, '1,1': 2 };
const TABLE = '@RULE Drift\n\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,2\n';

test.each([
  ['RLE', 'x = 2, y = 2, rule = /2/3\n2A$2B!'],
  ['macrocell', '[M2]\n#R /2/3\n1 0 0 1 1\n1 2 2 0 0\n2 0 1 0 2\n'],
  ['MCell', '#MCell 4.00\n#GAME Generations\n#RULE /2/3\n#L AA$2\n#L BB\n'],
])('%s keeps each state', (_, text) => expect(statesOf(read(text))).toEqual(SHIP));

test.each([
  ['rle', 'x = 4, y = 3, rule = /2/256\nA.2X2$pAyO!\n'],
  ['rle', 'x = 3, y = 1, rule = /2/3\nA.A!\n'],
  ['rle', 'x = 6, y = 1, rule = LifeHistory\nABCDEF!\n'],
])('%s is written back as %j', (format, text) =>
  expect(written(read(text), format)).toBe(`#CXRLE Pos=0,0\n${text}`),
);

test('states past 24 take a prefix', () => {
  expect(statesOf(read('x = 0, y = 0, rule = /2/256\nXpAyO!'))).toEqual({ '0,0': 24, '1,0': 25, '2,0': 255 });
  expect(statesOf(read('#MCell\n#RULE /2/256\n#L XaAjO'))).toEqual({ '0,0': 24, '1,0': 25, '2,0': 255 });
});

test('macrocell has leaves of 2x2 for any rule of more states, even if only state 1 is used', () => {
  expect(written(read('#CXRLE Pos=0,1\nx = 2, y = 1, rule = /2/3\n2A!'), 'mc')).toMatch(
    /#R \/2\/3\n1 1 1 0 0\n2 1 0 0 0\n/,
  );
});

test.each(['rle', 'mc'])('%s reads back as the same states', (format) => {
  const rule = parseRule('/2/256');
  const run = fc.tuple(fc.nat(70), fc.integer({ min: 1, max: 40 }), fc.oneof(fc.nat(3), fc.nat(255)));
  const sameAgain = (rows, dx) => {
    const builder = new BoardBuilder();
    const expected = {};
    for (const [y, runs] of rows.entries()) {
      let x = 0;
      for (const [gap, length, state] of runs) {
        x += gap % 3 ? 0 : gap;
        builder.addRun(x, 13 * y, length, state);
        for (const end = x + length; x < end; x++) if (state) expected[`${x + dx},${13 * y}`] = state;
      }
    }
    const board = builder.build().movedBy(BigInt(dx), 0n);
    expect(statesOf(read(written({ board, rule }, format)))).toEqual(expected);
  };
  const rows = fc.array(fc.array(run, { maxLength: 6 }), { maxLength: 6 });
  fc.assert(fc.property(rows, fc.integer({ min: -99, max: 99 }), sameAgain), { numRuns: 25 });
});

test('a file with no rule may have the states of the rule that it will be run under', () => {
  const pattern = finish(readPattern('2A$2B!', 'sample', undefined, parseRuleString('/2/3')));
  expect([statesOf(pattern), pattern.rule]).toEqual([SHIP, undefined]);
  expect(() => read('2A$2B!')).toThrow(/state 2/);
});

test('a format of two states holds the live cells, and warns', () => {
  const history = read('x = 0, y = 0, rule = LifeHistory\nABC!');
  expect(written(history, 'txt')).toBe('x.x\n');
  expect(written(read('x = 0, y = 0, rule = /2/3\nAB!'), 'txt')).toBe('xx\n');
  expect(finish(writePattern(history, 'lif')).warnings).toEqual([
    expect.stringMatching(/LifeHistory.*states/),
  ]);
});

describe('a rule file', () => {
  const header = 'x = 2, y = 2, rule = Drift:T8,6\n2A$2B!\n';

  test('is asked for by its name', () => {
    const findRule = (name) => ({ text: TABLE, source: `${name}.rule` });
    expect(finish(readPattern(header, 'sample', findRule)).rule.fileText).toBe(TABLE);
  });

  test.each(['rle', 'mc'])('travels inside %s', (format) => {
    const back = read(written(read(header + TABLE), format));
    expect([back.rule.fileText.trim(), back.edges.width, back.comments]).toEqual([TABLE.trim(), 8, []]);
  });

  test('that is carried has its faults named by the line of the whole file', () => {
    expect(() => read(`${header}${TABLE}0,7,0,0,0,1`)).toThrow(/^sample, line 10: (?!.*sample)/);
  });

  test('cannot steer a terminal when it is written out', () => {
    expect(written(read(`${header}${TABLE}# \x1b[2J`), 'rle')).not.toContain('\x1b');
  });
});

describe('MCell', () => {
  test.each([
    ['.A$..A$3A', box(-1, -1, 3, 3)],
    ['2$..3A', box(1, 2, 3, 1)],
  ])('puts %s on a board as Golly does', (body, bounds) => {
    const { board, edges } = read(`#MCell 4.20\n#BOARD 10x8\n#WRAP 1\n#L ${body}`);
    expect([board.bounds(), edges]).toEqual([bounds, { kind: 'torus', width: 10, height: 8 }]);
  });

  test("takes Golly's rule before its own, and keeps its comments", () => {
    const text = '#MCell\n#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0,0\n#D A wire\n#L 3C';
    expect(read(text)).toMatchObject({ rule: { name: 'WireWorld' }, comments: ['A wire'] });
  });

  test('has state 1 for any that the rule lacks', () =>
    expect(statesOf(read('#MCell\n#L C'))).toEqual({ '0,0': 1 }));

  test.each([
    ['#MCell\n#GAME Weighted Life\n#RULE NW1\n#L A', /line 2: .*Weighted Life/],
    ['#MCell\n#L Ao', /line 2: "o"/],
  ])('%j is refused', (text, cause) => expect(() => read(text)).toThrow(cause));
});
