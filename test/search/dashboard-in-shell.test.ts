// The dashboard of the built program, on a real terminal.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEYS } from '../support/keys';
import { describeInShell, Shell } from '../support/shell';

const savedBy = (shell) => JSON.parse(readFileSync(join(shell.folder, 'tally.json'), 'utf8'));

describeInShell('the dashboard', () => {
  test('it shows finds and plays one, and q stops it with the tally saved and printed', async () => {
    const shell = new Shell();
    await shell.run('life search --root test_ --threads 1 -o tally.json');
    await shell.shows('Searching', 'Commonest', /block +\d/, 'Rarest', /Enter play test_\d+/);
    shell.send(`${KEYS.right}\r`);
    await shell.shows(/Gen \d/, 'q goes back to the search');
    shell.send('q');
    await shell.shows('Commonest');
    shell.send('q');
    await shell.shows(/Root +test_/, 'EXIT=0');
    const { soups } = savedBy(shell);
    expect(soups).toBeGreaterThan(0);
    expect(shell.text).toContain(`Soups      ${soups.toLocaleString('en')} (0`);
    expect(shell.emulator.terminal.buffer.active.type).toBe('normal');
  });

  test('a search that comes to its end gives the shell back as it was', async () => {
    const shell = new Shell();
    await shell.run('life search --root test_ --soups 1 --threads 1 -o tally.json');
    await shell.shows(/Soups +1 \(0\)/, 'EXIT=0');
    expect(shell.output).toContain('Commonest');
    expect(savedBy(shell).ranges).toEqual([[0, 1]]);
    await shell.expectRestored();
  });
});
