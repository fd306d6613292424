// The search's own Worker, but it dies on the first range that starts at soup 3. A file says that it has.
import { existsSync, writeFileSync } from 'node:fs';
import searchRange from '../../dist/search-worker.js';

export default function searchOrDie(job) {
  if (job.soups[0][0] === 3 && !existsSync(job.settings.deathNotice)) {
    writeFileSync(job.settings.deathNotice, '');
    process.exit(1);
  }
  return searchRange(job);
}
