import type { Snapshot, World } from '../../engine/world';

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
