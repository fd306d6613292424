import { LifeError, OutOfMemoryError, UsageError } from '../base/errors';
import { shortened } from '../base/numerals';
import { createWorld } from '../engine/create-world';
import { advanceTo } from '../engine/world';
import {
  isPictureFormat,
  leastCellSize,
  MAX_PICTURE_SIDE,
  MAX_SHEET_GENERATIONS,
  PICTURE_FORMATS,
  type Picture,
  pictureFormatOfPath,
} from '../export/picture';
import { FORMATS } from '../formats/write';
import { endsInSlash, kindOf } from '../storage/paths';
import { withProgress } from '../terminal/progress';
import { isTerminal, print, printJson, STDOUT } from '../terminal/standard-streams';
import { THEME_NAMES } from '../view/themes';
import { type Options, spelled } from './command-line/flag';
import { DEFAULT_FPS, LOOK, memoryBytesOf, RESULT, WORLD } from './command-line/groups';
import { oneOf, wholeNumber } from './command-line/values';
import { advanceReport } from './output/advance-report';
import { ALONE, type Report, type Reporter } from './output/report';
import { patternsNamed } from './start/several';
import { checkAgreement, requireStart, targetOf } from './start/start';

export const HELP = `life advance [PATTERN... | FOLDER]
Goes to --to, then reports or saves. With no PATTERN, --size gives a soup.`;

const ALL_FORMATS = [...FORMATS, ...PICTURE_FORMATS];

export const FLAGS = {
  ...WORLD,
  ...RESULT,
  output: { ...RESULT.output, help: 'Save to a file, into a FOLDER/, or with - to standard output' },
  format: { value: 'F', read: oneOf(ALL_FORMATS), help: `${ALL_FORMATS.join(', ')} (by extension)` },
  cellSize: {
    value: 'PX',
    read: wholeNumber(1, MAX_PICTURE_SIDE),
    help: 'Pixels a cell (so that a picture is about 800 across)',
  },
  grid: { help: "Rule lines between a picture's cells" },
  counts: { help: "Write each cell's count of live neighbours in an SVG" },
  sheet: { help: `An SVG page to print, of up to ${MAX_SHEET_GENERATIONS} generations (5)` },
  blank: { help: "Leave a sheet's later grids for a pupil to fill in" },
  ...LOOK,
};

type AdvanceOptions = Options<typeof FLAGS>;

export async function run(typed: readonly string[], given: AdvanceOptions): Promise<void> {
  const { words, areSeveral } = await patternsNamed('advance', typed);
  const folder = folderToSaveIn(given, areSeveral);
  const options = { ...given, format: checkedFormat(given, folder !== undefined) };
  const pathsFor = async (patterns: readonly string[]) =>
    folder
      ? (await import('./output/folder')).prepareFolder(folder, patterns, options.format ?? 'rle')
      : () => options.output;
  if (areSeveral) {
    checkAgreement(typed[0], options);
    const [pathOf, { reportOnEach }] = [await pathsFor(words), await import('./output/each-report')];
    return reportOnEach(words, options.json, (word, reporter) =>
      advance([word], { ...options, output: pathOf(word) }, reporter),
    );
  }
  const pathOf = await pathsFor([words[0] ?? '-']);
  const { json, text } = await advance(words, { ...options, output: pathOf(words[0]) }, ALONE);
  if (options.json) printJson(json);
  else if (options.output !== '-') print(text);
}

async function advance(
  words: readonly string[],
  options: AdvanceOptions,
  { heading, warn }: Reporter,
): Promise<Report> {
  const { output, format } = options;
  const save = output ? (await import('./output/save')).saverTo(output) : undefined;
  const start = await requireStart('advance', words, options, warn);
  const { snapshot, credits, soup } = start;
  const world = createWorld(snapshot, { memoryBytes: memoryBytesOf(options) });
  const pattern = () => ({ ...credits, ...world.snapshot() });
  const to = targetOf(start, options);
  const goal = to ?? world.generation;
  const progress = () =>
    heading +
    (format === 'gif'
      ? 'Drawing the GIF'
      : `Generation ${shortened(world.generation)} of ${shortened(goal)}`);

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
  return advanceReport(world, soup?.seed, output, picture);
}

/** A slash at its end makes -o a folder. Several patterns can go nowhere else, so for them it is enough that it is one. */
function folderToSaveIn({ output }: AdvanceOptions, areSeveral: boolean): string | undefined {
  if (!output) return undefined;
  if (endsInSlash(output) || (areSeveral && kindOf(output) === 'folder')) return output;
  if (areSeveral)
    throw new UsageError('Several patterns are saved into a folder: end -o with a slash, as in -o out/');
  return undefined;
}

/** Checks that the flags for saving agree. A pattern's format may be left to its file's name. */
function checkedFormat(options: AdvanceOptions, isToFolder: boolean): AdvanceOptions['format'] {
  const { output, json, cellSize, sheet, counts } = options;
  const implied = (sheet || counts) && (isToFolder || output === '-') ? 'svg' : undefined;
  const { format = pictureFormatOfPath(output ?? '') ?? implied } = options;
  const refuse = (names: readonly (keyof AdvanceOptions)[], why: string) => {
    const name = names.find((flag) => options[flag]);
    if (name) throw new UsageError(`${spelled(name)} ${why}`);
  };
  if (!output) refuse(['format'], 'needs -o FILE, or -o - for standard output.');
  if (!sheet) refuse(['blank'], 'goes with --sheet.');
  if (format !== 'svg') refuse(['sheet', 'counts'], 'needs an SVG: -o FILE.svg.');
  if (!isPictureFormat(format)) refuse(['cellSize', 'grid'], 'needs a picture: -o FILE.png, .svg or .gif.');
  if (sheet) refuse(['cellSize'], 'does not go with --sheet, whose cells are sized to fit the page.');
  const least = leastCellSize(styleOf(options));
  if (cellSize && cellSize < least) refuse(['counts', 'grid'], `needs a --cell-size of ${least} or more.`);
  if (output === '-' && json)
    throw new UsageError('--json and -o - both want standard output. Save to a file instead.');
  if (output === '-' && (format === 'png' || format === 'gif') && isTerminal(STDOUT))
    throw new UsageError(
      `A terminal cannot show a ${format.toUpperCase()}. Save it with -o FILE, or pipe it.`,
    );
  return format;
}

function styleOf(options: AdvanceOptions) {
  const { theme = THEME_NAMES[0], fps = DEFAULT_FPS, step = 1n, color = true, cellSize } = options;
  return {
    theme,
    level: color ? 3 : 0,
    fps,
    step,
    cellSize,
    isRuled: options.grid,
    hasCounts: options.counts,
    sheet: options.sheet ? { isBlank: options.blank } : undefined,
    memoryBytes: memoryBytesOf(options),
  } as const;
}
