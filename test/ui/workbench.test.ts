import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LifeError } from '../../source/base/errors';
import { replayCommandOf } from '../../source/commands/screen/replay-command';
import { parseRule } from '../../source/rules/rule-string';
import { patternStart } from '../../source/timeline/start';
import { blank, mount, named, soup } from '../support/app';
import { BUTTONS, ctrl, drag, KEYS, pasted } from '../support/keys';
import { boardToStates, key, moved, picture, point, toBoard, toSet } from '../support/reference';

const { up, down, left, right, enter, tab, escape: esc } = KEYS;
const GLIDER = picture('.x. ..x xxx');
/** One character a cell. In a bounded world, cell (0, 0) is then at column 40 of row 5. */
const LETTERS = { isAscii: true };

const select = (x, y, right, bottom) => drag(BUTTONS.right, [40 + x, 5 + y], [40 + right, 5 + bottom]);
const inBox = (cells, edges = { kind: 'dead', width: 30, height: 10 }) =>
  patternStart({ board: toBoard(cells), edges });

describe('a selection', () => {
  /** What each key makes of the cells inside a square and of those outside it. */
  const MODEL = {
    [KEYS.delete]: (_, outside) => outside,
    K: (inside) => inside,
    [`m${right}${down}${enter}`]: (inside, outside) => [...moved(inside, 1, 1), ...outside],
    [`M${left}${enter}`]: (inside, outside) => [...moved(inside, -1, 0), ...inside, ...outside],
    [`m${right}${esc}`]: (inside, outside) => [...inside, ...outside],
    x: (inside, outside, side) => [...mapped(inside, side, (x, y, last) => [last - x, y]), ...outside],
    y: (inside, outside, side) => [...mapped(inside, side, (x, y, last) => [x, last - y]), ...outside],
    '>': (inside, outside, side) => [...mapped(inside, side, (x, y, last) => [last - y, x]), ...outside],
    '<': (inside, outside, side) => [...mapped(inside, side, (x, y, last) => [y, last - x]), ...outside],
  };

  function mapped(cells, { x: left, y: top, side }, map) {
    const within = [...moved(cells, -left, -top)].map((cell) => key(...map(...point(cell), side - 1)));
    return moved(within, left, top);
  }

  test.each([
    ['the help', enter, ['?innnn', esc]],
    ["the question on an earlier world's edits", tab, ['qu', esc]],
    ['a file dropped on the name to save', enter, ['q', ctrl('s'), pasted('block.rle'), esc]],
  ])('that is being moved keeps the world still, under %s too', async (_, placing, keys) => {
    const files = new Map([['block.rle', { board: toBoard(picture('xx xx')) }]]);
    const app = await mount(inBox(picture('x')), { ...LETTERS, files });
    await app.send('C', pasted('bo$2bo$3o!'), placing, ctrl('a'), 'mD');
    const before = app.cells();
    await app.send(...keys, enter);
    expect(before.size).toBe(5);
    expect(app.cells()).toEqual(new Set(moved(before, 8, 0)));
  });

  test('is edited as plain sets would be, and each change is one step to undo', async () => {
    const anyEdit = fc.record({
      keys: fc.constantFrom(...Object.keys(MODEL)),
      x: fc.integer({ min: -8, max: 4 }),
      y: fc.integer({ min: -4, max: -1 }),
      side: fc.integer({ min: 2, max: 5 }),
    });
    for (const script of fc.sample(fc.array(anyEdit, { minLength: 6, maxLength: 6 }), 8)) {
      const app = await mount(soup(30, 10, 50, 'P30,10'), LETTERS);
      const history = [app.cells()];
      for (const { keys, ...square } of script) {
        const { x, y, side } = square;
        const isInside = (cell) =>
          point(cell).every((at, axis) => at >= [x, y][axis] && at < [x, y][axis] + side);
        const cells = [...history.at(-1)];
        const [inside, outside] = [cells.filter(isInside), cells.filter((cell) => !isInside(cell))];
        if (inside.length === 0 || outside.length === 0) continue;
        await app.send(select(x, y, x + side - 1, y + side - 1), keys, esc);
        const expected = new Set(MODEL[keys](inside, outside, square));
        expect(app.cells()).toEqual(expected);
        if (!keys.endsWith(esc)) history.push(expected);
      }
      for (const earlier of history.toReversed().slice(1)) {
        await app.send('u');
        expect(app.cells()).toEqual(earlier);
      }
      app.ink.unmount();
    }
  });

  test('stretches from the cursor, and the bar gives its size and population', async () => {
    const app = await mount(inBox(GLIDER), LETTERS);
    await app.send('v', right, right, down);
    await app.shows('SELECT', '3x2, 2 cells');
    await app.send(ctrl('a'));
    await app.shows('3x3, 5 cells');
  });

  test('is moved by dragging it', async () => {
    const app = await mount(inBox(GLIDER), LETTERS);
    await app.send(ctrl('a'), drag(BUTTONS.left, [41, 5], [42, 5], [44, 4]));
    expect(app.cells()).toEqual(moved(GLIDER, 3, -1));
  });

  test('is filled at random, and nothing outside it changes', async () => {
    const app = await mount(inBox(GLIDER), LETTERS);
    await app.send(select(-14, -4, -1, 3), '%');
    const [added, kept] = [true, false].map((isLeft) =>
      [...app.cells()].filter((cell) => point(cell)[0] < 0 === isLeft),
    );
    expect(new Set(kept)).toEqual(GLIDER);
    expect(added.length).toBeGreaterThan(10);
    expect(added.map(point).filter(([x, y]) => x < -14 || y < -4 || y > 3)).toEqual([]);
  });

  test('is filled as densely under a rule whose own soup is sparse', async () => {
    const app = await mount(inBox(GLIDER), LETTERS);
    await app.send('Rreplicator', enter, select(-14, -4, -1, 3), '%');
    expect(app.cells().size).toBeGreaterThan(15);
  });

  test('is not filled if that would not fit in memory', async () => {
    const cells = new Set(['0,0', '30000,30000']);
    const app = await mount(patternStart({ board: toBoard(cells) }), { worldBytes: 2 ** 22 });
    await app.send(ctrl('a'), '%');
    expect(app.screen()).toContain('--memory');
    expect([app.cells(), app.timeline.hasUnsavedEdits]).toEqual([cells, false]);
  });

  test('is copied and identified alone', async () => {
    const app = await mount(inBox([...GLIDER, ...picture('xx xx', -9, 0)]), {
      ...LETTERS,
      size: { columns: 80, rows: 12 },
    });
    await app.send(select(0, 0, 3, 3), 'Y', 'i');
    expect(String(Buffer.from(app.host.copy.mock.lastCall[0]))).toMatch(/^x = 3, y = 3.*\nbo\$2bo\$3o!/m);
    await app.shows('Spaceship c/4 diagonal');
  });

  test('is not turned over the edge of the world', async () => {
    const line = picture('x'.repeat(20), -10, 0);
    const app = await mount(inBox(line), LETTERS);
    await app.send(ctrl('a'), '>');
    await app.shows('over the edge');
    expect(app.cells()).toEqual(line);
  });
});

