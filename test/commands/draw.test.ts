// `life draw`, in the built program on a real terminal.
import { expect, test } from 'vitest';
import { ctrl, KEYS } from '../support/keys';
import { describeInShell, Shell } from '../support/shell';

describeInShell('life draw', () => {
  test('saves what was drawn, and --resume brings it back to draw on', async () => {
    const shell = new Shell();
    await shell.run('life --theme ember draw; life advance row.rle --to 1 -o - --format txt');
    await shell.shows('EDIT', 'Pop 0');
    shell.send(`\r${KEYS.right}\r${KEYS.right}\r`);
    await shell.shows('Pop 3');
    shell.send(`${ctrl('s')}${ctrl('u')}row.rle\r`);
    await shell.shows('Saved row.rle');
    shell.send('q');
    await shell.shows('x\nx\nx\nEXIT=0');
    expect(shell.rescuesIn('.local/state/ink-life')).toEqual([]);

    await shell.run('life draw --resume');
    await shell.shows('EDIT', 'Gen 0 ', 'Pop 3');
  });
});
