import { execFileSync, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { finish } from '../../source/base/task';
import { PATTERN_LIMIT } from '../../source/formats/size-limits';
import { parseRule } from '../../source/rules/rule-string';
import { completePath, listFolder } from '../../source/storage/folders';
import { droppedPath, folderOf, kindOf } from '../../source/storage/paths';
import { openPatternFile, savePatternFile } from '../../source/storage/pattern-files';
import { readStream } from '../../source/storage/read-file';
import { picture, toBoard, toSet } from '../support/reference';

vi.mock('node:fs', { spy: true });

const BLINKER = { board: toBoard(picture('xxx')) };
const isRoot = process.getuid() === 0;

const open = (...args) => finish(openPatternFile(...args));
const save = (...args) => finish(savePatternFile(...args));

let home;
const at = (name) => join(home, name);
const textOf = (name) => fs.readFileSync(at(name), 'utf8');
const systemError = (code, errno) => Object.assign(new Error(code), { code, errno });

beforeEach(() => {
  home = fs.mkdtempSync(join(tmpdir(), 'life-files-'));
  vi.stubEnv('HOME', home);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  fs.rmSync(home, { recursive: true });
});

describe('reading', () => {
  test('goes by content, and knows ~', () => {
    fs.writeFileSync(at('blinker.csv'), '3o!');
    expect(toSet(open('~/blinker.csv').board.occupied)).toEqual(picture('xxx'));
    expect(['~/blinker.csv', '~', '/dev/null', '~/other'].map(kindOf)).toEqual([
      'file',
      'folder',
      'stream',
      undefined,
    ]);
  });

  test('takes all that a named pipe holds, but not on behalf of the screen', async () => {
    fs.writeFileSync(at('long.rle'), `${'bo'.repeat(1_000_000)}!`);
    execFileSync('mkfifo', [at('pipe')]);
    spawn('sh', ['-c', 'cat long.rle > pipe'], { cwd: home });
    expect(() => open(at('pipe'))).toThrow(/pipe or a device/);
    expect(await readStream(PATTERN_LIMIT, at('pipe'))).toHaveLength(2_000_001);
  });

  test('names the path and the cause of a failure', () => {
    fs.writeFileSync(at('note'), 'Hello');
    expect(() => open('~/missing')).toThrow(/~\/missing: .*no such file/);
    expect(() => open('~/')).toThrow(/folder/);
    expect(() => open('~/note')).toThrow(/~\/note, line 1/);
  });

  test('stops at the limit, in a file and in a stream without end', async () => {
    fs.writeFileSync(at('huge'), '');
    fs.truncateSync(at('huge'), 2 ** 27 + 1);
    expect(() => open(at('huge'))).toThrow(/huge: .*128 MiB/);
    await expect(readStream(PATTERN_LIMIT, '/dev/zero')).rejects.toThrow(/128 MiB/);
  });

  test('takes standard input up to the limit', async () => {
    const input = vi.spyOn(process, 'stdin', 'get');
    input.mockReturnValue(Readable.from([Buffer.from('3'), Buffer.from('o!')]));
    expect(String(await readStream(PATTERN_LIMIT))).toBe('3o!');
    input.mockReturnValue(Readable.from(new Array(129).fill(Buffer.alloc(2 ** 20))));
    await expect(readStream(PATTERN_LIMIT)).rejects.toThrow(/standard input: .*128 MiB/);
  });
});

describe('saving', () => {
  test('picks the format that is asked for, else by extension, else RLE', () => {
    save('~/a.csv', BLINKER, 'txt');
    save('~/b.csv', BLINKER);
    save('~/c', BLINKER);
    save('~/d.cells.gz', BLINKER);
    expect([textOf('a.csv'), textOf('b.csv')]).toEqual(['xxx\n', '1,1,1\n']);
    expect(textOf('c')).toMatch(/^3o!$/m);
    expect(String(gunzipSync(fs.readFileSync(at('d.cells.gz'))))).toBe('OOO\n');
  });

  test('compresses a long file in parts that read as one', () => {
    const long = { board: toBoard(Array.from({ length: 60_000 }, (_, index) => `${index * 1000},${index}`)) };
    save('~/long.lif', long);
    save('~/long.lif.gz', long);
    expect(textOf('long.lif').length).toBeGreaterThan(2 ** 19);
    expect(String(gunzipSync(fs.readFileSync(at('long.lif.gz'))))).toBe(textOf('long.lif'));
  });

  test('leaves only the old file wherever it is cancelled', () => {
    fs.writeFileSync(at('keep.rle'), 'old');
    let sawTemporary = false;
    for (let steps = 1; textOf('keep.rle') === 'old'; steps++) {
      const task = savePatternFile('~/keep.rle', BLINKER);
      for (let step = 0; step < steps; step++) task.next();
      sawTemporary ||= fs.readdirSync(home).length > 1;
      task.return();
      expect(fs.readdirSync(home)).toEqual(['keep.rle']);
    }
    expect([sawTemporary, textOf('keep.rle')]).toEqual([true, expect.stringContaining('3o!')]);
  });

  test('passes on warnings, and warns of an extension that names another format', () => {
    expect(save('~/a.JPG', BLINKER)).toEqual([expect.stringContaining('holds RLE')]);
    expect(save('~/mine', BLINKER)).toEqual([]);
    expect(save('~/a.txt', { ...BLINKER, rule: parseRule('B2/S') })).toHaveLength(1);
  });

  test('keeps the mode of the old file, and the links to it', () => {
    fs.writeFileSync(at('old'), 'old');
    fs.chmodSync(at('old'), 0o660);
    fs.symlinkSync('old', at('link.txt'));
    fs.symlinkSync('new', at('dangling.txt'));
    save('~/link.txt', BLINKER);
    save('~/dangling.txt', BLINKER);
    expect([textOf('old'), textOf('new')]).toEqual(['xxx\n', 'xxx\n']);
    expect(fs.statSync(at('old')).mode & 0o777).toBe(0o660);
    expect(fs.readlinkSync(at('link.txt'))).toBe('old');
  });

  test('writes into a named pipe, and does not replace it', () => {
    execFileSync('mkfifo', [at('pipe')]);
    const reader = fs.openSync(at('pipe'), fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    save('~/pipe', BLINKER, 'txt');
    expect(fs.readFileSync(reader, 'utf8')).toBe('xxx\n');
    fs.closeSync(reader);
  });

  test.skipIf(isRoot)('leaves a read-only file alone', () => {
    fs.writeFileSync(at('keep'), 'old', { mode: 0o444 });
    expect(() => save('~/keep', BLINKER)).toThrow(/keep: Permission denied/);
  });

  test.each([
    ['writing', fs.writeFileSync],
    ['flushing', fs.fsyncSync],
    ['renaming', fs.renameSync],
  ])('loses nothing if %s fails', (_, step) => {
    fs.writeFileSync(at('keep.rle'), 'old');
    vi.mocked(step).mockImplementationOnce(() => {
      throw systemError('ENOSPC', -28);
    });
    expect(() => save('~/keep.rle', BLINKER)).toThrow(/keep\.rle: The disk is full/);
    expect([fs.readdirSync(home), textOf('keep.rle')]).toEqual([['keep.rle'], 'old']);
  });

  test('leaves no file when it is refused', () => {
    const wide = { board: toBoard(['0,0', '40000,0']) };
    expect(() => save('~/wide.cells', wide)).toThrow(/wide\.cells: .*32,768/);
    expect(() => save('~/nowhere/a.rle', BLINKER)).toThrow(/nowhere\/a\.rle: .*folder/);
    expect(() => save('~/nowhere/', BLINKER)).toThrow(/folder/);
    expect(() => save('~/', BLINKER)).toThrow(/folder/);
    expect(fs.readdirSync(home)).toEqual([]);
  });
});

test.each([
  ['~/gl', '~/glider', ['glider.rle', 'gliders/']],
  ['~/gliders', '~/gliders/', ['gliders/']],
  ['~/gliders/', '~/gliders/two.rle', ['two.rle']],
  ['~/', '~/g', ['glider.rle', 'gliders/', 'gun.mc']],
  ['~/.', '~/.hidden', ['.hidden']],
  ['~/z', '~/z', []],
  ['~/nowhere/a', '~/nowhere/a', []],
])('Tab completes %s to %s', (typed, text, candidates) => {
  fs.mkdirSync(at('gliders'));
  for (const name of ['glider.rle', 'gliders/two.rle', 'gun.mc', '.hidden']) fs.writeFileSync(at(name), '');
  expect(completePath(typed)).toEqual({ text, candidates });
});

test('a folder lists the way up, its folders, and then what may be patterns, numbers in order', () => {
  fs.mkdirSync(at('zoo'));
  for (const name of ['p10.rle', 'p9.RLE.gz', 'README', 'photo.png', '.hidden.rle'])
    fs.writeFileSync(at(name), '');
  expect(listFolder('~').map(({ name }) => name)).toEqual(['../', 'zoo/', 'p9.RLE.gz', 'p10.rle', 'README']);
  expect(listFolder('~/').at(-1).path).toBe('~/README');
  expect(() => listFolder('~/nowhere')).toThrow(/Cannot list ~\/nowhere: There is no such/);
});

test('a dropped file is known in each way that terminals type it', () => {
  const path = at("Bill's gun.rle");
  fs.writeFileSync(path, '');
  const typed = [
    `${path}\n`,
    `"${path}" `,
    `'${path.replace("'", "'\\''")}' `,
    path.replace(/[ ']/g, '\\$&'),
    `file://${encodeURI(path)}`,
  ];
  expect(typed.map(droppedPath)).toEqual(typed.map(() => path));
  expect(['3o!', 'package.json', `${path}.gone`].map(droppedPath)).toEqual([undefined, undefined, undefined]);
});

test('on Windows a backslash ends a folder too', () => {
  expect([folderOf('C:\\life/guns\\go', '\\'), folderOf('guns\\go', '/')]).toEqual(['C:\\life/guns\\', '']);
});
