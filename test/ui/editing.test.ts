import { describe, expect, test } from 'vitest';
import { parseRule } from '../../source/rules/rule-string';
import { patternStart } from '../../source/timeline/start';
import { blank, mount, named } from '../support/app';
import { BUTTONS, ctrl, drag, KEYS, mouse, pasted } from '../support/keys';
import { picture, toBoard } from '../support/reference';

const { up, down, left, right, enter, escape: esc } = KEYS;
const GLIDER = 'x = 3, y = 3, rule = B3/S23\rbo$2bo$3o!';
/** One character a cell, with cell (0, 0) at column 40 of row 5. */
const LETTERS = { isAscii: true };

describe('edit mode', () => {
  test('toggles the cell under the cursor, and each toggle is one undo step', async () => {
    const app = await mount(blank(12, 6, 'P12,6'), { size: { columns: 70, rows: 10 } });
    await app.send('e', enter, right, enter, down, enter, left, enter, right, right, up);
    expect(await app.shows('Still since 0')).toMatchInlineSnapshot(`
      "
      |                     ╭────────────────────────╮
      |                     │                        │
      |                     │                        │
      |                     │                        │
      |                     │            ████[]      │
      |                     │            ████        │
      |                     │                        │
      |                     ╰────────────────────────╯
      | ‖ Paused   Gen 0  Pop 4   EDIT   2, 0 dead  Still since 0  unsaved
      | arrows move  Enter toggle  u undo  v select  Esc leave  ? help
      "
    `);
    await app.send('uu');
    expect(app.cells()).toEqual(picture('xx'));
    await app.send(ctrl('r'));
    expect(app.cells()).toEqual(picture('xx .x'));
  });

  test('pauses on entering and is labelled even at 40 columns; Space leaves it and plays', async () => {
    const app = await mount(named('blinker'), { isPaused: false, size: { columns: 40, rows: 12 } });
    await app.send('e');
    await app.shows('Paused', 'EDIT');
    await app.send(' ');
    expect(await app.shows('Running')).not.toContain('EDIT');
  });

  test('a drag draws an unbroken line as one undo step, and the right button erases', async () => {
    const app = await mount(blank(20, 8), LETTERS);
    await app.send('e', drag(BUTTONS.left, [40, 5], [44, 5], [46, 7]));
    expect(app.cells()).toEqual(picture('xxxxx .....x ......x'));
    await app.send(drag(BUTTONS.right, [41, 5], [43, 5]));
    expect(app.cells()).toEqual(picture('x...x .....x ......x'));
    await app.send('uu');
    expect(app.cells().size).toBe(0);
  });

  test('C clears, and u brings it back', async () => {
    const app = await mount(named('pulsar'));
    await app.send('eC');
    await app.shows('Pop 0');
    await app.send('u');
    await app.shows('Pop 48');
  });

  test('stepping back past an edit shows the world before it, and stepping on passes through it', async () => {
    const app = await mount(blank(20, 8));
    await app.send('..e', enter, right, enter, right, enter, ',');
    await app.shows('Gen 1 ', 'Pop 0');
    await app.send('..');
    await app.shows('Gen 3 ', 'Pop 3');
  });
});

describe('holding a pattern', () => {
  test('a paste shows as a ghost, and changes nothing until it is put down', async () => {
    const app = await mount({ ...named('r-pentomino'), view: undefined }, { size: { columns: 80, rows: 7 } });
    await app.send(pasted(GLIDER), right.repeat(5));
    expect(await app.shows('HOLDING')).toMatchInlineSnapshot(`
      "
      |
      |                                        ████      ▒▒
      |                                      ████          ▒▒
      |                                        ██      ▒▒▒▒▒▒
      |
      | ‖ Paused   Gen 0  Pop 5   HOLDING   6, 1  B3/S23  60 fps  2:1  R-pentomino
      | arrows move  < > turn  x y flip  [ ] phase  Enter put down  Esc leave  ? help
      "
    `);
    await app.send(esc);
    expect(app.cells().size).toBe(5);
  });

  test.each([
    ['', '.x. ..x xxx'],
    ['>', 'x.. x.x xx.'],
    ['<', '.xx x.x ..x'],
    ['x', '.x. x.. xxx'],
    ['y', 'xxx ..x .x.'],
  ])('after "%s" a glider is put down as %s', async (keys, cells) => {
    const app = await mount(blank(20, 8));
    await app.send(pasted(GLIDER), keys, enter);
    expect(app.cells()).toEqual(picture(cells, -1, -1));
  });

  test('the mouse carries it, and a click puts it down', async () => {
    const app = await mount(blank(20, 8), LETTERS);
    await app.send(pasted(GLIDER), mouse(BUTTONS.hover, 43, 6));
    await app.shows('HOLDING', '3, 1');
    await app.send(drag(BUTTONS.left, [45, 6]));
    expect(app.cells()).toEqual(picture('.x. ..x xxx', 4, 0));
  });

  test('one for another rule says so, and is still held after the rule is changed', async () => {
    const app = await mount(blank(20, 8));
    await app.send(pasted(GLIDER.replace('B3', 'B36')));
    await app.shows('for the rule B36/S23');
    await app.send('Rhighlife\r', enter);
    await app.shows('Pop 5', 'B36/S23');
  });

  test('one that is too large for the world is refused with both sizes', async () => {
    const app = await mount(blank(2, 2));
    await app.send(pasted(GLIDER));
    await app.shows('The 3x3 pattern does not fit in this 2x2 world.');
  });

  test('a paste that is no pattern never acts as keys, and the help shows all of the refusal', async () => {
    const app = await mount(named('acorn'), { size: { columns: 40, rows: 12 } });
    await app.send(pasted('quite Neat'));
    await app.shows(/The paste, line 1.*… {2}\? more$/);
    await app.send('?');
    await app.shows(/not\s+a\s+pattern/);
    expect(app.host.quit).not.toHaveBeenCalled();
    expect(app.cells().size).toBe(7);
  });
});

