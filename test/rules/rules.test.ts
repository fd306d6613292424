import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edgesSuffix, parseEdges } from '../../source/rules/edges';
import { RULE_CATALOG } from '../../source/rules/names';
import { parseRule, parseRuleString } from '../../source/rules/rule-string';
import { anyBoundedEdges, anyRule } from '../support/arbitraries';

/** Conway's rule as Golly's manual gives it in MAP form. */
const LIFE_MAP = 'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA';

/** The outcome for a neighbourhood drawn as three rows. */
const outcome = (rule, rows) =>
  parseRule(rule).outcomes[
    Number.parseInt(rows.replaceAll(' ', '').replaceAll('x', '1').replaceAll('.', '0'), 2)
  ];

describe('rule strings', () => {
  test.each([
    ...['B3/S23', 'b3s23', 'S23/B3', 's23b3', 'B3/23', '23/B3', '23/3', 'B33/S32', 'Life'].map((text) => [
      text,
      'B3/S23',
    ]),
    [LIFE_MAP, 'B3/S23'],
    [`${LIFE_MAP}==`, 'B3/S23'],
    ['/2', 'B2/S'],
    ['B234', 'B234/S'],
    ['b2s34h', 'B2/S34H'],
    ['13/1v', 'B1/S13V'],
    ['B2a2e/S', 'B2ae/S'],
    ['B2-/S', 'B2/S'],
    ['2-i34q/3', 'B3/S2-i34q'],
    ['B2ceikn/S12', 'B2-a/S12'],
    ['B2-an3an_S0', 'B2-an3an/S0'],
    ['HighLife', 'B36/S23'],
    ['Day & Night', 'B3678/S34678'],
    ['b36s23super', 'B36/S23Super'],
    ['B3/S23Super', 'LifeSuper'],
    ['JvN-29', 'JvN29'],
    ['JvN-32', 'Nobili32'],
    ['modJvN-32', 'Hutton32'],
    ['b03s23', 'B03/S23'],
    ['w030', 'W30'],
    ['B2/S345/4', '345/2/4'],
    ...['b2/s/3', 'B2/S/C3', 'B2/S/G3', 'g3b2s', "Brian's Brain", 'BriansBrain'].map((text) => [
      text,
      '/2/3',
    ]),
    ['B2-a/S12/3', '12/2-a/3'],
    ['12_2-a_3', '12/2-a/3'],
    ['12/34/3v', '12/34/3V'],
    ['23/3/2', 'B3/S23'],
    [`${LIFE_MAP}==/5`, '23/3/5'],
    ['B3/S23History', 'LifeHistory'],
    ['lifehistory', 'LifeHistory'],
    [`${LIFE_MAP}History`, 'LifeHistory'],
    ['b2s34hhistory', 'B2/S34HHistory'],
    ['B/S01234VHistory', 'B/S01234VHistory'],
    ['5,34,45,34,58', 'R5,C0,M1,S34..58,B34..45,NM'],
    ['r2,c2,m0,s1..1,b1..1,nn', 'R2,C0,M0,S1..1,B1..1,NN'],
    ['R2,C3,S5,4,B1,10,11,12,NM', 'R2,C3,S4-5,B1,10-12'],
    ['R2,C3,S,B3,N#', 'R2,C3,S,B3,N#'],
    ['r1,c2,s2,b3,nw3323d3232,01h', 'R1,C0,S2,B3,NW3323D3232,01H'],
    ['R1,C0,M1,S2..9,B3..3,N@ffH', 'R1,C0,M1,S2..9,B3..3,N@FFH'],
    ['R1,C0,M1,S0..3,B3..3,NW111111111', 'R1,C0,S0-3,B3,NW111111111'],
    ['R1,C0,M1,S6..8,B0..3,NG', 'R1,C0,S5-7,B0-3,NG'],
    ['wireworld', 'WireWorld'],
  ])('%s is %s', (text, canonical) => {
    expect(parseRule(text).name).toBe(canonical);
  });

  test.each([
    ['3', /not a rule/],
    ['../Life', /not a rule/],
    ['Nonesuch', /"Nonesuch" is no rule we know/],
    ['23/03/3', /B0/],
    ['23/3/257', /2 to 256 states/],
    ['12/34V/3', /not a rule/],
    ['B03/S23History', /blinking/],
    ['W31', /even/],
    ['R501,C2,S,B3', /1 to 500/],
    ['R1,C2,S9,B3', /9 of 8/],
    ['R2,C2,S5-3,B3', /"5-3"/],
    ['R2,C3,S,B0', /two states/],
    ['R2,C0,M1,S3..4', /neither like/],
    ['R1,C2,S,B1,NL', /triangular/],
    ['B456/S34L', /triangular/],
    ['R1,C2,S,B1,NW11110111', /9 or 18 digits after NW, and has 8/],
    ['R1,C3,S,B1,NW111101111,01', /3 weights of states, and has 2/],
    ['R1,C2,S,B1,NW11110111Z', /hexadecimal/],
    ['R1,C2,S,B8,NW911101111', /8 of 7/],
    ['R1,C3,S,B8,NW111101111,120', /birth in empty space/],
    ['R51,C2,S,B1,NG', /up to range 50/],
    ['R2,C2,S,B1,N@80', /6 digits after N@, and has 2/],
    ['bosco:K20*,20', /not on :K20/],
    ['B2o/S2m34H', /hexagonal rule with letters/],
    ['LifeInvestigator', /Investigator rule/],
    ['Turmite_120', /three digits for each colour/],
    ['B9/S', /9 of 8/],
    ['B5/S1V', /5 of 4/],
    ['B1a/S', /"1a"/],
    ['B2a/S1H', /V or H/],
    ['MAPARYXfhZo', /86/],
  ])('%s is refused by its cause', (text, cause) => {
    expect(() => parseRule(text)).toThrow(cause);
  });

  test('the canonical spelling reads back as the same rule', () => {
    fc.assert(fc.property(anyRule, (rule) => void expect(parseRule(rule.name)).toEqual(rule)));
  });

  test.each(RULE_CATALOG)('$name is $rule, of the family $family', ({ name, rule, family }) => {
    expect(parseRule(name)).toMatchObject({ name: rule, family });
  });

  test('a Larger than Life cell counts itself only with M1', () => {
    const survivals = (text) => [...parseRule(text).transition.survival].join('');
    expect(['R1,C0,M1,S3..4,B3..3,NM', 'R1,C0,M0,S2..3,B3..3,NM', 'R1,C2,S2-3,B3'].map(survivals)).toEqual(
      Array(3).fill('001100000'),
    );
  });

  test("Wolfram's rule 30 is 00011110 under the rows above, and nothing dies", () => {
    const above = ['xxx', 'xx.', 'x.x', 'x..', '.xx', '.x.', '..x', '...'];
    expect(above.map((row) => outcome('W30', `${row} x.x xxx`)).join('')).toBe('00011110');
    expect(outcome('W30', '... .x. ...')).toBe(1);
  });

  test('a table means what the notation says', () => {
    expect(
      ['xx. ... ...', 'xx. ... ..x', 'xx. .x. ...', 'xx. .xx ..x'].map((rows) => outcome('B3/S23', rows)),
    ).toEqual([0, 1, 1, 0]);
    expect(['.x. ... .x.', '... x.x ...', '.xx ... ...'].map((rows) => outcome('B2i/S', rows))).toEqual([
      1, 1, 0,
    ]);
    expect(['x.. ... ...', '..x ... ...', '... ... x..'].map((rows) => outcome('B1/SH', rows))).toEqual([
      1, 0, 0,
    ]);
    expect(['.x. ... ...', 'x.. ... ...'].map((rows) => outcome('B1/SV', rows))).toEqual([1, 0]);
  });
});

