import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseRule, parseRuleString } from '../../source/rules/rule-string';
import { mount, named, soup } from '../support/app';
import { BUTTONS, ctrl, drag, KEYS, mouse } from '../support/keys';
import { until } from '../support/until';

/** A built-in pattern without the room that it is usually given. */
const closeUp = (name) => ({ ...named(name), view: undefined });

describe('the screen', () => {
  test('is the world, a status bar and a line of hints', async () => {
    const app = await mount(closeUp('r-pentomino'), { size: { columns: 80, rows: 7 } });
    expect(await app.shows('Gen 0')).toMatchInlineSnapshot(`
      "
      |
      |                                        ████
      |                                      ████
      |                                        ██
      |
      | ‖ Paused   Gen 0  Pop 5  B3/S23  60 fps  2:1  R-pentomino
      | Space play/pause  ← → step  ↑ ↓ speed  e edit  p patterns  ? help  q quit
      "
    `);
  });

  test('keeps the essentials at 40 columns, in ASCII, with the edges of a bounded world', async () => {
    const app = await mount(soup(12, 4, 35), { size: { columns: 40, rows: 8 }, isAscii: true });
    expect(await app.shows('Gen 0')).toMatchInlineSnapshot(`
      "
      |             +------------+
      |             |.x...x......|
      |             |x.xx.x..xxx.|
      |             |..xx...x....|
      |             |x.xx.xx..xxx|
      |             +------------+
      | = Paused   Gen 0  Pop 20  60 fps  1:1
      | Space play/pause  ? help  q quit
      "
    `);
  });

  test('keeps the essentials at 40 columns however large the numbers', async () => {
    const app = await mount(named('gosper glider gun'), { size: { columns: 40, rows: 8 } });
    await app.send('g1e100\r');
    await app.shows(/Paused +Gen 1\.00e100 +Pop 1\.66e99$/m);
  });

  test('shows no control character from a name', async () => {
    const app = await mount({ ...named('acorn'), credits: { name: 'a\x1b]0;b\x07c' } });
    await app.send('i');
    await app.shows('─ a]0;bc ─');
    expect(app.ink.frames.join('')).not.toMatch(/\x1b\]|\x07/);
  });
});

