// `life identify` and `life advance` on several patterns, in the built program.
import { randomBytes } from 'node:crypto';
import AdmZip from 'adm-zip';
import { expect, test } from 'vitest';
import { programWith } from '../support/program';
import { describeInShell, Shell } from '../support/shell';

const [GLIDER, BLINKER] = ['x = 3, y = 3\nbo$2bo$3o!\n', 'OOO\n'];
const FILES = {
  'in/p10.rle': GLIDER,
  'in/p2.cells': BLINKER,
  'in/notes.pdf': '',
  'in/deeper/p3.rle': GLIDER,
};
const kindsIn = ({ stdout }) => JSON.parse(stdout).map(({ file, kind, error }) => [file, kind ?? error]);

test('a file that fails has its error in its place, and the rest are still done', () => {
  const result = programWith({ 'a.rle': GLIDER, 'bad.rle': 'Dear Sam' }).life(
    'identify a.rle bad.rle block --json',
  );
  expect(kindsIn(result)).toEqual([
    ['a.rle', 'spaceship'],
    ['bad.rle', expect.stringMatching(/line 1.*prose/)],
    ['block', 'still'],
  ]);
  expect(result).toMatchObject({ status: 1, stderr: 'life: bad.rle failed, of 3 in all.\n' });
});

test('each object is the one that its pattern gives alone, with its file', () => {
  const { life } = programWith();
  const alone = (file) => ({ file, ...JSON.parse(life(`advance ${file} --to 9 --json`).stdout) });
  expect(JSON.parse(life('advance acorn toad --to 9 --json').stdout)).toEqual(['acorn', 'toad'].map(alone));
});

test('a folder gives a line for each of its own patterns, in the order that people sort them', () => {
  expect(programWith(FILES).life('advance in --to 1').stdout.replaceAll('\\', '/').split('\n')).toEqual([
    'in/p2.cells  Generation 1; population 3; B3/S23; bounds 1x3 at (1, -1)',
    'in/p10.rle   Generation 1; population 5; B3/S23; bounds 3x3 at (0, 1)',
    '',
  ]);
});

test('a folder gives an array, however few patterns it holds', () => {
  const { life } = programWith({ ...FILES, 'none/notes.pdf': '' });
  expect(kindsIn(life('identify in/deeper/ --json'))).toEqual([['in/deeper/p3.rle', 'spaceship']]);
  expect(life('identify none --json')).toEqual({
    status: 0,
    stdout: '[]\n',
    stderr: expect.stringMatching(/no pattern/),
  });
});

test('wildcards that a shell left alone are expanded', () => {
  expect(kindsIn(programWith(FILES).life('identify in/p*.* --json')).map(([file]) => file)).toEqual([
    'in/p10.rle',
    'in/p2.cells',
  ]);
});

test('a zip with a slash after it is a folder', () => {
  const zip = new AdmZip();
  for (const [name, text] of Object.entries({ 'a.rle': GLIDER, 'inner/b.cells': BLINKER }))
    zip.addFile(name, Buffer.from(text));
  expect(kindsIn(programWith({ 'z.zip': zip.toBuffer() }).life('identify z.zip/ --json'))).toEqual([
    ['z.zip/a.rle', 'spaceship'],
    ['z.zip/inner/b.cells', 'oscillator'],
  ]);
});

test.each([0, 300_000])(
  'a zip of several patterns and %d bytes more is left out as a subfolder is',
  (bytes) => {
    const zip = new AdmZip();
    for (const name of ['a.rle', 'b.rle']) zip.addFile(name, Buffer.from(GLIDER));
    zip.addFile('photo.jpg', randomBytes(bytes));
    const { life } = programWith({ 'in/z.zip': zip.toBuffer(), 'in/a.rle': GLIDER });
    expect(kindsIn(life('identify in --json'))).toEqual([['in/a.rle', 'spaceship']]);
  },
);

test('a folder that cannot be listed has its error in its place', () => {
  expect(kindsIn(programWith({ 'bad.zip': 'PK\x03\x04' }).life('identify bad.zip/ block --json'))).toEqual([
    ['bad.zip/', expect.stringMatching(/zip/)],
    ['block', 'still'],
  ]);
});

test.each(['in', 'in/', 'block in/a.rle'])(
  '--rule finds a rule file that lies with the patterns of "%s"',
  (words) => {
    const rule = '@RULE Frozen\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n';
    const { life } = programWith({ 'in/a.rle': GLIDER, 'in/Frozen.rule': rule });
    expect(kindsIn(life(`identify ${words} --rule Frozen --json`))).toContainEqual(['in/a.rle', 'still']);
  },
);

test.skipIf(process.platform === 'win32')("a file's name stays text in lines, warnings and JSON", () => {
  const name = 'in/a\x1b[2J\n\u009bb';
  const { life } = programWith({
    [`${name}.rle`]: 'x = 1, y = 1, rule = B36/S23\no!',
    [`${name}2.rle`]: 'Dear Sam',
  });
  const [lines, json] = [life('advance in --format cells -o out/'), life('identify in --json')];
  expect(lines.stdout.split('\n')).toHaveLength(3);
  expect(lines.stderr).toMatch(/^life: in\/a\[2J b\.rle: The cells format cannot hold/);
  expect(lines.stdout + lines.stderr + json.stdout + json.stderr).not.toMatch(/[^\n -~]/);
  expect(kindsIn(json)).toContainEqual([`${name}.rle`, 'extinct']);
});

test('-o FOLDER/ makes the folder and saves each pattern under its own name, one alone too', () => {
  const { life, list, read } = programWith(FILES);
  expect(life('advance in --to 1 --format txt -o new/out/').status).toBe(0);
  expect(life('advance block -o new/out/').status).toBe(0);
  expect([list('new/out'), read('new/out/p2.txt')]).toEqual([
    ['block.rle', 'p10.txt', 'p2.txt'],
    'x\nx\nx\n',
  ]);
});

test.each([
  [
    'advance block a.rle a.cells --format mc -o out/',
    1,
    /a\.rle and a\.cells would both be saved as out\/a\.mc/,
  ],
  ['advance block a.cells -o ./', 1, /a\.rle is there already/],
  ['advance a.rle -o ./', 1, /a\.rle is there already/],
  ['advance a.rle a.cells -o b.rle', 2, /folder/],
  ['advance a.rle a.cells -o -', 2, /folder/],
  ['advance a.rle a.cells --seed 1', 2, /--seed/],
  ['advance a.rle 100', 2, /life advance a\.rle --to 100/],
  ['identify gosper glider gun', 2, /Quote a name/],
  ['identify my file.rle', 2, /Quote a name/],
])('life %s is refused before anything is written', (line, status, cause) => {
  const { life, list } = programWith({ 'a.rle': GLIDER, 'a.cells': BLINKER, 'my file.rle': GLIDER });
  expect(life(line)).toEqual({ status, stdout: '', stderr: expect.stringMatching(cause) });
  expect(list()).toEqual(['a.cells', 'a.rle', 'my file.rle']);
});

describeInShell('several patterns on a terminal', () => {
  test('show which of them is being worked on', async () => {
    const shell = new Shell();
    await shell.run('life advance block acorn --rule seeds --to 1e9');
    await shell.shows('Pattern 1 of 2: Generation');
    shell.send('\x03');
  });
});
