// Each folder here is named after a release. It has files that the release saved, and in commands.jsonl, command
// lines with the exit code and the output that the release gave. Nothing in them is ever changed.
import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { describeInShell, Shell } from '../support/shell';

// Some of the commands write files, so they run in a copy.
const copy = mkdtempSync(join(tmpdir(), 'life-'));
cpSync(import.meta.dirname, copy, { recursive: true });
afterAll(() => rmSync(copy, { recursive: true }));

const cases = readdirSync(copy, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .flatMap(({ name }) => {
    const folder = join(copy, name);
    const lines = readFileSync(join(folder, 'commands.jsonl'), 'utf8').trim().split('\n');
    return lines.map((line) => [name, ...JSON.parse(line), folder]);
  });

function life(line, cwd) {
  const words = line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));
  return new Promise((done) => {
    execFile(process.execPath, [resolve('dist/life.cjs'), ...words], { cwd }, (error, stdout) =>
      done({ code: error?.code ?? 0, stdout }),
    ).stdin.end();
  });
}

test('there are releases to hold to', () => {
  expect(cases.length).toBeGreaterThan(120);
});

test.each(cases)('as in %s: life %s', async (_, line, code, output, folder) => {
  const result = await life(line, folder);
  expect(result.code).toBe(code);
  // JSON may gain fields, and a report lines.
  if (line.includes('--json')) expect(JSON.parse(result.stdout)).toMatchObject(JSON.parse(output));
  else if (line.startsWith('identify')) expect(result.stdout.slice(0, output.length)).toBe(output);
  else expect(result.stdout).toBe(output);
});

const stored = (name) => JSON.parse(readFileSync(join(copy, 'd984e20', name), 'utf8'));

test.each(['first.json', 'second.json'])('the tally %s of d984e20 is read whole', async (name) => {
  const { stdout } = await life(`census ${name} --json`, join(copy, 'd984e20'));
  expect(JSON.parse(stdout)).toMatchObject(stored(name));
});

test('a search goes on from a tally of d984e20, to the sum that the release gave', async () => {
  const [, , , sum, folder] = cases.find(([, line]) => line.startsWith('census first.json second.json'));
  const [[from, to]] = stored('second.json').ranges;
  cpSync(join(folder, 'first.json'), join(folder, 'longer.json'));
  const { stdout } = await life(`search -o longer.json --from ${from} --soups ${to - from} --json`, folder);
  expect(JSON.parse(stdout)).toMatchObject(JSON.parse(sum));
});

describeInShell('resume.json of d984e20', () => {
  test('brings back its world, its rule file and its speed, paused', async () => {
    const shell = new Shell();
    cpSync(join(copy, 'd984e20/resume.json'), join(shell.folder, '.local/state/ink-life/resume.json'));
    shell.resize(120, 24);
    await shell.run('life --resume');
    // The population is the count of A and B in the file's RLE.
    await shell.shows('Gen 10 ', 'Pop 187 ', 'Drift', '7 fps', 'Paused');
  });
});