describe('the library', () => {
  test('searches as the user types, beside a preview', async () => {
    const app = await mount(named('acorn'));
    await app.send('p', 'beehive');
    expect(await app.shows('Search: beehive', /[█▀]/)).toMatchInlineSnapshot(`
      "
      |─ Patterns ─────────────────────────────────────────────────────────────────────
      |  Search: beehive                         beehive
      |  › beehive                  still life   Found by John Conway
      |                                          Six cells in a ring; the second
      |                                          commonest still life
      |
      |
      |                                                          ████
      |                                                        ██    ██
      |                                                          ████
      | ‖ Paused   Gen 0  Pop 7  B3/S23  60 fps  1:1  acorn
      | ↑ ↓ scroll  Enter open  Tab pick up  Esc leave
      "
    `);
  });

  test('Enter picks the selected pattern up', async () => {
    const app = await mount(blank(40, 20));
    await app.send('p', 'pulsar', enter, enter);
    await app.shows('Pop 48');
  });

  test('Enter opens it alone while watching, which can be undone', async () => {
    const app = await mount(named('acorn'));
    await app.send('p', 'pulsar', enter);
    await app.shows('Pop 48', 'Period 3');
    await app.send('u');
    await app.shows('Pop 7', 'acorn');
  });
});

describe('fields and files', () => {
  test('a mistake changes nothing, and a path is offered once for mending', async () => {
    const app = await mount(named('acorn'));
    await app.send('g12x\r');
    await app.shows('"12x" is not a number', 'Gen 0');
    await app.send('g12\r');
    await app.shows('Gen 12 ');
    await app.send(ctrl('o'), 'gun.rl\r', ctrl('o'));
    await app.shows('Open: gun.rl');
    await app.send(esc, ctrl('o'), 'x');
    await app.shows('Open: x');
  });

  test('saving asks before it replaces a file', async () => {
    const app = await mount(named('acorn'));
    await app.send(ctrl('s'), pasted('a.rle\n'), enter, '.');
    await app.shows('Gen 1 ');
    await app.send(ctrl('s'), enter);
    await app.shows('Replace a.rle?');
    await app.send('n');
    expect(app.files.get('a.rle').generation).toBe(0n);
    await app.send(ctrl('s'), enter, 'y');
    expect(app.files.get('a.rle').generation).toBe(1n);
  });

  test('Tab completes the name of a file to open', async () => {
    const app = await mount(named('acorn'));
    app.files.set('pulsar.rle', named('pulsar').snapshot);
    await app.send(ctrl('o'), 'pu', KEYS.tab, enter);
    await app.shows('Pop 48', 'Opened pulsar.rle');
  });

  test('Y copies the RLE', async () => {
    const app = await mount(named('block'));
    await app.send('Y');
    expect(String(Buffer.from(app.host.copy.mock.lastCall[0]))).toContain('2o$2o!');
  });

  test('q asks about edits until a save has succeeded', async () => {
    const app = await mount(blank(20, 8));
    await app.send('e', enter, ctrl('s'), '/a.rle', enter);
    await app.shows('Cannot save /a.rle.');
    await app.send('q');
    await app.shows('Quit without saving');
    expect(app.host.quit).not.toHaveBeenCalled();
    await app.send(ctrl('s'), ctrl('u'), 'a.rle', enter, 'q');
    expect(app.host.quit).toHaveBeenCalledWith('quit');
  });
});

describe('life draw', () => {
  const empty = (rule) => patternStart({ board: toBoard([]), rule: parseRule(rule) });

  test('opens on large ruled cells, with a line on how to begin', async () => {
    const app = await mount(empty('life'), { isEditing: true });
    await app.shows('│[ ]│', '┼───┼', ' 4:1', 'Click squares to draw');
    await app.send(enter);
    await app.shows('Pop 1', 'u undo');
  });

  test.each([
    [8, ' 4:1', '╰'],
    [20, ' 2:1', '╰'],
    [100, ' 4:1', '┼───┼'],
  ])('a world of side %d opens at%s, and whole if it can be edited so', async (side, zoom, sign) => {
    const size = { columns: 80, rows: 24 };
    const app = await mount(blank(side, side, `P${side},${side}`), { isEditing: true, size });
    await app.shows(zoom, sign);
  });

  test('draws wire under WireWorld until another state is chosen', async () => {
    const app = await mount(empty('wireworld'), { isEditing: true });
    await app.send(enter);
    await app.shows('0, 0 wire');
    await app.send('1', enter);
    await app.shows('0, 0 head');
  });
});
