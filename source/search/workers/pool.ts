import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';
import type { Dispatcher } from './dispatcher';
import type { Batch, SearchSettings } from './searcher';
import type { Assignment } from './worker';

/** The bundle's chunks all lie in one folder. */
const WORKER = new URL('search-worker.js', import.meta.url);

/** Runs a search on Workers. The pool replaces one that dies, and the dispatcher then gives out its range again. */
export async function runOnWorkers(
  dispatcher: Dispatcher,
  settings: SearchSettings,
  threads: number,
  worker = WORKER,
): Promise<void> {
  const needed = Math.min(threads, dispatcher.progress().left);
  if (needed === 0) return;
  const pool = new Piscina<Assignment, Batch>({
    filename: fileURLToPath(worker),
    minThreads: needed,
    maxThreads: needed,
    recordTiming: false,
  });
  // This is the death of a Worker between two ranges, which loses nothing.
  pool.on('error', () => {});
  const { name, outcomes } = settings.rule;
  const sent = { ...settings, rule: { name, outcomes } };
  try {
    await dispatcher.run((soups) => pool.run({ settings: sent, soups }), needed);
  } finally {
    await pool.destroy();
  }
}
