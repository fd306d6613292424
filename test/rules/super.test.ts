import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { entryNamed } from '../../source/catalog/catalog';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { INFINITE } from '../../source/rules/edges';
import { parseRule } from '../../source/rules/rule-string';
import { pursued } from '../analysis/investigate';
import { listed } from '../support/byte-reference';
import { boardToStates, evolveStates, key, statesToBoard } from '../support/reference';
import { evolved, snapshotOf, soupsIn, worldAfter } from './evolved';

test.each([
  ['LifeSuper', 'IKI!', 1, '.A$JKJ$.A!'],
  ['LifeSuper', 'MOQ!', 1, 'M$O$M!'],
  ...soupsIn('super.tsv'),
])('%s steps as in Golly: %#', (rule, start, generations, end) =>
  expect(evolved(rule, start, generations)).toBe(end),
);

test('any few states meet as they do in the reference', () => {
  const rules = fc.constantFrom(
    ...['LifeSuper', 'B12/S3Super', 'B2/S34HSuper'].map((name) => parseRule(name)),
  );
  const soups = fc
    .array(fc.nat(25), { minLength: 2, maxLength: 4 })
    .chain((states) => fc.array(fc.constantFrom(0, ...states), { minLength: 64, maxLength: 64 }));
  const agrees = (rule, soup) => {
    const states = new Map(soup.flatMap((state, at) => (state ? [[key(at % 8, at >> 3), state]] : [])));
    const world = createWorld({ board: statesToBoard(states), rule, edges: INFINITE, generation: 0n });
    finish(advanceTo(world, 2n));
    expect(listed(boardToStates(world.snapshot().board))).toBe(listed(evolveStates(states, 2, rule)));
  };
  fc.assert(fc.property(rules, soups, agrees), { numRuns: 400 });
});

test('a gun jumps, and its live cells are counted', () => {
  expect(worldAfter('LifeSuper', entryNamed('Gosper glider gun').rle, 1e9).population()).toBe(166_666_713n);
});

test('a pattern is identified by its live cells, whatever its marks', () => {
  const { verdict } = pursued(snapshotOf('LifeSuper', '.I3.N$2.K2.R$3O2.V!'));
  expect(verdict).toMatchObject({ period: 4, dx: 1, dy: 1 });
});

test('a mark that a wall keeps from being born is not overlooked', () => {
  // A blinker's next end lies beside the wall. Born, it would die there; on an 8, it is not born.
  const withoutMarks = (body) => {
    const { rule, board } = snapshotOf('LifeSuper', body);
    return rule.legend.withoutMarks(board);
  };
  expect(evolved('LifeSuper', '.F$.H$3A!', 1)).not.toBe(evolved('LifeSuper', '.F$.B$3A!', 1));
  expect(withoutMarks('.F$.H$3A!').equals(withoutMarks('.F2$3A!'))).toBe(false);
  expect(withoutMarks('.F$.B$3I$.H!').equals(withoutMarks('.F2$3A!'))).toBe(true);
});
