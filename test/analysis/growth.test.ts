import { describe, expect, test } from 'vitest';
import { describeGrowth, engineBoxAt } from '../../source/analysis/growth/growth';
import { ylCodeOf } from '../../source/analysis/growth/yl-code';
import { encloses } from '../../source/base/geometry';
import { finish } from '../../source/base/task';
import { identifyJson, identifyText } from '../../source/commands/output/identify-report';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { CENTRE, N, tabulate } from '../../source/rules/neighbourhood';
import { mapName } from '../../source/rules/notations/map';
import { LIFE } from '../../source/rules/rule-string';
import { boxOfSet, evolve, key, moved, picture, point, toSet } from '../support/reference';
import { countsOf, expectUnsettled, investigate, named, snapshotOf, together } from './investigate';

const gun = named('Gosper glider gun');
const growthOf = (...situation) => investigate(...situation).growth;
const outputOf = ({ output }) => countsOf({ census: output }, 'name');

function cellsAt(cells, generation) {
  const world = createWorld(snapshotOf(cells));
  finish(advanceTo(world, BigInt(generation)));
  return toSet(world.snapshot().board.occupied);
}

test.each([
  ['Gosper glider gun', 'Gun, period 30', 5, { glider: 1 }],
  ['Simkin glider gun', 'Gun, period 120', 5, { glider: 1 }],
  ['bi-gun', 'Gun, period 46', 10, { glider: 2 }],
  ['twogun', 'Gun, period 60', 5, { glider: 1 }],
  ['space rake', 'Rake c/2 orthogonal, period 20', 5, { glider: 1 }],
  ['backrake 2', 'Rake c/2 orthogonal, period 12', 5, { glider: 1 }],
  ['blinker puffer 1', 'Puffer c/2 orthogonal, period 8', 3, { blinker: 1 }],
  ['pufferfish', 'Puffer c/2 orthogonal, period 12', 8, { block: 2 }],
  ['10-cell infinite growth', 'Puffer c/12 diagonal, period 288', 32, { block: 8 }],
])('%s is a "%s"', (name, words, cells, output) => {
  const { growth, verdict } = investigate(named(name));
  expect([describeGrowth(growth), growth.cells, outputOf(growth), verdict]).toEqual([
    words,
    cells,
    output,
    undefined,
  ]);
});

test.each([
  ['block-laying switch engine', 'yl144_1_16_afb5f3db909e60548f086e22ee3353ac'],
  ['glider-producing switch engine', 'yl384_1_59_7aeb1999980c43b4945fb7fcdb023326'],
])("the %s has Catagolue's code, whatever oscillates in the ash", (name, code) => {
  expect(finish(ylCodeOf(growthOf(together(named(name), named('beacon', 300, -300))), 2 ** 26))).toBe(code);
});

test('a code is worked out within the memory', () => {
  const growth = growthOf(named('block-laying switch engine'));
  expect(() => finish(ylCodeOf(growth, 2 ** 14))).toThrow('memory limit');
  expect(() => finish(ylCodeOf({ ...growth, commonPeriod: 2 ** 22 }, 2 ** 26))).toThrow('memory limit');
});

test('the ash leaves out the kinds that the engine makes', () => {
  const others = [named('glider', 0, 200), named('loaf', -40, 0), named('pulsar', 0, -40)];
  const { ash } = growthOf(together(gun, ...others));
  expect(countsOf({ census: ash }, 'name')).toEqual({ loaf: 1, pulsar: 1 });
});

test('the ash beside a connected trail is counted', () => {
  // Nothing dies, and a cell is born below a live one that has nothing on either side.
  const isAlive = (cells) => (cells & CENTRE) !== 0 || cells === N;
  const cells = together(picture('x'), picture('xx xx', 20, -20), picture('xx xx', -20, -20));
  const { output, ash } = growthOf(cells, mapName(tabulate(isAlive)));
  expect([output, countsOf({ census: ash })]).toEqual([null, { xs4_33: 2 }]);
});

test('the period is the least in whichever phase a gun starts', () => {
  const phases = Array.from({ length: 23 }, (_, half) => cellsAt(named('vacuum gun'), 2 * half));
  expect(new Set(phases.map((cells) => growthOf(cells).period))).toEqual(new Set([46]));
});

test('a space filler is no puffer', () => expect(expectUnsettled(named('Max'), 300n).growth).toBeUndefined());

