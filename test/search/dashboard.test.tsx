// The dashboard of `life search`, on a search that stands still.
import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Board } from '../../source/cells/board';
import { catagolueSoup } from '../../source/cells/catagolue-soup';
import { screenSettings } from '../../source/commands/screen/settings';
import { kindInWords, withShipsInView } from '../../source/search/dashboard/object-kinds';
import { SearchApp } from '../../source/search/dashboard/search-app';
import { emptyTally } from '../../source/search/tally/tally';
import { patternStart } from '../../source/timeline/start';
import { Timeline } from '../../source/timeline/timeline';
import { until } from '../support/until';

const CENSUS = [
  { apgcode: 'xs4_33', name: 'block', count: 1500, samples: [0] },
  { apgcode: 'xq4_153', name: 'glider', count: 499, samples: [3] },
  { apgcode: 'yl144_1_16_afb5', name: null, count: 1, samples: [77] },
];
const TALLY = {
  ...emptyTally({ root: 'a_', rule: 'B3/S23', symmetry: 'C1' }),
  ranges: [[0, 100]],
  census: new Map(CENSUS.map((entry) => [entry.apgcode, entry])),
};

async function mount(size = { columns: 70, rows: 18 }) {
  const { settings, budget } = screenSettings({
    color: false,
    ascii: true,
    paused: true,
    memory: 256,
  });
  const [ignored, quit] = [() => {}, vi.fn()];
  const host = {
    subscribe: () => ignored,
    trackHover: ignored,
    onEnding: ignored,
    quit,
  };
  let end;
  const outcome = new Promise((resolve) => {
    end = resolve;
  });
  const progress = () => ({ tally: TALLY, left: 9000, soupsPerSecond: 50, tooLarge: 0 });
  const timelineOf = vi.fn(
    (soup) => new Timeline(patternStart({ board: Board.of(catagolueSoup(`a_${soup}`, 'C1')) }), budget),
  );
  const ink = render(
    <SearchApp
      source={{ isEndless: false, outcome, progress }}
      settings={{ ...settings, size }}
      host={host}
      timelineOf={timelineOf}
    />,
  );
  onTestFinished(ink.unmount);
  const screen = () => stripVTControlCharacters(ink.lastFrame()).replace(/ +$/gm, '');
  const shows = async (text) => {
    await until(() => expect(screen()).toContain(text));
    // Keys are heard once the frame's effects have run.
    await new Promise(setImmediate);
  };
  await shows('Search');
  return { screen, shows, send: ink.stdin.write, quit, end, timelineOf };
}

test('it shows the common objects, pictures of the rarest, the rate and the time left', async () => {
  const screen = (await mount()).screen();
  expect(screen).toMatch(/block +1,500 +75\.0% +#+\n +glider +499 +2\d\.\d%/);
  expect(screen).toMatch(/grows for ever.*yl144_1_16_afb5 +glider +block\n/s);
  expect(screen).toMatch(
    /period 144 growth +c\/4 diagonal ship +4-cell still life\n +once +499 times +1,500 times/,
  );
  expect(screen).toMatch(/\.xx\.+\n.*\.xx\.+\n/);
  expect(screen).toContain('100 of 9,100 soups  50 a second  3 min left');
});

test('arrows choose, Enter plays that soup, and q comes back before it stops', async () => {
  const { shows, send, quit, timelineOf } = await mount();
  await shows('play a_77');
  send('\x1b[C');
  await shows('play a_3');
  send('\r');
  await shows('Gen 0');
  expect(timelineOf.mock.calls).toEqual([[3]]);
  send('q');
  await shows('play a_3');
  expect(quit).not.toHaveBeenCalled();
  send('q');
  await until(() => expect(quit).toHaveBeenCalledWith('quit'));
});

test('it closes when the search ends, unless an object has been chosen', async () => {
  const untouched = await mount();
  untouched.end('finished');
  await until(() => expect(untouched.quit).toHaveBeenCalledWith('quit'));

  const browsed = await mount();
  browsed.send('\x1b[C');
  await browsed.shows('play a_3');
  browsed.end('finished');
  await browsed.shows('Finished');
  expect(browsed.quit).not.toHaveBeenCalled();
});

test.each([1, 2, 5, 9, 24, 60])('it fills a window of %i rows exactly', async (rows) => {
  expect((await mount({ columns: 30, rows })).screen().split('\n')).toHaveLength(rows);
});

test.each([
  ['xq4_6frc', 'B3/S23', 'c/2 orthogonal spaceship'],
  ['xq5_27', 'B3/S2-i34q', 'c/5 orthogonal spaceship'],
  ['xp15_4r4z4r4', 'B3/S23', 'period 15 oscillator'],
  ['ov_q6030', 'B3/S23', 'p6030 spaceship'],
])('%s under %s is called a %s', (apgcode, rule, kind) => expect(kindInWords(apgcode, rule)[0]).toBe(kind));

test('the rarest spaceships stay on the first page, however many still lifes are rarer', () => {
  const rarestFirst = 'xs9_a xs9_b xs9_c xs9_d xs9_e xq4_a xp2_a xq4_b xq4_c'
    .split(' ')
    .map((apgcode) => ({ apgcode }));
  expect(
    withShipsInView(rarestFirst, 4)
      .map(({ apgcode }) => apgcode)
      .join(' '),
  ).toBe('xs9_a xs9_b xq4_a xq4_b xs9_c xs9_d xs9_e xp2_a xq4_c');
});
