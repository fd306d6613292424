import { expect, test } from 'vitest';
import { patternStart } from '../../source/timeline/start';
import { read } from '../formats/samples';
import { blank, mount } from '../support/app';
import { KEYS, pasted } from '../support/keys';
import { picture } from '../support/reference';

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

test.each([
  ['LifeHistory', 'BAB$2BC$EAA3.F!'],
  ['LifeSuper', 'JIN$2HM$GpAA3.F!'],
])('a %s piece pasted into Life is held as its live cells', async (rule, body) => {
  const app = await mount(blank(20, 8));
  await app.send(pasted(`x = 7, y = 3, rule = ${rule}\r${body}`));
  await app.shows('Only the live cells');
  await app.send(KEYS.enter);
  expect(app.cells()).toEqual(picture('.x. ..x xxx', -1, -1));
});

test('such a piece keeps its marks if it is opened alone', async () => {
  const text = 'x = 7, y = 3, rule = LifeSuper\rJIN$2HM$GpAA3.F!';
  const app = await mount(blank(20, 8));
  await app.send(pasted(text));
  await app.shows('HOLDING');
  await app.send(KEYS.tab);
  await app.shows('Opened it alone');
  expect(app.timeline.world.snapshot().board.equals(read(text).board)).toBe(true);
});
