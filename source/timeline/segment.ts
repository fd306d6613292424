import type { Edit } from '../cells/board';
import type { Snapshot } from '../engine/world';
import type { Credits } from '../formats/pattern';
import type { Start } from './start';

/** How a segment's world comes about: by drawing on the one before, by changing its rule, or by replacing it. */
export type Change =
  { readonly edit: Edit } | Pick<Snapshot, 'rule' | 'edges'> | { readonly snapshot: Snapshot };

/**
 * A stretch of generations in which the world only evolves. A segment and those before it make a branch of the
 * timeline, which never changes, so undoing is just going back to an earlier branch.
 *
 *     start        edit          edit
 *       |------------|-------------|---------->   generations
 *       0           40            100
 */
export interface Segment {
  readonly previous?: Segment;
  /** How many segments come before it. */
  readonly index: number;
  /** The generation at which it begins. */
  readonly generation: bigint;
  /** The furthest generation that it has been run to. Going there again is a replay, which must not fail. */
  reached: bigint;
  readonly change: Change;
  /** Whether the user drew this change, so that losing it would lose their work. */
  readonly isEdit: boolean;
  readonly start: Start;
  /** Those of the start, until the world is cleared. */
  readonly credits: Credits;
}

/** What a segment's own objects cost beside its cells. */
const SEGMENT_BYTES = 1024;

export function firstSegment(start: Start): Segment {
  const { snapshot, credits } = start;
  const { generation } = snapshot;
  return { index: 0, generation, reached: generation, change: { snapshot }, isEdit: false, start, credits };
}

export function bytesOf({ change }: Segment): number {
  if ('edit' in change) return SEGMENT_BYTES + change.edit.erase.bytes + change.edit.put.bytes;
  return SEGMENT_BYTES + ('snapshot' in change ? change.snapshot.board.bytes : 0);
}

/** The segments of a branch, from its first. */
export function branchOf(last: Segment): Segment[] {
  const branch: Segment[] = [];
  for (let segment: Segment | undefined = last; segment; segment = segment.previous) branch.push(segment);
  return branch.reverse();
}

export function lastEditOf(last: Segment): Segment | undefined {
  let segment: Segment | undefined = last;
  while (segment && !segment.isEdit) segment = segment.previous;
  return segment;
}
