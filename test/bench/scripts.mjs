// Many files in one run, and long plots.
import { strictEqual } from 'node:assert';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIFE, race, run, SCRATCH } from './processes.mjs';

const FILES = 200;
const SMALL_PATTERNS = ['bo$2bo$3o!', '3o!', '2o$2o!', 'b3o$3o!', 'bo2bo$o$o3bo$4o!'];

export function* scripts() {
  const folder = join(SCRATCH, 'small');
  mkdirSync(folder);
  for (let file = 0; file < FILES; file++)
    writeFileSync(join(folder, `${file}.rle`), SMALL_PATTERNS[file % SMALL_PATTERNS.length]);
  for (const words of [['identify'], ['advance', '--to', 100]]) {
    const loop = ['sh', '-c', 'for file in "$0"/*; do "$@" "$file"; done', folder, ...LIFE, ...words];
    const [[together], [apart]] = [race([[...LIFE, ...words, folder]]), race([loop], 1)];
    strictEqual(together.output.split('\n').length, FILES);
    const name = `${words[0]} on ${FILES} files, against a shell loop`;
    yield { name, value: together.seconds / apart.seconds, unit: 'x the time', most: 0.15 };
  }

  const [short, long] = [99_999, 999_999].map(plotCost);
  yield {
    name: 'Plot a gun ten times as far',
    value: long.seconds / short.seconds,
    unit: 'x the time',
    most: 18,
  };
  yield { name: 'Its peak memory', value: long.kilobytes / short.kilobytes, unit: 'x', most: 1.8 };
}

/** The program is made to report its own use as it exits. */
function plotCost(to) {
  const [hook, usage] = ['usage.cjs', 'usage.json'].map((name) => join(SCRATCH, name));
  const report = `require('fs').writeFileSync(${JSON.stringify(usage)}, JSON.stringify(process.resourceUsage()))`;
  writeFileSync(hook, `process.on('exit', () => ${report});`);
  const [node, program] = LIFE;
  run([node, '-r', hook, program, 'plot', 'gosper-glider-gun', '--to', to, '-o', join(SCRATCH, 'gun.csv')]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usage, 'utf8'));
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, kilobytes: maxRSS };
}
