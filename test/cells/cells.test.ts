import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board } from '../../source/cells/board';
import { CellsBuilder } from '../../source/cells/builder';
import { Cells } from '../../source/cells/cells';
import { TREE } from '../../source/cells/quadtree/quadtree';
import { levelEnclosing, reframe, squareRound } from '../../source/cells/quadtree/reframe';
import { anyPatch } from '../support/arbitraries';
import { boxOfSet, key, moved, point, stateAt, toCells, toSet } from '../support/reference';

const anySet = fc
  .array(anyPatch(300), { maxLength: 4 })
  .map((patches) => new Set(patches.flatMap((patch) => [...patch])));
const offset = fc.integer({ min: -5000, max: 5000 });

test('cells know their population and their box, wherever they are moved', () => {
  const knows = (set, dx, dy) => {
    const cells = toCells(set).movedBy(BigInt(dx), BigInt(dy));
    expect([cells.population(), cells.bounds()]).toEqual([BigInt(set.size), boxOfSet(moved(set, dx, dy))]);
  };
  fc.assert(fc.property(anySet, offset, offset, knows));
});

test('a tree can be rebuilt round any centre without moving a cell', () => {
  const stays = (set, x, y) => {
    const [cells, centre] = [toCells(set), { x: BigInt(x), y: BigInt(y) }];
    const level = levelEnclosing(cells.bounds(), centre);
    expect(toSet(new Cells(reframe(cells[TREE], squareRound(centre, level), level)))).toEqual(set);
  };
  fc.assert(fc.property(anySet, offset, offset, stays));
});

test.each([
  ['clockwise', (x, y) => [-y, x]],
  ['anticlockwise', (x, y) => [y, -x]],
  ['flipX', (x, y) => [-x, y]],
  ['flipY', (x, y) => [x, -y]],
  ['half', (x, y) => [-x, -y]],
  ['transpose', (x, y) => [y, x]],
  ['antitranspose', (x, y) => [-y, -x]],
])('%s turns about the origin', (turn, place) => {
  const turns = (set) =>
    void expect(toSet(toCells(set).turned(turn))).toEqual(
      new Set([...set].map((cell) => key(...place(...point(cell))))),
    );
  fc.assert(fc.property(anySet, turns), { numRuns: 30 });
});

test('runs come out whole and in reading order, however they went in', () => {
  const builder = new CellsBuilder();
  for (const run of [
    [31, 2 ** 40, 1],
    [0, 0, 70],
    [-40, 0, 40],
    [71, 0, 1],
    [5, -1, 27],
  ])
    builder.addRun(...run);
  const runs = [];
  builder.build().forEachRun({ x: 0n, y: 0n }, (...run) => runs.push(run));
  expect(runs).toEqual([
    [5, -1, 27],
    [-40, 0, 110],
    [71, 0, 1],
    [31, 2 ** 40, 1],
  ]);
});

test('an absurd run or place is refused by its limit', () => {
  expect(() => new CellsBuilder().addRun(0, 0, 1e14)).toThrow('256 MiB');
  expect(() => new CellsBuilder().addRun(2 ** 53, 0)).toThrow('2^52');
});

/** Two sets whose trees have different frames, as those of a world and of a pasted pattern do. */
const anyPair = fc
  .tuple(anyPatch(20), anySet, anyPatch(20), offset, offset)
  .map(([near, far, other, dx, dy]) => {
    const one = new Set([...near, ...far]);
    return {
      one,
      other,
      a: toCells(one),
      b: toCells(moved(other, -dx, -dy)).movedBy(BigInt(dx), BigInt(dy)),
    };
  });

test('union, difference and intersection are those of plain sets', () => {
  const agree = ({ one, other, a, b }) => {
    expect([toSet(a.union(b)), toSet(b.union(a))]).toEqual(Array(2).fill(new Set([...one, ...other])));
    expect(toSet(a.subtract(b))).toEqual(new Set([...one].filter((cell) => !other.has(cell))));
    expect(toSet(b.intersect(a))).toEqual(new Set([...one].filter((cell) => other.has(cell))));
  };
  fc.assert(fc.property(anyPair, agree));
});

test('a small change to many cells, near them or far away, is that of plain sets', () => {
  const many = new Set(Array.from({ length: 300 }, (_, index) => key((index * 97) % 1500, index * 5)));
  const agree = (patch, dx, dy) => {
    const change = new Set([...moved(patch, dx, dy), key(97, 5)]);
    const [a, b] = [toCells(many), toCells(change)];
    expect([toSet(a.union(b)), toSet(b.union(a))]).toEqual(Array(2).fill(new Set([...many, ...change])));
    expect(toSet(a.subtract(b))).toEqual(new Set([...many].filter((cell) => !change.has(cell))));
  };
  fc.assert(fc.property(anyPatch(20), offset, offset, agree), { numRuns: 40 });
});

test('equality and membership go by the cells, whatever the frame', () => {
  const agree = ({ one, other, a, b }) => {
    expect(b.equals(toCells(other))).toBe(true);
    expect(a.union(b).equals(a)).toBe([...other].every((cell) => one.has(cell)));
    for (const [x, y] of [...other, ...one].map(point)) {
      expect(stateAt(Board.of(b), { x: BigInt(x), y: BigInt(y) }) === 1).toBe(other.has(key(x, y)));
    }
  };
  fc.assert(fc.property(anyPair, agree));
});

test('cropping keeps the cells in a box', () => {
  const [corner, side] = [fc.integer({ min: -300, max: 100 }), fc.integer({ min: 1, max: 400 })];
  const crops = (set, x, y, width, height) => {
    const box = { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
    const isInside = ([u, v]) => u >= x && v >= y && u < x + width && v < y + height;
    expect(toSet(toCells(set).crop(box))).toEqual(new Set([...set].filter((cell) => isInside(point(cell)))));
  };
  fc.assert(fc.property(anySet, corner, corner, side, side, crops));
});

test('a box of any size is filled and cropped by the node, not by the cell', () => {
  const side = 10n ** 30n;
  const half = Cells.filling({ x: -7n, y: 3n, width: side, height: side }).crop({
    x: 0n,
    y: 0n,
    width: side,
    height: 13n,
  });
  expect(half.population()).toBe((side - 7n) * 10n);
});

test('an edit erases, and then gives each cell that it puts its whole state', () => {
  const [x0, x1, x2] = [0, 1, 2].map((x) => toCells([key(x, 0)]));
  const board = Board.of(x0.union(x1).union(x2), 5).edited({ erase: x0, put: Board.of(x1, 2) });
  expect([0n, 1n, 2n, 3n].map((x) => stateAt(board, { x, y: 0n }))).toEqual([0, 2, 5, 0]);
});
