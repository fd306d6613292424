// How worlds are fitted to the window: built-in patterns, soups, and the pictures of Wolfram's rules.
import { describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { parseRule } from '../../source/rules/rule-string';
import { soupStart, usualEdges } from '../../source/timeline/soup-start';
import { patternStart } from '../../source/timeline/start';
import { mount, named } from '../support/app';
import { BUTTONS, KEYS, mouse } from '../support/keys';
import { until } from '../support/until';

const size = { columns: 80, rows: 24 };

/** What a plain `life --rule NAME` sows in that window. */
function windowSoup(name, width = 80) {
  const [rule, area] = [parseRule(name), { width, height: 44 }];
  const start = finish(soupStart({ ...area, seed: 1 }, rule, usualEdges(rule, area)));
  return { ...start, fitsWindow: true, hasUsualEdges: true };
}

const goTo = (app, generation) => app.send('g', String(generation), KEYS.enter);
const rowsWithCells = (app) =>
  app
    .screen()
    .split('\n')
    .flatMap((line, row) => (row < 22 && /[▀▄█]/.test(line) ? row : []));

describe('a built-in pattern', () => {
  test('a gun opens with room below it for its stream', async () => {
    const app = await mount(named('Gosper glider gun'), { size });
    await app.shows('1:1');
    expect(rowsWithCells(app).at(-1)).toBeLessThan(10);
  });

  test('a methuselah opens with room to grow, but in solid cells', async () => {
    const app = await mount(named('acorn'), { size });
    await app.shows('1:1', /[▀▄█]/);
  });

  test('an ant opens close enough to show its heading, and the view draws back as its nest grows', async () => {
    const app = await mount(named("Langton's ant"), { size });
    await app.shows(/[▲►▼◄]/);
    await goTo(app, 9000);
    await app.shows('Gen 9,000', /\b1:\d/);
  });

  test('an ant of more colours shows its heading too', async () => {
    await (await mount(named('LLRR ant'), { size })).shows(/[▲►▼◄]/);
  });

  test('is framed alike when it is browsed to, and when it is rewound', async () => {
    const [opened, browsed] = [
      await mount(named('Simkin gun'), { size }),
      await mount(named('glider gun'), { size }),
    ];
    await browsed.send(']');
    await browsed.shows('Simkin');
    expect(rowsWithCells(browsed)).toEqual(rowsWithCells(opened));
    await browsed.send('.', 'r');
    expect(rowsWithCells(browsed)).toEqual(rowsWithCells(opened));
  });
});

describe('a Wolfram rule', () => {
  test('keeps its newest row at the foot of the view, going on and back', async () => {
    const app = await mount(windowSoup('rule-30'), { size });
    await goTo(app, 400);
    await until(() => expect(rowsWithCells(app)).toHaveLength(21));
    await app.shows('Gen 400', '1:1');
    await goTo(app, 4);
    await until(() => expect(rowsWithCells(app)).toEqual([0, 1, 2]));
  });

  test('does not call its one cell a soup', async () => {
    const app = await mount(windowSoup('rule-30'), { size });
    expect(await app.shows('rule-30')).not.toContain('Soup');
  });

  test('goes on in a window whose width is a power of two, and Life then gets its torus back', async () => {
    const app = await mount(windowSoup('rule-90', 64), { size: { columns: 64, rows: 24 } });
    await goTo(app, 200);
    await app.shows('Gen 200');
    expect(app.timeline.world.bounds().height).toBe(201n);
    await app.send('R', 'life', KEYS.enter);
    await until(() => expect(app.timeline.world.edges).toEqual({ kind: 'torus', width: 64, height: 44 }));
  });

  test('opens at full size on its newest rows, however long the picture that was saved', async () => {
    const app = await mount(windowSoup('rule-30'), { size });
    await goTo(app, 400);
    await app.shows('Gen 400');
    const opened = await mount(patternStart(app.timeline.world.snapshot()), { size });
    await opened.shows('Gen 400', '1:1');
    await until(() => expect(rowsWithCells(opened)).toHaveLength(21));
  });

  test('is not called still when its rows have died out', async () => {
    const app = await mount(windowSoup('W0'), { size });
    await goTo(app, 50);
    expect(await app.shows('Last row at 0')).not.toContain('Still');
  });

  test.each([
    ['Enter', [KEYS.enter]],
    ['Tab', [KEYS.tab]],
    ['Enter and N', [KEYS.enter, 'N']],
  ])('gets a tube from R and %s, and Life then gets its torus back', async (_, keys) => {
    const app = await mount(windowSoup('life'), { size });
    await app.send('R', 'rule-30', ...keys);
    await until(() =>
      expect(app.timeline.world.edges).toEqual({ kind: 'tube', width: 80, height: Infinity }),
    );
    await app.send('R', 'B3/S23', KEYS.enter, 'N');
    await until(() => expect(app.timeline.world.edges).toEqual({ kind: 'torus', width: 80, height: 44 }));
  });
});

test.each(['anneal', 'day-and-night', 'diamoeba', 'maze'])(
  'the soup of %s still covers a fifth of the window after 100 generations',
  async (name) => {
    const app = await mount(windowSoup(name), { size });
    await goTo(app, 100);
    await app.shows('Gen 100');
    expect(app.timeline.world.population()).toBeGreaterThan((80 * 44) / 5);
  },
);

test('a soup that the window has outgrown offers a new one', async () => {
  const app = await mount(windowSoup('life'), { size });
  expect(await app.shows('Gen 0')).not.toContain('new soup');
  app.host.listener({ type: 'resize', size: { columns: 80, rows: 30 } });
  await app.shows('N new soup');
  await app.send('N');
  await until(() => expect(app.screen()).not.toContain('new soup'));
});

test('in pixels the first soup is sown again from its seed, in cells of four pixels', async () => {
  const app = await mount(windowSoup('life'), { size, graphics: 'pixels' });
  app.host.listener({ type: 'pixels', characterSize: { width: 8, height: 16 } });
  await until(() => expect(app.timeline.start.soup).toMatchObject({ width: 160, height: 88, seed: 1 }));
  await app.send('u');
  await app.shows('nothing to undo');
});

test('a click while watching tells how to draw', async () => {
  const app = await mount(named('block'), { size });
  await app.send(mouse(BUTTONS.left, 5, 5));
  await app.shows('Press e to draw');
});

test('the status bar names a rule, and adds its string where there is room', async () => {
  const wide = await mount(windowSoup('brians-brain'), { size: { columns: 120, rows: 24 } });
  await wide.shows(/brians-brain +\/2\/3/);
  const narrow = await mount(windowSoup('brians-brain'), { size: { columns: 52, rows: 24 } });
  expect(await narrow.shows('brians-brain')).not.toContain('/2/3');
});
