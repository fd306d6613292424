// Patterns and worlds that the engines' tests share.
import { MEBIBYTE } from '../../source/base/limits';
import { finish } from '../../source/base/task';
import { Board } from '../../source/cells/board';
import { sow } from '../../source/cells/soup';
import { createWorld } from '../../source/engine/create-world';
import { advanceTo } from '../../source/engine/world';
import { INFINITE } from '../../source/rules/edges';
import { parseRuleString } from '../../source/rules/rule-string';
import { picture, toCells } from '../support/reference';

export const GLIDER = picture('.x. ..x xxx');
export const RABBITS = picture('x...xxx xxx..x. .x.....');
export const GUN = picture(`
  ........................x...........
  ......................x.x...........
  ............xx......xx............xx
  ...........x...x....xx............xx
  xx........x.....x...xx..............
  xx........x...x.xx....x.x...........
  ..........x.....x.......x...........
  ...........x...x....................
  ............xx......................`);

export const soupOf = (side, seed = 1) => finish(sow({ width: side, height: side, percent: 40, seed }));

const boardOf = (cells) =>
  cells instanceof Board ? cells : Board.of(cells instanceof Set ? toCells(cells) : cells);

export function worldOf(cells, ruleString = 'B3/S23', resources = {}) {
  const { rule, edges = INFINITE } = parseRuleString(ruleString);
  return createWorld({ board: boardOf(cells), generation: 0n, rule, edges }, resources);
}

export function goTo(world, generation) {
  finish(advanceTo(world, generation));
  return world;
}

/** Runs one engine of the plane by itself. */
export function runAlone(Engine, cells, generations, rule = 'B3/S23', bytes = 256 * MEBIBYTE) {
  const engine = new Engine(typeof rule === 'string' ? parseRuleString(rule).rule : rule, { bytes }, bytes);
  finish(engine.load(boardOf(cells), 0n));
  for (let left = generations; left > 0n; ) left -= engine.run(left);
  return engine;
}
