// The built program, on pipes.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { replayCommand } from '../../source/commands/screen/replay-command';
import { INFINITE } from '../../source/rules/edges';
import { parseRuleString } from '../../source/rules/rule-string';

const PROGRAM = resolve('dist/life.cjs');
const folder = mkdtempSync(join(tmpdir(), 'life-'));
const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!\n';

afterAll(() => rmSync(folder, { recursive: true }));

function life(line, input = '', nodeFlags = []) {
  const words = [...nodeFlags, PROGRAM, ...line.split(' ').filter(Boolean)];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    input,
    cwd: folder,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

const report = (line, input?) => JSON.parse(life(`${line} --json`, input).stdout);

describe('a printed run', () => {
  test("reproduces the classic exercise's worked example", () => {
    const example = readFileSync('test/commands/torus-11.txt', 'utf8');
    const start = example.split('\n').slice(0, 11).join('\n');
    expect(life('- --edges wrap --to 10', start).stdout).toBe(example);
  });

  test('prints every generation, even when nothing changes', () => {
    expect(life('2 100 2').stdout).toBe('xx\nxx\n**\n\n..\n..\n**\n\n..\n..\n**\n\n');
  });

  test('shows the box round an unbounded pattern that is piped in', () => {
    expect(life('--to 1', '3o!').stdout).toBe('xxx\n***\n\nx\nx\nx\n*\n\n');
  });

  test('ends quietly when its reader goes', () => {
    const { stdout, stderr } = spawnSync('sh', [
      '-c',
      '"$0" "$1" 3 0 99999999999 | head -n 1',
      process.execPath,
      PROGRAM,
    ]);
    expect([String(stdout), String(stderr)]).toEqual(['...\n', '']);
  });
});

describe('life prompt', () => {
  const dialogue =
    'Enter number of rows/columns:\n\nGeneration 0:\n0 1 1\n1 0 0\n0 1 0\nGeneration 1:\n0 1 0\n1 0 1\n0 0 0\nProgram Terminated\n';

  test.each([
    '3\n0,1,1\n1,0,0\n0,1,0\nn\nq\nn\n',
    '3\n011\n100\n0 1 0\n\n',
    '3\r\n\r\n0, 1, 1\r\n1,0,0 \r\n0,1,0\r\n\r\n',
  ])('holds the dialogue for %j', (typed) => {
    expect(life('prompt', typed)).toEqual({ status: 0, stdout: dialogue, stderr: '' });
  });

  test('takes a rule and wrapping edges', () => {
    expect(life('prompt --edges wrap --rule B1/S', '3\n1,0,0\n0,0,0\n0,0,0\n\n').stdout).toContain(
      'Generation 1:\n0 1 1\n1 1 1\n1 1 1\n',
    );
  });

  test.each([
    ['0\n', /size/],
    ['2\n1,0\n1\n', /row 2/],
    ['2\n1,7\n', /row 1.*"7"/],
    ['2\n1,0\n', /row 2/],
  ])('names the fault in %j', (typed, fault) => {
    expect(life('prompt', typed)).toMatchObject({ status: 1, stderr: expect.stringMatching(fault) });
  });
});

describe('life advance', () => {
  test('reports as the manual shows', () => {
    expect(life('advance gosper-glider-gun --to 100 --json').stdout).toBe(
      '{"generation":"100","population":"63","rule":"B3/S23","bounds":{"x":"0","y":"0","width":"43","height":"30"}}\n',
    );
  });

  test('gives an empty world no bounds, and a soup its seed and grid', () => {
    expect(report('advance --size 5x4 --percent 0 --seed 9 --edges dead --rule highlife')).toEqual({
      generation: '0',
      population: '0',
      rule: 'B36/S23:P5,4',
      bounds: null,
      seed: 9,
    });
  });

  test('resumes from what it saved', () => {
    life('advance --size 37x22 --seed 5 --rule B36/S23:K37*,22 --to 40 -o klein.rle.gz');
    const direct = report('advance --size 37x22 --seed 5 --rule B36/S23:K37*,22 --to 90');
    expect({ ...report('advance klein.rle.gz --to +50'), seed: 5 }).toEqual(direct);
  });

  test.each([
    ['--size 10x8', GLIDER, 'B3/S23:T10,8', '-1', '-1'],
    ['--edges dead', '.....\n...x.\n.....\n.....\n', 'B3/S23:P5,4', '1', '-1'],
    ['--edges infinite', 'x = 3, y = 3, rule = B3/S23:T9,9\nbo$2bo$3o!', 'B3/S23', '-1', '-1'],
  ])('with %s, places a pattern in its world', (flags, text, rule, x, y) => {
    expect(report(`advance - ${flags}`, text)).toMatchObject({ rule, bounds: { x, y } });
  });

  test('prefers a file to a built-in name, and knows apgcodes', () => {
    writeFileSync(join(folder, 'pulsar'), GLIDER);
    expect(['pulsar', 'xs4_33'].map((word) => report(`advance ${word}`).population)).toEqual(['5', '4']);
  });
});

test('life patterns lists and searches the library', () => {
  expect(report('patterns gosper')[0]).toMatchObject({
    name: 'Gosper glider gun',
    group: 'gun',
    finder: 'Bill Gosper',
  });
  expect(life('patterns').stdout).toMatch(/^still life\n {2}block /);
});

describe('the help', () => {
  test("leads with watching, and leaves out the other commands' flags", () => {
    const overview = life('--help').stdout;
    expect(overview).toMatch(/^Conway.*\n\nlife +Watch a random soup/);
    expect(overview).not.toMatch(/--json|--threads/);
    for (const line of ['help', '-h', 'glider --help']) expect(life(line).stdout).toBe(overview);
  });

  test.each(['search --help', 'help search', '-h search', 'search --soups x --help'])(
    'for life %s is that of the search',
    (line) => {
      expect(life(line).stdout).toMatch(/^life search\n.*\n {2}--threads N +How many/s);
    },
  );
});

describe('flags', () => {
  test.each([
    '--to 4 --json advance glider',
    '--json advance --to=4 glider',
    '--to 9 --json --json advance glider --to 4',
    '--paused advance glider --to 4 --json',
    '-o rules advance glider --to 4 --json',
  ])('may come anywhere, and the last of a kind counts: life %s', (line) => {
    expect(JSON.parse(life(line).stdout)).toMatchObject({ generation: '4', population: '5' });
  });

  test.each([
    'patterns glider',
    'rules',
    'identify glider',
    'advance glider',
    'prompt',
    'help',
    'search --root a --soups 1',
  ])('that an alias adds change nothing in life %s', (line) => {
    const alias = '--theme ember --fps 30 --graphics pixels --no-color --ascii --memory 512 --rule life';
    expect(life(`${alias} ${line}`)).toEqual({ status: 0, stdout: life(line).stdout, stderr: '' });
  });
});

test('an old Node is told so in one line', () => {
  writeFileSync(
    join(folder, 'old.cjs'),
    "Object.defineProperty(process.versions, 'node', { value: '18.19.0' });",
  );
  const stderr = 'life needs Node 20 or later, and this is Node 18.19.0.\n';
  expect(life('', '', ['--require', './old.cjs'])).toEqual({ status: 1, stdout: '', stderr });
});

describe('a mistake gets a short error that names it', () => {
  test.each([
    ['-1 20 10', 'size'],
    ['10abc 20 3', 'size'],
    ['40000 20 3', 'size'],
    ['10 2.5 3', 'percentage'],
    ['10 101 3', 'percentage'],
    ['10 20 -1', 'iterations'],
  ])('life %s names the %s alone', (line, name) => {
    const { status, stdout, stderr } = life(line);
    expect([status, stdout, stderr.match(/size|percentage|iterations/gi)]).toEqual([2, '', [name]]);
  });

  test.each([
    ['', 2, /number of arguments.*SIZE PERCENT ITERATIONS/],
    ['10', 2, /number of arguments/],
    ['10 20 3 4', 2, /number of arguments/],
    ['rule-30 --to 3', 2, /soup needs --size/],
    ['--rule highlife', 2, /soup needs --size/],
    ['10 20 3 --fsp 5', 2, /--fsp/],
    ['glider --fps 0', 2, /--fps.*0\.1 to 120/],
    ['glider --to', 2, /--to needs a value/],
    ['glider --to -5', 2, /backwards/],
    ['glider --seed 1', 2, /soup/],
    ['glider -o a.rle', 2, /advance/],
    ['advance', 2, /--size/],
    ['advance glider --rule LifeInvestigator', 2, /Investigator rule/],
    ['idenitfy glider', 2, /life identify/],
    ['serch', 1, /life search/],
    ['advance glider 100', 2, /life advance glider --to 100/],
    ['glider --threads 2', 2, /only with life search/],
    ['--json prompt', 2, /--json does not go with life prompt/],
    ['--size 9 patterns', 2, /--size does not go with life patterns/],
    ['identify glider -o a.rle', 2, /-o does not go with life identify, only with life advance/],
    ['advance --soup a_1 --seed 2', 2, /--soup/],
    ['advance --size 9 --symmetry D9', 2, /D8_1/],
    ['draw', 2, /terminal/],
    ['advance glider -o - --format jpg', 2, /rle, cells/],
    ['advance glidder', 1, /glider/],
    ['advance gosper-glider-gun --size 10', 1, /36x9.*10x10/],
    ['advance --size 8192 --memory 4', 1, /--memory/],
  ])('life %s', (line, status, cause) => {
    const result = life(line);
    expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(cause) });
    expect(result.stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2);
  });
});

