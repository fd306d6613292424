// The search's own Worker, but it dies on the first range that starts at soup 3. A file says that it has.
import { existsSync, writeFileSync } from 'node:fs';
import searchSoups from '../../dist/search-worker.js';

export default function searchOrDie(assignment) {
  if (assignment.soups[0][0] === 3 && !existsSync(assignment.settings.deathNotice)) {
    writeFileSync(assignment.settings.deathNotice, '');
    process.exit(1);
  }
  return searchSoups(assignment);
}
