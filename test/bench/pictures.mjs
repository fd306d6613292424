// Making picture files.
import { strictEqual } from 'node:assert';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { advance, race, SCRATCH } from './processes.mjs';

export function* pictures() {
  const [gif, png] = ['soup.gif', 'gun.png'].map((name) => join(SCRATCH, name));
  const [soup, gun] = race([
    advance('--size', 200, '--seed', 1, '--to', 299, '-o', gif),
    advance('gosper-glider-gun', '--to', '1e12', '-o', png),
  ]);
  strictEqual(JSON.parse(soup.output).picture.frames, 300);
  yield { name: 'GIF of a 200x200 soup, 300 frames', value: soup.seconds, unit: 's of CPU', most: 5 };
  yield { name: 'Its size', value: statSync(gif).size / 1e6, unit: 'MB', most: 16 };
  yield { name: 'PNG of a glider gun at generation 1e12', value: gun.seconds, unit: 's of CPU', most: 1 };
}
