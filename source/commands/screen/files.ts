import type { Task } from '../../base/task';
import { createWorld } from '../../engine/create-world';
import { pictureFormatOfPath } from '../../export/picture';
import { formatOfPath, holdsWorld } from '../../formats/write';
import { explained, explainedTask } from '../../storage/file-errors';
import { completePath, kindToOpen, listFolder, listingFolderOf } from '../../storage/folders';
import { PastedRules } from '../../storage/pasted-rules';
import { droppedPath, refuseStream } from '../../storage/paths';
import { openPatternFile, savePatternFile } from '../../storage/pattern-files';
import { readRule, ruleFileAt, ruleFinderIn, ruleFoldersOf } from '../../storage/rule-files';
import { checkSavable, saveFile } from '../../storage/save-file';
import { patternStart } from '../../timeline/start';
import type { Files } from '../../ui/host';

const pasted = new PastedRules();
const rulePlaces = [pasted.find];
const foldersNear = (path?: string) => [...(path ? ruleFoldersOf(path) : []), '.'];

/** The real file system, as the screen is given it. */
export const FILES: Files = {
  open: (path, maxBytes) => openPatternFile(path, { maxBytes, rulePlaces }),
  *save(path, pattern, picture) {
    explained(`Cannot save ${path}`, () => refuseStream(path));
    const format = pictureFormatOfPath(path);
    if (!format) {
      const keepsEdits = holdsWorld(formatOfPath(path) ?? 'rle', pattern);
      return { warnings: yield* savePatternFile(path, pattern), keepsEdits };
    }

    checkSavable(path);
    const { writePicture } = yield* awaited(import('../../export/write'));
    const { snapshot, credits } = patternStart(pattern);
    const world = createWorld(snapshot, { memoryBytes: picture.memoryBytes });
    const drawing = writePicture(world, { ...picture, format, credits });
    const { content, warnings } = yield* explainedTask(`Cannot save ${path}`, drawing);
    yield* saveFile(path, content);
    return { warnings, keepsEdits: false };
  },
  kindOf: kindToOpen,
  list: listFolder,
  folderOf: listingFolderOf,
  complete: completePath,
  droppedPath,
  ruleFinder: (openPath) => ruleFinderIn(foldersNear(openPath), rulePlaces),
  parseRule: (text, openPath) => readRule(text, foldersNear(openPath), rulePlaces),
  ruleFileAt,
  learnRule: (file) => pasted.add(file),
  learnedRules: () => pasted.names,
};

/** Waits for a promise. Whoever runs this has to let the event loop turn between slices, as the player does. */
function* awaited<Value>(promise: Promise<Value>): Task<Value> {
  const outcomes: PromiseSettledResult<Value>[] = [];
  Promise.allSettled([promise]).then((results) => outcomes.push(...results));
  while (outcomes.length === 0) yield;
  const [outcome] = outcomes;
  if (outcome.status === 'rejected') throw outcome.reason;
  return outcome.value;
}