describe('a held pattern', () => {
  test('steps on and back', async () => {
    const app = await mount(blank(20, 8));
    await app.send(pasted('3o!'), ']]][[', enter);
    expect(app.cells()).toEqual(picture('x x x', 0, -1));
  });

  test('comes back with P after an undo, where and as it lay', async () => {
    const app = await mount(blank(20, 8));
    await app.send(pasted('bo$2bo$3o!'), 'x', right, right, enter);
    const placed = app.cells();
    await app.send('u');
    await app.shows('P again');
    await app.send('P', up, enter);
    expect(app.cells()).toEqual(moved(placed, 0, -1));
  });

  test('that does not fit opens alone, in its own rule', async () => {
    const app = await mount(blank(20, 8));
    await app.send(pasted('x = 50, y = 1, rule = B36/S23\r50o!'));
    await app.shows('Tab opens it alone');
    await app.send(tab);
    await app.shows('Pop 50', 'B36/S23');
    expect(app.timeline.world.edges.kind).toBe('infinite');
  });
});

test('a cleared world is no longer its finder’s', async () => {
  const app = await mount(named('gosper glider gun'));
  await app.send('C', 'e', enter, ctrl('s'), ctrl('u'), 'mine.rle', enter);
  expect(app.files.get('mine.rle')).not.toHaveProperty('author');
});

