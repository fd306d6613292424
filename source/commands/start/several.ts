// Which patterns the words of `life advance` and `life identify` name.

import { unlessRefused } from '../../base/errors';
import { endsInSlash, kindOf } from '../../storage/paths';
import { GENERATION, tooManyWords } from './start';

/**
 * The patterns that the words name, one word each, with a folder's files in its place. `areSeveral` goes by how they
 * were named, so that a folder's report has the same form however few it holds.
 */
export async function patternsNamed(
  command: string,
  typed: readonly string[],
): Promise<{ words: readonly string[]; areSeveral: boolean }> {
  const hasWildcards = typed.some((word) => /[*?]/.test(word));
  const words = hasWildcards
    ? typed.flatMap((await import('../../storage/wildcards')).expandWildcards)
    : typed;
  if (words.length <= 1 && !words.some((word) => kindOf(word) === 'folder' || endsInSlash(word)))
    return { words, areSeveral: false };

  const [{ entryNamed }, { isApgcode }, { kindToOpen, listFolder }, { zipPathOf }] = await Promise.all([
    import('../../catalog/catalog'),
    import('../../formats/apgcode'),
    import('../../storage/folders'),
    import('../../storage/zip'),
  ]);
  // A folder does not hide a built-in name. A zip stands for its one pattern, unless a slash asks for them all.
  const isFolder = (word: string) =>
    kindOf(word) === 'folder' ? !entryNamed(word) : endsInSlash(word) && zipPathOf(word) !== undefined;
  const isThere = (word: string) => word === '-' || kindOf(word) !== undefined;
  const isPattern = (word: string) => entryNamed(word) || isApgcode(word) || /[./\\]/.test(word);
  const joined = words.join(' ');
  const endsInGeneration = words.length === 2 && GENERATION.test(words[1]) && !isThere(words[1]);
  const isUnquotedName =
    words.length > 1 &&
    !words.some(isThere) &&
    (isThere(joined) || entryNamed(joined) || !words.every(isPattern));
  if (endsInGeneration || isUnquotedName) throw tooManyWords(command, words);

  // A zip of several patterns is a subfolder. A folder that cannot be listed stays, and fails in its turn.
  const filesIn = (folder: string) =>
    unlessRefused(() => listFolder(folder))
      ?.filter(({ isFolder, path }) => !isFolder && kindToOpen(path) !== 'folder')
      .map(({ path }) => path) ?? folder;
  return {
    words: words.flatMap((word) => (isFolder(word) ? filesIn(word) : word)),
    areSeveral: words.length > 1 || isFolder(words[0]),
  };
}
