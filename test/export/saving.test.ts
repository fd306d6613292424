// Pictures from the built program's `advance`, and from the screen's file system.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { FILES } from '../../source/commands/screen/files';
import { GLIDER } from '../engine/worlds';
import { toBoard } from '../support/reference';
import { decodeGif, decodePng, decodeSvg } from './decode';

let folder = '';
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'life-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const read = (name) => readFileSync(join(folder, name));

function advance(line) {
  return spawnSync(process.execPath, [resolve('dist/life.cjs'), 'advance', ...line.split(' ')], {
    cwd: folder,
  });
}

test('the extension chooses the format, and the report describes the picture', () => {
  const report = JSON.parse(advance('pulsar --cell-size 2 --fps 5 -o a.GIF --json').stdout);
  expect(report).toMatchObject({ generation: '0', picture: { width: 34, height: 34, frames: 3 } });
  expect(decodeGif(read('a.GIF'))).toMatchObject({ width: 34, delays: [20, 20, 20] });
  advance('glider --cell-size 2 -o a.svg.gz');
  expect(decodeSvg(gunzipSync(read('a.svg.gz'))).width).toBe(10);
});

test('an .svgz is a gzipped SVG', () => {
  expect(advance('glider --cell-size 2 -o a.svgz').stderr.toString()).toBe('');
  expect(decodeSvg(gunzipSync(read('a.svgz'))).width).toBe(10);
});

test('standard output gets the picture and nothing else', () => {
  const { frames, text } = decodePng(advance('block --no-color --cell-size 1 -o - --format png').stdout);
  expect(frames[0].map((color) => color[1]).join('')).toBe('fffff00ff00fffff');
  expect(text.Title).toBe('block');
});

test.each([
  ['glider --to 1e9 -o a.gif', '10,000'],
  ['glider --cell-size 2000 -o a.png', '8,192'],
  ['glider --cell-size 1000 --memory 8 -o a.png', 'memory limit'],
  ['glider --cell-size 1000 --memory 8 -o a.gif', 'memory limit'],
  ['glider --cell-size 0 -o a.png', '--cell-size must be'],
  ['glider --cell-size 4 -o a.rle', '--cell-size needs a picture'],
])('%s is refused, and leaves no file', (line, cause) => {
  const { status, stderr } = advance(line);
  expect([status > 0, stderr.toString(), readdirSync(folder)]).toEqual([
    true,
    expect.stringContaining(cause),
    [],
  ]);
});

const LOOK = { theme: 'ember', level: 2, background: [1, 2, 3], fps: 4, step: 2n, memoryBytes: 2 ** 26 };
const saving = (name, look = LOOK) =>
  FILES.save(join(folder, name), { board: toBoard(GLIDER), name: 'Ant' }, look);

/** Works on a task as the player does, until it is over or has come so far. */
async function work(task, share = Infinity) {
  for (;;) {
    const step = task.next();
    if (step.done || step.value >= share) return step.value;
    await nextTurn();
  }
}

test('the screen saves a picture at its own pace and on its own background', async () => {
  expect(await work(saving('a.gif'))).toEqual({ warnings: [], keepsEdits: false });
  const { delays, comment, frames } = decodeGif(read('a.gif'));
  expect([delays, comment, frames[0][0]]).toEqual([[25, 25], 'Title: Ant', '#010203']);
});

test('the screen refuses a picture that passes its memory limit', async () => {
  await expect(work(saving('a.gif', { ...LOOK, memoryBytes: 1000 }))).rejects.toThrow('memory limit');
  expect(readdirSync(folder)).toEqual([]);
});

test('a picture that is cancelled leaves no file', async () => {
  const task = saving('a.gif');
  expect(await work(task, 0.5)).toBeLessThan(1);
  task.return();
  expect(readdirSync(folder)).toEqual([]);
});
