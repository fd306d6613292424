import { describe, expect, test } from 'vitest';
import { mount, named, soup } from '../support/app';
import { KEYS } from '../support/keys';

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
