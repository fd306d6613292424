import { OutOfMemoryError } from '../base/errors';
import type { Task } from '../base/task';
import type { Board } from '../cells/board';
import { type BlockCounts, Cells } from '../cells/cells';
import type { BoardSize, Candidate, CellSource, Engine } from './engine';
import { SpeedComparison } from './speed-comparison';

/** Unpacking more blocks than this from a tree that shares them would take too long. */
const MAX_BLOCKS_TO_UNPACK = 2 ** 16;

/** Those of the bit plane that has the most. */
export function blockCountsOf(board: Board): BlockCounts {
  const counts = board.planes.map((plane) => plane.blockCounts());
  return counts.reduce((most, other) => (other.used > most.used ? other : most), Cells.NONE.blockCounts());
}

/** Refuses a board that none of the engines could step in this much memory. */
export function checkRoom(candidates: readonly Candidate[], size: BoardSize, memoryBytes: number): void {
  if (candidates.every((candidate) => candidate.bytesFor(size) > memoryBytes)) throw new OutOfMemoryError();
}

/**
 * Picks the engine for one pattern as it evolves. That is the first candidate, unless HashLife is another and is
 * faster, or is the only one with room.
 */
export class Chooser {
  /** The last choice. */
  chosen: Candidate;
  readonly #first: Candidate;
  readonly #hashLife?: Candidate;
  readonly #ruledOut = new Set<Candidate>();
  #speeds?: SpeedComparison;

  constructor([first, ...others]: readonly Candidate[]) {
    this.chosen = this.#first = first;
    this.#hashLife = others.find(({ isHashLife }) => isHashLife);
  }

  /** Whether runs should be timed, and passed to `record`. */
  get isTiming(): boolean {
    return this.#hashLife !== undefined;
  }

  /** Chooses for the next `distance` generations. `holder` is the one that has the cells loaded, if any has. */
  *choose(
    cells: CellSource,
    holder: Candidate | undefined,
    distance: bigint,
    memoryBytes: number,
  ): Task<Candidate> {
    this.chosen = holder ?? this.chosen;
    const [first, hashLife] = [this.#first, this.#hashLife];
    if (!hashLife) {
      if (!holder) checkRoom([first], blockCountsOf(yield* cells.toBoard()), memoryBytes);
      return first;
    }
    this.#speeds ??= new SpeedComparison(blockCountsOf(yield* cells.toBoard()));
    const speeds = this.#speeds;
    const isOnHashLife = holder === hashLife;
    if (isOnHashLife) {
      if (this.#ruledOut.has(first) || !speeds.endsHashLife(distance, cells)) return hashLife;
      if (!speeds.isWithin(MAX_BLOCKS_TO_UNPACK)) return hashLife;
    } else if (!this.#ruledOut.has(hashLife) && speeds.favoursHashLife(distance)) {
      this.chosen = hashLife;
      return hashLife;
    } else if (holder) {
      return first;
    }

    const board = yield* cells.toBoard();
    this.chosen = this.#suitsFirst(board, memoryBytes) ? first : hashLife;
    if (!isOnHashLife) checkRoom([this.chosen], blockCountsOf(board), memoryBytes);
    return this.chosen;
  }

  noteLoaded(engine: Engine): void {
    if (this.chosen === this.#hashLife) this.#speeds?.startHashLife(engine.population());
  }

  record(engine: Engine, generations: bigint, ms: number): void {
    if (this.chosen === this.#hashLife) this.#speeds?.recordHashLife(generations, ms);
    else this.#speeds?.recordTiles(generations, ms, engine.workload);
  }

  /** Notes that the last choice ran out of memory though it had all of it, and says whether another might still do. */
  ruleOutChosen(): boolean {
    const hasFailedBefore = this.#ruledOut.has(this.chosen);
    const isLastResort = !this.#hashLife || this.#ruledOut.has(this.#first);
    this.#ruledOut.add(this.chosen);
    return !hasFailedBefore && !isLastResort;
  }

  /** Gives every engine a new chance, since the cells or the memory have changed. */
  forgetFailures(): void {
    this.#ruledOut.clear();
  }

  #suitsFirst(board: Board, memoryBytes: number): boolean {
    const first = this.#first;
    if (first.reaches?.(board) === false) this.#ruledOut.add(first);
    if (this.#ruledOut.has(first)) return false;
    const size = blockCountsOf(board);
    return (
      first.bytesFor(size) <= memoryBytes && size.used <= Math.max(MAX_BLOCKS_TO_UNPACK, 2 * size.distinct)
    );
  }
}
