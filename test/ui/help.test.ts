import { describe, expect, test } from 'vitest';
import { parseRuleString } from '../../source/rules/rule-string';
import { mount, named } from '../support/app';
import { KEYS } from '../support/keys';

describe('the help', () => {
  test('opens on one page that fits 80x24, with all the keys further down', async () => {
    const app = await mount(named('acorn'), { size: { columns: 80, rows: 24 } });
    await app.send('?');
    expect(await app.shows('Help')).toMatchInlineSnapshot(`
      "
      |─ Help ──────────────────────────────────────────────────────────── ↓ for more ─
      |  Rule: life (B3/S23). A dead cell with 3 live neighbours is born, and a live
      |  one with 2 or 3 survives.
      |
      |  Watching
      |   Space       Play or pause
      |   ← →         Step one generation back, on
      |   ↑ ↓         Faster, slower
      |   + -         Zoom in, zoom out (or turn the wheel)
      |   wasd hjkl   Look up, left, down, right (or drag)
      |   N           A new soup: cells scattered at random
      |   p           Famous patterns to watch
      |   R           Other rules to try
      |   e           Draw your own cells
      |   c           Show why each cell lives or dies
      |   i           What this world has become, and what is in it
      |   q           Quit
      |
      |
      |
      |
      |  All the keys are below: ↓ scrolls.
      | ‖ Paused   Gen 0  Pop 7  B3/S23  60 fps  1:1  acorn
      | ↑ ↓ scroll  Esc leave
      "
    `);
    await app.send(KEYS.pageDown.repeat(2));
    await app.shows('Go to a generation');
  });

  test.each([
    ['e', 'Draw or erase the cell'],
    ['v', 'Stretch the selection'],
    ['pglider\t', 'Put it down'],
  ])('after %j it opens on the keys of that mode', async (keys, line) => {
    const app = await mount(named('acorn'), { size: { columns: 80, rows: 24 } });
    await app.send(keys, '?');
    expect(await app.shows(line, 'All the keys are below')).not.toContain('Faster');
  });

  test.each(['langtons-ant', 'jvn29', 'lifesuper'])(
    'has room on that page for the states of %s',
    async (name) => {
      const start = named('acorn');
      const snapshot = { ...start.snapshot, rule: parseRuleString(name).rule };
      const app = await mount({ ...start, snapshot }, { size: { columns: 80, rows: 24 }, colorLevel: 3 });
      await app.send('?');
      expect(app.screen()).toContain('All the keys are below');
    },
  );

  test('says which way it scrolls in a smaller one, and stops at its end', async () => {
    const app = await mount(named('acorn'));
    await app.send('?');
    await app.shows('─ ↓ for more');
    await app.send(KEYS.pageDown.repeat(9));
    await app.shows(/^─ Help ─+ ↑ for more/, 'Open it alone');
    await app.send(KEYS.up);
    await app.shows('─ ↑ ↓ for more');
  });
});
