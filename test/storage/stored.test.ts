// What is kept between runs: the user's defaults, the world for --resume, and rescued edits.
import {
  accessSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { finish } from '../../source/base/task';
import { replayCommand } from '../../source/commands/screen/replay-command';
import { createWorld } from '../../source/engine/create-world';
import { INFINITE } from '../../source/rules/edges';
import { parseRuleFile } from '../../source/rules/files/rule-file';
import { parseRuleString } from '../../source/rules/rule-string';
import { readConfig } from '../../source/storage/config';
import { openPatternFile } from '../../source/storage/pattern-files';
import { rescue, takeNewRescues } from '../../source/storage/rescue';
import { keepForResume, readResumed } from '../../source/storage/resume';
import { readRule } from '../../source/storage/rule-files';
import { configFolder, makeStateFolder, stateFolder } from '../../source/storage/user-folders';
import { patternStart } from '../../source/timeline/start';
import { soup } from '../support/app';
import { picture, statesToBoard, toBoard, toSet } from '../support/reference';

vi.mock('node:fs', { spy: true });
vi.mock('node:os', { spy: true });

const TABLE = '@RULE Swap\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n';
const VIEW = {
  camera: { centre: { x: -(10n ** 30n), y: 4n }, zoom: -2 },
  pace: { fps: 0.5, step: 2n ** 70n },
};
const keep = (snapshot) =>
  keepForResume(createWorld(snapshot, { memoryBytes: 2 ** 28 }), { name: 'Mine' }, VIEW);
const replayUnder = (table) =>
  replayCommand({ width: 4, height: 4, seed: 1 }, { rule: parseRuleFile(table, 'a.rule'), edges: INFINITE });
const failing = (code, errno) => () => {
  throw Object.assign(new Error(code), { code, errno });
};

let home;
const at = (...names) => join(home, ...names);

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'life-stored-'));
  mkdirSync(at('ink-life'));
  vi.stubEnv('XDG_STATE_HOME', home);
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.resetAllMocks();
  process.exitCode = undefined;
  rmSync(home, { recursive: true });
});

describe('config.json', () => {
  function configOf(text) {
    writeFileSync(at('config.json'), text);
    return readConfig(at('config.json'));
  }

  test('gives flags and folders, which are relative to it, after a byte order mark too', () => {
    expect(
      configOf('\ufeff{"fps": 7, "theme": "ember", "library": "guns", "rules": ["/r"]}\r\n'),
    ).toMatchObject({
      flags: { fps: '7', theme: 'ember' },
      folders: { library: [at('guns')], rules: ['/r'] },
      problems: [],
    });
  });

  test('may be UTF-16, as PowerShell writes it', () => {
    expect(configOf(Buffer.from('\ufeff{"fps": 7}', 'utf16le'))).toMatchObject({
      flags: { fps: '7' },
      problems: [],
    });
  });

  test.each([
    ['{"fps": ', /config\.json is not JSON/],
    ['[1]', /config\.json must hold an object/],
    ['{"fsp": 7}', /config\.json: "fsp" is not one of/],
    ['null', /config\.json must hold an object/],
    ['{"constructor": 7}', /config\.json: "constructor" is not one of theme, fps/],
    ['{"library": {}}', /config\.json: "library" must be a list/],
    ['{"rules": [7]}', /config\.json: "rules" must be a list/],
  ])('that holds %s is named', (text, problem) => {
    expect(configOf(text).problems).toEqual([expect.stringMatching(problem)]);
  });

  test('still counts beside a wrong setting', () => {
    expect(configOf('{"rules": 7, "fps": 7}').flags).toEqual({ fps: '7' });
  });

  test('is read up to 1 MiB', () => {
    expect(configOf('{"fps": 7}'.padEnd(2 ** 20)).flags).toEqual({ fps: '7' });
    expect(configOf('{"fps": 7}'.padEnd(2 ** 20 + 1)).problems).toEqual([
      expect.stringMatching(/config\.json: .*1 MiB/),
    ]);
  });
});

