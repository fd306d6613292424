// What is done otherwise on Windows, with the platform and its failures faked.
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { replayCommand } from '../../source/commands/screen/replay-command';
import { parseRuleString } from '../../source/rules/rule-string';
import { replaceFile } from '../../source/storage/replace-file';
import { print, printAside } from '../../source/terminal/standard-streams';

vi.mock('node:fs', { spy: true });
vi.mock('../../source/base/sleep');

let folder;

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), 'life-windows-'));
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.resetAllMocks();
  fs.rmSync(folder, { recursive: true });
});

function heldOpen() {
  throw Object.assign(new Error('held open'), { code: 'EPERM' });
}

test('a save waits for a scanner to let go of the file', () => {
  vi.mocked(fs.renameSync).mockImplementationOnce(heldOpen).mockImplementationOnce(heldOpen);
  replaceFile(join(folder, 'a'), Buffer.from('new'));
  expect(fs.readFileSync(join(folder, 'a'), 'utf8')).toBe('new');
});

test('a save gives up on a file that stays held, and leaves nothing behind', () => {
  vi.mocked(fs.renameSync).mockImplementation(heldOpen);
  expect(() => replaceFile(join(folder, 'a'), Buffer.from('new'))).toThrow('held open');
  expect(fs.readdirSync(folder)).toEqual([]);
});

test.each([
  ['stdout', print],
  ['stderr', printAside],
])('a console on %s is given characters, not raw bytes', (name, send) => {
  const stream = { isTTY: true, write: vi.fn() };
  vi.spyOn(process, name, 'get').mockReturnValue(stream);
  send('▀é');
  expect([stream.write.mock.calls, fs.writeSync.mock.calls]).toEqual([[['▀é']], []]);
});

test('a replay command has the double quotes that cmd.exe takes', () => {
  const command = replayCommand({ width: 12, height: 8, seed: 5 }, parseRuleString('B3/S23:K12*,8'));
  expect(command).toMatch(/ --rule "B3\/S23:K12\*,8"$/);
});
