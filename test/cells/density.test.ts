// How full each dot is, as every engine draws it, against a count of the cells one by one.
import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { Board } from '../../source/cells/board';
import { Cells } from '../../source/cells/cells';
import { DensityRaster } from '../../source/cells/density-raster';
import { HashLife } from '../../source/engine/hashlife/hashlife';
import { Tiles } from '../../source/engine/tiles/tiles';
import { parseRule } from '../../source/rules/rule-string';
import { liveCells } from '../../source/rules/states';
import { goTo, runAlone, soupOf, worldOf } from '../engine/worlds';
import { point, toSet } from '../support/reference';

const CORNER = { x: -37n, y: -29n };
const SIZE = { width: 30, height: 20 };

function drawn(subject, scale, corner = CORNER) {
  const raster = new DensityRaster(corner, SIZE, scale);
  subject.draw(raster);
  return [...raster.densities()];
}

function counted(cells, scale) {
  const counts = new Array(SIZE.width * SIZE.height).fill(0);
  for (const [x, y] of [...toSet(cells, CORNER)].map(point)) {
    const [column, row] = [x >> scale, y >> scale];
    if (column >= 0 && column < SIZE.width && row >= 0 && row < SIZE.height)
      counts[row * SIZE.width + column]++;
  }
  return counts.map((count) => count && Math.max(Math.round((255 * count) / 4 ** scale), 1));
}

function expectCounted(subject, cells) {
  expect(cells.isEmpty).toBe(false);
  for (const scale of [1, 2, 4]) expect(drawn(subject, scale)).toEqual(counted(cells, scale));
  // From a block to a dot on, cells may go to a neighbouring dot, but none is lost or counted twice.
  for (const scale of [5n, 6n]) {
    const densities = drawn(subject, Number(scale), {
      x: CORNER.x - (4n << scale),
      y: CORNER.y - (4n << scale),
    });
    const total = densities.reduce((sum, density) => sum + density) * (4 ** Number(scale) / 255);
    expect(total / Number(cells.population())).toBeCloseTo(1, 1);
  }
}

test.each([
  ['B3/S23', 0n],
  ['B3/S23:T120,110', 9n],
  ['B3/S23:T0,110', 9n],
  ['star-wars', 0n],
  ['star-wars', 9n],
  ['LifeHistory', 9n],
  ['bosco', 3n],
])('a world under %s counts the cells of its population at generation %s', (rule, generation) => {
  const world = goTo(worldOf(soupOf(100), rule), generation);
  const cells = liveCells(goTo(worldOf(soupOf(100), rule), generation).snapshot().board, world.rule);
  expectCounted(world, cells);
});

test.each([HashLife, Tiles])('each engine of the plane counts its cells (%#)', (Engine) => {
  const engine = runAlone(Engine, soupOf(200), 16n);
  expectCounted(engine, finish(engine.toBoard()).occupied);
});

test.each(['LifeHistory', '345/2/4', 'wireworld'])('HashLife counts the live cells of %s', (name) => {
  const rule = parseRule(name);
  const engine = runAlone(HashLife, new Board([soupOf(200), soupOf(90, 2)]), 16n, rule);
  expectCounted(engine, liveCells(finish(engine.toBoard()), rule));
});

test('a square of 2^200 cells a side is shaded without visiting them', () => {
  const side = 1n << 200n;
  const cells = Cells.filling({ x: 0n, y: 0n, width: side + side / 4n, height: side }).union(
    Cells.filling({ x: 2n * side, y: 0n, width: 1n, height: 1n }),
  );
  const atRest = { draw: (raster) => raster.plotBoard(Board.of(cells)) };
  for (const subject of [atRest, runAlone(HashLife, cells, 0n)]) {
    expect(drawn(subject, 200, { x: 0n, y: 0n }).slice(0, 4)).toEqual([255, 64, 1, 0]);
  }
});
