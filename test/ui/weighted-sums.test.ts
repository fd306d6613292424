import { expect, test } from 'vitest';
import { patternStart } from '../../source/timeline/start';
import { read } from '../formats/samples';
import { mount } from '../support/app';

async function withCounts(rule, body) {
  const app = await mount(patternStart(read(`x = 1, y = 1, rule = ${rule}\n${body}!`)), { isPaused: true });
  await app.send('c');
  return app;
}

const notesOn = (screen) =>
  screen
    .split('Paused')[0]
    .match(/(-?\d+|#)[★✗]?/g)
    .join(' ');

// A lone cell shows the weights round it, turned half way round.
test.each([
  ['signs and the cell itself', 'R1,C2,S,B2,NW12395A467', 'o', '7 6 4 -2 5✗ -1 3 2★ 1'],
  ['the weight of a dying state', 'R1,C3,S,B6,NW010203040,013', 'B', '12 9 0 6★ 3'],
  ['Gaussian weights', 'R1,C2,S4,B,NG', 'o', '1 2 1 2 4 2 1 2 1'],
])('c shows weighted sums, with %s', async (_, rule, body, notes) => {
  const app = await withCounts(rule, body);
  expect(notesOn(await app.shows('weighted sums'))).toBe(notes);
});

test('c zooms in until the largest sum fits, and further out no part of it is shown', async () => {
  const app = await withCounts('R1,C2,S,B1905,NW0000007F00FF000000,0F', 'o');
  expect(notesOn(await app.shows('weighted sums'))).toBe('-1905 0✗ 1905★');
  await app.send('-');
  expect(notesOn(await app.shows(' 4:1'))).toBe('# 0✗ #★');
});
