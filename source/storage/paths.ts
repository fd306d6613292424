// Paths as people type them.

import { statSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LifeError } from '../base/errors';
import { attempt } from './file-errors';
import { homeFolder } from './user-folders';

/** With no home folder, `~` stays as it is, as in a shell. */
export function expandHome(path: string): string {
  return path === '~' || path.startsWith('~/') || path.startsWith(`~${sep}`)
    ? (homeFolder() ?? '~') + path.slice(1)
    : path;
}

/** A stream is a pipe or a device, which has no size and may never end. */
export function kindOf(path: string): 'file' | 'folder' | 'stream' | undefined {
  const stats = attempt(() => statSync(expandHome(path)));
  return stats && (stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'stream');
}

/** A pipe or a device could keep the screen waiting for ever. */
export function refuseStream(path: string): void {
  if (kindOf(path) === 'stream') throw new LifeError('It is a pipe or a device, not a file.');
}

/** A path up to its last separator, which is empty for a bare name. Windows takes both kinds of separator. */
export function folderOf(path: string, separator: string = sep): string {
  return path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf(separator)) + 1);
}

export function endsInSlash(path: string): boolean {
  return path !== '' && path === folderOf(path);
}

/** A file with any other extension still opens by its name, but is not offered. */
export function isPatternName(path: string): boolean {
  return /(^|\/)[^./]+$|\.(rle|cells|lif|life|l|mc|mcl|csv|tsv|txt|json)(\.gz)?$/i.test(path);
}

let collator: Intl.Collator | undefined;

/** As people sort: p2 comes before p10. Making a collator takes milliseconds, which the start should not wait for. */
export function compareNames(one: string, other: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(one, other);
}

/** The path that a terminal has typed for a dropped file: bare, quoted, with backslashes before spaces, or as a URL. */
export function droppedPath(text: string): string | undefined {
  const typed = text.trim();
  const unquoted = /^(['"])(.*)\1$/s.exec(typed)?.[2].replaceAll("'\\''", "'") ?? typed;
  const spellings = [unquoted, unquoted.replace(/\\(.)/gs, '$1'), attempt(() => fileURLToPath(unquoted))];
  return spellings.find((path) => path && isAbsolute(expandHome(path)) && kindOf(path));
}