describe('time', () => {
  test('it plays to --to and says so, and Space plays on', async () => {
    const app = await mount(named('acorn'), { isPaused: false, stopAt: 5n, pace: { fps: 60, step: 3n } });
    await app.shows('Paused', 'Gen 5 ', 'Reached generation 5.');
    await app.send(' ');
    await app.shows('Running', /Gen \d\d/);
  });

  test.each([
    ['→ . n step on', [KEYS.right, '.n'], 3],
    ['← and , step back', ['....', KEYS.left, ','], 2],
    [
      'Shift and the page keys step by 100',
      [KEYS.shiftRight, KEYS.pageDown, KEYS.pageDown, KEYS.pageUp],
      200,
    ],
    ['steps stop at the start', ['.', KEYS.shiftLeft, '.'], 1],
    ['g takes a distance', ['g2^9\r', 'g-12\r'], 500],
    ['r goes back to the start', ['g300\r', 'r.'], 1],
  ])('%s', async (_, keys, generation) => {
    const app = await mount(named('acorn'));
    for (const key of keys) {
      await app.send(key);
      await app.shows('Paused');
    }
    await app.shows(`Gen ${generation} `);
  });

  test("a gun's billionth generation can be stepped back from", async () => {
    const app = await mount(named('gosper glider gun'));
    await app.send('g1e9\r');
    await app.shows('Gen 1,000,000,000 ', 'Pop 166,666,713');
    await app.send(KEYS.left.repeat(30));
    await app.shows('Gen 999,999,970 ', 'Pop 166,666,708');
  });

  test('r brings the start back into view if it has been lost', async () => {
    const app = await mount(closeUp('gosper glider gun'));
    await app.send('g1e9\r');
    await app.shows('Gen 1,000,000,000');
    await app.send('fr');
    await app.shows('Gen 0 ', /^ +████ +██/m);
    await app.send('-r');
    await app.shows('▄▀▀ ▄');
  });

  test('Esc stops an endless jump where it has got to', async () => {
    const chaos = soup(300, 300, 35);
    const app = await mount({ ...chaos, snapshot: { ...chaos.snapshot, rule: parseRule('B2/S') } });
    await app.send('g1e30\r');
    await app.shows('Going to 1.00e30');
    await app.send(KEYS.escape);
    const { generation } = app.timeline.world;
    await app.shows('Paused', `Gen ${generation.toLocaleString('en')} `);
    expect(generation).toBeGreaterThan(0n);
    await app.send(KEYS.right);
    await app.shows('Paused', `Gen ${(generation + 1n).toLocaleString('en')} `);
  });

  test('a jump that Space follows at once still shows, and nothing is saved from the way', async () => {
    const chaos = soup(300, 300, 35);
    const app = await mount({ ...chaos, snapshot: { ...chaos.snapshot, rule: parseRule('B2/S') } });
    await app.send('g1e30\r ');
    await app.shows('Going to 1.00e30');
    await app.send('Y');
    await app.shows('Still on the way');
    expect(app.host.copy).not.toHaveBeenCalled();
    await app.send(KEYS.escape);
    await app.shows('Paused');
  });

  test('running out of memory pauses with a message, and saving still works', async () => {
    const acorn = named('acorn');
    const explosive = { ...acorn, snapshot: { ...acorn.snapshot, rule: parseRule('B2/S') } };
    const app = await mount(explosive, {
      worldBytes: 2 ** 20,
      isPaused: false,
      pace: { fps: 60, step: 100n },
    });
    await app.shows('Paused', '--memory');
    await app.send(ctrl('s'), '\r');
    expect(app.files.get('acorn.rle').generation).toBeGreaterThan(0n);
  });

  test('↑ doubles the step past 60 fps', async () => {
    const app = await mount(named('acorn'));
    await app.send(KEYS.up.repeat(3));
    await app.shows('60 fps ×8');
  });

  test('N sows another soup of the same size, and u brings the first back', async () => {
    const app = await mount(soup(30, 20, 35));
    const first = app.cells();
    await app.send('N');
    expect(app.cells()).not.toEqual(first);
    expect(app.timeline.world.edges).toMatchObject({ kind: 'torus', width: 30, height: 20 });
    await app.send('u');
    expect(app.cells()).toEqual(first);
  });

  test('N after a pattern on the plane fills the window with a torus', async () => {
    const app = await mount(named('acorn'));
    await app.send('N');
    expect(app.timeline.world.edges).toMatchObject({ kind: 'torus', width: 80, height: 20 });
  });
});

