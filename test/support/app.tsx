// The Ink tree under ink-testing-library, with a host whose files are a Map.

import { stripVTControlCharacters } from 'node:util';
import { render } from 'ink-testing-library';
import { expect, onTestFinished, vi } from 'vitest';
import { LifeError } from '../../source/base/errors';
import { finish } from '../../source/base/task';
import { entryNamed, patternOf } from '../../source/catalog/catalog';
import { parseEdges } from '../../source/rules/edges';
import { LIFE, parseRuleString } from '../../source/rules/rule-string';
import { folderOf } from '../../source/storage/paths';
import { Decoder } from '../../source/terminal/decoder';
import { soupStart } from '../../source/timeline/soup-start';
import { patternStart } from '../../source/timeline/start';
import { Timeline } from '../../source/timeline/timeline';
import { App } from '../../source/ui/app';
import { PainterContext } from '../../source/ui/components/painted';
import { toSet } from './reference';
import { until } from './until';

const MEBIBYTE = 2 ** 20;

export const SETTINGS = {
  size: { columns: 80, rows: 12 },
  pace: { fps: 60, step: 1n },
  isPaused: true,
  theme: 'aurora',
  colorLevel: 0,
  graphics: 'text',
  isAscii: false,
  hasLetters: false,
  libraryFolders: [],
  isScreensaver: false,
  pictureBytes: 16 * MEBIBYTE,
  analysisBytes: 16 * MEBIBYTE,
  agesBytes: MEBIBYTE,
  replayBytes: 16 * MEBIBYTE,
};

export const named = (name) => patternStart(patternOf(entryNamed(name)));

export function soup(width, height, percent, edges = `T${width},${height}`) {
  return finish(soupStart({ width, height, percent, seed: 1 }, LIFE, parseEdges(edges)));
}

export const blank = (width, height, edges?) => soup(width, height, 0, edges);

/** A folder is there if a file's path leads through it. A file that is an error fails to open. */
function fakeFiles(files) {
  const pathsUnder = (prefix) => [...files.keys()].filter((path) => path.startsWith(prefix));
  const asFolder = (path) => path.replace(/[^/]$/, '$&/');
  return {
    *open(path) {
      yield;
      const file = files.get(path) ?? new LifeError(`Cannot read ${path}.`);
      if (file instanceof Error) throw file;
      return file;
    },
    *save(path, pattern) {
      yield;
      if (path.startsWith('/')) throw new LifeError(`Cannot save ${path}.`);
      files.set(path, pattern);
      return { warnings: [], keepsEdits: !path.endsWith('.png') };
    },
    kindOf: (path) =>
      files.has(path) ? 'file' : pathsUnder(asFolder(path)).length > 0 ? 'folder' : undefined,
    list: (folder) =>
      pathsUnder(asFolder(folder)).map((path) => ({
        name: path.slice(asFolder(folder).length),
        path,
        isFolder: false,
      })),
    folderOf,
    complete(typed) {
      const candidates = pathsUnder(typed);
      return { text: candidates.length === 1 ? candidates[0] : typed, candidates };
    },
    droppedPath: (text) => (files.has(text.trim()) ? text.trim() : undefined),
    parseRule: (text) => parseRuleString(text),
    ruleFinder: () => undefined,
    ruleFileAt: () => undefined,
    learnedRules: () => [],
  };
}

function fakeHost(files) {
  const host = {
    files: fakeFiles(files),
    subscribe: (listener) => {
      host.listener = listener;
      return () => {};
    },
    askForPixels: vi.fn(),
    onEnding: vi.fn(),
    trackHover: vi.fn(),
    copy: vi.fn(),
    suspend: vi.fn(),
    quit: vi.fn(),
  };
  return host;
}

export async function mount(
  start,
  { painter, files = new Map(), worldBytes = 64 * MEBIBYTE, ...settings } = {},
) {
  const timeline = new Timeline(start, {
    worldBytes,
    checkpointBytes: 16 * MEBIBYTE,
    undoBytes: 16 * MEBIBYTE,
  });

  const host = fakeHost(files);
  const decoder = new Decoder();
  const ink = render(
    <PainterContext value={painter}>
      <App timeline={timeline} settings={{ ...SETTINGS, worldBytes, ...settings }} host={host} />
    </PainterContext>,
  );
  onTestFinished(ink.unmount);
  await until(() => expect(host.listener).toBeDefined());

  const screen = () => stripVTControlCharacters(ink.lastFrame()).replace(/ +$/gm, '');
  return {
    timeline,
    files,
    host,
    ink,
    screen,
    cells: () => toSet(timeline.world.snapshot().board.occupied),
    /** Sends what a terminal would, and lets React draw the result. */
    async send(...chunks) {
      for (const input of chunks.flatMap((chunk) => [...decoder.push(chunk), ...decoder.flush()])) {
        if (input.type === 'key') ink.stdin.write(input.sequence);
        else host.listener(input);
      }
      await new Promise(setImmediate);
    },
    /** Waits for a frame that holds all of these, and returns it in a margin that keeps its shape in a snapshot. */
    shows: (...texts) =>
      until(() => {
        for (const text of texts) expect(screen()).toMatch(text);
        return `\n${screen().replace(/^/gm, '|')}\n`;
      }),
  };
}
