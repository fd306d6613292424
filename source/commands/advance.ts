import { LifeError, OutOfMemoryError, UsageError } from '../base/errors';
import { dimensions, shortened, withCommas } from '../base/numerals';
import { printable } from '../base/text';
import { createWorld } from '../engine/create-world';
import { advanceTo, type World } from '../engine/world';
import {
  isPictureFormat,
  MAX_PICTURE_SIDE,
  PICTURE_FORMATS,
  type Picture,
  type PictureFormat,
  pictureFormatOfPath,
} from '../export/picture';
import { FORMATS, type Format } from '../formats/write';
import { ruleString } from '../rules/rule-string';
import { withProgress } from '../terminal/progress';
import { isTerminal, print, printJson, STDOUT, warn } from '../terminal/standard-streams';
import type { SoupRequest } from '../timeline/soup-start';
import { THEME_NAMES } from '../view/themes';
import type { Options } from './command-line/flag';
import { DEFAULT_FPS, LOOK, memoryBytesOf, RESULT, WORLD } from './command-line/groups';
import { oneOf, wholeNumber } from './command-line/values';
import { PATTERN_HELP, requireStart, targetOf } from './start/start';

export const HELP = `life advance [PATTERN]
Goes to --to without a screen, then reports, or saves a pattern or a picture.
A GIF runs up to --to, or else for one period or 100 frames.
${PATTERN_HELP}`;

const ALL_FORMATS = [...FORMATS, ...PICTURE_FORMATS];

export const FLAGS = {
  ...WORLD,
  ...RESULT,
  format: { value: 'F', read: oneOf(ALL_FORMATS), help: `${ALL_FORMATS.join(', ')} (by extension)` },
  cellSize: {
    value: 'PX',
    read: wholeNumber(1, MAX_PICTURE_SIDE),
    help: 'Pixels a cell (so that a picture is about 800 across)',
  },
  ...LOOK,
};

export async function run(words: readonly string[], options: Options<typeof FLAGS>): Promise<void> {
  const { output, json } = options;
  const format = checkedFormat(options);
  const save = output ? (await import('./output/save')).saverTo(output) : undefined;
  const start = await requireStart('advance', words, options);
  const { snapshot, credits, soup } = start;
  const world = createWorld(snapshot, { memoryBytes: memoryBytesOf(options) });
  const pattern = () => ({ ...credits, ...world.snapshot() });
  const to = targetOf(start, options);
  const goal = to ?? world.generation;
  const progress = () =>
    format === 'gif' ? 'Drawing the GIF' : `Generation ${shortened(world.generation)} of ${shortened(goal)}`;

  let picture: Picture | undefined;
  try {
    if (isPictureFormat(format)) {
      const { writePicture } = await import('../export/write');
      picture = withProgress(writePicture(world, { ...styleOf(options), format, credits, to }), progress);
    } else withProgress(advanceTo(world, goal), progress);
  } catch (error) {
    if (!(error instanceof OutOfMemoryError)) throw error;
    const kept = save && world.generation > snapshot.generation ? await save.beside(pattern()) : '';
    throw new LifeError(
      `${error.message}\nIt got as far as generation ${shortened(world.generation)}.${kept}`,
    );
  }

  if (picture) await save?.bytes(picture.content);
  const warnings = isPictureFormat(format) ? picture?.warnings : await save?.pattern(pattern(), format);
  for (const warning of warnings ?? []) warn(warning);
  if (json) printJson(jsonReport(world, soup, picture));
  else if (output !== '-') print(textReport(world, soup, output, picture));
}

/** Checks that the flags for saving agree. A pattern's format may be left to its file's name. */
function checkedFormat(options: Options<typeof FLAGS>): Format | PictureFormat | undefined {
  const { output, json, cellSize, format = pictureFormatOfPath(output ?? '') } = options;
  if (format && !output) throw new UsageError('--format needs -o FILE, or -o - for standard output.');
  if (cellSize && !isPictureFormat(format))
    throw new UsageError('--cell-size needs a picture: -o FILE.png, .svg or .gif.');
  if (output === '-' && json)
    throw new UsageError('--json and -o - both want standard output. Save to a file instead.');
  if (output === '-' && (format === 'png' || format === 'gif') && isTerminal(STDOUT))
    throw new UsageError(
      `A terminal cannot show a ${format.toUpperCase()}. Save it with -o FILE, or pipe it.`,
    );
  return format;
}

function styleOf(options: Options<typeof FLAGS>) {
  const { theme = THEME_NAMES[0], fps = DEFAULT_FPS, step = 1n, color = true, cellSize } = options;
  return { theme, level: color ? 3 : 0, fps, step, cellSize, memoryBytes: memoryBytesOf(options) } as const;
}

function jsonReport(world: World, soup?: SoupRequest, picture?: Picture) {
  const box = world.bounds();
  return {
    generation: String(world.generation),
    population: String(world.population()),
    rule: ruleString(world.rule, world.edges),
    bounds: box && {
      x: String(box.x),
      y: String(box.y),
      width: String(box.width),
      height: String(box.height),
    },
    seed: soup?.seed,
    picture: picture && { width: picture.width, height: picture.height, frames: picture.frames },
  };
}

function textReport(world: World, soup?: SoupRequest, savedTo?: string, picture?: Picture): string {
  const box = world.bounds();
  const rows = {
    Generation: withCommas(world.generation),
    Population: withCommas(world.population()),
    Rule: ruleString(world.rule, world.edges),
    Bounds: box ? `${dimensions(box)} at (${shortened(box.x)}, ${shortened(box.y)})` : 'none',
    Seed: soup?.seed,
    Picture:
      picture &&
      `${dimensions(picture)} pixels${picture.frames > 1 ? `, ${withCommas(picture.frames)} frames` : ''}`,
    Saved: savedTo && printable(savedTo),
  };
  const given = Object.entries(rows).filter(([, value]) => value !== undefined);
  return given.map(([label, value]) => `${label.padEnd(12)}${value}\n`).join('');
}
