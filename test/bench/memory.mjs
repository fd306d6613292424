// Whether memory stays flat while every mode of the screen is used again and again, under a rule of each family.
import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { median, Session } from './processes.mjs';

const RULES = ['life', 'B013/S012', 'brians-brain', 'lifehistory', 'bosco', 'langtons-ant'];
const [ESCAPE, ENTER, RIGHT, DOWN, PAGE_UP] = ['\x1b', '\r', '\x1b[C', '\x1b[B', '\x1b[5~'];
const [CTRL_A, CTRL_U] = ['\x01', '\x15'];

/** The keys of one round, each with a text that must show before the next is pressed. It ends as it began. */
const ROUND = [
  [PAGE_UP, 'Paused'],
  ['g', 'Go to'],
  [`${CTRL_U}+200${ENTER}`, 'Gen'],
  ['i', 'Population'],
  [ESCAPE, 'Space'],
  ['?', 'Watching'],
  [ESCAPE, 'Space'],
  [`R${DOWN}`, 'Search'],
  [ESCAPE, 'Space'],
  [`e${RIGHT}${ENTER}`, 'EDIT'],
  [CTRL_A, 'SELECT'],
  ['m', 'MOVING'],
  [ESCAPE, 'SELECT'],
  [ESCAPE, 'EDIT'],
  ['upglider', 'pick up'],
  [ENTER, 'HOLDING'],
  [ESCAPE, 'EDIT'],
  [ESCAPE, 'Space'],
  ['c', 'born'],
  ['cfN ', 'Running'],
];
const PLAYING_MS = 1500;
const ROUNDS_A_THIRD = 20;

/** The resident memory in the last third of the rounds, against the second. */
async function growthUnder(rule) {
  const session = new Session(['--rule', rule, '--fps', 60, '--memory', 16], { columns: 120, rows: 30 });
  const readings = [];
  try {
    await session.msUntil('Gen');
    while (readings.length < 3 * ROUNDS_A_THIRD) {
      const framesBefore = session.frames;
      await sleep(PLAYING_MS);
      ok(session.frames > framesBefore, `${rule} is not playing`);
      for (const [keys, text] of ROUND) {
        session.send(keys);
        await session.msUntil(text);
      }
      readings.push(session.residentKilobytes);
    }
  } finally {
    await session.close();
  }
  return median(readings.slice(-ROUNDS_A_THIRD)) / median(readings.slice(ROUNDS_A_THIRD, -ROUNDS_A_THIRD));
}

export async function* memory() {
  const growths = await Promise.all(RULES.map(growthUnder));
  for (const [at, rule] of RULES.entries())
    yield {
      name: `Every mode under ${rule}, last third`,
      value: growths[at],
      unit: 'x the second',
      most: 1.2,
    };
}