describe('the view', () => {
  const blockAt = (column, row) => new RegExp(`^(.*\\n){${row}} {${column}}████\\n`);

  test('a drag and the pan keys move it, and f brings the pattern back', async () => {
    const app = await mount(named('block'));
    await app.send('+-', '-');
    await app.shows(blockAt(38, 4));
    await app.send(drag(BUTTONS.left, [40, 5], [30, 4], [20, 3]));
    await app.shows(blockAt(18, 2));
    await app.send('ak');
    await app.shows(blockAt(22, 4));
    await app.send('f-');
    await app.shows(blockAt(38, 4));
  });

  test('the keys and the wheel zoom', async () => {
    const app = await mount(closeUp('acorn'));
    await app.send('--', mouse(BUTTONS.wheelDown, 40, 5));
    await app.shows('1:2');
    await app.send('+=', mouse(BUTTONS.wheelUp, 40, 5));
    await app.shows('4:1');
    await app.send('+++');
    await app.shows('16:1', /closest|as close/i);
  });

  test('c shows the counts of neighbours, the births and the deaths, without colour too', async () => {
    const app = await mount(named('blinker'), { size: { columns: 24, rows: 12 } });
    await app.send('c');
    expect(
      (await app.shows('3★'))
        .match(/\d[★✗]?/g)
        .slice(0, 15)
        .join(' '),
    ).toBe('1 2 3★ 2 1 1 1✗ 2 1✗ 1 1 2 3★ 2 1');
  });

  test('the hint line has the key to the marks for as long as counts are on', async () => {
    const app = await mount(named('blinker'));
    await app.send('c', 'n');
    await app.shows('Gen 1', '★ will be born  ✗ will die', 'q quit');
    await app.send('c');
    expect(await app.shows('q quit')).not.toContain('★');
  });

  test.each(['++++', 'c'])('%s zooms in on an ant that opened to one side', async (keys) => {
    const app = await mount(named('langtons-ant'), { size: { columns: 80, rows: 24 } });
    await app.send(keys);
    await app.shows(/[▲►▼◄]/);
  });

  test("t comes round again to the user's own theme", async () => {
    const app = await mount(named('blinker'), { theme: '#33ff66' });
    await app.send('t');
    await app.shows('Theme: aurora');
    await app.send('tttt');
    await app.shows('Theme: #33ff66');
  });

  test('it zooms out for what grows, lets gliders go, and marks that they are beyond it', async () => {
    const app = await mount(named('r-pentomino'), { size: { columns: 100, rows: 32 } });
    await app.send('g1500\r');
    await app.shows('Gen 1,500', /^←/m, /→$/m, / 1:[12] /);
  });

  test('it zooms out even with no memory to look ahead in', async () => {
    const app = await mount(named('r-pentomino'), { size: { columns: 100, rows: 32 }, replayBytes: 0 });
    await app.send('g300\r');
    await app.shows('Gen 300', / 1:[12] /);
  });

  test("it follows a puffer's engine", async () => {
    const app = await mount(named('space rake'), { size: { columns: 100, rows: 24 } });
    await app.send('g100\r');
    await app.shows('Rake c/2 orthogonal, period 20');
    await app.send('g100000\r');
    await app.shows('Gen 100,000', /[▀▄█]/);
  });

  test('G asks for pixels and draws text until the answer; a terminal without them gets text and a notice', async () => {
    const app = await mount(closeUp('acorn'));
    await app.send('GG');
    expect(app.host.askForPixels).toHaveBeenCalled();
    expect(app.screen()).toContain('███');
    app.host.listener({ type: 'pixels' });
    await app.shows('no pixels', 'Using text.', '███');
  });

  test('a spaceship that is followed can be zoomed in on until it overflows the window', async () => {
    const app = await mount(named('glider'));
    await app.shows('Spaceship');
    await app.send('++', 'g400\r');
    await app.shows('Gen 400', ' 16:1 ', '███');
  });

  test.each(['?', 'p'])('the panel of %s leaves the zoom as it found it', async (key) => {
    const app = await mount(named('r-pentomino'), { size: { columns: 100, rows: 36 } });
    await app.send('g1200\r');
    await app.shows('Gen 1,200', ' 1:2 ');
    await app.send(key);
    await app.send();
    await app.send(KEYS.escape);
    await app.shows('q quit', ' 1:2 ');
  });

  test('what grows stays in view above the info panel, and comes closer again when that closes', async () => {
    const app = await mount(named('r-pentomino'), { size: { columns: 100, rows: 26 } });
    await app.send('i', KEYS.pageDown.repeat(12));
    await app.shows('Gen 1,200', ' 1:4 ');
    await app.send(KEYS.escape);
    await app.shows('q quit', ' 1:2 ');
  });

  test('a letter that does nothing is named', async () => {
    const app = await mount(named('acorn'));
    await app.send('Q');
    await app.shows('Q does nothing', 'Caps Lock');
  });

  test('it follows a lone spaceship until the user moves it', async () => {
    const app = await mount(named('glider'));
    await app.shows('Spaceship c/4 diagonal');
    await app.send('g1000\r');
    await app.shows('Gen 1,000', '███ ███ ███');
    await app.send('d', 'g2000\r');
    expect(await app.shows('Gen 2,000')).not.toContain('██');
  });
});

