import { describe, expect, test } from 'vitest';
import { parseEdges } from '../../source/rules/edges';
import { parseRuleFile } from '../../source/rules/files/rule-file';
import { parseRule } from '../../source/rules/rule-string';
import { visibleRegion } from '../../source/view/camera';
import { agesOf, dotsIn } from '../../source/view/dots';
import { AGE_SHADES, COLOR, paletteFor } from '../../source/view/palette';
import { render } from '../../source/view/render';
import { backgroundOf, foregroundOf, glyphOf } from '../../source/view/text-buffer';
import { picture, toBoard } from '../support/reference';

const GLIDER = '.x. ..x xxx';
const TINTED = paletteFor({ theme: 'aurora', level: 3, background: [0, 0, 0] });
const PLAIN = paletteFor({ theme: 'aurora', level: 0 });

/** A view whose top-left cell is (0, 0) if `centre` is half of what it covers. */
function draw(
  cells,
  {
    zoom = 1,
    columns = 4,
    rows = 2,
    centre = [2, 2],
    kind = 'text',
    palette = PLAIN,
    ages,
    ...overlays
  } = {},
) {
  const viewport = { columns, rows, graphics: { kind } };
  const region = visibleRegion({ centre: { x: BigInt(centre[0]), y: BigInt(centre[1]) }, zoom }, viewport);
  const seen = dotsIn({ draw: (raster) => raster.plotBoard(toBoard(picture(cells))) }, region, 'step', ages);
  return { frame: render(seen, { zoom, viewport, palette, isAscii: false, overlays }), ages: agesOf(seen) };
}

function rowsOf({ frame }) {
  const text = String.fromCharCode(...frame.characters.map(glyphOf));
  return text.match(new RegExp(`.{${frame.columns}}`, 'g'));
}

describe('glyphs', () => {
  test.each([
    ['two blocks a cell', { zoom: 0, columns: 6, rows: 3, centre: [1, 1] }, ['  ██  ', '    ██', '██████']],
    ['half blocks', {}, [' ▀▄ ', '▀▀▀ ']],
    [
      'tiles',
      { zoom: -1, columns: 12, rows: 4, centre: [1, 1] },
      [' ·  ███  ·  ', '    ▀▀▀     ', ' ·   ·  ███ ', '        ▀▀▀ '],
    ],
    ['blocks alone, at two cells a dot', { kind: 'blocks', zoom: 2, columns: 2, rows: 1 }, ['██']],
    ['braille', { zoom: 2, columns: 2, rows: 1 }, ['⠬⠆']],
    ['braille at two cells a dot', { zoom: 3, columns: 1, rows: 1, centre: [2, 4] }, ['⠛']],
    ['letters', { kind: 'letters', rows: 4 }, ['.x..', '..x.', 'xxx.', '....']],
    ['letters at two cells each', { kind: 'letters', zoom: 2, centre: [4, 2] }, ['xx..', 'xx..']],
  ])('a glider in %s', (_, options, rows) => {
    expect(rowsOf(draw(GLIDER, options))).toEqual(rows);
  });

  test.each([
    ['P2,2', ['╭──╮', '│..│', '│.x│', '╰──╯']],
    ['T2,2', ['╭╌╌╮', '╎..╎', '╎.x╎', '╰╌╌╯']],
  ])('the edges of %s are drawn just outside it', (edges, rows) => {
    expect(rowsOf(draw('x', { edges: parseEdges(edges), kind: 'letters', rows: 4, centre: [0, 0] }))).toEqual(
      rows,
    );
  });

  test('the cursor and a held pattern show by their shape', () => {
    const options = { zoom: 0, columns: 6, rows: 1, centre: [1, 0], ghost: toBoard(picture('..x')) };
    const withCursorAt = (x) => rowsOf(draw('x', { ...options, cursor: { x, y: 0n } }));
    expect([withCursorAt(0n), withCursorAt(1n)]).toEqual([['▓▓  ▒▒'], ['██[]▒▒']]);
  });

  test('a selection shows even where it has no dead cell', () => {
    const selection = { x: 1n, y: 0n, width: 1n, height: 1n };
    const { frame } = draw('xx', { zoom: 0, rows: 1, centre: [1, 0], palette: TINTED, selection });
    expect(backgroundOf(frame.characters[2])).not.toBe(backgroundOf(frame.characters[0]));
  });

  test('without colour, a held pattern is dotted among half blocks', () => {
    const options = {
      rows: 1,
      centre: [2, 1],
      ghost: toBoard(picture('.x.x ..xx')),
    };
    expect(rowsOf(draw('x', options))).toEqual(['▀⠛⣤⣿']);
  });
});

