import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { Search } from './search';
import type { Batch, SearchSettings } from './searcher';
import type { Job } from './worker';

/** The bundle's chunks all lie in one folder. */
const WORKER = new URL('search-worker.js', import.meta.url);

/** Runs a search on Workers. The pool replaces one that dies, and the search then gives out its range again. */
export async function runOnWorkers(
  search: Search,
  settings: SearchSettings,
  threads: number,
  worker = WORKER,
): Promise<void> {
  const needed = Math.min(threads, search.progress().left);
  if (needed === 0) return;
  const pool = new Piscina<Job, Batch>({
    filename: fileURLToPath(worker),
    minThreads: needed,
    maxThreads: needed,
    recordTiming: false,
  });
  // This is the death of a Worker between two ranges, which loses nothing.
  pool.on('error', () => {});
  try {
    await search.run((soups) => pool.run({ settings, soups }), needed);
  } finally {
    await pool.destroy();
  }
}
