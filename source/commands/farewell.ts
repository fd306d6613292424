import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { edgesSuffix } from '../engine/edges';
import { LifeError } from '../engine/errors';
import type { Size } from '../engine/geometry';
import type { Pattern } from '../engine/pattern';
import { LIFE } from '../engine/rules/spelling';
import type { Start } from '../engine/start';
import { windowSize } from '../terminal/capabilities';
import type { Ending } from '../terminal/lifetime';
import type { Timeline } from '../timeline/timeline';
import { reportFailure } from './failure';
import { savePatternFile } from './files';
import { print, warn } from './output';
import { printSnapshot } from './printed-run';

/** Whether a world, a character a cell, fits above the two lines that follow it. */
export function fitsWindow({ width, height }: Size): boolean {
  const { columns, rows } = windowSize();
  return width <= columns && height <= rows - 2;
}

/** What is left in the shell once the screen has closed. */
export function farewell(ending: Ending, timeline: Timeline, isClassic: boolean): void {
  if (ending.cause === 'crash') reportFailure(ending.error);
  if (ending.cause === 'quit' || ending.cause === 'interrupt') {
    const { world, start } = timeline;
    if (isClassic && world.edges.kind !== 'infinite' && fitsWindow(world.edges))
      printSnapshot(world.snapshot());
    if (start.soup?.percent) print(`Play this soup again: ${replayCommand(start)}\n`);
  }
  try {
    const unsaved = ending.cause === 'quit' ? undefined : timeline.rescue();
    if (unsaved) warn(`Your unsaved edits are in ${rescue(unsaved)}`);
  } catch (error) {
    reportFailure(new LifeError(`Your unsaved edits could not be rescued. ${(error as Error).message}`));
  }
}

export function replayCommand({ soup, snapshot: { rule, edges } }: Start): string {
  const isPlain = edges.kind === 'infinite' || (['torus', 'dead'].includes(edges.kind) && !edges.shift);
  const fillsWorld =
    edges.kind === 'infinite' || (edges.width === soup?.width && edges.height === soup.height);
  const grid = isPlain && fillsWorld ? '' : edgesSuffix(edges);
  return [
    `life --size ${soup?.width}x${soup?.height} --percent ${soup?.percent} --seed ${soup?.seed}`,
    !grid && edges.kind !== 'torus' && `--edges ${edges.kind}`,
    grid ? `--rule '${rule.name}${grid}'` : rule.name !== LIFE.name && `--rule ${rule.name}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Saves a pattern under a new name in the user's state folder, and returns the path. */
function rescue(pattern: Pattern): string {
  const { XDG_STATE_HOME = '' } = process.env;
  const folder = join(
    isAbsolute(XDG_STATE_HOME) ? XDG_STATE_HOME : join(homedir(), '.local', 'state'),
    'ink-life',
  );
  const stem = join(
    folder,
    `rescued-${new Date().toISOString().replace(/\D/g, '').slice(0, 14)}-${process.pid}`,
  );
  mkdirSync(folder, { recursive: true });
  const saveAs = (path: string) => {
    savePatternFile(path, pattern);
    return path;
  };
  try {
    return saveAs(`${stem}.rle`);
  } catch {
    // A world that is too large for an RLE still fits a macrocell file.
    return saveAs(`${stem}.mc`);
  }
}
