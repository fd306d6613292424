// The built program, on a real terminal.
import { writeFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ctrl, KEYS } from '../support/keys';
import { describeInShell, Shell } from '../support/shell';
import { until } from '../support/until';

const STATE = '.local/state/ink-life';

async function started(line, environment?) {
  const shell = new Shell(environment);
  await shell.run(line);
  await shell.shows(/Gen \d/);
  return shell;
}

/** Two cells side by side, drawn and not saved. */
async function withEdits(environment?, before = '') {
  const shell = await started(`${before} life --size 20 --percent 0 --paused`, environment);
  shell.send(`e\r${KEYS.right}\r`);
  await shell.shows('Pop 2');
  return shell;
}

describeInShell('playing', () => {
  test('a soup runs, pauses and quits, leaving the command that plays it again', async () => {
    const shell = await started('life --seed 7');
    await shell.shows('Running', /Gen [1-9]/, /[▀▄█]/);
    shell.send(' ');
    await shell.shows('Paused');
    shell.send('q');
    await shell.shows('life --size 80x44 --percent 35 --seed 7\nEXIT=0');
    await shell.expectRestored();
  });

  test('that command keeps a rule that came from a file of another name', async () => {
    const shell = new Shell();
    // Under this rule every cell dies at once.
    const table = '@RULE Gone\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n';
    const variables = [...'abcd'].map((name) => `var ${name}={0,1}\n`).join('');
    writeFileSync(join(shell.folder, 'my.rule'), `${table}${variables}1,a,b,c,d,0\n`);
    await shell.run('life --size 2 --percent 100 --rule my.rule');
    await shell.shows(/Gen \d/);
    shell.send('q');
    await shell.shows('EXIT=0');
    await shell.run(`${/again: (.*?)\r/.exec(shell.output)[1]} --print --to 1`);
    await shell.shows(/xx\nxx\n\*+\n+\.\.\n\.\.\n/);
  });

  test('each frame is one synchronized update, and only the first clears the screen', async () => {
    const shell = await started('life --fps 60 --to 20');
    await shell.shows('Reached generation 20');
    const count = (sequence) => shell.output.split(sequence).length - 1;
    await until(() => expect(count('\x1b[?2026l')).toBe(count('\x1b[?2026h')));
    expect(shell.output.replace(/\x1b\[\?2026h.*?\x1b\[\?2026l/gs, '')).not.toMatch(/Gen|[▀▄█]/);
    expect(shell.output.split('\x1b[?2026h').slice(2).join('')).not.toContain('\x1b[2J');
    expect(count('\x1b[3J')).toBe(0);
  });

  test('a piped pattern takes its keys from the terminal', async () => {
    const shell = await started(`echo 'b2o$2o$bo!' | life --paused --ascii`);
    shell.send(KEYS.right.repeat(2));
    await shell.shows('Gen 2 ', 'Pop 7');
    shell.send(KEYS.left);
    await shell.shows('Gen 1 ', 'Pop 6', /\.xxx\..*\n.*\.x\.\.\..*\n.*\.xx\.\./);
  });

  test('a pattern that is typed in leaves the keys working', async () => {
    const shell = new Shell();
    await shell.run('life - --paused');
    await shell.shows('EARLIER2');
    shell.send(`.O.\r..O\rOOO\r${ctrl('d')}`);
    await shell.shows('Gen 0 ', 'Pop 5');
    shell.send(KEYS.right);
    await shell.shows('Gen 1 ');
  });

  test('the classic form stops at its last generation, and leaves the one on screen printed', async () => {
    const shell = await started('life 4 100 2');
    await shell.shows('Paused', 'Gen 2 ', 'Pop 0');
    shell.send('r');
    await shell.shows('Pop 16');
    shell.send('q');
    await shell.shows('EARLIER2\nxxxx\nxxxx\nxxxx\nxxxx\n****\n\n', 'EXIT=0');
  });

  test('resizing, down to one character and back, keeps the world', async () => {
    const shell = await started('life pulsar --paused');
    for (const [columns, rows, sign] of [
      [1, 1, ''],
      [40, 12, /^(.*\n){10} ‖ Paused .*Pop 48.*\n.*q quit *$/],
    ]) {
      const before = shell.output.length;
      shell.resize(columns, rows);
      await until(() => expect(shell.output.slice(before)).toContain('\x1b[?2026l'));
      await shell.shows(sign);
    }
  });

  test.each([
    ['NO_COLOR', { NO_COLOR: '1' }, /\x1b\[[349]\d[;m]/],
    ['16 colours', { TERM: 'xterm' }, /[34]8;[25];/],
    ['256 colours', {}, /[34]8;2;/],
    ['a locale without UTF-8', { LANG: 'C' }, /[^\0-~]/],
  ])('with %s, nothing is sent that the terminal cannot show', async (_, environment, forbidden) => {
    const shell = await started('life --fps 60 --to 5', environment);
    await shell.shows('Reached generation 5');
    expect(shell.output).not.toMatch(forbidden);
  });
});

describeInShell('status requests', () => {
  test('a terminal that never answers still plays, and is no longer asked', async () => {
    const shell = new Shell();
    shell.heldAnswers = [];
    await shell.run('life --fps 60');
    await shell.shows(/Gen [4-9]\d|Gen \d{3}/);
    expect(shell.output.split('\x1b[?2026h').slice(4).join('')).not.toContain('\x1b[5n');
    shell.send('q');
    await shell.shows('EXIT=0');
    await shell.expectRestored();
  });

  test.each([
    ['quitting', 'q'],
    ['suspending', ctrl('z')],
  ])('answers still on their way when %s do not reach the shell', async (_, key) => {
    const shell = await started('life --fps 60');
    await shell.shows(/Gen \d\d/);
    shell.heldAnswers = [];
    await until(() => expect(shell.heldAnswers).not.toEqual([]));
    shell.send(key);
    // Turning the mouse off is the first thing that leaving does.
    await until(() => expect(shell.emulator.terminal.modes.mouseTrackingMode).toBe('none'));
    shell.send(shell.heldAnswers.join(''));
    shell.heldAnswers = undefined;
    await shell.shows(/EXIT=\d/);
    await shell.expectRestored();
  });
});

describeInShell('the ways out', () => {
  const expectRescued = (shell, folder = STATE) =>
    expect(shell.rescuesIn(folder)).toEqual([expect.stringMatching(/rule = B3\/S23:T20,20\n2o!/)]);

  test.each(['SIGTERM', 'SIGHUP', 'SIGINT', 'SIGXCPU', 'SIGVTALRM', 'SIGPROF', 'SIGABRT', 'SIGIO'])(
    '%s restores the terminal, rescues edits and is passed on',
    async (signal) => {
      // A shell drops the rest of its line when a command dies of SIGINT, unless it has a trap.
      const shell = await withEdits({}, 'trap : INT; ulimit -c 0;');
      shell.signal(signal);
      await shell.shows(`${STATE}/rescued-`, `EXIT=${128 + constants.signals[signal]}`);
      expectRescued(shell);
      await shell.expectRestored();
    },
  );

  test('a write past the limit on file size fails, and the program goes on', async () => {
    const shell = await started('ulimit -f 1; life --size 200 --paused');
    shell.send(`${ctrl('s')}${ctrl('u')}big.cells\r`);
    await shell.shows('larger than the system allows');
    shell.send(KEYS.escape);
    await shell.shows('Space');
    shell.send(KEYS.right);
    await shell.shows('Gen 1 ');
  });

  test('without an alternate screen, nothing of the grid is left under what is printed', async () => {
    const shell = new Shell();
    shell.translate = (chunk) => chunk.replace(/\x1b\[\?1049[hl]/g, '');
    await shell.run('life --seed 7 --paused');
    await shell.shows('Gen 0 ');
    shell.send('q');
    await shell.shows(/^Play this soup again: .*\nEXIT=0\n.*\$ \n*$/);
  });

  test('Ctrl+C rescues edits into XDG_STATE_HOME', async () => {
    const shell = await withEdits({}, 'XDG_STATE_HOME=$HOME/state');
    shell.send(ctrl('c'));
    await shell.shows('/state/ink-life/rescued-', 'EXIT=0');
    expectRescued(shell, 'state/ink-life');
    await shell.expectRestored();
  });

  test('a closed terminal rescues edits', async () => {
    const shell = await withEdits();
    shell.close();
    await until(() => expectRescued(shell));
  });

  test('Ctrl+C rescues edits even if the terminal has stopped answering and then closes', async () => {
    const shell = await started('life --size 20 --seed 1 --paused');
    shell.send(`eC\r${KEYS.right}\r`);
    await shell.shows('Pop 2 ');
    shell.heldAnswers = [];
    // Not every frame comes with a status request, so frames are made until one does.
    await until(() => {
      shell.send('t');
      expect(shell.heldAnswers).not.toEqual([]);
    });
    shell.send(ctrl('c'));
    await until(() => expect(shell.emulator.terminal.modes.mouseTrackingMode).toBe('none'));
    shell.close();
    expectRescued(shell);
  });

  test('opening a named pipe is refused, since it would never end', async () => {
    const shell = await started('mkfifo pipe; life glider --paused');
    shell.send(`${ctrl('o')}pipe\r`);
    await shell.shows(/pipe.* is a pipe or a device/);
  });

  test('a crash is told on the restored terminal, without a stack trace, and rescues edits', async () => {
    const shell = new Shell();
    writeFileSync(
      join(shell.folder, 'fault.cjs'),
      `process.on('SIGURG', () => { throw new Error('a fault'); });`,
    );
    await shell.run(`NODE_OPTIONS='-r ./fault.cjs' life --size 20 --percent 0 --paused`);
    await shell.shows('Pop 0');
    shell.send(`e\r${KEYS.right}\r`);
    await shell.shows('Pop 2');
    shell.signal('SIGURG');
    await shell.shows(/went wrong: a fault\n.*LIFE_DEBUG=1.*\n.*rescued-.*\nEXIT=1/);
    expectRescued(shell);
    await shell.expectRestored();
  });

  test('q asks about edits, and when told to quit anyway leaves no file', async () => {
    const shell = await withEdits();
    shell.send('q');
    await shell.shows('Quit without saving');
    shell.send('y');
    await shell.shows('EARLIER2\nEXIT=0');
    expect(shell.rescuesIn(STATE)).toEqual([]);
  });

  test('q at that question quits, and rescues the edits', async () => {
    const shell = await withEdits();
    shell.send('q');
    await shell.shows(/Quit without saving.*y discard.*q rescue/);
    shell.send('q');
    await shell.shows('rescued-', 'EXIT=0');
    expectRescued(shell);
  });

  test.each([
    ['wireworld', 'a.cells', 1],
    ['highlife', 'a.lif.gz', 1],
    ['wireworld', 'a.mc', 0],
    ['life', 'a.cells', 0],
    ['B3/S23:T20,20', 'a.cells', 1],
  ])('a drawing under %s that was saved as %s leaves %d to rescue', async (rule, name, count) => {
    const shell = await started(`life draw --rule ${rule}`);
    shell.send(`\r${ctrl('s')}${ctrl('u')}${name}\r`);
    await shell.shows(`Saved ${name}.${count ? ' It does not keep your edits' : ''}`);
    shell.send(ctrl('c'));
    await shell.shows('EXIT=0');
    expect(shell.rescuesIn(STATE)).toHaveLength(count);
  });

  test.each(['SIGTERM', 'SIGHUP'])('%s keeps the world for --resume', async (signal) => {
    const shell = await started('life r-pentomino --paused');
    shell.send('g1103\r');
    await shell.shows('Gen 1,103 ');
    shell.signal(signal);
    await shell.shows(/EXIT=\d/);
    await shell.run('life --resume');
    await shell.shows('Gen 1,103 ', 'Pop 116');
  });

  test('a world that cannot be written is told of, and --resume does not bring the one before', async () => {
    const shell = await started('life glider; ulimit -f 1; life --size 200 --paused; life --resume');
    shell.send('q');
    await shell.shows(/Pop \d\d,\d{3}/);
    shell.send('q');
    await shell.shows(
      /could not be kept for --resume\. Cannot save/,
      /could not be kept for --resume\.\nEXIT=1/,
    );
  });

  test('Ctrl+Z gives the terminal back, and fg takes it again', async () => {
    const shell = await withEdits();
    shell.send(ctrl('z'));
    await shell.shows(/EXIT=\d/);
    await shell.expectRestored();
    shell.send('fg\r');
    await shell.shows('Pop 2', 'EDIT');
    shell.send('u');
    await shell.shows('Pop 1');
  });

  async function inBackground() {
    const shell = await withEdits();
    shell.send(ctrl('z'));
    await shell.shows(/EXIT=\d/);
    shell.send('bg; sleep 0.3; echo WAITED$((1+1))\r');
    await shell.shows('WAITED2');
    await shell.expectRestored();
    return shell;
  }

  test('after bg the terminal stays with the shell, until fg', async () => {
    const shell = await inBackground();
    shell.send('fg\r');
    await shell.shows('Pop 2', 'EDIT');
    shell.send('u');
    await shell.shows('Pop 1');
  });

  test('after bg, a signal ends the program', async () => {
    const shell = await inBackground();
    shell.signal('SIGTERM');
    await shell.shows('rescued-');
    expectRescued(shell);
  });

  test('a suspended program that is killed ends without waiting for fg', async () => {
    const shell = await withEdits();
    shell.send(ctrl('z'));
    await shell.shows(/EXIT=\d/);
    shell.signal('SIGTERM');
    shell.signal('SIGCONT');
    await shell.shows('rescued-');
    expectRescued(shell);
  });
});
