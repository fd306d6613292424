// Saves what `life advance` or `life plot` made, to a file or to standard output.
import { LifeError } from '../../base/errors';
import { finish, type Task } from '../../base/task';
import type { Pattern } from '../../formats/pattern';
import { type Format, smallestFormat, writePattern } from '../../formats/write';
import { kindOf } from '../../storage/paths';
import { savePatternFile } from '../../storage/pattern-files';
import { checkSavable, saveFile } from '../../storage/save-file';
import { ProgressLine, showingProgress, withProgress } from '../../terminal/progress';
import { finishUnlessSignalled } from '../../terminal/signals';
import { isTerminal, print, STDOUT } from '../../terminal/standard-streams';

/** Refuses a path that cannot be saved to before the work begins. "-" is standard output. */
export function saverTo(path: string) {
  if (path !== '-') checkSavable(path);
  return {
    pattern: (pattern: Pattern, format?: Format) => savePattern(path, pattern, format),
    bytes: async (content: Uint8Array) =>
      path === '-' ? print(content) : saving(saveFile(path, content), path),
    /** For content that is worked out as it is written. */
    pieces: async (pieces: Iterable<Uint8Array>, progress: () => string) =>
      path === '-' ? printEach(pieces, progress) : saving(saveFile(path, pieces), path, progress),
    beside: (pattern: Pattern) => saveBeside(path, pattern),
  };
}

/** Returns warnings of what the format cannot hold. */
async function savePattern(path: string, pattern: Pattern, format?: Format): Promise<readonly string[]> {
  if (path !== '-') return saving(savePatternFile(path, pattern, format), path);
  const { content, warnings } = withProgress(writePattern(pattern, format ?? 'rle'), () => 'Saving');
  print(content);
  return warnings;
}

/** Saves a world that fell short under a new name beside the file, and returns what there is to say of that. */
async function saveBeside(path: string, pattern: Pattern): Promise<string> {
  if (path === '-' || kindOf(path) === 'stream') return '';
  const stem = `${path.replace(/(\.\w+)?(\.gz)?$/i, '')}-generation-${pattern.generation}`;
  const extension = smallestFormat(pattern) ?? 'mc';
  let name = `${stem}.${extension}`;
  for (let copy = 2; kindOf(name); copy++) name = `${stem}-${copy}.${extension}`;
  try {
    await savePattern(name, pattern);
    return ` That is saved as ${name}.`;
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    return ` ${error.message}`;
  }
}

/** A file is written by way of a temporary one, which a signal must not leave behind. */
function saving<Result>(
  task: Task<Result>,
  path: string,
  progress = () => 'Saving',
): Result | Promise<Result> {
  const shown = showingProgress(task, progress);
  // A write to a pipe waits for its reader, and could not stop to hear a signal.
  return kindOf(path) === 'stream' ? finish(shown) : finishUnlessSignalled(shown);
}

/** On a terminal the pieces themselves show the progress, and a line of it would land among them. */
function printEach(pieces: Iterable<Uint8Array>, progress: () => string): void {
  const line = isTerminal(STDOUT) ? undefined : new ProgressLine();
  try {
    for (const piece of pieces) {
      print(piece);
      line?.update(progress);
    }
  } finally {
    line?.erase();
  }
}
