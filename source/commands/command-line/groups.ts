// The flags that commands share. A line of help ends with the default, in brackets.
import { DEFAULT_MEMORY_BYTES, MEBIBYTE } from '../../base/limits';
import { SEEDS } from '../../cells/soup';
import { parseSymmetry } from '../../cells/symmetry';
import { readRule, ruleFoldersOf } from '../../storage/rule-files';
import { parseTheme, THEME_NAMES } from '../../view/themes';
import { GRAPHICS_MODES } from '../../view/zoom';
import type { Flags, Options } from './flag';
import { decimal, oneOf, parseSize, parseStep, parseTo, verbatim, wholeNumber } from './values';

export const DEFAULT_FPS = 15;
const MAX_MEBIBYTES = 2 ** 20;

export const WORLD = {
  size: { value: 'N|WxH', read: parseSize, help: 'A bounded world, up to 32,768 a side' },
  percent: {
    value: 'P',
    read: decimal(0, 100),
    help: "Each soup cell's chance to be alive; 0 is blank (35)",
  },
  seed: { value: 'N', read: wholeNumber(0, SEEDS - 1), help: 'The same seed gives the same soup (random)' },
  soup: { value: 'ID', read: verbatim, help: "Catagolue's soup of that id" },
  symmetry: { value: 'S', read: parseSymmetry, help: "The soup's symmetry, such as C4_4 or D8_1 (C1)" },
  edges: {
    value: 'E',
    read: oneOf(['wrap', 'dead', 'infinite'] as const),
    help: 'wrap, dead or infinite (soups and --size: wrap)',
  },
  rule: {
    value: 'R',
    read: (text, _, words) => readRule(text, words.length > 0 ? words.flatMap(ruleFoldersOf) : '.'),
    help: 'Such as B36/S23, brians-brain, bosco or FILE.rule (B3/S23)',
  },
  to: { value: 'N', read: parseTo, help: 'Stop at generation 1000, 1e9, 2^40 or +100, up to 1e100' },
  memory: {
    value: 'MB',
    read: wholeNumber(1, MAX_MEBIBYTES),
    help: 'Cap on the engine and the history (1024)',
  },
} satisfies Flags;

/** How generations look and follow each other, on the screen and in a picture. */
export const LOOK = {
  fps: { value: 'N', read: decimal(0.1, 120), help: `Frames a second, 0.1 to 120 (${DEFAULT_FPS})` },
  step: { value: 'N', read: parseStep, help: 'Generations a frame (1)' },
  theme: {
    value: 'NAME',
    read: parseTheme,
    help: `${THEME_NAMES.join(', ')} or '#33ff66' (${THEME_NAMES[0]})`,
  },
  color: { isOn: true, help: 'No colour and no trails' },
} satisfies Flags;

export const SCREEN = {
  ...LOOK,
  graphics: { value: 'G', read: oneOf(GRAPHICS_MODES), help: `${GRAPHICS_MODES.join(', ')} (text)` },
  ascii: { help: 'Draw with x and . alone' },
  paused: { help: 'Start paused' },
} satisfies Flags;

export const RESULT = {
  output: { short: 'o', value: 'F', read: verbatim, help: 'Save the result; - is standard output' },
  json: { help: 'Print the result as JSON' },
} satisfies Flags;

/** Every command takes these, whether it has a use for them or not, so that an alias for `life` may add them. */
export const PREFERENCES = {
  ...SCREEN,
  rule: WORLD.rule,
  memory: WORLD.memory,
  print: { help: 'Print text, with no screen (when piped: always)' },
} satisfies Flags;

export type WorldOptions = Options<typeof WORLD>;
export type Preferences = Options<typeof PREFERENCES>;

export function memoryBytesOf({ memory }: Preferences, otherwise = DEFAULT_MEMORY_BYTES): number {
  return memory ? memory * MEBIBYTE : otherwise;
}