describe('grids', () => {
  test.each([
    ['t20', ':T20,20'],
    ['T', ''],
    ['P0,0', ''],
    ['T10+13,8', ':T10+3,8'],
    ['T10,8+8', ':T10,8'],
    ['K10,8', ':K10,8*'],
    ['K10*+5,8', ':K10*+1,8'],
    ['K9*+1,8', ':K9*,8'],
    ['S7', ':S7'],
    ['T,5', ':T0,5'],
    ['T5,', ':T5,5'],
    ['p30,0', ':P30,0'],
  ])(':%s is "%s"', (text, canonical) => {
    expect(edgesSuffix(parseRuleString(`B3/S23:${text}`).edges)).toBe(canonical);
  });

  test.each([
    ['T0,5+1', /cannot be shifted/],
    ['K0,5', /needs a size/],
    ['T5+1,5+1', /two shifts/],
    ['S10,10', /one size/],
    ['P5+1,5', /shift/],
    ['T40000,5', /32,768/],
    ['Q5', /not one of/],
  ])(':%s is refused by its cause', (text, cause) => {
    expect(() => parseEdges(text)).toThrow(cause);
  });

  test('a side is raised to twice the range of Larger than Life, even from 0', () => {
    expect(['bosco:T0,40', 'bosco:P30,4'].map((text) => edgesSuffix(parseRuleString(text).edges))).toEqual([
      ':T10,40',
      ':P30,10',
    ]);
  });

  test('the suffix reads back as the same grid', () => {
    fc.assert(
      fc.property(
        anyBoundedEdges,
        (edges) => void expect(parseEdges(edgesSuffix(edges).slice(1))).toEqual(edges),
      ),
    );
  });
});
