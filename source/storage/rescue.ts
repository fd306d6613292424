// Saves unsaved edits when the program ends and the user has not chosen to discard them.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { finish } from '../base/task';
import { printable } from '../base/text';
import type { Pattern } from '../formats/pattern';
import { smallestFormat } from '../formats/write';
import { attempt } from './file-errors';
import { kindOf } from './paths';
import { savePatternFile } from './pattern-files';
import { makeStateFolder, stateFolder } from './user-folders';

/** An empty file, named after a rescued one, says that no start has mentioned it yet. */
const MARKER = /^\.(rescued-.*)\.new$/;

/** Saves each world under a new name, and returns a line to tell of each. An error stands for a world that is lost. */
export function rescue(worlds: Iterable<Pattern | Error>): string[] {
  const stem = `rescued-${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}-${process.pid}`;
  return Array.from(worlds, (world, index) => {
    try {
      if (world instanceof Error) throw world;
      return `Your unsaved edits are in ${printable(saveAs(index > 0 ? `${stem}-${index}` : stem, world))}`;
    } catch (error) {
      process.exitCode = 1;
      return `Your unsaved edits could not be rescued. ${(error as Error).message}`;
    }
  });
}

function saveAs(stem: string, world: Pattern): string {
  const [folder, name] = [makeStateFolder(), `${stem}.${smallestFormat(world) ?? 'mc'}`];
  finish(savePatternFile(join(folder, name), world));
  attempt(() => writeFileSync(join(folder, `.${name}.new`), ''));
  return join(folder, name);
}

/** The rescued files that have not been mentioned before, the newest last. */
export function takeNewRescues(): string[] {
  const folder = stateFolder();
  if (!folder) return [];
  const markers = (attempt(() => readdirSync(folder)) ?? []).filter((name) => MARKER.test(name)).sort();
  for (const marker of markers) attempt(() => rmSync(join(folder, marker)));
  return markers.map((marker) => join(folder, marker.replace(MARKER, '$1'))).filter((path) => kindOf(path));
}