describe('the world for --resume', () => {
  test.each([
    ['a Klein bottle', parseRuleString('B36/S23:K20*,20')],
    ['a rule from a file that is gone', { rule: parseRuleFile(TABLE, 'Swap.rule') }],
  ])('comes back whole with %s', (_, { rule, edges }) => {
    const board = statesToBoard(
      new Map([
        ['-3,2', 1],
        ['5,5', rule.states - 1],
      ]),
    );
    keep(patternStart({ board, rule, edges, generation: 10n ** 20n }).snapshot);
    const { pattern, ...view } = readResumed();
    expect(view).toEqual(VIEW);
    expect(pattern).toMatchObject({
      name: 'Mine',
      generation: 10n ** 20n,
      rule: { name: rule.name },
      ...(edges && { edges }),
    });
    expect(pattern.board.equals(board)).toBe(true);
  });

  test('is read in version 1 of its file', () => {
    const world = '#CXRLE Pos=1,2 Gen=9\nx = 3, y = 1, rule = B3/S23\n3o!\n';
    writeFileSync(
      at('ink-life/resume.json'),
      JSON.stringify({ version: 1, world, view: { x: '1', y: '2', zoom: 3 }, fps: 7, step: '4' }),
    );
    const { pattern, camera, pace } = readResumed();
    expect([toSet(pattern.board.occupied), pattern.generation]).toEqual([picture('xxx', 1, 2), 9n]);
    expect([camera, pace]).toEqual([
      { centre: { x: 1n, y: 2n }, zoom: 3 },
      { fps: 7, step: 4n },
    ]);
  });

  test('says when there is none, when it was too large, and when its file is of no use', () => {
    expect(readResumed).toThrow(/nothing to resume/);
    expect(keep(soup(3000, 3000, 99).snapshot)).toEqual([expect.stringContaining('too large')]);
    expect(readResumed).toThrow(/too large/);
    for (const [text, cause] of [
      ['{"version":2}', /later version/],
      ['{"version":1,"wor', /damaged/],
      ['null', /damaged/],
    ]) {
      writeFileSync(at('ink-life/resume.json'), text);
      expect(readResumed).toThrow(cause);
    }
  });

  test.each([
    ['view.zoom', { view: { x: '0', y: '0', zoom: 1e9 } }],
    ['view.x', { view: { x: '1.5', y: '0', zoom: 1 } }],
    ['fps', { fps: 0 }],
    ['step', { step: '0' }],
    ['world', { world: 7 }],
  ])('is refused by the name of a damaged %s', (field, damage) => {
    const sound = { version: 1, world: 'o!', view: { x: '0', y: '0', zoom: 1 }, fps: 7, step: '1' };
    writeFileSync(at('ink-life/resume.json'), JSON.stringify({ ...sound, ...damage }));
    expect(readResumed).toThrow(`damaged at "${field}"`);
  });

  test('is refused past 64 MiB', () => {
    writeFileSync(at('ink-life/resume.json'), '');
    truncateSync(at('ink-life/resume.json'), 2 ** 26 + 1);
    expect(readResumed).toThrow(/resume\.json: .*64 MiB/);
  });

  test('is never an older one after the disk was full', () => {
    expect(keep(soup(8, 8, 50).snapshot)).toEqual([]);
    vi.mocked(writeFileSync).mockImplementationOnce(failing('ENOSPC', -28));
    expect(keep(soup(9, 9, 50).snapshot)).toEqual([expect.stringMatching(/not be kept.*The disk is full/)]);
    expect(readResumed).toThrow(/could not be kept/);
  });

  test('is not called the last one where no later one could have replaced it', () => {
    keep(soup(8, 8, 50).snapshot);
    vi.mocked(accessSync).mockImplementationOnce(failing('EROFS', -30));
    expect(readResumed().notice.text).toMatch(/may not be the last/);
  });
});

test('a rescued file is mentioned at the next start, and only then', () => {
  const [news] = rescue([{ board: toBoard(picture('xx')) }]);
  const [path] = takeNewRescues();
  expect(news).toContain(path);
  expect(takeNewRescues()).toEqual([]);
  expect(readFileSync(path, 'utf8')).toContain('2o!');
  expect(toSet(finish(openPatternFile(path)).board.occupied)).toEqual(picture('xx'));
});

test('a world that cannot be rescued is told of, and the next is still rescued', () => {
  expect(rescue([new Error('It is gone.'), { board: toBoard(picture('xx')) }])).toEqual([
    'Your unsaved edits could not be rescued. It is gone.',
    expect.stringContaining(takeNewRescues()[0]),
  ]);
  expect(process.exitCode).toBe(1);
});

test('a replay command keeps its rule, though another of that name is played later', () => {
  const tables = [TABLE, TABLE.replace('0,2\n', '0,1\n')];
  const paths = tables.map(replayUnder).map((command) => /--rule ['"]?(.*\.rule)/.exec(command)[1]);
  expect(paths.map((path) => readRule(path, '.').rule.fileText)).toEqual(tables);
});

describe("the user's folders", () => {
  test.each(['', 'relative', '~/x'])('are under the home folder if an XDG variable is "%s"', (value) => {
    vi.mocked(homedir).mockReturnValue(home);
    vi.stubEnv('XDG_STATE_HOME', value).stubEnv('XDG_CONFIG_HOME', value);
    expect([configFolder(), stateFolder()]).toEqual([at('.config/ink-life'), at('.local/state/ink-life')]);
  });

  test.skipIf(process.platform === 'win32')('are made for their owner alone', () => {
    vi.stubEnv('XDG_STATE_HOME', at('new'));
    makeStateFolder();
    expect(['new', 'new/ink-life'].map((name) => statSync(at(name)).mode & 0o777)).toEqual([0o700, 0o700]);
  });

  test.each([
    ['unknown', failing('ENOENT', -2)],
    ['empty', () => ''],
  ])('are needed only to keep something, if the home folder is %s', (_, lookUp) => {
    vi.mocked(homedir).mockImplementation(lookUp);
    vi.stubEnv('XDG_STATE_HOME', undefined).stubEnv('XDG_CONFIG_HOME', undefined);
    writeFileSync(at('Swap.rule'), TABLE);
    expect([readConfig().problems, takeNewRescues(), readRule('Swap', home).rule.states]).toEqual([
      [],
      [],
      3,
    ]);
    expect(readResumed).toThrow(/nothing to resume/);
    expect(keep(soup(8, 8, 50).snapshot)).toEqual([expect.stringContaining('no home folder')]);
    expect(rescue([{ board: toBoard(picture('xx')) }])).toEqual([expect.stringContaining('no home folder')]);
    expect(() => replayUnder(TABLE)).toThrow('no home folder');
  });
});