test.each(['wrap', 'infinite'])('a soup that cannot fit with --edges %s is refused by the limit', (edges) => {
  const { status, stderr } = life(`advance --size 32768 --edges ${edges} --memory 64`);
  expect([status, stderr]).toEqual([1, expect.stringContaining('--memory')]);
});

test('a folder does not hide a built-in name', () => {
  mkdirSync(join(folder, 'acorn'));
  expect(report('advance acorn').population).toBe('7');
});

test('a place that cannot be saved to is refused before the work, which here would never end', () => {
  const { status, stderr } = life('advance --size 300 --rule seeds --to 1e30 -o nowhere/soup.rle');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/nowhere\/soup\.rle: There is no such/)]);
});

test.each(['B3/S23:T12,8', 'B36/S23:P12,8', 'B2-a/S12', 'B3/S23:K12*,8', 'B3/S23:T12+3,8', 'B3/S23:T20,20'])(
  'the command that plays a soup again keeps %s',
  (text) => {
    const { rule, edges = INFINITE } = parseRuleString(text);
    const command = replayCommand({ width: 12, height: 8, percent: 100, seed: 5 }, { rule, edges });
    const again = report(command.replace('life', 'advance').replaceAll("'", ''));
    expect(again).toMatchObject({ rule: text, seed: 5, population: '96', bounds: { width: '12' } });
  },
);

