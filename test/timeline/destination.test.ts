import { expect, test } from 'vitest';
import { generationAt, parseDestination } from '../../source/timeline/destination';

test.each([
  ['0', 0n],
  ['1000000', 1_000_000n],
  ['1,000,000', 1_000_000n],
  ['1e6', 1_000_000n],
  ['2.50E3', 2500n],
  ['2^40', 1_099_511_627_776n],
  ['1e100', 10n ** 100n],
  ['+100', 150n],
  [' -1e1 ', 40n],
])('"%s" typed at generation 50 means %s', (text, generation) => {
  expect(generationAt(parseDestination(text), 50n)).toBe(generation);
});

test.each(['', 'soon', '1.5', '1.25e1', '1,00', '1e-3', '2^', '0x10'])('"%s" is no generation', (text) => {
  expect(() => parseDestination(text)).toThrow(/not a number of generations/);
});

test.each(['1e101', '2e100', '9^999999999', '1e99999999999', '+1e100'])('"%s" is past the limit', (text) => {
  expect(() => generationAt(parseDestination(text), 50n)).toThrow('10^100');
});