test('what is drawn on a blank world that has been running is found again by r', async () => {
  const app = await mount(blank(20, 8), { isPaused: false });
  await app.shows(/Gen [1-9]/);
  await app.send(pasted('bo$2bo$3o!'), enter, '....', 'r');
  expect(app.cells()).toEqual(moved(GLIDER, -1, -1));
});

test('a message that is too long loses the folders of its path first', async () => {
  const text = `Rescued edits under /2/3: /${'deep/'.repeat(12)}rescued-1.rle`;
  const app = await mount(blank(20, 8), { notice: { tone: 'warning', text } });
  await app.shows('Rescued edits under /2/3: …/rescued-1.rle  ? more');
});

test('leaving edit mode restores the zoom that it changed', async () => {
  const app = await mount(soup(80, 20, 35), { size: { columns: 100, rows: 12 } });
  await app.send('e');
  await app.shows(' 2:1 ');
  await app.send(esc);
  await app.shows(' 1:1 ');
});

test('a picture does not count as saving the edits', async () => {
  const app = await mount(blank(20, 8));
  await app.send('e', enter, ctrl('s'), ctrl('u'), 'a.png', enter, 'q');
  await app.shows('Quit without saving');
});

test('any state can be drawn, and is named', async () => {
  const app = await mount(patternStart({ board: toBoard([]), rule: parseRule('wireworld') }), {
    size: { columns: 100, rows: 12 },
  });
  await app.send('e3', enter, right, '{{', enter);
  await app.shows(/1, 0 .*head/i);
  expect(boardToStates(app.timeline.world.snapshot().board)).toEqual(
    new Map([
      ['0,0', 3],
      ['1,0', 1],
    ]),
  );
});

test('the rule can be changed from the start, and the command that replays the soup then has it', async () => {
  const app = await mount(soup(20, 8, 35));
  await app.send('.....', 'Rhighlife', tab);
  await app.shows('Gen 0 ', 'B36/S23');
  expect(replayCommandOf(app.timeline.segment)).toBe('life --size 20x8 --percent 35 --seed 1 --rule B36/S23');
  await app.send('Rseeds', tab);
  await app.shows('B2/S');
  expect(replayCommandOf(app.timeline.segment)).toBe('life --size 20x8 --percent 35 --seed 1 --rule B2/S');
});

describe('a folder', () => {
  const files = () =>
    new Map([
      ['zoo/a.rle', { board: toBoard(GLIDER), comments: ['It glides.'] }],
      ['zoo/b.rle', new LifeError('zoo/b.rle is broken.')],
      ['zoo/c.rle', { board: toBoard(picture('xxx')) }],
    ]);

  test('is listed with previews, and a broken file holds nothing up', async () => {
    const app = await mount(blank(20, 8), { files: files(), folder: 'zoo' });
    await app.shows('a.rle', 'c.rle', 'It glides.');
    await app.send(down);
    await app.shows('is broken');
    await app.send(down, enter);
    await app.shows('Pop 3', 'Opened zoo/c.rle');
    await app.send(ctrl('o'));
    await app.shows('Open: zoo/');
    await app.send(enter);
    await app.shows('› c.rle');
  });

  test.each(['p', 'g', 'R'])('lets a file be dropped on the field of %s, and opens it', async (key) => {
    const app = await mount(blank(20, 8), { files: files() });
    await app.send(key, pasted('zoo/a.rle '));
    expect(app.cells()).toEqual(GLIDER);
  });

  test('is gone through with ] and [, past a broken file', async () => {
    const app = await mount(blank(20, 8), { files: files() });
    await app.send(pasted('zoo/a.rle '), ']');
    await app.shows('Pop 5', 'is broken');
    await app.send(']');
    expect(app.cells()).toEqual(toSet(app.files.get('zoo/c.rle').board.occupied));
    await app.send(']');
    expect(app.cells()).toEqual(GLIDER);
  });
});
