import { GridWorld } from './grid/grid-world';
import { DEFAULT_MEMORY_BYTES } from './limits';
import { PlaneWorld } from './plane/plane-world';
import type { Snapshot, World } from './world';

/** A world that starts as the snapshot and keeps within `memoryBytes`. Making one costs about a millisecond. */
export function createWorld(start: Snapshot, memoryBytes = DEFAULT_MEMORY_BYTES): World {
  const { edges } = start;
  return edges.kind === 'infinite'
    ? new PlaneWorld(start, memoryBytes)
    : new GridWorld(start, edges, memoryBytes);
}
