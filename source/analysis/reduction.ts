// Leaves out of a world whatever cannot affect its live cells, so that as many worlds as possible have objects.
import { Board } from '../cells/board';
import type { Snapshot, World } from '../engine/world';
import { isPlainTwoState, twoStateRule } from '../rules/families/two-state';
import { mapName } from '../rules/notations/map';
import { liveCells } from '../rules/states';

/** The same world under a plain two-state rule without B0, if there is one that moves its live cells alike. */
export function asTwoStates(snapshot: Snapshot): Snapshot {
  const { board, rule } = snapshot;
  const outcomes = rule.liveOutcomes?.(board);
  if (!outcomes || isPlainTwoState(rule)) return snapshot;
  return {
    ...snapshot,
    board: Board.of(liveCells(board, rule)),
    rule: twoStateRule(outcomes, mapName(outcomes)),
  };
}

/** A snapshot with its population, which the world counts far faster than the cells can. */
export interface CountedSnapshot extends Snapshot {
  readonly population: bigint;
}

export function countedSnapshot(world: World): CountedSnapshot {
  const snapshot = world.snapshot();
  return {
    ...snapshot,
    board: snapshot.rule.legend.withoutMarks?.(snapshot.board) ?? snapshot.board,
    population: world.population(),
  };
}