describe('a soup', () => {
  const rows = (line) => life(`${line} --print`).stdout.split('\n*')[0].split('\n');

  test('takes a symmetry', () => {
    const soup = rows('--size 12x10 --seed 3 --symmetry D2_+2');
    expect(soup).toEqual(soup.toReversed());
    expect(soup).not.toEqual(soup.map((row) => [...row].reverse().join('')));
  });

  test('of a given size and seed is the same under Life and its kin', () => {
    const cells = (rule) => report(`advance --size 30 --seed 1 --rule ${rule}`).population;
    expect([cells('seeds'), cells('anneal')]).toEqual([cells('life'), cells('life')]);
  });

  test('suits its rule unless --percent says otherwise', () => {
    const populations = ['', '--percent 100'].map(
      (flag) => report(`advance --size 9 --rule langtons-ant ${flag}`).population,
    );
    expect(populations).toEqual(['1', '81']);
  });

  test('of WireWorld has both wire and electrons', () => {
    const rle = life('advance --size 30 --seed 1 --rule wireworld -o -').stdout;
    expect(
      new Set(
        rle
          .slice(rle.indexOf('\n', rle.indexOf('rule =')))
          .split('!')[0]
          .match(/[A-X]/g),
      ),
    ).toEqual(new Set('AC'));
  });
});

test('a run that outgrows its memory saves how far it got beside the file, and fails', () => {
  writeFileSync(join(folder, 'kept.rle'), 'old');
  const { status, stderr } = life('advance acorn --rule seeds --to 1e6 --memory 1 -o kept.rle');
  const [, generation, name] = /generation ([\d,]+)\. That is saved as (\S+)\.$/m.exec(stderr);
  expect([status, readFileSync(join(folder, 'kept.rle'), 'utf8')]).toEqual([1, 'old']);
  expect(report(`advance ${name}`)).toEqual(
    report(`advance acorn --rule seeds --to ${generation.replaceAll(',', '')}`),
  );
});

test('an unexpected error says how to get its stack, which names the source files', () => {
  writeFileSync(
    join(folder, 'broken.cjs'),
    'BigInt.prototype.toLocaleString = JSON.stringify = () => null.boom;',
  );
  const failure = () => life('advance glider --json', '', ['--require', './broken.cjs']).stderr;
  expect(failure()).toMatch(/^life: Something unexpected.*\n.*LIFE_DEBUG=1/);
  vi.stubEnv('LIFE_DEBUG', '1');
  expect(failure()).toMatch(/source.commands.advance\.ts:\d+/);
  vi.unstubAllEnvs();
});

describe("a rule's name in place of a pattern", () => {
  test('is --rule alone, after patterns unless a soup is asked for', () => {
    const soup = '--size 20 --seed 1 --to 5';
    for (const name of ['brians-brain', 'wireworld'])
      expect(report(`advance ${name} ${soup}`)).toEqual(report(`advance --rule ${name} ${soup}`));
    expect(report('advance bosco').population).toBe('58');
  });

  test('comes after a file', () => {
    writeFileSync(join(folder, 'seeds'), GLIDER);
    expect(report('advance seeds').rule).toBe('B3/S23');
  });

  test('is suggested for a typo, and refused beside --rule', () => {
    expect(life('advance brians-brian').stderr).toContain('brians-brain');
    expect(life('advance rule-30 --rule life').stderr).toContain('leave --rule out');
  });
});
