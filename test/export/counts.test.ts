import { expect, test } from 'vitest';
import { MEBIBYTE } from '../../source/base/limits';
import { createWorld } from '../../source/engine/create-world';
import { counterFor } from '../../source/export/counts';
import { INFINITE } from '../../source/rules/edges';
import { parseRule } from '../../source/rules/rule-string';
import { regionOfBox } from '../../source/view/dots';
import { drawnField } from '../support/byte-reference';
import { statesToBoard } from '../support/reference';

test('a picture has the negative sums of a weighted rule too', () => {
  const rule = parseRule('R1,C2,S,B2,NW00025B000');
  const world = createWorld({ board: statesToBoard(drawnField('A')), rule, edges: INFINITE, generation: 0n });
  const row = regionOfBox({ x: -2n, y: 0n, width: 5n, height: 1n });
  expect(Object.fromEntries(counterFor(rule, 64 * MEBIBYTE)(world, row))).toEqual({ 1: -3, 2: 5, 3: 2 });
});

test.each([
  ['B0/S', 0n, { 1: 1, 2: 0, 3: 1 }],
  ['B0/S', 1n, { 0: 8, 1: 7, 2: 8, 3: 7, 4: 8 }],
  ['B0/S8', 0n, { 0: 8, 1: 7, 2: 8, 3: 7, 4: 8 }],
  ['R1,C2,S,B0,NW000203000', 1n, { 0: 5, 1: 2, 2: 5, 3: 3, 4: 5 }],
])(
  'under %s at generation %d the counts are of the cells that are truly alive',
  (name, generation, counts) => {
    const rule = parseRule(name);
    const world = createWorld({ board: statesToBoard(drawnField('A')), rule, edges: INFINITE, generation });
    const row = regionOfBox({ x: -2n, y: 0n, width: 5n, height: 1n });
    expect(Object.fromEntries(counterFor(rule, 64 * MEBIBYTE)(world, row))).toEqual(counts);
  },
);
