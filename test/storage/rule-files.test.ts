import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { readPattern } from '../../source/formats/read';
import { parseRule } from '../../source/rules/rule-string';
import { stateColors, stateName } from '../../source/rules/states';
import { readRule, readRuleFile, ruleFinder } from '../../source/storage/rule-files';

const root = mkdtempSync(join(tmpdir(), 'life-rules-'));
afterAll(() => rmSync(root, { recursive: true }));

const [beside, own, user, stock] = ['beside', 'own', 'user', 'stock'].map((name) => join(root, name));
const findRule = ruleFinder([beside, own], { user: [user], stock: [stock] });

function put(
  folder,
  name,
  body = '@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n0101\n',
) {
  mkdirSync(folder, { recursive: true });
  const path = join(folder, `${name}.rule`);
  writeFileSync(path, `\ufeff@RULE ${name}\n${body}`);
  return path;
}

test("the given folders come first, and Golly's own last", () => {
  for (const folder of [stock, user, own, beside]) {
    const source = put(folder, 'Order');
    expect(findRule('Order')).toMatchObject({ source, isStock: folder === stock });
  }
});

test('a file with only colours, or a folder, does not hide a later file', () => {
  put(beside, 'Hidden', '@COLORS\n1 2 3 4\n');
  mkdirSync(join(own, 'Hidden.rule'), { recursive: true });
  const source = put(stock, 'Hidden');
  expect(findRule('Hidden').source).toBe(source);
});

test('a missing rule is an error that says where it was looked for', () => {
  expect(() => findRule('Absent')).toThrow(`no Absent.rule in ${[beside, own, user, stock].join(', ')}.`);
});

test('a mistyped name gets the nearest that is built in', () => {
  expect(() => parseRule('brains-brain', findRule)).toThrow('Did you mean brians-brain?');
});

test.each(['../Outside', '..\\Outside', join(root, 'Outside')])(
  'the name %s is not taken as a path',
  (name) => {
    put(root, 'Outside');
    expect(() => findRule(name)).toThrow(/cannot be the name/);
  },
);

test('a file is read by its path, and its errors name it', () => {
  expect(readRuleFile(put(root, 'Good'))).toMatchObject({ name: 'Good', states: 2 });
  expect(() => readRuleFile(put(root, 'Bad', '@TABLE\nn_states:1'))).toThrow(/Bad\.rule, line 3: n_states/);
  expect(() => readRuleFile(join(root, 'None.rule'))).toThrow(/no rule file .*None\.rule/);
});

test('a file over 16 MB is refused', () => {
  const path = put(root, 'Large');
  truncateSync(path, 16 * 2 ** 20 + 1);
  expect(() => readRuleFile(path)).toThrow(/Large\.rule is over 16 MB/);
});

const THREE_STATES = '@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n';
const STYLE = '@COLORS\n1 10 20 30\n@NAMES\n1 mine\n';
const styleOf = (rule) => [stateColors(rule)?.[1], stateName(rule, 1)];
const MINE = [[10, 20, 30], 'mine'];

describe("a user's file", () => {
  test.each(['SeedsHistory', 'MazeSuper', 'B2eS2eR', 'g4b2s345', 'JvN29', 'Turmite_123'])(
    'gives the rule %s, which is no rule string to Golly',
    (name) => {
      put(beside, name, THREE_STATES);
      expect(parseRule(name, findRule)).toMatchObject({ name, family: 'transitions', states: 3 });
    },
  );

  test('serves any spelling of the built-in rule that it replaces', () => {
    put(beside, 'Ed-rep', THREE_STATES + STYLE);
    const rule = parseRule('edrep', findRule);
    expect([rule.states, styleOf(rule)]).toEqual([3, MINE]);
  });

  test.each([
    ['LifeHistory', 'history'],
    ['B36/S23History', 'history'],
    ['LifeSuper', 'history'],
    ['B3/S23', 'two-state'],
    ['b36s23', 'two-state'],
    ['W30', 'two-state'],
    ['/2/3', 'generations'],
  ])("only restyles %s, which is Golly's own spelling", (spelling, family) => {
    put(own, spelling.replaceAll('/', '_'), THREE_STATES + STYLE);
    const rule = parseRule(spelling, findRule);
    expect([rule.family, styleOf(rule)]).toEqual([family, MINE]);
  });

  test("with only colours and names restyles a built-in rule, one of Golly's and a carried one", () => {
    put(stock, 'WireWorld', THREE_STATES);
    put(stock, 'Stock', `${THREE_STATES}@COLORS\n1 1 1 1\n2 2 2 2`);
    for (const name of ['LangtonsAnt_RRLR', 'WireWorld', 'Stock', 'Carried']) put(beside, name, STYLE);
    const carrying = `x = 1, y = 1, rule = Carried\nA!\n@RULE Carried\n${THREE_STATES}`;
    const rules = [
      ...['LangtonsAnt_RRLR', 'wireworld', 'Stock'].map((name) => parseRule(name, findRule)),
      finish(readPattern(carrying, 'sample', findRule)).rule,
    ];
    expect(rules.map((rule) => [rule.states, styleOf(rule)])).toEqual([20, 4, 3, 3].map((n) => [n, MINE]));
    expect([stateName(rules[1], 3), stateColors(rules[2])[2]]).toEqual(['wire', [2, 2, 2]]);
  });

  test('with only colours restyles its rule when it is given by path, or carried', () => {
    const given = readRuleFile(put(join(root, 'away'), 'LangtonsAnt_RLR', STYLE));
    const { rule } = finish(readPattern(`x = 1, y = 1, rule = WireWorld\nA!\n@RULE WireWorld\n${STYLE}`, ''));
    expect([given.states, styleOf(given), rule.states, styleOf(rule)]).toEqual([15, MINE, 4, MINE]);
  });

  test('that cannot be read is not passed over for the built-in rule', () => {
    truncateSync(put(beside, 'Banks-I'), 16 * 2 ** 20 + 1);
    expect(() => parseRule('Banks-I', findRule)).toThrow(/over 16 MB/);
  });

  test('leaves a bad rule string its own refusal if it is not there', () => {
    expect(() => parseRule('B2rS3', findRule)).toThrow(/"2r"/);
  });
});

describe('a rule file that is given by path', () => {
  const open = (header, name) => {
    const given = readRule(put(join(root, 'away'), name, THREE_STATES), '.');
    return finish(readPattern(`x = 2, y = 1, rule = ${header}\nAB!`, 'sample', findRule, given));
  };

  test.each([
    ['Mine', 'Mine'],
    ['Missing', 'Mine'],
    ['B2rS2', 'Mine'],
    ['CoralSuper', 'CoralSuper'],
  ])('serves a header that names %s, and keeps its grid', (header, name) => {
    expect(open(`${header}:T8,6`, name)).toMatchObject({ rule: { name }, edges: { width: 8, height: 6 } });
  });

  test('leaves a header its own rule if that is found', () => {
    expect(open('StarWars', 'Mine').rule.name).toBe('345/2/4');
  });
});
