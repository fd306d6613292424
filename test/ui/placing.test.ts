import { expect, test } from 'vitest';
import { LIFE } from '../../source/rules/rule-string';
import { parsePlace } from '../../source/ui/watch/place';
import { blank, mount, named } from '../support/app';
import { KEYS, pasted } from '../support/keys';
import { key, step } from '../support/reference';

const { enter } = KEYS;
const GLIDER = 'bo$2bo$3o!';

async function placed(rle, keys) {
  const app = await mount(blank(60, 60));
  await app.send(pasted(rle), keys, enter);
  return app.cells();
}

test.each([
  [GLIDER, '[', 1],
  [GLIDER, '[[[[[[[[[', 9],
  [GLIDER, '[[[]', 2],
  [GLIDER, ']][[[', 1],
  ['3o!', '[', 1],
])('%s after %s comes to where it was picked up in %i generations', async (rle, keys, generations) => {
  let cells = await placed(rle, keys);
  const asPickedUp = await placed(rle, '');
  expect(cells).not.toEqual(asPickedUp);
  for (let age = 0; age < generations; age++) cells = step(cells, LIFE);
  expect(cells).toEqual(asPickedUp);
});

test('what does not repeat goes back no further than it was picked up', async () => {
  const app = await mount(blank(60, 60));
  await app.send(pasted('b2o$2o$bo!'), '[');
  await app.shows('Only an oscillator or a spaceship');
});

test.each(['1200,-45', '1200, -45', '(1200, −45)', '+1200 -45', '(1,200, -45)'])('%s is a place', (text) =>
  expect(parsePlace(text)).toEqual({ x: 1200n, y: -45n }),
);

test.each(['12', '1,200,45', 'a,b', '1.5,2'])('%s is no place', (text) =>
  expect(() => parsePlace(text)).toThrow(/is not a place/),
);

test('@ takes the view to a place, and the cursor if there is one', async () => {
  const app = await mount(named('block'));
  await app.send(`@500,-70${enter}e${enter}@-9,1000${enter}${enter}`);
  expect([app.cells().size, app.cells().has(key(500, -70)), app.cells().has(key(-9, 1000))]).toEqual([
    6,
    true,
    true,
  ]);
});

test('@ says where a bounded world ends', async () => {
  const app = await mount(blank(10, 8));
  await app.send(`@5,0${enter}`);
  await app.shows('x runs from -5 to 4, and y from -4 to 3');
});