describe('ash beside a gun', () => {
  // The stream runs down and to the right, and a lane is a value of x - y.
  const blockAt = (lane, distance) => named('block', distance + lane, distance);

  test('does not lengthen the period', () => {
    const ash = [
      named('figure eight', -12, 0),
      named('pulsar', 0, -20),
      named('heavyweight spaceship', -30, 30),
    ];
    expect(growthOf(together(gun, ...ash))).toMatchObject({ kind: 'gun', period: 30, cells: 5, since: 0n });
  });

  test('does not hide the period, though the population takes far longer to repeat', () => {
    const ash = [
      named('figure eight', -40, 0),
      named('pentadecathlon', -40, 40),
      named('octagon 2', -40, -40),
    ];
    // With a period of 46, the population repeats after 2,760 generations.
    const world = together(named('bi-gun', 0, 0), ...ash);
    expect(growthOf(world, 'B3/S23', 1000n)).toMatchObject({ kind: 'gun', period: 46, cells: 10 });
  });

  test('is told, lane by lane and however far off, from ash that will be hit', () => {
    const free = cellsAt(gun, 300);
    const lanes = Array.from({ length: 16 }, (_, index) => 6 + index);
    const misses = (lane) => {
      const block = blockAt(lane, 40);
      return (
        [...together(free, block)].sort().join() === [...cellsAt(together(gun, block), 300)].sort().join()
      );
    };
    const isProved = (lane) => growthOf(together(gun, blockAt(lane, 1e9)), 'B3/S23', 0n) !== undefined;
    expect(new Set(lanes.map(misses))).toEqual(new Set([true, false]));
    expect(lanes.map(isProved)).toEqual(lanes.map(misses));
  });

  test('may cross the path of the stream before it gets there, but not after', () => {
    const crossing = (x) => together(gun, named('lightweight spaceship', x, 100_000));
    expect(growthOf(crossing(150_000), 'B3/S23', 0n)).toMatchObject({ kind: 'gun' });
    // Of ships that come a little apart, some slip between two gliders at best.
    const late = [0, 4, 8, 12].map((delay) => growthOf(crossing(500_000 + delay), 'B3/S23', 0n));
    expect(late).toContain(undefined);
  });

  test('may be a spaceship that is on its way to wreck it', () => {
    expect(
      expectUnsettled(together(gun, named('lightweight spaceship', 50_000, 2)), 500n).growth,
    ).toBeUndefined();
  });
});

test('a puffer has no growth while a block lies ahead of it', () => {
  const ahead = (y) =>
    growthOf(together(named('blinker puffer 1'), named('block', -90_000, y)), 'B3/S23', 0n);
  expect(ahead(9)).toBeUndefined();
  expect(ahead(40)).toMatchObject({ kind: 'puffer', dx: -4, dy: 0 });
});

test('two streams that will collide far away are no growth, and two that diverge are', () => {
  const mirrored = new Set([...gun].map(point).map(([x, y]) => key(-x, y)));
  expect(growthOf(together(gun, moved(mirrored, 20_000, 0)), 'B3/S23', 0n)).toBeUndefined();
  expect(growthOf(together(gun, moved(mirrored, -20, 0)), 'B3/S23', 0n)).toMatchObject({
    period: 30,
    cells: 10,
  });
});

test('a spaceship is not parted from its spark', () => {
  const ship = named('middleweight spaceship', -50, 0);
  for (const age of [0, 1, 2, 3]) {
    expect(growthOf(together(gun, evolve(ship, age, LIFE)), 'B3/S23', 0n)).toMatchObject({ kind: 'gun' });
  }
});

test('a trail that is one line has no census', () => {
  // Under this rule a cell is born below each live one, and none dies.
  const growth = growthOf(picture('x'), 'W4');
  expect(encloses(engineBoxAt(growth, 500n), boxOfSet(picture('x', 0, 500)))).toBe(true);
  expect(growth).toMatchObject({
    kind: 'puffer',
    period: 1,
    dx: 0,
    dy: 1,
    cells: 1,
    output: null,
  });
});

test('growth holds only from when the start has burnt out', () => {
  const { since } = growthOf(together(gun, named('diehard', -200, 0)));
  expect(since).toBe(130n);
});

test('the box of an engine follows it', () => {
  const rake = named('space rake');
  const growth = growthOf(rake);
  for (const generation of [0n, 20n, 2000n]) {
    const box = engineBoxAt(growth, generation);
    expect(encloses(box, boxOfSet(moved(rake, Number(generation) / 2, 0)))).toBe(true);
    expect(box.width).toBeLessThan(80n);
  }
});

test('proved growth needs no more work as the horizon moves on', () => {
  const investigation = investigate(gun, 'B3/S23', 0n);
  expect(investigation.growth.since).toBe(0n);
  expect(investigation.pursue(10n ** 9n).next().done).toBe(true);
});

test('the report leads with the growth, and still gives the population at the horizon', () => {
  const investigation = expectUnsettled(gun, 3000n);
  expect(identifyText(investigation, 3000n).split('\n')).toEqual([
    'Gun, period 30',
    'Gains 5 cells a period',
    'Output: 1 glider',
    'Population 536 at generation 3,000',
  ]);
  expect(JSON.stringify(identifyJson(investigation, 3000n))).toBe(
    '{"kind":"unsettled","population":"536","growth":{"kind":"gun","period":30,"dx":0,"dy":0,"cells":5,' +
      '"output":[{"apgcode":"xq4_153","name":"glider","count":1}]}}',
  );
});
