import { expect, test } from 'vitest';
import { entryNamed } from '../../source/catalog/catalog';
import { parseRule } from '../../source/rules/rule-string';
import { stateName } from '../../source/rules/states';
import { box } from '../formats/samples';
import { picture, toSet } from '../support/reference';
import { evolved, soupsIn, worldAfter } from './evolved';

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

test.each([1, 2, 1_000_000])(
  "the library's machine builds key %i of its frieze in as many times 103 generations",
  (keys) => {
    const { rule, rle } = entryNamed('Greek key');
    // The pulses take a few generations to reach the end of the arm.
    const { occupied } = worldAfter(rule, rle, 103 * keys + 4).snapshot().board;
    const left = 10 + 6 * keys;
    expect(toSet(occupied.crop(box(left, 0, 6, 6)))).toEqual(
      picture('xxxxx x...x x.xxx x.x.. x.xxxx', left, 1),
    );
    expect(occupied.bounds().width).toBeLessThanOrEqual(left + 7);
  },
);
