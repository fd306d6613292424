import { expect, test } from 'vitest';
import { parseRuleFile } from '../../source/rules/files/rule-file';
import { parseRule } from '../../source/rules/rule-string';
import { nearestIndexed } from '../../source/view/color';
import { COLOR, paletteFor } from '../../source/view/palette';
import { textPaletteFor } from '../../source/view/text-colors';
import { parseTheme, THEME_NAMES } from '../../source/view/themes';

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];

/** The contrast ratio of the Web Content Accessibility Guidelines. */
function contrast(...colors) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [a, b] = colors.map(
    ([red, green, blue]) =>
      0.2126 * linear(red / 255) + 0.7152 * linear(green / 255) + 0.0722 * linear(blue / 255) + 0.05,
  );
  return Math.max(a / b, b / a);
}

test.each([
  ['black', BLACK, BLACK],
  ['white', WHITE, WHITE],
  ['black that is not told', undefined, BLACK],
  ['white that is not told', undefined, WHITE],
])('in the default theme, cells of every age stand out from %s by three to one', (_, told, background) => {
  for (const code of paletteFor({ theme: 'aurora', level: 3, background: told }).foreground.slice(
    COLOR.live,
  )) {
    expect(contrast(code.split(';').slice(2).map(Number), background)).toBeGreaterThanOrEqual(3);
  }
});

test.each([
  [0, /^39$/],
  [1, /^[39]\d$/],
  [2, /^(39|38;5;\d+)$/],
  [3, /^(39|38;2;\d+;\d+;\d+)$/],
])('at colour level %i every theme keeps to the codes of that level', (level, shape) => {
  const codes = THEME_NAMES.flatMap((theme) => paletteFor({ theme, level, background: WHITE }).foreground);
  expect(codes.filter((code) => !shape.test(code))).toEqual([]);
});

test.each([
  [[255, 0, 0], 196],
  [[95, 135, 175], 67],
  [[20, 18, 16], 233],
])('the nearest of 256 colours to %j is number %i', (color, index) => {
  expect(nearestIndexed(color)).toBe(index);
});

/** xterm's colours from 16 up: a cube of six steps a side, and then 24 greys. */
function ofIndex(index) {
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((unit) => [0, 95, 135, 175, 215, 255][Math.floor((index - 16) / unit) % 6]);
}

const SOLARIZED = [
  [0, 43, 54],
  [253, 246, 227],
];

test.each([2, 3])('at colour level %i, all text in the bars has a contrast of 4.5 to 1', (level) => {
  const rgb = (color) => (level === 2 ? ofIndex(color) : color);
  for (const theme of THEME_NAMES) {
    for (const background of [BLACK, WHITE, ...SOLARIZED, undefined]) {
      const { statusBar, hintLine } = textPaletteFor({ theme, level, background });
      for (const { surface, edge: _, ...roles } of [statusBar, hintLine]) {
        const contrasts = Object.values(roles).map((color) => contrast(rgb(color), rgb(surface)));
        expect(contrasts).toHaveLength(7);
        expect(Math.min(...contrasts)).toBeGreaterThanOrEqual(4.5);
      }
    }
  }
});

function liveColorsOf(states, sections) {
  const table = `@TABLE\nn_states:${states}\nneighborhood:Moore\nsymmetries:none\n`;
  const rule = parseRuleFile(`@RULE Test\n${table}${sections}`, 'sample');
  const { colors } = paletteFor({ theme: 'ember', level: 3, background: BLACK }, rule);
  return [...new Set(colors.slice(COLOR.live).map(String))];
}

test.each([2, 4])("a file's one colour is shown for all of its %i states", (states) => {
  expect(liveColorsOf(states, '@COLORS\n0 200 9 0 200 9')).toEqual(['0,200,9']);
});

test('states that a file tells apart only by icons get colours of ours', () => {
  expect(liveColorsOf(4, '@COLORS\n0 200 9 0 200 9\n@ICONS')).toHaveLength(3);
});

test("an ant keeps its colour where a file gives it its ground's, under an icon", () => {
  const table = '@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n';
  const text = `@RULE AbsoluteTurmite_1N00S0\n${table}@COLORS\n1 0 200 0\n2 90 90 90\n3 0 190 0\n@ICONS`;
  const { colors, byState } = paletteFor(
    { theme: 'ocean', level: 3, background: BLACK },
    parseRuleFile(text, 'sample'),
  );
  expect([1, 2, 3].map((state) => String(colors[byState[state]]))).toEqual([
    '0,200,0',
    '255,64,64',
    '255,64,64',
  ]);
});

test.each([
  [BLACK, 11],
  [WHITE, 7],
])('on %j, braille dots of every age and theme have a contrast of %i to one', (background, ratio) => {
  for (const theme of THEME_NAMES) {
    for (const code of paletteFor({ theme, level: 3, background }).dotForeground.slice(COLOR.live))
      expect(contrast(code.split(';').slice(2).map(Number), background)).toBeGreaterThanOrEqual(ratio);
  }
});

test.each([[BLACK], [WHITE], [undefined]])(
  "on %j, the user's colours are exact at birth and in old age",
  (background) => {
    const coloring = { theme: '#33ff66,#ff0000,#000080', level: 3, background };
    const { colors, dotForeground } = paletteFor(coloring);
    expect([colors[COLOR.live], colors.at(-1)].map(String)).toEqual(['51,255,102', '0,0,128']);
    expect(dotForeground[COLOR.live]).toBe('38;2;51;255;102');
    expect(paletteFor(coloring, parseRule('/2/3')).colors[COLOR.live]).toEqual([51, 255, 102]);
  },
);

test("a lone colour of one's own darkens with age, so that old cells show on white", () => {
  const { colors } = paletteFor({ theme: '#33ff66', level: 3, background: [255, 255, 255] });
  expect(colors.at(-1)[1]).toBeLessThan(200);
});

test.each(['#33ff66,#0000ff', '#33FF66, #00F', '33ff66,00f', '["#33ff66","#0000ff"]'])(
  '%s is a theme',
  (text) => {
    expect(parseTheme(text, '--theme')).toBe('#33ff66,#0000ff');
  },
);

test.each(['', 'green', '#33ff6', '#33ff66,ember'])('"%s" is refused as a theme, with an example', (text) => {
  expect(() => parseTheme(text, '--theme')).toThrow(/^--theme must be .*mono, or colours such as '#/);
});
