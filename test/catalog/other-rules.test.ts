// The built-in patterns that bring their own rules do what their descriptions say.

import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { CATALOG, entryNamed, patternOf } from '../../source/catalog/catalog';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { INFINITE } from '../../source/rules/edges';
import { pursued } from '../analysis/investigate';
import { stateAt } from '../support/reference';

function startOf(name) {
  const { board, rule } = patternOf(entryNamed(name));
  return { board, rule, edges: INFINITE, generation: 0n };
}

/** The boards of some generations, in order. */
function boardsOf(name, generations) {
  const world = createWorld(startOf(name));
  return generations.map((generation) => {
    finish(advanceTo(world, BigInt(generation)));
    return world.snapshot().board;
  });
}

const range = (from, length) => Array.from({ length }, (_, index) => from + index);
const gainsOf = (name, generations) =>
  boardsOf(name, generations)
    .map((board) => Number(board.occupied.population()))
    .map((population, _, [first]) => population - first);

/** How many electrons pass a cell of a circuit in 72 generations. */
const electronsAt = (name, x, y) =>
  boardsOf(name, range(72, 72)).filter((board) => stateAt(board, { x, y }) === 1).length;

test.each(CATALOG.filter(({ rule, period }) => rule && period))(
  '$name has its period and speed',
  ({ name, rule, period, dx, dy, description }) => {
    expect(startOf(name).rule.name).toBe(rule);
    expect({ dx: 0, dy: 0, ...pursued(startOf(name)).verdict }).toMatchObject({ period, dx, dy });
    expect(Number(/period (\d+)/.exec(description)?.[1] ?? period)).toBe(period);
  },
);

test('the turret adds the six cells of a ship every 5 generations', () => {
  expect(gainsOf('Star Wars turret', [50, 55, 550])).toEqual([0, 6, 600]);
});

test('one diode passes every electron of its clock, and the other none', () => {
  expect([1n, 5n].map((y) => electronsAt('WireWorld diodes', 18n, y))).toEqual([72 / 8, 0]);
});

test('the gate passes the electrons of both clocks, but for those that come together', () => {
  expect(electronsAt('WireWorld XOR gate', 24n, 4n)).toBe(72 / 12 + 72 / 18 - 2 * (72 / 36));
});

test("Langton's ant ends on a highway of 12 cells every 104 generations", () => {
  expect(gainsOf("Langton's ant", [10_400, 10_504, 11_440])).toEqual([0, 12, 120]);
});

test('the nest of the LLRR ant is often its own mirror image', () => {
  const isSymmetric = ({ occupied }) =>
    ['flipX', 'flipY'].some((turn) => occupied.turned(turn).movedTo(0n, 0n).equals(occupied.movedTo(0n, 0n)));
  expect(boardsOf('LLRR ant', range(2000, 600)).some(isSymmetric)).toBe(true);
});

test('the R-pentomino under History settles as in Life, and leaves its five marks', () => {
  expect(pursued(startOf('R-pentomino trail')).verdict).toMatchObject({ kind: 'settled', since: 1103n });
  const [board] = boardsOf('R-pentomino trail', [1103]);
  expect([3, 4, 5]).toContain(stateAt(board, { x: 1n, y: 1n }));
});

test('the replicator becomes two of itself in 12 generations', () => {
  const [one, two] = boardsOf('highlife-replicator', [0, 12]).map(({ occupied }) => occupied);
  expect(two.equals(one.movedBy(-2n, -2n).union(one.movedBy(2n, 2n)))).toBe(true);
});

test('each bit of the shift register is the exclusive or of those 59 and 60 before it', () => {
  const generations = range(0, 200).map((bit) => 6 * bit);
  const bits = boardsOf('wireworld', generations).map((board) => stateAt(board, { x: 17n, y: 7n }) === 1);
  expect(bits).toContain(true);
  expect(bits.slice(60)).toEqual(bits.slice(0, -60).map((bit, at) => bit !== bits[at + 1]));
});
