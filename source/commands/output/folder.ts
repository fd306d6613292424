// `life advance -o FOLDER/`.

import { basename, sep } from 'node:path';
import { LifeError } from '../../base/errors';
import { printable } from '../../base/text';
import { endsInSlash, kindOf } from '../../storage/paths';
import { makeFolder } from '../../storage/save-file';

/** A soup, or what is piped in, has no name to go by. */
const UNNAMED = 'pattern';

/**
 * Makes the folder, once it is sure that no file will be replaced, by another of these either. Returns what gives
 * each pattern's path in it: its own name, with the format as the extension.
 */
export function prepareFolder(
  folder: string,
  words: readonly string[],
  format: string,
): (word?: string) => string {
  const prefix = endsInSlash(folder) ? folder : folder + sep;
  const pathOf = (word = '-') => {
    const stem = word === '-' ? UNNAMED : basename(word).replace(/(?<=.)(\.\d*[a-z]\w*)?(\.gz)?$/i, '');
    const path = `${prefix}${stem}.${format}`;
    if (kindOf(path))
      throw new LifeError(`${printable(path)} is there already. Move it, or save into another folder.`);
    return path;
  };
  const sources = new Map<string, string>();
  for (const word of words) {
    const path = pathOf(word);
    // Elsewhere, disks usually take A.rle and a.rle for one name.
    const key = process.platform === 'linux' ? path : path.toLowerCase();
    const other = sources.get(key);
    if (other)
      throw new LifeError(
        printable(`${other} and ${word} would both be saved as ${path}. Rename one of them.`),
      );
    sources.set(key, word);
  }
  makeFolder(folder);
  return pathOf;
}
