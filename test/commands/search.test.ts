// `life search` and `life census`, as the built program.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync, gzipSync } from 'node:zlib';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';

const PROGRAM = resolve('dist/life.cjs');
const cwd = mkdtempSync(join(tmpdir(), 'life-search-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const life = (line) => spawnSync(process.execPath, [PROGRAM, ...line.split(' ')], { cwd, encoding: 'utf8' });
const read = (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));

const onUnix = test.skipIf(process.platform === 'win32');

/** Starts a search without an end and without a terminal, and waits for its first soups. */
async function searching(name) {
  const child = spawn(process.execPath, [PROGRAM, 'search', '--threads', '1', '-o', name], {
    cwd,
    stdio: 'ignore',
  });
  onTestFinished(() => child.kill('SIGKILL'));
  await savesMoreThan(name, 0);
  return child;
}

const savesMoreThan = (name, soups) =>
  vi.waitUntil(() => existsSync(join(cwd, name)) && read(name).soups > soups, { timeout: 60_000 });

test('parts add up to the whole, and a gap or an overlap is named', () => {
  const whole = life('search --root a_ --soups 60 --threads 1 --json').stdout;
  life('search --root a_ --soups 20 -o a.json');
  life('search --root a_ --from 4e1 --soups 20 -o c.json');
  expect(life('census a.json c.json').stderr).toContain(
    'gap at soups 20 to 39. Fill it with --from 20 --soups 20.',
  );
  expect(life('search --soups 40 -o a.json').stdout).toMatch(
    /a_\d+ +block \(xs4_33\).*Soups +40 \(0 to 39\)/s,
  );
  expect(life('census c.json a.json --json')).toMatchObject({ status: 0, stdout: whole, stderr: '' });
  expect(life('census a.json a.json')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('overlap'),
  });

  expect(life('census c.json -o a.json').stderr).toContain('a.json is a tally of soups that the sum lacks');
  // PowerShell's > writes UTF-16.
  writeFileSync(join(cwd, 'wide.json'), `\ufeff${whole}`, 'utf16le');
  expect(life('census wide.json -o -').stdout).toBe(whole);

  writeFileSync(join(cwd, 'other.json'), JSON.stringify({ ...read('c.json'), symmetry: 'C4_1' }));
  expect(life('census a.json other.json').stderr).toContain('a.json and other.json differ in their symmetry');
  expect(life('search --rule highlife -o a.json').stderr).toContain('its rule is B3/S23, not B36/S23');
});

test.each(['SIGTERM', 'SIGKILL'])(
  '%s leaves a whole tally, from which the search goes on',
  async (signal) => {
    const name = `${signal}.json`;
    const child = await searching(name);
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([null, signal]);
    const { root, soups } = read(name);
    life(`search --soups ${soups + 5} -o ${name}`);
    expect(read(name)).toMatchObject({ root, ranges: [[0, soups + 5]] });
  },
);

test('a file that a search is using is refused to another, and to the census', async () => {
  life('search --root b_ --soups 1 -o b.json');
  const child = await searching('busy.json');
  for (const line of ['search --from 1e9 --soups 1 -o busy.json', 'census b.json -o ./busy.json']) {
    expect(life(line)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/busy\.json.*Another search/),
    });
  }
  child.kill();
  await once(child, 'exit');
  expect(existsSync(join(cwd, 'busy.json.lock'))).toBe(false);
});

onUnix('a search that was suspended does not erase the work of one that took its place', async () => {
  const child = await searching('paused.json');
  child.kill('SIGSTOP');
  expect(life('search --from 1e9 --soups 1 -o paused.json').status).toBe(0);
  const tally = read('paused.json');
  child.kill('SIGCONT');
  child.kill('SIGTERM');
  await once(child, 'exit');
  expect(read('paused.json')).toEqual(tally);
});

onUnix('a search goes on through a hangup without a terminal, and through a save that fails', async () => {
  mkdirSync(join(cwd, 'disk'));
  const child = await searching('disk/t.json');
  child.kill('SIGHUP');
  renameSync(join(cwd, 'disk'), join(cwd, 'away'));
  await sleep(2500);
  const { soups } = read('away/t.json');
  mkdirSync(join(cwd, 'disk'));
  await savesMoreThan('disk/t.json', soups);
  expect([child.exitCode, child.signalCode]).toEqual([null, null]);
});

