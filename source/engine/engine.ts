// What an algorithm must do to run a world. Choosing, loading, cycles and running out of memory are the world's job.
import type { Box } from '../base/geometry';
import type { Task } from '../base/task';
import type { Board, Edit } from '../cells/board';
import type { BlockCounts } from '../cells/cells';
import type { Raster } from '../cells/raster';
import type { MemoryBudget } from './wasm';

/** Whatever holds a world's cells at the moment: an engine, or a board that none has loaded yet. */
export interface CellSource {
  population(): bigint;
  bounds(): Box | null;
  draw(raster: Raster): void;
  /** Copies the cells out. They must not change until it is done. */
  toBoard(): Task<Board>;
}

/** One algorithm, set up for one rule and its edges. If `run` or `edit` throws `OutOfMemoryError`, no cell has changed. */
export interface Engine extends CellSource {
  /** The memory that it has taken from its budget. */
  readonly bytes: number;
  /** Forgets its cells and takes these. */
  load(board: Board, generation: bigint): Task<void>;
  /** Does a millisecond or so of work towards `distance` generations on, and says how many it has covered. */
  run(distance: bigint): bigint;
  /** Changes some cells in place. If it says that it cannot, the edited board is loaded instead. */
  edit(edit: Edit): boolean;

  /** Set when it cannot run on until its cells are loaded anew. */
  readonly needsLoading?: boolean;
  /** For the cycle skipper. An engine without this is never searched for cycles. */
  readonly fingerprints?: Fingerprints;
  /** For the chooser, from an engine that it times against HashLife. */
  readonly workload?: Workload;
}

export interface Fingerprints {
  /** How many generations make one worth its cost. It is even, since odd generations may be stepped differently. */
  stride(): bigint;
  /** A number that is the same whenever the cells are. */
  take(): number;
}

/** In blocks of 32x32 cells: how many an engine holds, and how many it stepped in the last generation. */
export interface Workload {
  readonly blocks: number;
  readonly awakeBlocks: number;
}

/** What the chooser assumes of an engine that it times against HashLife, until it has measured better. */
export interface EnginePace {
  /** Stepping one block for a generation. */
  readonly blockMs: number;
  /** Handing a block to the other engine, and taking it back. */
  readonly handoverMs: number;
  /** The share of its time that may be spent on trying HashLife. */
  readonly trialShare: number;
  /** The most that HashLife's first try may take, however long the way. */
  readonly firstTrialMs: number;
  /** Until about this age a soup keeps nearly every block awake, so that its settling does not show yet. */
  readonly earlyGenerations: number;
}

/** How many blocks hold cells, and how many of those are like no other. */
export type BoardSize = Pick<BlockCounts, 'used' | 'distinct'>;

/** An engine as it is listed in create-world.ts, for a rule and edges that it can run. */
export interface Candidate {
  /** HashLife may be far faster or far slower than stepping, so it is tried beside an engine that steps. */
  readonly isHashLife?: boolean;
  /** Without this, it is never compared with HashLife. */
  readonly pace?: EnginePace;
  /** About the least memory in which it can step a board of this size. */
  bytesFor(size: BoardSize): number;
  /** False if the cells lie too far apart for it. */
  reaches?(board: Board): boolean;
  /** The budget is what other engines have left of the limit, and may grow if they are dropped. */
  create(budget: MemoryBudget, limit: number): Engine;
}

/** The most generations that a kernel is asked for in one call, since it counts them in 32 bits. */
export const MAX_AT_ONCE = 2n ** 30n;
