// The names that the forums use, and what is said of a rule that cannot be run.
import { describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { readPattern } from '../../source/formats/read';
import { families } from '../../source/rules/common-names.json';
import { RULE_CATALOG, searchRules } from '../../source/rules/names';
import { NO_FILES, parseRule } from '../../source/rules/rule-string';

const { unsupported, ...supported } = families;
const inHeader = (rule) => finish(readPattern(`x = 1, y = 1, rule = ${rule}\no!\n`, 'a.rle'));

function messageOf(read) {
  try {
    return `no refusal of ${read().name}`;
  } catch (error) {
    return error.message;
  }
}

describe('common names', () => {
  test.each(Object.entries(supported))(
    'each one of the family %s gives what its string gives',
    (family, rules) => {
      for (const [name, text] of Object.entries(rules)) {
        const wanted = { name: parseRule(text).name, family };
        expect(parseRule(name), name).toMatchObject(wanted);
        expect(inHeader(name).rule, name).toMatchObject(wanted);
        expect(inHeader(`${name}:T300,200`), name).toMatchObject({ rule: wanted, edges: { width: 300 } });
      }
    },
  );

  test('each of the rest is refused for its family, as its string is', () => {
    const familyIn = (text) =>
      /Margolus|partitioned|alternating|triangular|hexagonal|Wolfram/.exec(text)?.[0];
    for (const [name, text] of Object.entries(unsupported)) {
      const family = familyIn(messageOf(() => parseRule(text)));
      expect(family, text).toBeDefined();
      expect(() => parseRule(name)).toThrow(family);
      expect(() => inHeader(name)).toThrow(family);
    }
  });

  test.each([
    ['leap-life', 'B2n3/S23-q'],
    ['LeapLifeHistory', 'B2n3/S23-qHistory'],
    ['Conway--', 'B3/S2-ei3'],
    ['conway--', 'B3/S2-ei3'],
    ['con-way', 'B3/S23'],
    ['olife', 'B2in3/S2-in3'],
    ['History', 'LifeHistory'],
    ['r2b4t4s10t19', 'R2,C0,M1,S10..19,B4..4,NM'],
  ])('%s is %s', (name, rule) => {
    expect(parseRule(name).name).toBe(rule);
  });

  test.each(['LeapLife', 'Critters', 'History'])("a user's %s.rule comes first", (name) => {
    const text = `@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n`;
    const findRule = (wanted) => (wanted === name ? { text, source: name } : NO_FILES(wanted));
    expect(parseRule(name, findRule)).toMatchObject({ name, states: 3 });
  });

  test('a search finds them after our own, and lists no rule twice under one name', () => {
    const found = (query) => searchRules(query).map(({ name }) => name);
    expect(found('leap')).toEqual(['LeapLife', 'Leaplized D&N']);
    expect(found('waffle')).toEqual(['waffle']);
    expect(found('mazectric')).toEqual(['mazectric', 'Mazectric with Mice']);
    expect(found(' ')).toHaveLength(RULE_CATALOG.length);
  });
});

describe('refusals', () => {
  test.each([
    ['MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15', 'a Margolus rule'],
    ['B3/S23|B36/S23:T20,20', 'an alternating rule'],
    ['Life | HighLife', 'an alternating rule'],
    ['b4s345l', 'a triangular rule'],
    ['B1/S12LE', 'a triangular rule'],
    ['R1,C2,S2,B3,NW111101111L', 'a triangular rule'],
    ['R1,C2,S2,B3,N@5eL', 'a triangular rule'],
    ['HighLifeInvestigator', 'an Investigator rule'],
    ['R2,C2,S5-9,B7-8History', 'History on Larger than Life'],
    ['BoscoHistory', 'History on Larger than Life'],
    ['5,34,45,34,58Super', 'Super on Larger than Life'],
    ['Hex Life History', 'a hexagonal rule with letters'],
  ])('%s is %s', (text, family) => {
    expect(() => parseRule(text)).toThrow(`is ${family}, which is not supported.`);
  });

  test.each([
    ['RLR', 'Did you mean LangtonsAnt_RLR?'],
    ['LeepLife', 'Did you mean LeapLife?'],
    ['boatlife', 'Did you mean BoatLife or boatLife?'],
    ['Corrosion of Conformitty', 'Did you mean Corrosion of Conformity?'],
    ['QuiteUnheardOf', 'Put QuiteUnheardOf.rule beside the pattern'],
    ['12/34V/3', 'Write one like B3/S23'],
  ])('the unknown %s gets two lines that fit a terminal', (name, advice) => {
    const lines = `life: ${messageOf(() => inHeader(name))}`.split('\n');
    expect(lines).toEqual([expect.stringContaining(name), expect.stringContaining(advice)]);
    expect(Math.max(...lines.map(({ length }) => length))).toBeLessThan(80);
  });
});