describe('editing', () => {
  const TILES = { zoom: -1, columns: 8, rows: 2, centre: [1, 0] };

  test.each([
    ['without colour', { level: 0 }],
    ['in 16 colours', { level: 1, background: [0, 0, 0] }],
    ['in 256 colours', { level: 2, background: [0, 0, 0] }],
    ['on an unknown background', { level: 3 }],
  ])('the grid is ruled %s', (_, coloring) => {
    const palette = paletteFor({ theme: 'aurora', ...coloring });
    const cursor = { x: 0n, y: 0n };
    expect(rowsOf(draw('..', { ...TILES, palette, cursor }))).toEqual(['[ ]│   │', '───┼───┼']);
  });

  test.each([
    ['tiles', TILES, ['███ ··· ', '▀▀▀     ']],
    ['blocks', { zoom: 0, rows: 1, centre: [1, 0] }, ['██··']],
    ['half blocks', { columns: 2, rows: 1, centre: [1, 1] }, ['▀·']],
    ['letters', { kind: 'letters', columns: 2, rows: 1, centre: [1, 0] }, ['x:']],
    ['braille', { zoom: 2, columns: 1, rows: 1, centre: [1, 2] }, ['⠁']],
  ])('without colour, a selection shows which cells are alive in %s', (_, options, rows) => {
    const selection = { x: 0n, y: 0n, width: 2n, height: 2n };
    expect(rowsOf(draw('x.', { ...options, selection }))).toEqual(rows);
  });
});

describe('headings', () => {
  /** A row of cells in these states, from the left of the view. */
  function rowsOfStates(rule, states, { zoom, columns, rows, kind = 'text' }) {
    const viewport = { columns, rows, graphics: { kind } };
    const region = visibleRegion({ centre: { x: 0n, y: 0n }, zoom }, viewport);
    const dots = { region, states: Uint8Array.from(states), ages: new Uint8Array(states.length) };
    const palette = paletteFor({ theme: 'aurora', level: 0 }, rule);
    return rowsOf({ frame: render(dots, { zoom, viewport, palette, isAscii: false }) });
  }

  const TABLE = '@TABLE\nn_states:10\nneighborhood:vonNeumann\nsymmetries:none\n';

  test.each([
    ['built in', parseRule('Langtons-Ant')],
    ['from a file of that name', parseRuleFile(`@RULE Langtons-Ant\n${TABLE}`, 'sample')],
  ])("Langton's ant is an arrow when the rule is %s", (_, rule) => {
    const states = [1, 2, 3, 4, 5];
    expect(rowsOfStates(rule, states, { zoom: 0, columns: 10, rows: 1 })).toEqual(['██▲ ► ▼ ◄ ']);
    expect(rowsOfStates(rule, states, { zoom: 1, columns: 5, rows: 1, kind: 'letters' })).toEqual(['x^>v<']);
  });

  test('an absolute turmite points where it will go', () => {
    const rule = parseRule('AbsoluteTurmite_1W00S0');
    expect(rowsOfStates(rule, [2, 3], { zoom: 0, columns: 4, rows: 1 })).toEqual(['◄ ▼ ']);
  });

  test('a large ant has the shape of its arrow', () => {
    const rows = rowsOfStates(parseRule('Langtons-Ant'), [2], { zoom: -2, columns: 8, rows: 4 });
    expect(rows).toEqual(['  ▄▓▄   ', ' ▄▓▲▓▄  ', '▄▓▓▓▓▓▄ ', '▀▀▀▀▀▀▀ ']);
  });
});

describe('age and trails', () => {
  /** The first character of each of some frames, in which one cell is alive or not. */
  function history(lives, palette = TINTED) {
    let ages;
    return [...lives].map((cell) => {
      const drawn = draw(cell, { zoom: 0, columns: 2, rows: 1, centre: [0, 0], palette, ages });
      ages = drawn.ages;
      return drawn.frame.characters[0];
    });
  }

  test('a solid cell is a coloured background, which leaves no hairlines', () => {
    expect(history('x').map((packed) => [glyphOf(packed), backgroundOf(packed)])).toEqual([[32, COLOR.live]]);
  });

  test('a cell goes through the shades of age in order, and stays in the last', () => {
    const colors = history('x'.repeat(100)).map(backgroundOf);
    expect(colors).toEqual(colors.toSorted((a, b) => a - b));
    expect([colors[0], colors[99]]).toEqual([COLOR.live, COLOR.live + AGE_SHADES - 1]);
  });

  test('a dead cell tints its place for three frames, ever more faintly', () => {
    const colors = history('x....').map(backgroundOf);
    expect(colors).toEqual([COLOR.live, COLOR.trail + 2, COLOR.trail + 1, COLOR.trail, COLOR.none]);
  });

  test.each([
    ['on an unknown background', { level: 3 }],
    ['in 256 colours', { level: 2, background: [0, 0, 0] }],
    ['without colour', { level: 0 }],
  ])('there is no trail %s', (_, coloring) => {
    expect(history('x..', paletteFor({ theme: 'aurora', ...coloring })).slice(1)).toEqual([32, 32]);
  });

  test('age moves with a pan', () => {
    let ages;
    for (let frame = 0; frame < 20; frame++) ages = draw('x', { ages }).ages;
    const colorAt = (column, centre) =>
      foregroundOf(draw('x', { centre, ages, palette: TINTED }).frame.characters[column]);
    expect(colorAt(0, [2, 2])).toBeGreaterThan(COLOR.live);
    expect(colorAt(1, [1, 2])).toBe(colorAt(0, [2, 2]));
  });
});
