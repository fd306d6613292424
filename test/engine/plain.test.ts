// The plain versions of the two algorithms. They agree with the reference, and then go far beyond its reach, where the
// engines must agree with them.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { HashLife } from '../../source/engine/hashlife/hashlife';
import { Tiles } from '../../source/engine/tiles/tiles';
import { LIFE } from '../../source/rules/rule-string';
import { anyPatch } from '../support/arbitraries';
import { evolveByBits } from '../support/plain-bit-life';
import { evolveByHashing } from '../support/plain-hashlife';
import { evolve, moved, picture, toCells, toSet } from '../support/reference';
import { GLIDER, goTo, runAlone, soupOf, worldOf } from './worlds';

const R_PENTOMINO = picture('.xx xx. .x.');

test('plain bit-parallel Life agrees with the reference', () => {
  const side = fc.integer({ min: 36, max: 70 });
  const agrees = (cells, generations, width, height) => {
    const torus = { kind: 'torus', width, height };
    expect(evolveByBits(cells, generations, torus)).toEqual(evolve(cells, generations, LIFE, torus));
  };
  fc.assert(fc.property(anyPatch(4), fc.nat(30), side, side, agrees), { numRuns: 20 });
});

test('plain HashLife agrees with the reference', () => {
  const agrees = (cells, generations) => {
    expect(evolveByHashing(cells, generations)).toEqual(evolve(cells, generations, LIFE));
  };
  fc.assert(fc.property(anyPatch(20), fc.nat(30), agrees), { numRuns: 20 });
});

test.each([
  [200, 170],
  [161, 257],
])('the grid agrees with plain bit-parallel Life on a soup in a torus of %ix%i', (width, height) => {
  const soup = soupOf(160);
  const { board } = goTo(worldOf(soup, `B3/S23:T${width},${height}`), 1000n).snapshot();
  expect(toSet(board.occupied)).toEqual(evolveByBits(toSet(soup), 1000, { width, height }));
});

test.each([Tiles, HashLife])('%o agrees with plain bit-parallel Life on a soup', (Engine) => {
  const soup = soupOf(100);
  // The torus is too wide for anything to meet round it.
  const wanted = evolveByBits(toSet(soup), 300, { width: 710, height: 710 });
  expect(toSet(finish(runAlone(Engine, soup, 300n).toBoard()).occupied)).toEqual(wanted);
});

test.each([
  [Tiles, 20_001],
  [HashLife, 10 ** 12 + 1],
])('%o agrees with plain HashLife on an R-pentomino at generation %i', (Engine, generation) => {
  const { occupied } = finish(runAlone(Engine, R_PENTOMINO, BigInt(generation)).toBoard());
  expect(occupied.population()).toBe(116n);
  expect(toSet(occupied)).toEqual(evolveByHashing(R_PENTOMINO, generation));
});

test('a long cycle is skipped to where stepping would have got', () => {
  // A glider takes 4 * 101 * 103 generations to come back.
  const world = goTo(worldOf(GLIDER, 'B3/S23:T101,103'), 4n * 101n * 103n * 10n ** 20n + 1000n);
  expect(toSet(world.snapshot().board.occupied)).toEqual(evolveByBits(GLIDER, 1000, world.edges));
});

test('a strip whose population repeats, though its cells do not, is not skipped', () => {
  const start = new Set([...picture('.x..x x.... x...x xxxx.', -20, -2), ...moved(picture('xx xx'), 9, 0)]);
  const world = goTo(worldOf(start, 'B3/S23:P0,40'), 20_001n);
  expect(world.snapshot().board.occupied.equals(toCells(evolveByHashing(start, 20_001)))).toBe(true);
});
