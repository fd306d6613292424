// The player on a clock of the test's own, so that how it shares out its time can be seen exactly.
import { describe, expect, test, vi } from 'vitest';
import { Player } from '../../source/player/player';
import { parseRule } from '../../source/rules/rule-string';
import { Timeline } from '../../source/timeline/timeline';
import { named, SETTINGS, soup } from '../support/app';

const BUDGET = { worldBytes: 2 ** 26, checkpointBytes: 2 ** 24, undoBytes: 2 ** 24 };
const VIEW = {
  region: { corner: { x: -20n, y: -20n }, width: 40, height: 40, scale: 0 },
  hasForecast: false,
};

/** Time passes only while waiting, and by `msPerLook` at each look at the clock, which stands for the work between. */
function play(start, { msPerLook = 0, ...settings } = {}) {
  let [now, pending, longestTickMs] = [0, undefined, 0];
  const clock = {
    now() {
      now += msPerLook;
      return now;
    },
    after(waitMs, callback) {
      const call = { at: now + Math.max(waitMs, 0), callback };
      pending = call;
      return () => {
        if (pending === call) pending = undefined;
      };
    },
  };
  const notify = vi.fn();
  const player = new Player(
    new Timeline(start, BUDGET, clock),
    VIEW,
    { ...SETTINGS, ...settings },
    notify,
    clock,
  );
  player.subscribe(() => {});
  function wait(ms) {
    const end = now + ms;
    while (pending?.at <= end && now <= end) {
      const { at, callback } = pending;
      const began = Math.max(now, at);
      [now, pending] = [began, undefined];
      callback();
      longestTickMs = Math.max(longestTickMs, now - began);
    }
    now = Math.max(now, end);
  }
  return { player, notify, wait, isIdle: () => !pending, longestTickMs: () => longestTickMs };
}

function chaos() {
  const start = soup(128, 128, 35);
  return { ...start, snapshot: { ...start.snapshot, rule: parseRule('B2/S') } };
}

describe('time', () => {
  test('is kept to the frame rate', () => {
    const { player, wait } = play(named('acorn'), {
      isPaused: false,
      pace: { fps: 10, step: 3n },
      msPerLook: 0.01,
    });
    wait(2050);
    expect(player.state.frame.generation).toBe(60n);
  });

  test('is not used at all while paused with nothing left to find out', () => {
    const { player, wait, isIdle } = play(named('pulsar'), { msPerLook: 0.01 });
    wait(1000);
    expect([player.state.findings.verdict.period, isIdle()]).toEqual([3, true]);
  });

  test('is given to the analysis even when the frames leave none to spare', () => {
    const { player, wait } = play(named('pulsar'), {
      isPaused: false,
      pace: { fps: 120, step: 1n },
      msPerLook: 2,
    });
    wait(20_000);
    expect(player.state.actualFps).toBeLessThan(60);
    expect(player.state.findings.verdict.period).toBe(3);
  });

  test('is handed back for the keys throughout an endless jump, which shows its progress', () => {
    const { player, wait, longestTickMs } = play(chaos(), { msPerLook: 1 });
    player.time.goTo(10n ** 30n);
    wait(400);
    expect(player.state.progress).toMatchObject({ kind: 'seek', goal: 10n ** 30n });
    expect(longestTickMs()).toBeLessThan(30);
  });
});

describe('a job', () => {
  test('shows its share, holds the world still, and cleans up when it is cancelled', () => {
    const { player, notify, wait } = play(named('acorn'), { isPaused: false, msPerLook: 1 });
    const [onDone, cleanUp] = [vi.fn(), vi.fn()];
    function* endless() {
      try {
        for (;;) yield 0.25;
      } finally {
        cleanUp();
      }
    }
    player.run({ label: 'Saving', task: endless(), onDone });
    wait(500);
    expect(player.state).toMatchObject({ progress: { kind: 'job', share: 0.25 }, frame: { generation: 0n } });
    expect(() => player.clear()).toThrow(/Saving is still under way/);
    player.cancel();
    wait(500);
    expect([onDone.mock.calls.length, cleanUp.mock.calls.length]).toEqual([0, 1]);
    expect(notify).toHaveBeenCalledWith({ tone: 'info', text: 'Saving was cancelled.' });
    expect(player.state.frame.generation).toBeGreaterThan(0n);
  });
});

describe('ages', () => {
  function agesByGeneration(count) {
    const { player } = play(soup(40, 40, 35));
    const ages = [player.state.dots.ages];
    while (ages.length <= count) {
      player.time.stepBy(1n);
      ages.push(player.state.dots.ages);
    }
    return { player, ages };
  }

  test('are what they were, a hundred steps back', () => {
    const { player, ages } = agesByGeneration(130);
    for (let generation = 129; generation >= 30; generation--) {
      player.time.stepBy(-1n);
      expect(Buffer.compare(player.state.dots.ages, ages[generation])).toBe(0);
    }
  });

  test('are rebuilt after a jump, as if every generation had been shown', () => {
    const { player } = play(soup(40, 40, 35));
    player.time.goTo(130n);
    expect(player.state.dots.ages).toEqual(agesByGeneration(130).ages[130]);
  });
});
