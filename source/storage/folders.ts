// What is in a folder, for browsing and for completing a path.
import { readdirSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { printable } from '../base/text';
import { attempt, explained } from './file-errors';
import { expandHome, folderOf, kindOf } from './paths';

export interface FolderEntry {
  /** A folder's name ends in "/". */
  readonly name: string;
  readonly path: string;
  readonly isFolder: boolean;
}

/** A file with any other extension still opens by its name, but is not offered. */
const PATTERN_NAME = /^[^.]+$|\.(rle|cells|lif|life|l|mc|mcl|csv|tsv|txt|json)(\.gz)?$/i;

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
  const folder = path === folderOf(path) ? path : path + sep;
  const { compare } = new Intl.Collator('en', { numeric: true });
  const entries = explained(`Cannot list ${path}`, () => entriesIn(folder))
    .filter(({ name, isFolder }) => name[0] !== '.' && (isFolder || PATTERN_NAME.test(name)))
    .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || compare(a.name, b.name));
  const parent = join(expandHome(folder), '..');
  const isRoot = resolve(parent) === resolve(expandHome(folder));
  return isRoot ? entries : [{ name: '../', path: parent, isFolder: true }, ...entries];
}

/** Extends a path as far as the names in its folder agree, as a shell does on Tab. Hidden ones must be asked for. */
export function completePath(typed: string): { text: string; candidates: string[] } {
  if (typed === '~') return { text: '~/', candidates: ['~/'] };
  const folder = folderOf(typed);
  const stem = typed.slice(folder.length);
  const candidates = (attempt(() => entriesIn(folder)) ?? [])
    .map(({ name }) => name)
    .filter((name) => name.startsWith(stem) && (stem !== '' || name[0] !== '.') && name === printable(name))
    .sort();
  if (candidates.length === 0) return { text: typed, candidates };

  // In a sorted list, what the first and the last share, all share.
  const [first, last] = [[...candidates[0]], [...candidates[candidates.length - 1]]];
  const parting = first.findIndex((character, index) => character !== last[index]);
  return { text: folder + (parting < 0 ? first : first.slice(0, parting)).join(''), candidates };
}
