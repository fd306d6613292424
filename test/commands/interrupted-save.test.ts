// The built program, sent a signal in the middle of a save.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** A script that gives the program a slow disk, and sends it a signal once it has begun to write. */
const slowDisk = (signal) => `
  const fs = require('node:fs');
  const { writeFileSync } = fs;
  fs.writeFileSync = (...args) => {
    writeFileSync(...args);
    process.kill(process.pid, '${signal}');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
  };`;

test.skipIf(process.platform === 'win32').each([
  ['SIGINT', 'a.rle'],
  ['SIGTERM', 'a.png'],
  ['SIGHUP', 'a.mc.gz'],
])('%s during a save as %s ends the program, and leaves only the old file', (signal, name) => {
  const folder = mkdtempSync(join(tmpdir(), 'life-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), 'old');
  writeFileSync(join(folder, 'disk.cjs'), slowDisk(signal));
  const words = ['-r', './disk.cjs', resolve('dist/life.cjs'), 'advance', 'glider', '-o', name];
  expect(spawnSync(process.execPath, words, { cwd: folder }).signal).toBe(signal);
  expect([readdirSync(folder), readFileSync(join(folder, name), 'utf8')]).toEqual([
    [name, 'disk.cjs'],
    'old',
  ]);
});
