// How worlds are fitted to the window: built-in patterns, soups, and the pictures of Wolfram's rules.
import { describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { parseRule } from '../../source/rules/rule-string';
import { soupStart, usualEdges } from '../../source/timeline/soup-start';
import { mount, named } from '../support/app';
import { BUTTONS, KEYS, mouse } from '../support/keys';
import { until } from '../support/until';

const size = { columns: 80, rows: 24 };

/** What a plain `life --rule NAME` sows in that window. */
function windowSoup(name) {
  const [rule, area] = [parseRule(name), { width: 80, height: 44 }];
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
