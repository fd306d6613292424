import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parseRule } from '../../source/rules/rule-string';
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
