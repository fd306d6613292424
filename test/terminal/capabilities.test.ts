import { spawnSync } from 'node:child_process';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { colorLevel, drawsOctants, hasUnicode, mayHavePixels } from '../../source/terminal/capabilities';

vi.mock('node:child_process', () => ({ spawnSync: vi.fn() }));

const REAL_ENVIRONMENT = { ...process.env };

/** The colour library keeps hold of `process.env`, so it is changed in place. */
function setEnvironment(variables) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, variables);
}
afterEach(() => setEnvironment(REAL_ENVIRONMENT));

describe.skipIf(process.platform === 'win32')('outside Windows', () => {
  test.each([
    [{ TERM: 'alacritty' }, 3],
    [{ TERM: 'foot-extra' }, 3],
    [{ TERM: 'xterm-direct' }, 3],
    [{ TERM: 'tmux-256color', TMUX: '1', COLORTERM: 'truecolor' }, 3],
    [{ TERM: 'never-heard-of' }, 2],
    [{ TERM: 'xterm-256color', CI: 'true' }, 2],
    [{ TERM: 'xterm', XTERM_VERSION: 'XTerm(379)' }, 2],
    [{ TERM: 'screen.xterm-256color', COLORTERM: 'truecolor' }, 2],
    [{ TERM: 'xterm-kitty', STY: '1.tty' }, 2],
    [{ TERM: 'alacritty', FORCE_COLOR: '1' }, 3],
    [{ TERM: 'xterm-256color', COLORTERM: '24bit', FORCE_COLOR: 'true' }, 3],
    [{ TERM: 'linux', FORCE_COLOR: '3' }, 3],
    [{ TERM: 'foot', FORCE_COLOR: '0' }, 0],
    [{ TERM: 'linux' }, 1],
    [{ TERM: 'rxvt-unicode' }, 1],
    [{ TERM: 'dumb' }, 0],
    [{ TERM: 'foot', NO_COLOR: '1' }, 0],
  ])('%j has colour level %d', (variables, level) => {
    setEnvironment(variables);
    expect(colorLevel()).toBe(level);
  });

  test.each([
    [{ LANG: 'en_GB.utf8' }, undefined, true],
    [{ LC_CTYPE: 'UTF-8' }, undefined, true],
    [{ LANG: 'en_IN' }, 'UTF-8\n', true],
    [{ LANG: 'sr_RS@latin' }, 'ANSI_X3.4-1968\n', true],
    [{ LANG: 'hi_IN' }, undefined, true],
    [{ LANG: 'en_US' }, 'ISO-8859-1\n', false],
    [{ LANG: 'ja_JP.eucJP' }, undefined, false],
    [{ LC_ALL: 'POSIX', LANG: 'C.UTF-8' }, undefined, false],
    [{ LANG: 'C.UTF-8', TERM: 'linux' }, undefined, false],
    [{}, undefined, false],
  ])('with %j, and %j from `locale charmap`, Unicode is %s', (variables, stdout, isUnicode) => {
    setEnvironment(variables);
    spawnSync.mockReturnValue({ stdout });
    expect(hasUnicode()).toBe(isUnicode);
  });
});

test.each([
  [{ TERM: 'xterm-kitty' }, true],
  [{ TERM: 'xterm-kitty', TMUX: '1' }, false],
  [{ TERM: 'xterm', ZELLIJ: '0' }, false],
  [{ TERM: 'screen' }, false],
  [{ TERM: 'linux' }, false],
  [{ TERM_PROGRAM: 'Apple_Terminal' }, false],
])('%j may be asked about pixels: %s', (variables, expected) => {
  setEnvironment(variables);
  expect(mayHavePixels()).toBe(expected);
});

test.each([
  ['kitty(0.40.0)', true],
  ['kitty(0.9.1)', false],
  ['kitty(1.0.0)', true],
  ['ghostty 1.1.3', true],
  ['foot(1.20.2)', true],
  ['foot(1.13.1)', false],
  ['VTE(7802)', true],
  ['VTE(7600)', false],
  ['WezTerm 20240203-110809-5046fc22', false],
  ['XTerm(379)', false],
  ['tmux 3.5a', false],
])('a terminal that calls itself %s draws octants: %s', (name, isDrawn) => {
  expect(drawsOctants(name)).toBe(isDrawn);
});
