// The built program on pipes, in a folder of its own.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/** The folder starts with these files, by their paths, and lasts as long as the test. */
export function programWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'life-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return {
    life(line) {
      const words = [resolve('dist/life.cjs'), ...line.split(' ')];
      const { status, stdout, stderr } = spawnSync(process.execPath, words, {
        cwd: folder,
        encoding: 'utf8',
      });
      return { status, stdout, stderr };
    },
    read: (path) => readFileSync(join(folder, path), 'utf8'),
    list: (path = '') => readdirSync(join(folder, path)).sort(),
  };
}
