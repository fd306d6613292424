// `life plot`, in the built program.
import { expect, test } from 'vitest';
import { LIFE } from '../../source/rules/rule-string';
import { textsOf } from '../export/decode';
import { programWith } from '../support/program';
import { picture, step } from '../support/reference';
import { describeInShell, Shell } from '../support/shell';

test('CSV has the populations of the plain algorithm, piped and in a file alike', () => {
  const { life, read } = programWith();
  let [cells, table] = [picture('.xx xx. .x.'), 'generation,population\n'];
  for (let generation = 0; generation <= 70; generation++, cells = step(cells, LIFE))
    table += `${generation},${cells.size}\n`;
  expect(life('plot r-pentomino --to 70')).toEqual({ status: 0, stdout: table, stderr: '' });
  life('plot r-pentomino --to 70 -o a.csv');
  expect(read('a.csv')).toBe(table);
});

test("JSON runs from the pattern's own generation, and ends on --to between two steps", () => {
  const { life } = programWith({ 'late.rle': '#CXRLE Gen=5\nx = 3, y = 1\n3o!' });
  expect(JSON.parse(life('plot late.rle --to 12 --step 3 --json').stdout)).toEqual(
    ['5', '8', '11', '12'].map((generation) => ({ generation, population: '3' })),
  );
});

test.each([
  ['diehard', '150,0'],
  ['r-pentomino', '1213,116'],
  ['queen-bee-shuttle', '60,20'],
  ['gosper-glider-gun', '1000,213'],
])('without --to, %s ends at %s', (name, row) => {
  expect(programWith().life(`plot ${name}`).stdout.trimEnd().split('\n').at(-1)).toBe(row);
});

test('an SVG has labelled axes, and a name stays text in it', () => {
  const { life, read } = programWith({ 'a.rle': '#N <b>&\x1b\nx = 3, y = 3\nb2o$2o$bo!' });
  life('plot a.rle -o a.svg');
  expect(textsOf(read('a.svg'))).toEqual(
    expect.arrayContaining(['&lt;b&gt;&amp;', 'Generation', '1,200', 'Population', '319']),
  );
});

test('running out of memory keeps the rows that were piped, and leaves an old file whole', () => {
  const { life, read, list } = programWith({ 'a.csv': 'old' });
  const line = 'plot --size 64 --seed 1 --edges infinite --rule seeds --to 9000 --step 100 --memory 1';
  const { status, stdout, stderr } = life(line);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/--memory.*\n.*as far as generation/)]);
  expect(stdout).toMatch(/^generation,population\n0,\d+\n100,\d+\n/);
  expect([life(`${line} -o a.csv`).status, list(), read('a.csv')]).toEqual([1, ['a.csv'], 'old']);
});

test.each([
  ['glider --to 1e6', 1, /1,000,001 rows.*1,000,000.*--step 2 /],
  ['glider -o a.png', 2, /a\.png.*\.csv, \.svg or \.json/],
  ['glider -o a.csv --json', 2, /--json does not go with -o a\.csv/],
  ['glider --grid', 2, /--grid does not go with life plot/],
])('life plot %s is refused', (line, status, cause) => {
  expect(programWith().life(`plot ${line}`)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringMatching(cause),
  });
});

describeInShell('life plot on a terminal', () => {
  test('draws a graph', async () => {
    const shell = new Shell();
    await shell.run('life plot r-pentomino');
    await shell.shows('319 ┤', 'Population from 5 to 319, greatest at generation 821', 'EXIT=0');
  });

  test('shows its progress on long work', async () => {
    const shell = new Shell();
    await shell.run('life plot --size 2000 --rule seeds --seed 1 --to 999999 -o a.csv');
    await shell.shows(' of 999,999');
    shell.send('\x03');
  });
});

test('a name that ends in a slash is refused as a folder', () => {
  expect(programWith().life('plot glider -o plots/').stderr).toMatch(/Cannot save plots\/: It is a folder/);
});
