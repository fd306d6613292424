import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoardBuilder } from '../../source/cells/board-builder';
import { boardUnder, ruleChangeWarnings } from '../../source/rules/rule-change';
import { parseRule } from '../../source/rules/rule-string';
import { stateAt } from '../support/reference';

function change(states, from, to) {
  const builder = new BoardBuilder();
  for (const [x, state] of states.entries()) builder.addRun(x, 0, 1, state);
  const given = [builder.build(), parseRule(from), parseRule(to)];
  const board = boardUnder(...given);
  return [states.map((_, x) => stateAt(board, { x: BigInt(x), y: 0n })), ruleChangeWarnings(...given)];
}

test.each([
  ['345/2/4', '345/2/3', '123', '120', '1 cell,'],
  ['345/2/4', 'life', '123', '100', '2 cells'],
  ['345/2/4', 'wireworld', '123', '123'],
  ['wireworld', '/2/3', '12', '12'],
  ['345/2/4', 'R2,C4,S2,B3', '123', '123'],
  ['LifeHistory', 'B36/S23History', '123456', '123456'],
  ['LifeHistory', 'life', '123456', '101010', '5 cells'],
  ['LifeHistory', 'wireworld', '123456', '123010', '3 cells'],
  ['LifeHistory', '23/3/8', '123456', '101010', '5 cells, since only live'],
  ['R2,C4,S2,B3', 'LifeHistory', '123', '100', '2 cells, since only live'],
  ['wireworld', 'LifeHistory', '123', '123'],
])('from %s to %s, the states %s become %s', (from, to, before, after, count = '') => {
  expect(change([...before].map(Number), from, to)).toEqual([
    [...after].map(Number),
    count ? [expect.stringContaining(count)] : [],
  ]);
});

test.each([
  ['LifeHistory', 'LifeSuper', [1, 2, 5, 6], [1, 2, 5, 6]],
  ['LifeSuper', 'LifeHistory', [3, 6, 7, 8, 24, 25], [3, 6, 1, 0, 0, 1]],
  ['LifeSuper', 'life', [3, 6, 9, 14], [1, 0, 1, 0]],
  ['LifeSuper', '23/3/30', [3, 6, 9, 14], [1, 0, 1, 0]],
  ['LifeSuper', 'JvN29', [3, 6, 9, 14], [3, 6, 9, 14]],
  ['Hutton32', 'LifeSuper', [9, 25, 27, 30], [9, 25, 0, 0]],
])('from %s to %s, the states %j become %j', (from, to, before, after) => {
  expect(change(before, from, to)[0]).toEqual(after);
});

test('a cell keeps its state just if the new rule has it', () => {
  const keeps = (states, count) => {
    expect(change(states, '/2/256', `/2/${count}`)[0]).toEqual(
      states.map((state) => (state < count ? state : 0)),
    );
  };
  const states = fc.array(fc.oneof(fc.nat(9), fc.nat(255)));
  fc.assert(fc.property(states, fc.integer({ min: 2, max: 256 }), keeps));
});
