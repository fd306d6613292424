// Where `life advance` puts its result.

import { LifeError, UsageError } from '../base/errors';
import { finish, type Task } from '../base/task';
import type { World } from '../engine/world';
import {
  isPictureFormat,
  MAX_PICTURE_SIDE,
  PICTURE_FORMATS,
  type PictureFormat,
  pictureFormatOfPath,
} from '../export/formats';
import type { PictureFile } from '../export/write';
import type { Credits, Pattern } from '../formats/pattern';
import { FORMATS, type Format, smallestFormat, writePattern } from '../formats/write';
import { kindOf } from '../storage/paths';
import { checkSavable, saveFile, savePatternFile } from '../storage/pattern-files';
import { showingProgress, withProgress } from '../terminal/progress';
import { finishUnlessSignalled } from '../terminal/signals';
import { isTerminal, print, STDOUT, warn } from '../terminal/standard-streams';
import { THEME_NAMES } from '../view/themes';
import { DEFAULT_FPS, type Options, oneOf, wholeNumber } from './options/options';

/** Runs a task that advances the world, and shows how far it has come. */
export type Runner = <Result>(task: Task<Result>) => Result;

/** A file, or standard output. `life advance` either runs the world and then saves it, or has it drawn as it runs. */
export type Output =
  | { readonly kind: 'pattern'; save(pattern: Pattern): Promise<void> }
  | {
      readonly kind: 'picture';
      draw(world: World, credits: Credits, to: bigint | undefined, run: Runner): Promise<PictureFile>;
    };

/** Checks the flags for saving before the work begins. */
export async function outputTo(path: string, options: Options): Promise<Output> {
  if (path === '-' && options.json)
    throw new UsageError('--json and -o - both want standard output. Save to a file instead.');
  const format = options.format
    ? oneOf([...FORMATS, ...PICTURE_FORMATS])(options.format, '--format')
    : pictureFormatOfPath(path);
  const output = isPictureFormat(format)
    ? await pictureOutput(path, format, options)
    : patternOutput(path, format);
  if (path !== '-') checkSavable(path);
  return output;
}

function patternOutput(path: string, format?: Format): Output {
  const printed = (pattern: Pattern) => {
    const { content, warnings } = withProgress(writePattern(pattern, format ?? 'rle'), () => 'Saving');
    print(content);
    return warnings;
  };
  return {
    kind: 'pattern',
    async save(pattern) {
      const warnings =
        path === '-' ? printed(pattern) : await saving(savePatternFile(path, pattern, format), path);
      for (const warning of warnings) warn(warning);
    },
  };
}

async function pictureOutput(path: string, format: PictureFormat, options: Options): Promise<Output> {
  if (path === '-' && format !== 'svg' && isTerminal(STDOUT))
    throw new UsageError(
      `A terminal cannot show a ${format.toUpperCase()}. Save it with -o FILE, or pipe it.`,
    );
  const { theme = THEME_NAMES[0], fps = DEFAULT_FPS, step = 1n, color, memoryBytes } = options;
  const cellSize = options.cellSize
    ? wholeNumber(1, MAX_PICTURE_SIDE)(options.cellSize, '--cell-size')
    : undefined;
  const request = { format, theme, level: color ? 3 : 0, fps, step, cellSize, memoryBytes } as const;
  const { writePicture } = await import('../export/write');
  return {
    kind: 'picture',
    async draw(world, credits, to, run) {
      const drawing = writePicture(world, { ...request, credits, to });
      const file = format === 'gif' ? withProgress(drawing, () => 'Drawing the GIF') : run(drawing);
      if (path === '-') print(file.content);
      else await saving(saveFile(path, file.content), path);
      for (const warning of file.warnings) warn(warning);
      return file;
    },
  };
}

/** Saves a world that fell short under a new name beside the file, and returns what there is to say of that. */
export async function saveBeside(path: string, pattern: Pattern): Promise<string> {
  if (path === '-' || kindOf(path) === 'stream') return '';
  const stem = `${path.replace(/(\.\w+)?(\.gz)?$/i, '')}-generation-${pattern.generation}`;
  const extension = smallestFormat(pattern) ?? 'mc';
  let name = `${stem}.${extension}`;
  for (let copy = 2; kindOf(name); copy++) name = `${stem}-${copy}.${extension}`;
  try {
    await saving(savePatternFile(name, pattern), name);
    return ` That is saved as ${name}.`;
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    return ` ${error.message}`;
  }
}

/** A file is written by way of a temporary one, which a signal must not leave behind. */
function saving<Result>(task: Task<Result>, path: string): Result | Promise<Result> {
  const shown = showingProgress(task, () => 'Saving');
  // A write to a pipe waits for its reader, and could not stop to hear a signal.
  return kindOf(path) === 'stream' ? finish(shown) : finishUnlessSignalled(shown);
}
