import { expect, test } from 'vitest';
import { patternStart } from '../../source/timeline/start';
import { read } from '../formats/samples';
import { mount } from '../support/app';
import { KEYS } from '../support/keys';

const stack = () => patternStart(read('x = 2, y = 3, rule = 345/2/4\n2A$2B$2C!'));

test.each([
  ['from now on', KEYS.enter],
  ['from the start', KEYS.tab],
])('a change of rule %s keeps the states that it has, and counts the other cells', async (_, key) => {
  const app = await mount(stack(), { isPaused: true });
  await app.send('R345/2/3', key);
  await app.shows('Pop 4', 'changed 2 cells');
  expect(app.timeline.world.snapshot().board.equals(read('x = 2, y = 2, rule = /2/3\n2A$2B!').board)).toBe(
    true,
  );
});
