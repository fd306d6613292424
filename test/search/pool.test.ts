import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIFE } from '../../source/rules/rule-string';
import { emptyTally } from '../../source/search/tally/tally';
import { tallyJson } from '../../source/search/tally/tally-json';
import { Dispatcher } from '../../source/search/workers/dispatcher';
import { runOnWorkers } from '../../source/search/workers/pool';
import { Searcher } from '../../source/search/workers/searcher';

test('a Worker that dies is replaced, and its range is done again', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'life-pool-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const deathNotice = join(folder, 'died');
  const settings = {
    root: 'a_',
    rule: LIFE,
    symmetry: 'C1',
    horizon: 100_000n,
    memoryBytes: 2 ** 26,
    deathNotice,
  };
  const clock = { now: () => 0 };
  const search = new Dispatcher(emptyTally({ ...settings, rule: LIFE.name }), [0, 40], settings, clock);

  await runOnWorkers(search, settings, 1, new URL('dying-worker.mjs', import.meta.url));
  expect(existsSync(deathNotice)).toBe(true);
  expect(tallyJson(search.progress().tally)).toEqual(
    tallyJson(new Searcher(settings).search([[0, 40]], 1, clock).tally),
  );
});
