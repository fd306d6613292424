import { describe, expect, test } from 'vitest';
import { INFINITE } from '../../source/rules/edges';
import { MissingRuleError, parseRuleFile } from '../../source/rules/files/rule-file';
import { parseRule } from '../../source/rules/rule-string';
import { drawnField, listed, stepField } from '../support/byte-reference';

const tableText = (neighbourhood, symmetries, body, states = 3) =>
  `@RULE Test\n@TABLE\nn_states:${states}\nneighborhood:${neighbourhood}\nsymmetries:${symmetries}\n${body}\n`;
const table = (...parts) => parseRuleFile(tableText(...parts), 'Test.rule');

/** A rule of two states keeps only its outcomes. */
const lookUp = ({ outcomes, transition }, cells) =>
  outcomes ? outcomes[Number.parseInt(cells.join(''), 2)] : transition.next(cells);

/** The next state of the middle of 3x3 cells, drawn as digits. */
const next = (rule, rows) => lookUp(rule, Uint8Array.from(rows.replaceAll(' ', '')));

function expectStep(rule, before, after, left = 0, top = 0) {
  const around = (stateAt) =>
    Uint8Array.from({ length: 9 }, (_, at) => stateAt((at % 3) - 1, Math.floor(at / 3) - 1));
  const later = stepField(before, INFINITE, 1, (stateAt) => lookUp(rule, around(stateAt)));
  expect(listed(later)).toBe(listed(drawnField(after, left, top)));
}

describe('a table', () => {
  test.each([
    ['vonNeumann', '0,1,2,3,4,9', '010 402 030'],
    ['Moore', '0,1,2,3,4,5,6,7,8,9', '812 703 654'],
    ['hexagonal', '0,1,2,3,4,5,6,9', '610 502 043'],
    ['oneDimensional', '0,1,2,9', '000 102 000'],
  ])('lists the cells of %s in their order', (neighbourhood, line, rows) => {
    expect(next(table(neighbourhood, 'none', line, 10), rows)).toBe(9);
    expect(next(table(neighbourhood, 'none', line.replaceAll(',', ''), 10), rows)).toBe(9);
  });

  // The line is for a 1 to the north and a 2 to the north-east.
  const PLACES = [
    '012 000 000',
    '000 001 002',
    '210 000 000',
    '002 001 000',
    '001 002 000',
    '021 000 000',
    '010 000 020',
  ];
  test.each([
    ['none', '1000000'],
    ['rotate4', '1100000'],
    ['reflect_horizontal', '1010000'],
    ['rotate4reflect', '1111000'],
    ['rotate8', '1100100'],
    ['rotate8reflect', '1111110'],
    ['permute', '1111111'],
  ])('with the symmetry %s matches %s', (symmetries, matches) => {
    const rule = table('Moore', symmetries, '0,1,2,0,0,0,0,0,0,1');
    expect(PLACES.map((rows) => next(rule, rows)).join('')).toBe(matches);
  });

  // What Golly makes of each.
  test.each([
    ['binds a variable that is used twice', 'none', 'var a={1,2}\n0,a,a,a', 'A.A.B.B', 'AAA.BBB'],
    ['keeps a copy of a variable free', 'none', 'var a={1,2}\nvar b={a}\n0,a,b,a', 'A.A.B.B', 'AAAABBB'],
    ['tries values before symmetries', 'reflect', 'var a={1,2}\nvar b=a\n0,a,b,a', 'A.B', 'AAB'],
    ['tries values as they were declared', 'reflect', 'var a{2,1}\nvar b=a\n0,a,b,a', 'A.B', 'ABB'],
    ['takes the first line that matches', 'none', '0,1,1,2 # this\n0 1 1 1', 'A.A', 'ABA'],
    [
      'lets a variable be defined again',
      'none',
      'var a={1}\n0,a,a,1\nvar a={2}\n0,a,a,1',
      'A.A.B.B',
      'AAA.BAB',
    ],
  ])('%s', (_, symmetries, body, before, after) => {
    expectStep(table('oneDimensional', symmetries, body), drawnField(before), after);
  });

  test('is not multiplied out, though it stands for 255^9 rows in any order', () => {
    const states = Array.from({ length: 255 }, (_, state) => state + 1);
    const variables = [...'abcdefghi'].map((name) => `var ${name}={${states}}`);
    const rule = table('Moore', 'permute', `${variables.join('\n')}\na,b,b,c,d,e,f,g,h,b`, 256);
    expect([next(rule, '123 456 789'), next(rule, '123 456 783'), next(rule, '023 456 783')]).toEqual([
      5, 3, 5,
    ]);
  });

  test.each([
    ['0,1,7,0,0,1', /^Test\.rule, line 6: "7" is not a state from 0 to 2/],
    ['\n# note\n0,1,q,0,0,1', /line 8: "q" is not a state or a variable/],
    ['0,1,0,1', /line 6: .* needs 6 entries, and has 4/],
    ['var a={1,2}\n0,1,0,0,0,a', /line 7: the result "a"/],
    ['var a={}', /line 6: a variable needs/],
    ['symmetries:rotate8', /line 6: symmetries must be one of .*rotate4/],
    ['n_states:257', /line 6: n_states must be from 2 to 256/],
    ['0,0,0,0,0,1', /line 2: .*fills empty space/],
  ])('with %j is refused by line and cause', (body, message) => {
    expect(() => table('vonNeumann', 'none', body)).toThrow(message);
  });
});

