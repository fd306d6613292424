import { expect, test } from 'vitest';
import { parseRule } from '../../source/rules/rule-string';
import { stateName } from '../../source/rules/states';
import { evolved, soupsIn } from './evolved';

test.each([
  ['JvN29', 'M!', ['IA!', 'IB!', 'ID!', 'IH!', '2I!']],
  ['JvN29', 'MpAI!', ['IpBI!', 'IpCI!', 'IpAM!']],
  ['Hutton32', 'IM!', ['IUA!']],
])('under %s, %s goes through %j', (rule, start, later) => {
  expect(later.map((_, index) => evolved(rule, start, index + 1))).toEqual(later);
});

test.each([['Hutton32', 'IM!', 5, '3I!'], ...soupsIn('von-neumann.tsv')])(
  '%s steps as in Golly: %#',
  (rule, start, generations, end) => expect(evolved(rule, start, generations)).toBe(end),
);

test.each([
  [8, 'building 1000', undefined],
  [9, 'arrow east', 'east'],
  [14, 'excited arrow north', 'north'],
  [19, 'special arrow west', 'west'],
  [24, 'excited special arrow south', 'south'],
  [25, 'confluent', undefined],
  [31, 'crossing, firing both ways', undefined],
])('state %i is "%s", and points %s', (state, name, heading) => {
  const rule = parseRule('Nobili32');
  expect([stateName(rule, state), rule.legend.headings[state]]).toEqual([name, heading]);
});