test('a longer search settles the soups of a file, and a sum may not undo that', () => {
  expect(life('search --root a_ --soups 9 --to 50 -o short.json').stderr).toContain(
    'no verdict by generation 50',
  );
  writeFileSync(join(cwd, 'long.json'), JSON.stringify(read('short.json')));
  expect(life('search --soups 9 -o long.json --json')).toMatchObject({
    stdout: life('search --root a_ --soups 9 --json').stdout,
    stderr: '',
  });
  expect(life('census short.json -o long.json').stderr).toContain('soups that the sum lacks');
});

test('a tally is gzipped if its name says so, and any other format gets a warning', () => {
  life('search --root a_ --soups 2 -o z.json.gz');
  const { stdout } = life('search --soups 4 -o z.json.gz --json');
  expect(String(gunzipSync(readFileSync(join(cwd, 'z.json.gz'))))).toBe(stdout);
  expect(life('census z.json.gz -o z.csv --json')).toMatchObject({
    stdout,
    stderr: expect.stringContaining('z.csv will hold JSON'),
  });
});

test('the census expands wildcards that no shell has', () => {
  for (const from of [0, 1]) life(`search --root a_ --from ${from} --soups 1 -o part(${from}).json`);
  expect(JSON.parse(life('census part(*).json --json').stdout).ranges).toEqual([[0, 2]]);
  expect(life('census none*.json').stderr).toContain('none*.json: There is no such file');
});

onUnix('a tally without an end is refused, zipped or not', () => {
  writeFileSync(join(cwd, 'huge.gz'), Buffer.concat(Array(129).fill(gzipSync(Buffer.alloc(2 ** 20)))));
  for (const line of ['census /dev/zero', 'census huge.gz', 'search -o huge.gz']) {
    expect(life(line)).toMatchObject({ status: 1, stderr: expect.stringContaining('limit of 128 MiB') });
  }
});

test('control characters in a root are escaped in JSON', () => {
  const root = 'a\x9b31m\x7f\u202e';
  const { stdout } = life(`search --root ${root} --soups 1 --json`);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).root).toBe(root);
});

test('a rule file of two states is searched under the name of its table', () => {
  const table = 'n_states:2\nneighborhood:vonNeumann\nsymmetries:permute\n100000\n';
  writeFileSync(join(cwd, 'Lonely.rule'), `@RULE Lonely\n@TABLE\n${table}`);
  const tally = JSON.parse(life('search --rule Lonely --soups 1 -o -').stdout);
  expect(tally).toMatchObject({ rule: 'B/S1234V', unsettled: [] });
});

test('a rule cannot be given to the census', () => {
  expect(life('census a.json --rule highlife')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('leave --rule out'),
  });
});

test('a damaged tally is refused by name, and left as it is', () => {
  writeFileSync(join(cwd, 'cut.json'), '{"format":1,"ro');
  for (const line of ['search --soups 1 -o cut.json', 'census cut.json']) {
    expect(life(line)).toMatchObject({ status: 1, stderr: expect.stringMatching(/cut\.json.*damaged/) });
  }
  expect(readFileSync(join(cwd, 'cut.json'), 'utf8')).toBe('{"format":1,"ro');
});

test.each([
  ['--to 100', /generation 100\. See --to/],
  ['--memory 2', /outgrown 2 MB\. See --memory/],
])('an exploding soup is given up at %s, with a message', (limit, message) => {
  const { status, stdout, stderr } = life(`search --root a_ --rule B2/S --soups 1 ${limit} --json`);
  expect([status, JSON.parse(stdout).unsettled]).toEqual([0, ['a_0']]);
  expect(stderr).toMatch(message);
});

test.each([
  ['search --soups 0', '--soups must be'],
  ['search --from 1e20', '--from must be'],
  ['search --symmetry C3', 'not a symmetry'],
  ['search --rule B03/S23', 'without B0'],
  ['search --seed 1', '--seed does not go with'],
  ['census a.json --symmetry C1', '--symmetry does not go with'],
  ['search --from 9007199254740990 --soups 2', '--from and --soups'],
  ['census', 'needs the files'],
])('life %s is refused', (line, message) => {
  expect(life(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