describe('a tree', () => {
  const COPY_NORTH = ['1 0 0', '1 1 1', '2 0 0', '2 1 1', '3 2 2', '3 3 3', '4 4 4', '4 5 5', '5 6 7'];
  const tree = (nodes, neighbours = 4) =>
    parseRuleFile(
      `@RULE Test\r@TREE\rnum_states=2\rnum_neighbors=${neighbours}\rnum_nodes=${nodes.length}\r${nodes.join('\r')}`,
      'Test.rule',
    );

  /** The tree that answers with the cell that is asked for at this level. */
  function copying(level, levels) {
    const nodes = level === 1 ? ['1 0 1', '1 0 1'] : ['1 0 0', '1 1 1'];
    for (let at = 2; at <= levels; at++) {
      const [zero, one] = [nodes.length - 2, nodes.length - 1];
      nodes.push(
        ...[zero, one].map((same) => (at === level ? `${at} ${zero} ${one}` : `${at} ${same} ${same}`)),
      );
    }
    return nodes;
  }

  test('of four neighbours asks for the north first', () => {
    expectStep(tree(COPY_NORTH), drawnField('A'), 'A', 0, 1);
  });

  test('of eight asks for the corners, the sides and the centre', () => {
    const levelsOfCells = [9, 5, 8, 4, 1, 3, 7, 2, 6];
    const lone = (place) => '000000000'.slice(0, place) + '100000000'.slice(0, 9 - place);
    expect(levelsOfCells.map((level, place) => next(tree(copying(level, 9), 8), lone(place)))).toEqual(
      Array(9).fill(1),
    );
  });

  test.each([
    [COPY_NORTH.with(0, '1 0 2'), /line 6: 2 is not a state/],
    [COPY_NORTH.with(4, '3 2 0'), /line 10: 0 is not an earlier node one level down/],
    [COPY_NORTH.with(2, '2 0'), /line 8: a node is a level and 2 numbers/],
    [COPY_NORTH.slice(0, -1), /line 13: the last node must be the root/],
  ])('that is broken is refused by line and cause (%#)', (nodes, message) => {
    expect(() => tree(nodes)).toThrow(message);
  });
});

