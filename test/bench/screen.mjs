import { setTimeout as sleep } from 'node:timers/promises';
import { LIFE, median, Session, wallMs } from './processes.mjs';

const [ESCAPE, DOWN] = ['\x1b', '\x1b[B'];
const LIST_STEPS = 20;

/** What a session does in each second, over some seconds. */
export async function ratesOf(session, seconds) {
  const [before, start] = [[session.frames, session.bytes, session.cpuSeconds], performance.now()];
  await sleep(seconds * 1000);
  const after = [session.frames, session.bytes, session.cpuSeconds];
  const [fps, bytes, load] = after.map(
    (count, at) => (1000 * (count - before[at])) / (performance.now() - start),
  );
  return { fps, bytes, percent: 100 * load };
}

/** A soup that has been playing for a second. */
async function playing(words, window) {
  const session = new Session([...words, '--seed', 1], window);
  await session.msUntil('Gen');
  await sleep(1000);
  return session;
}

export async function* frames() {
  for (const [columns, rows, fps, mostPercent] of [
    [80, 24, 60, 35],
    [200, 50, 60, 35],
    [200, 50, 120, 45],
  ]) {
    const name = `${columns}x${rows} at --fps ${fps}`;
    const session = await playing(['--fps', fps], { columns, rows });
    const played = await ratesOf(session, 5);
    session.send(' ');
    await sleep(1500);
    const paused = await ratesOf(session, 2);
    await session.close();
    yield { name, value: played.fps, unit: 'fps', least: 0.9 * fps };
    yield { name: `${name}, CPU`, value: played.percent, unit: '% of a core', most: mostPercent };
    yield { name: `${name}, then paused, output`, value: paused.bytes, unit: 'bytes/s', most: 0 };
    yield { name: `${name}, then paused, CPU`, value: paused.percent, unit: '% of a core', most: 2 };
  }
  for (const rule of ['star-wars', 'bosco', 'wireworld', 'Simple Inverse Fire', 'WG Rule071']) {
    const session = await playing(['--fps', 60, '--rule', rule]);
    const { fps } = await ratesOf(session, 3);
    await session.close();
    yield { name: `200x50 at --fps 60, ${rule}`, value: fps, unit: 'fps', least: 54 };
  }
}

export async function* keys() {
  const session = new Session(['--size', 4096, '--seed', 1, '--fps', 60, '--step', 1000]);
  await session.msUntil('Gen');
  const waits = [];
  while (waits.length < 15) {
    await sleep(300);
    session.send(' ');
    waits.push(await session.msUntil('Paused'));
    session.send(' ');
  }
  await session.close();
  yield { name: 'Space on a 4096x4096 soup at --step 1000', value: median(waits), unit: 'ms', most: 50 };
}

/** How long the library takes to show, and the CPU time of a step down it, with that row's preview. */
async function libraryMs() {
  const session = await playing(['--paused']);
  session.send('p');
  const opening = await session.msUntil('glider');
  await sleep(1000);
  const before = session.cpuSeconds;
  for (let row = 0; row < LIST_STEPS; row++) {
    session.send(DOWN);
    await sleep(100);
  }
  const step = (1000 * (session.cpuSeconds - before)) / LIST_STEPS;
  await session.close();
  return { opening, step };
}

export async function* panels() {
  const [bare, library] = [[], []];
  while (library.length < 5) {
    bare.push(wallMs([process.execPath, '-e', 0]));
    library.push(await libraryMs());
  }
  const best = (figure) => Math.min(...library.map((times) => times[figure])) / Math.min(...bare);
  yield { name: 'The library opens', value: best('opening'), unit: 'x node -e 0', most: 3.5 };
  yield { name: 'A step down it, CPU', value: best('step'), unit: 'x node -e 0', most: 1.5 };

  const session = await playing([]);
  const alone = await ratesOf(session, 5);
  for (const key of 'iR') {
    session.send(key);
    await sleep(1000);
    const { percent } = await ratesOf(session, 5);
    yield {
      name: `Playing with ${key} open, CPU`,
      value: percent / alone.percent,
      unit: 'x playing',
      most: 3,
    };
    session.send(ESCAPE);
    await sleep(500);
  }
  await session.close();
}

export async function* start() {
  const [bare, printed, screen] = [[], [], []];
  while (bare.length < 15) {
    bare.push(wallMs([process.execPath, '-e', 0]));
    printed.push(wallMs([...LIFE, 10, 20, 3]));
    const launched = performance.now();
    const session = new Session([]);
    await session.msUntil('Gen');
    screen.push(performance.now() - launched);
    await session.close();
  }
  const unit = 'x node -e 0';
  yield { name: 'First frame', value: Math.min(...screen) / Math.min(...bare), unit, most: 12 };
  yield { name: 'life 10 20 3, printed', value: Math.min(...printed) / Math.min(...bare), unit, most: 4.5 };
}
