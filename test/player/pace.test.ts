import { beforeEach, describe, expect, test } from 'vitest';
import { FrameClock, faster, slower } from '../../source/player/pace';

test.each([
  [15, 1n, 30, 1n],
  [30, 1n, 60, 1n],
  [60, 1n, 60, 2n],
  [60, 2n ** 70n, 60, 2n ** 71n],
  [15, 10n, 30, 10n],
])('%d fps by %d goes up to %d fps by %d, and back', (fps, step, nextFps, nextStep) => {
  expect(faster({ fps, step })).toEqual({ fps: nextFps, step: nextStep });
  expect(slower({ fps: nextFps, step: nextStep })).toEqual({ fps, step });
});

test('the pace has ends', () => {
  expect(slower({ fps: 0.1, step: 1n })).toEqual({ fps: 0.1, step: 1n });
  expect(faster({ fps: 60, step: 10n ** 100n }).step).toBe(10n ** 100n);
});

describe('the frame clock, at 10 fps', () => {
  let frames;
  let now;
  beforeEach(() => {
    now = 0;
    frames = new FrameClock({ now: () => now });
    frames.restart(10, 0);
  });

  function framesEvery(ms, count) {
    for (let frame = 0; frame < count; frame++) {
      frames.startFrame();
      now += ms;
    }
  }

  test('makes up for a frame that is a little late', () => {
    framesEvery(130, 1);
    frames.startFrame();
    expect(frames.msUntilDue).toBe(70);
  });

  test('reports no shortfall while the rate is kept', () => {
    framesEvery(100, 30);
    expect(frames.actualFps).toBeUndefined();
  });

  test('reports the real rate when it is not', () => {
    framesEvery(250, 30);
    expect(frames.actualFps).toBe(4);
  });

  test('reports it during a frame that does not end', () => {
    framesEvery(5000, 1);
    frames.sampleRate();
    expect(frames.actualFps).toBe(0.2);
  });
});