describe('a rule file', () => {
  const TEXT = tableText('oneDimensional', 'none', '0,1,0,1', 4);

  test('keeps its text, its colours and its names', () => {
    const text = `${TEXT}@COLORS\n0 0 0 200 100 0\n2 1 2 3 green\n9 1 1 1\nrubbish\n@NAMES\n1 the \x1bfirst\n@ICONS\nXPM\n`;
    expect(parseRuleFile(text, 'Test.rule')).toMatchObject({
      name: 'Test',
      fileText: text,
      colors: [undefined, [0, 0, 0], [1, 2, 3], [200, 100, 0]],
      stateNames: [undefined, 'the first', undefined, undefined],
    });
  });

  test.each([
    ['x = 3', /line 1: .*begins with @RULE/],
    ['@RULE Test\n@COLORS', /neither a @TABLE nor a @TREE/],
    ['@RULE Test\n@TABLE\n0,1,0,1', /line 3: .*must begin with n_states/],
    [TEXT.replace('Test', '../x'), /line 1: "..\/x" cannot be the name/],
  ])('%j is refused', (text, message) => {
    expect(() => parseRuleFile(text, 'Test.rule')).toThrow(message);
  });

  const finderOf =
    (files, isStock = false) =>
    (name) => {
      if (!files[name]) throw new MissingRuleError('Not there.');
      return { text: files[name], source: name, isStock };
    };

  test('takes the colours that it lacks from its shared file', () => {
    const files = { 'Test-a-b': TEXT, 'Test-a-shared': '@RULE Test-a-shared\n@COLORS\n1 4 5 6' };
    expect(parseRule('Test-a-b', finderOf(files)).colors[1]).toEqual([4, 5, 6]);
  });

  test("comes before a built-in rule if it is the user's own and says something else", () => {
    const copy = tableText(
      'Moore',
      'permute',
      `0110000001\n${[...'abcdefgh'].map((name) => `var ${name}={0,1}\n`).join('')}1,a,b,c,d,e,f,g,h,0`,
      2,
    );
    expect(parseRule('WireWorld', finderOf({ WireWorld: TEXT })).fileText).toBe(TEXT);
    expect(parseRule('WireWorld', finderOf({ WireWorld: TEXT }, true)).fileText).toBeUndefined();
    expect(parseRule('Seeds', finderOf({ Seeds: TEXT })).states).toBe(4);
    expect(parseRule('Seeds', finderOf({ Seeds: copy })).name).toBe('B2/S');
  });
});

describe('the built-in rules', () => {
  test.each([
    ['wireworld', 'BACC', 'CBAC', 0, 0],
    ['wireworld', 'AC A. ..', 'BA B.', 0, 0],
    ['wireworld', 'A. AC A.', 'B. BC B.', 0, 0],
    ['langtons-ant', 'B', 'AC', 0, 0],
    ['langtons-ant', 'AC', 'AA .D', 0, 0],
    ['Turmite_120080', 'AC', 'AA .D', 0, 0],
    ['Turmite_1a0000', 'B', 'EAC', -1, 0],
    ['AbsoluteTurmite_1W00N0', 'B', 'BA', -1, 0],
    ['ed-rep', 'D.E', '.D.E. D.B.E .D.E.', -1, -1],
    ['banks-i', 'AAA A.A', '.A. AAA', 0, 0],
  ])('%s turns %s into %s', (name, before, after, left, top) => {
    expectStep(parseRule(name), drawnField(before), after, left, top);
  });

  test('an ant can be named by its turns', () => {
    const [byTurns, byDigits] = ['LangtonsAnt_LLRR', 'Turmite_180280320020'].map((name) => parseRule(name));
    const moves = (rule) =>
      Array.from({ length: rule.states }, (_, state) =>
        rule.transition.next(Uint8Array.of(0, 0, 0, state, 2, 0, 0, 0, 0)),
      );
    expect(moves(byTurns)).toEqual(moves(byDigits));
    expect(byTurns.states).toBe(20);
  });
});
