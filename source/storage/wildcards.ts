import { sep } from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { expandHome, kindOf } from './paths';

/**
 * Expands `*` and `?`, which cmd.exe and PowerShell leave to the program. A path that is there, or that matches
 * nothing, stays as it is.
 */
export function expandWildcards(path: string): string[] {
  if (!/[*?]/.test(path) || kindOf(path)) return [path];
  const pattern = expandHome(path)
    .replaceAll(sep, '/')
    .replace(/[^*?]+/g, (plain) => escapePath(plain));
  const matches = globSync(pattern, { expandDirectories: false, caseSensitiveMatch: sep === '/' });
  return matches.length > 0 ? matches.sort() : [path];
}