describe('verdicts', () => {
  test('a soup that is over offers another', async () => {
    const app = await mount(soup(8, 8, 100));
    await app.send('.');
    await app.shows('Extinct', 'N new soup', 'i info');
  });

  test("i gives an oscillator's figures and the true range of its graph, below the pattern", async () => {
    const app = await mount(named('pulsar'), { size: { columns: 80, rows: 24 } });
    await app.send('...i');
    await app.shows(/▀.*─ pulsar/s, 'Heat 42.7', 'Box 15x15', 'Population from 48 to 72');
  });

  // LifeWiki gives 319 as the R-pentomino's greatest population, at generation 821.
  test.each([
    ['a jump', {}, 'g1103\ri'],
    ['a jump with the graph open', {}, 'ig1103\r'],
    ['playing in long steps', { pace: { fps: 120, step: 100n }, stopAt: 1103n }, 'i '],
  ])('the graph has the true peak after %s', async (_, settings, keys) => {
    const app = await mount(named('r-pentomino'), { size: { columns: 100, rows: 24 }, ...settings });
    await app.send(keys);
    await app.shows('Gen 1,103');
    if (!app.screen().includes('Population')) await app.send('i');
    await app.shows('Population from 5 to 319', 'over generations 0 to 1,103');
  });

  test('the graph of a far jump says that it is sampled', async () => {
    const app = await mount(named('glider'), { size: { columns: 100, rows: 24 } });
    await app.send('g200000\r');
    await app.shows('Gen 200,000');
    await app.send('i');
    await app.shows('sampled from generations 0 to 200,000');
  });

  test('i pictures what a gun makes', async () => {
    const app = await mount(named('gosper glider gun'), { size: { columns: 80, rows: 24 } });
    await app.send('i');
    await app.shows('Gun, period 30', 'Gains 5 cells', '1 glider');
  });

  test('one appears by itself, and goes when a step back makes it untrue', async () => {
    const app = await mount(named('diehard'));
    await app.send('g130\r');
    await app.shows('Extinct since 130');
    await app.send(KEYS.left);
    expect(await app.shows('Gen 129')).not.toContain('Extinct');
  });

  test('the info panel has the verdict, the population and the census', async () => {
    const app = await mount(named('r-pentomino'), { size: { columns: 80, rows: 22 } });
    await app.send('g1103\r');
    await app.shows('Gen 1,103');
    await app.send('i');
    const panel = await app.shows('Settled since 1,103, with 116 cells', '8 blocks');
    // The chart has a sample for each picture that was shown, and a slower machine shows more on the way.
    expect(
      panel.slice(panel.indexOf('\n', panel.indexOf('over generations')), panel.indexOf('| ‖')),
    ).toMatchInlineSnapshot(`
      "
      |                                                        ▄
      |     ██    8 blocks            ▀▄   6 gliders          █ █   4 beehives
      |                              ▀▀▀                       ▀
      |                                                       ▄▄
      |      █    4 blinkers         ▄▀▄   1 boat            ▀▄ █   1 loaf
      |      ▀                        ▀▀                       ▀
      "
    `);
  });
});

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

test('a screensaver has no bars, sows again once a soup has settled, and quits on any key', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const app = await mount(named('block'), { isScreensaver: true, isPaused: false });
  expect(app.screen()).not.toContain('Gen');
  await until(() => {
    vi.advanceTimersByTime(500);
    expect(app.timeline.start.soup).toMatchObject({ width: 80, height: 24 });
  });
  await app.send('x');
  expect(app.host.quit).toHaveBeenCalled();
});
