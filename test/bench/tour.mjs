// What the screensaver's tour costs, against playing a soup.
import { setTimeout as sleep } from 'node:timers/promises';
import { median, Session } from './processes.mjs';
import { ratesOf } from './screen.mjs';

/** Each begins at a scene of its own, so that together they see most of them. */
const TOURS = 6;
const WATCHED_SECONDS = 90;

/** At this pace most scenes are over in a frame or two. At its own, a round takes some twelve minutes. */
const RUSHED = ['--fps', 120, '--step', 500];
const ROUNDS_A_THIRD = 10;

async function loadOf(words) {
  const session = new Session(words);
  await sleep(3000);
  const { percent } = await ratesOf(session, WATCHED_SECONDS);
  await session.close();
  return percent;
}

export async function* tour() {
  const [soup, ...tours] = await Promise.all([
    loadOf(['--seed', 1]),
    ...Array.from({ length: TOURS }, () => loadOf(['--screensaver'])),
  ]);
  const mean = tours.reduce((sum, load) => sum + load) / TOURS;
  yield { name: 'The tour at 200x50, CPU', value: mean / soup, unit: 'x a soup', most: 1.4 };

  const session = new Session(['--screensaver', ...RUSHED]);
  const readings = [];
  while (readings.length < 3 * ROUNDS_A_THIRD) {
    await session.msUntil("Langton's ant");
    readings.push(session.residentKilobytes);
  }
  await session.close();
  const [second, last] = [readings.slice(ROUNDS_A_THIRD, -ROUNDS_A_THIRD), readings.slice(-ROUNDS_A_THIRD)];
  const growth = median(last) / median(second);
  yield { name: 'The tour rushed, memory in the last third', value: growth, unit: 'x the second', most: 1.2 };
}
