import fc from 'fast-check';
import { expect } from 'vitest';
import { finish } from '../../source/base/task';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { INFINITE } from '../../source/rules/edges';
import { lookupRule } from '../../source/rules/families/lookup';
import { MOORE } from '../../source/rules/neighbourhood';
import { parseRule } from '../../source/rules/rule-string';
import { isInside, listed, stepField } from '../support/byte-reference';
import { boardToStates, boxOfSet, key, statesToBoard } from '../support/reference';

export const fourStates = (next) => lookupRule({ name: 'Four', states: 4, neighbours: MOORE, next });
export const WIREWORLD = parseRule('wireworld');
export const BOSCO = parseRule('bosco');

export const worldOf = (field, rule, edges = INFINITE, generation = 0, resources = {}) =>
  createWorld({ board: statesToBoard(field), rule, edges, generation: BigInt(generation) }, resources);
export const advance = (world, generation) => finish(advanceTo(world, BigInt(generation)));
export const cellsOf = (world) => listed(boardToStates(world.snapshot().board));

/** The same numbers for the same seed, each below a bound. */
export function randomNumbers(seed) {
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return Math.floor(state / 7) % bound;
  };
}

/** Half of a square's cells are alive, and a few have other states. Those outside the world are left out. */
export function soup(seed, side, states, edges = INFINITE, [left, top] = [-(side >> 1), -(side >> 1)]) {
  const random = randomNumbers(seed);
  const field = new Map();
  for (let at = 0; at < side * side; at++) {
    const cell = [left + (at % side), top + Math.floor(at / side)];
    const state = random(4) ? random(2) : random(states);
    if (state && isInside(edges, cell)) field.set(key(...cell), state);
  }
  return field;
}

/** Steps a world and the reference side by side, and returns the last field. */
export function expectToFollow(world, start, generations, nextAt) {
  let field = start;
  for (const _ of Array(generations)) {
    field = stepField(field, world.edges, world.rule.range, nextAt(Number(world.generation)));
    advance(world, world.generation + 1n);
  }
  expect(cellsOf(world)).toBe(listed(field));
  expect(world.population()).toBe(BigInt(field.size));
  expect(world.bounds()).toEqual(boxOfSet(new Set(field.keys())));
  return field;
}

export const anySeed = fc.integer({ min: 1, max: 1_000_000 });
