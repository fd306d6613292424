import { expect, test } from 'vitest';
import { toBoard } from '../support/reference';
import { box, cellsIn, glider, read, written } from './samples';

const FULL_LEAF = '********$'.repeat(8);

/** A file in which each node, from level 4 up, is made from the one before it. */
function tower(leaf, topLevel, quarters) {
  const levels = Array.from({ length: topLevel - 3 }, (_, index) => index + 4);
  return ['[M2]', leaf, ...levels.map((level) => `${level} ${quarters(level - 3)}`), ''].join('\n');
}

const solid = (level) => tower(FULL_LEAF, level, (node) => `${node} ${node} ${node} ${node}`);

test('the root is centred on the origin, but one row lower', () => {
  expect(cellsIn('[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n')).toEqual(glider());
});

test('a single leaf can be the root', () => {
  expect(cellsIn('[M2]\n.*$..*$***$')).toEqual(glider(-4, -3));
});

test('nodes of level 1 hold states', () => {
  expect(written(read('[M2]\n#R LifeSuper\n1 1 2 25 6\n2 0 0 0 1'), 'rle')).toContain('AB$pAF!');
});

test('the rule, the edges and the generation are read', () => {
  expect(read('[M2]\n\n#R B36/S23:P30,20\n#G 77\n#C note\n*$\n4 0 0 0 1')).toMatchObject({
    rule: { name: 'B36/S23' },
    edges: { kind: 'dead', width: 30, height: 20 },
    generation: 77n,
    comments: ['note'],
  });
});

test('a pattern of 2^1024 cells is read and written node for node', () => {
  const { board } = read(solid(512));
  const cells = board.occupied;
  expect(cells.population()).toBe(2n ** 1024n);
  expect(cells.bounds()).toEqual(box(-(2n ** 511n), 1n - 2n ** 511n, 2n ** 512n, 2n ** 512n));
  expect(written({ board }, 'mc').split('\n').slice(2)).toEqual(solid(512).split('\n').slice(1));
});

test('equal squares are written once, though they were drawn apart', () => {
  const gliders = [0, 1, 2, 3].flatMap((index) => [...glider(64 * index, 1)]);
  expect(written({ board: toBoard(gliders) }, 'mc').match(/^[.*$]+$/gm)).toEqual(['.*$..*$***$']);
});

test.each(['rle', 'lif', 'cells', 'csv', 'txt'])(
  'what only a quadtree can hold is refused as %s',
  (format) => {
    for (const level of [20, 100]) expect(() => written(read(solid(level)), format)).toThrow(/limit.*\.mc/);
  },
);

test('a list takes cells that fill a third of what can be read back, and refuses more than all of it', () => {
  // A cell in each 32x32 square along a diagonal: 2^19 leaves of 128 bytes, and a branch of 16 for each.
  const quarters = (node) => (node < 3 ? `${node} 0 0 0` : `${node} 0 0 ${node}`);
  expect(read(written(read(tower('*$', 24, quarters)), 'rle')).board.occupied.population()).toBe(2n ** 19n);
  expect(() => written(read(tower('*$', 26, quarters)), 'lif')).toThrow(/256 MiB.*\.mc/);
});

test.each([
  ['a node that is not yet defined', '[M2]\n*$\n4 0 0 0 2', /line 3: Node 2/],
  ['a node of the wrong level', '[M2]\n*$\n5 0 0 0 1', /line 3: .*level 3/],
  ['a leaf of nine columns', '[M2]\n........*$', /line 2: .*leaf/],
  ['a leaf of nine rows', '[M2]\n$$$$$$$$*$', /line 2: .*leaf/],
  ['a line that is no node', '[M2]\n*$\n4 0 0 1', /line 3: "4 0 0 1"/],
  ['a third state', '[M2]\n1 0 0 0 2', /line 2: .*state 2/],
  ['a file that stops before its root', '[M2]\n*$\n4 1 0 0 0\n**$', /cut short/],
  ['a tree that is too deep', tower('*$', 513, (node) => `${node} 0 0 0`), /line 512: .*512/],
])('%s is refused', (_, text, cause) => expect(() => read(text)).toThrow(cause));
