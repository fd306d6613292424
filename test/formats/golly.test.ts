// Golly opens what is saved, or saving says why not.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { parseRuleFile } from '../../source/rules/files/rule-file';
import { parseRule } from '../../source/rules/rule-string';
import { savePatternFile } from '../../source/storage/pattern-files';
import { toBoard } from '../support/reference';
import { glider, read, written } from './samples';

const folder = mkdtempSync(join(tmpdir(), 'life-'));
afterAll(() => rmSync(folder, { recursive: true }));

const TABLE = '@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n';
const board = toBoard(glider());
const under = (name) => ({ board, rule: parseRule(name) });
const underFile = (text) => ({ board, rule: parseRuleFile(text, 'sample') });
const carried = (text) => written(underFile(text), 'rle').split('!\n\n')[1];

test('a carried table is spelled as Golly needs it', () => {
  const loose =
    '# Mine\n@RULE Foo by me \n@TABLE # it\nn_states :3\nneighborhood:oneDimensional\nsymmetries:none\t\n' +
    '1 0 0 2 # lone\n2001\nvar a{1,2}\nvar b = {0, 1}\n0,a,b,1\n';
  expect(carried(loose)).toBe(
    `@RULE Foo\n# Mine\n# by me\n${TABLE}1,0,0,2 # lone\n2001\nvar a={1,2}\nvar b = {0, 1}\n0,a,b,1\n`,
  );
  expect(carried(`@RULE Foo \n${TABLE}`)).toBe(`@RULE Foo\n${TABLE}`);
});

test("a carried tree's comments get lines of their own", () => {
  const start = '@RULE Foo\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n';
  expect(carried(`${start}5 3 3 # root`)).toBe(`${start}5 3 3\n# root\n`);
});

test.each([
  ['R2,C0,M1,S0..5,B3..4,NM', 'R2,C0,M1,S1..5,B3..4,NM'],
  ['2,3,4,0,5', 'R2,C0,M1,S1..5,B3..4,NM'],
  ['R2,C0,M0,S0..5,B3..4,NM', 'R2,C0,M0,S0..5,B3..4,NM'],
  ['R2,C3,M1,S0..0,B3..4,NN', 'R2,C3,S,B3-4,NN'],
  ['R1,C0,M1,S3..9,B0..9,NM', 'R1,C0,S2-8,B0-8'],
])('%s is saved as %s, which is the same rule', (given, name) => {
  const { rule } = under(given);
  expect([rule.name, read(written({ board, rule }, 'rle')).rule]).toEqual([name, rule]);
});

const FOO = underFile(`@RULE Foo\n${TABLE}`);

test.each([
  ['a.rle.gz', 'compressed', FOO],
  ['a.gz', 'compressed', FOO],
  ['a.mc', 'needs Foo.rule', FOO],
  ['a.rle', 'LangtonsAnt_RRLR.rule', under('LangtonsAnt_RRLR')],
  ['a.rle', 'its own W30', underFile(`@RULE W30\n${TABLE}`)],
  ['a.rle', 'line of over 4,000', underFile(`@RULE Foo\n${TABLE}var a={${'1,'.repeat(2000)}2}`)],
  ['a.rle', '2^31', { board: board.movedBy(2n ** 31n, 0n) }],
  ['a.lif', '2^31', { board: board.movedBy(0n, -(2n ** 32n)) }],
  ['a.cells', 'rows of over', { board: toBoard(new Set(['0,0', '25000,0'])) }],
  ['a.apng', '.apng is not written', { board }],
  ['a.json.gz', '.json is not written', { board }],
  ['a.rle.bz2', '.bz2 is not written', { board }],
  ['a.7z', '.7z is not written', { board }],
])('saving %s warns: %s', (name, cause, pattern) => {
  expect(finish(savePatternFile(join(folder, name), pattern))).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['a.rle', FOO],
  ['a.mc', { ...FOO, rule: { ...FOO.rule, gollyNeedsFile: false } }],
  ['a.rle.gz', under('wireworld')],
  ['a.mc', under('langtons-ant')],
  ['a.mc', { board: board.movedBy(2n ** 40n, 0n) }],
  ['a.100', { board }],
  ['a', { board }],
])('saving %s needs no warning (%#)', (name, pattern) => {
  expect(finish(savePatternFile(join(folder, name), pattern))).toEqual([]);
});
