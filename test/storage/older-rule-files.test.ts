import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { Board } from '../../source/cells/board';
import { readPattern } from '../../source/formats/read';
import { writePattern } from '../../source/formats/write';
import { parseRule } from '../../source/rules/rule-string';
import { readRule, ruleFinder } from '../../source/storage/rule-files';

const root = mkdtempSync(join(tmpdir(), 'life-tables-'));
afterAll(() => rmSync(root, { recursive: true }));

const findRule = ruleFinder([join(root, 'beside')], {
  user: [join(root, 'user')],
  stock: [join(root, 'stock')],
});
const tableOf = (states) => `n_states:${states}\nneighborhood:oneDimensional\nsymmetries:none\n`;
const TREE = 'num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3\n';

function put(folder, name, text) {
  mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, folder, name), text);
  return join(root, folder, name);
}

test.each([
  ['Old.table', tableOf(3), 'Old', 3],
  ['Oak.tree', TREE, 'Oak', 2],
  ['Headed.table', `@TABLE\n${tableOf(4)}`, 'Headed', 4],
])('%s serves by name and by path, and a saved file carries it', (fileName, text, name, states) => {
  const path = put('beside', fileName, text);
  const rule = parseRule(name, findRule);
  const { content } = finish(writePattern({ board: Board.EMPTY, rule }, 'rle'));
  for (const found of [rule, readRule(path, '.').rule, finish(readPattern(content, 'a.rle')).rule])
    expect(found).toMatchObject({ name, states });
});

test("a table gives way to a user's rule file, but not to Golly's own", () => {
  put('beside', 'Both.table', tableOf(3));
  put('stock', 'Both.rule', `@RULE Both\n@TABLE\n${tableOf(4)}`);
  expect(parseRule('Both', findRule).states).toBe(3);
  put('user', 'Both.rule', `@RULE Both\n@TABLE\n${tableOf(5)}`);
  expect(parseRule('Both', findRule).states).toBe(5);
});

test("a fault is given the line that it has in the table's own file", () => {
  put('beside', 'Faulty.table', `${tableOf(2)}0,7,0,1\n`);
  expect(() => parseRule('Faulty', findRule)).toThrow(/Faulty\.table, line 4: "7"/);
  put('beside', 'Blank.tree', '');
  expect(() => parseRule('Blank', findRule)).toThrow(/Blank\.tree, line 1: the tree has no num_states/);
});

test("what follows a state's digits in a variable is ignored, unless the whole is a variable's name", () => {
  put('beside', 'Slip.table', `${tableOf(4)}var 1x={2}\nvar a = {1]\nvar b={1x}\na,0,0,3\nb,0,0,0\n`);
  const { next } = parseRule('Slip', findRule).transition;
  expect([1, 2, 3].map((state) => next(Uint8Array.of(0, 0, 0, 0, state, 0, 0, 0, 0)))).toEqual([3, 0, 3]);
});
