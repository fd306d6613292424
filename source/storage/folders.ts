// What is in a folder, for browsing and for completing a path. A zip of several patterns is a folder too.
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { MEBIBYTE } from '../base/limits';
import { printable } from '../base/text';
import { attempt, explained } from './file-errors';
import { compareNames, expandHome, folderOf, isPatternName, kindOf } from './paths';
import { type ZipPlace, zipPathOf, zipPlaceOf } from './zip';
import { patternsAt } from './zipped-patterns';

export interface FolderEntry {
  /** A folder's name ends in "/". */
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
}

const ZIP_NAME = /\.zip$/i;
/** Listing a folder does not look into a larger zip, which is taken for a file until it is opened. */
const MAX_PEEKED_BYTES = MEBIBYTE / 4;

/**
 * As `kindOf`, for a path that is to be opened. `zipped` is a zip of one pattern or a path into any, and also a zip
 * that cannot be read, since opening it will say why.
 */
export function kindToOpen(path: string): ReturnType<typeof kindOf> | 'zipped' {
  if (zipPathOf(path) === undefined) return kindOf(path);
  const place = attempt(() => zipPlaceOf(path));
  return place && patternsAt(place).length > 1 ? 'folder' : 'zipped';
}

/** The folder whose list shows a file, ending in a separator. A zip has one list for the patterns in all its folders. */
export function listingFolderOf(path: string): string {
  const zip = zipPathOf(path);
  return zip === undefined || zip === path ? folderOf(path) : `${zip}/`;
}

function entriesInZip(place: ZipPlace): FolderEntry[] {
  const start = place.name ? place.name.length + 1 : 0;
  return patternsAt(place).map((name) => ({
    name: name.slice(start),
    path: place.zip.pathOf(name),
    isFolder: false,
  }));
}

function withZipAsFolder(entry: FolderEntry): FolderEntry {
  const isPeeked =
    !entry.isFolder &&
    ZIP_NAME.test(entry.name) &&
    attempt(() => statSync(expandHome(entry.path)).size <= MAX_PEEKED_BYTES);
  return isPeeked && kindToOpen(entry.path) === 'folder'
    ? { ...entry, name: `${entry.name}/`, isFolder: true }
    : entry;
}

/** The folders and files in a folder, unsorted. Only links cost a call of their own. */
function entriesIn(folder: string): FolderEntry[] {
  return readdirSync(expandHome(folder) || '.', { withFileTypes: true }).map((entry) => {
    const path = folder + entry.name;
    const isFolder = entry.isSymbolicLink() ? kindOf(path) === 'folder' : entry.isDirectory();
    return { name: isFolder ? `${entry.name}/` : entry.name, path, isFolder };
  });
}

/** What a folder holds that may be a pattern or lead to one: the way up, the folders, and then the files. */
export function listFolder(path: string): FolderEntry[] {
  const place = zipPlaceOf(path);
  if (place) return [{ name: '../', path: dirname(place.zip.path), isFolder: true }, ...entriesInZip(place)];
  const folder = path === folderOf(path) ? path : path + sep;
  const entries = explained(`Cannot list ${path}`, () => entriesIn(folder))
    .filter(
      ({ name, isFolder }) => name[0] !== '.' && (isFolder || isPatternName(name) || ZIP_NAME.test(name)),
    )
    .map(withZipAsFolder)
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compareNames(a.name, b.name));
  const parent = join(expandHome(folder), '..');
  const isRoot = resolve(parent) === resolve(expandHome(folder));
  return isRoot ? entries : [{ name: '../', path: parent, isFolder: true }, ...entries];
}

/** Extends a path as far as the names in its folder agree, as a shell does on Tab. Hidden ones must be asked for. */
export function completePath(typed: string): { text: string; candidates: string[] } {
  if (typed === '~') return { text: '~/', candidates: ['~/'] };
  const folder = folderOf(typed);
  const stem = typed.slice(folder.length);
  const place = attempt(() => zipPlaceOf(folder));
  const candidates = (place ? entriesInZip(place) : (attempt(() => entriesIn(folder)) ?? []))
    .map(({ name }) => name)
    .filter((name) => name.startsWith(stem) && (stem !== '' || name[0] !== '.') && name === printable(name))
    .sort();
  if (candidates.length === 0) return { text: typed, candidates };

  // In a sorted list, what the first and the last share, all share.
  const [first, last] = [[...candidates[0]], [...candidates[candidates.length - 1]]];
  const parting = first.findIndex((character, index) => character !== last[index]);
  return { text: folder + (parting < 0 ? first : first.slice(0, parting)).join(''), candidates };
}
