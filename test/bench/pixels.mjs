// Playing in pixels, in a window of 1600x800 on a terminal that answers questions and draws nothing.
import { setTimeout as sleep } from 'node:timers/promises';
import { Session } from './processes.mjs';
import { ratesOf } from './screen.mjs';

const CHARACTER_SIZE = { '\x1b[16t': '\x1b[6;16;8t' };

const PROTOCOLS = [
  {
    name: 'kitty protocol',
    answers: { 'a=q': '\x1b_Gi=31;OK\x1b\\', ...CHARACTER_SIZE, '\x1b[c': '\x1b[?62;c' },
    imageStart: 'a=T',
    limits: { fps: 45, percent: 80, megabytes: 2.5 },
  },
  {
    name: 'Sixel',
    answers: { ...CHARACTER_SIZE, '\x1b[?1;1;0S': '\x1b[?1;0;256S', '\x1b[c': '\x1b[?62;4c' },
    imageStart: '\x1bP',
    limits: { fps: 35, percent: 110, megabytes: 6 },
  },
];

export async function* pixels() {
  for (const { name, answers, imageStart, limits } of PROTOCOLS) {
    const session = new Session(['--graphics', 'pixels', '--fps', 60, '--seed', 1], { answers });
    await session.msUntil(imageStart);
    await sleep(1000);
    const { fps, bytes, percent } = await ratesOf(session, 5);
    await session.close();
    yield { name: `${name}, 1600x800 at --fps 60`, value: fps, unit: 'fps', least: limits.fps };
    yield { name: `${name}, CPU`, value: percent, unit: '% of a core', most: limits.percent };
    yield { name: `${name}, output`, value: bytes / 1e6, unit: 'MB/s', most: limits.megabytes };
  }
}
