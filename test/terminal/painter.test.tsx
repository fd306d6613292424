import fc from 'fast-check';
import { render as renderInk } from 'ink-testing-library';
import { expect, test } from 'vitest';
import { Painter } from '../../source/terminal/painter';
import { Grid } from '../../source/ui/components/grid';
import { character } from '../../source/view/text-buffer';
import { Emulator } from '../support/emulator';

const PLAIN = { hasColor: false };

function frameOf(...rows) {
  const characters = Uint32Array.from(rows.join(''), (glyph) => character(glyph.charCodeAt(0)));
  return { columns: rows[0].length, rows: rows.length, characters, palette: PLAIN };
}

test('an unchanged scene sends nothing', () => {
  const painter = new Painter();
  painter.paint([frameOf('x.', '.x'), 'status'], 3);
  expect(painter.paint([frameOf('x.', '.x'), 'status'], 3)).toBeUndefined();
});

test('a change sends only what changed, as one synchronized update', () => {
  const painter = new Painter();
  painter.paint([frameOf('.....', '.....'), 'status'], 3);
  const update = painter.paint([frameOf('.....', '.x..x'), 'status'], 3);
  expect(String(update)).toBe('\x1b[?2026h\x1b[2;2Hx\x1b[2Cx\x1b[?2026l');
});

test('dots are bold braille, or octants of the same shape where the terminal draws those', () => {
  const bands = [{ ...frameOf('⠂⡇⠁⣾'), hasDots: true }, 'a ⠂', frameOf('⠛')];
  const painter = new Painter();
  expect(String(painter.paint(bands, 3))).toContain('\x1b[1m\x1b[1;1H⠂⡇⠁⣾');
  painter.useOctants();
  const update = String(painter.paint(bands, 3));
  // Unicode's OCTANT-3, LEFT HALF, LEFT HALF UPPER ONE QUARTER and OCTANT-2345678. The last band's braille is a shading.
  for (const text of ['\u{1cd00}▌\u{1cea8}\u{1cde5}', 'a \u{1cd00}', '⠛']) expect(update).toContain(text);
  expect(update).not.toContain('\x1b[1m');
});

test('the blank after a block that changes colour is written again, in case the font draws blocks too wide', () => {
  const painter = new Painter();
  const [before, after] = [frameOf('▀  '), frameOf('▀  ')];
  after.characters[0] = character('▀'.charCodeAt(0), 1);
  painter.paint([before], 1);
  expect(String(painter.paint([after], 1))).toBe('\x1b[?2026h\x1b[1;1H▀ \x1b[?2026l');
});

test('the blanks on both sides of a block that goes are written again', () => {
  const painter = new Painter();
  painter.paint([frameOf('  ▀  ')], 1);
  expect(String(painter.paint([frameOf('     ')], 1))).toBe('\x1b[?2026h\x1b[1;2H   \x1b[?2026l');
});

test('the grid and lines of text can take over the rows of one another', async () => {
  const [painter, emulator] = [new Painter(), new Emulator(4, 3)];
  const scenes = [
    [[frameOf('aaaa', 'bbbb'), 'bar'], 'aaaa\nbbbb\nbar'],
    [[frameOf('aaaa'), 'p', 'bar'], 'aaaa\np\nbar'],
    [['p', 'q'], 'p\nq\n'],
    [[frameOf('aaaa', 'bbbb', 'cccc', 'dddd'), 'bar'], 'aaaa\nbbbb\ncccc'],
  ];
  for (const [scene, text] of scenes) {
    await emulator.write(painter.paint(scene, 3) ?? '');
    expect(emulator.text).toBe(text);
  }
});

test('grids in 256 colours show as they are after any changes, and the same through Ink alone', async () => {
  const numbers = Array.from({ length: 256 }, (_, color) => color);
  const paletteOf = (shown) => ({
    foreground: numbers.map((color) => (color ? `38;5;${shown(color)}` : '39')),
    background: numbers.map((color) => (color ? `48;5;${shown(color)}` : '49')),
    hasColor: true,
  });
  const palettes = [(color) => color, (color) => 255 - color].map((shown) => ({
    shown,
    palette: paletteOf(shown),
  }));
  const anyColor = fc.constantFrom(0, 0, 1, 200, 255);
  const anyCell = fc.oneof(
    fc.constant([' ', 0, 0]),
    fc.tuple(fc.constantFrom(...' x·▀'), anyColor, anyColor),
  );
  const anyGrid = fc.tuple(fc.array(anyCell, { minLength: 16, maxLength: 16 }), fc.constantFrom(...palettes));
  const gridOf = ([cells, { palette }]) => {
    const characters = Uint32Array.from(cells, ([glyph, ...colors]) =>
      character(glyph.charCodeAt(0), ...colors),
    );
    return { columns: 8, rows: 2, characters, palette };
  };
  const charactersOf = ([cells, { shown }]) =>
    cells.map(([glyph, ...colors]) => {
      const [foreground, background] = colors.map((color) => (color ? shown(color) : -1));
      return `${glyph} ${glyph === ' ' ? '' : foreground} on ${background}`;
    });

  const property = fc.asyncProperty(
    fc.array(fc.tuple(anyGrid, anyGrid), { minLength: 4 }),
    async (scenes) => {
      const [painter, emulator] = [new Painter(), new Emulator(8, 4)];
      for (const grids of scenes) {
        await emulator.write(painter.paint(grids.map(gridOf), 4) ?? '');
        expect(emulator.characters).toEqual(grids.flatMap(charactersOf));
      }
      const [grid] = scenes[0];
      const [ink, printed] = [renderInk(<Grid buffer={gridOf(grid)} />), new Emulator(8, 2)];
      await printed.write(ink.lastFrame().replaceAll('\n', '\r\n'));
      ink.unmount();
      expect(printed.characters).toEqual(charactersOf(grid));
    },
  );
  await fc.assert(property, { numRuns: 30 });
});
