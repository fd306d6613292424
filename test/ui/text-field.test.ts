import { expect, test } from 'vitest';
import { edited } from '../../source/ui/components/text-field';

test.each([
  ['ab|c', 'left', 'a|bc'],
  ['ab|c', 'right', 'abc|'],
  ['ab|c', 'home', '|abc'],
  ['a|bc', 'end', 'abc|'],
  ['ab|c', 'backspace', 'a|c'],
  ['ab|c', 'delete', 'ab|'],
  ['ab|c', 'clear', '|'],
  ['|a', 'backspace', '|a'],
  ['a|', 'right', 'a|'],
  ['a🦠|', 'backspace', 'a|'],
  ['a|c', { insert: 'b\x07\x1b' }, 'ab|c'],
])('%s after %j is %s', (text, edit, expected) => {
  const [before, after] = text.split('|');
  const field = edited({ before, after }, edit);
  expect(`${field.before}|${field.after}`).toBe(expected);
});

test('a field holds no more than a path can be', () => {
  expect(edited({ before: 'a', after: '' }, { insert: 'b'.repeat(1e6) }).before).toHaveLength(4096);
});
