import { OutOfMemoryError } from '../base/errors';
import type { Task } from '../base/task';
import type { Board } from '../cells/board';
import { type BlockCounts, Cells } from '../cells/cells';
import type { BoardSize, Candidate, CellSource, Engine, EnginePace, Workload } from './engine';

/** Unpacking more blocks than this from a tree that shares them would take too long. */
const MAX_BLOCKS_TO_UNPACK = 2 ** 16;

/** Those of the bit plane that has the most. */
export function largestBlockCounts(board: Board): BlockCounts {
  const counts = board.bitPlanes.map((bitPlane) => bitPlane.blockCounts());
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
    this.#hashLife = first.pace && others.find(({ isHashLife }) => isHashLife);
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
    if (!hashLife || !first.pace) {
      if (!holder) checkRoom([first], largestBlockCounts(yield* cells.toBoard()), memoryBytes);
      return first;
    }
    this.#speeds ??= new SpeedComparison(largestBlockCounts(yield* cells.toBoard()), first.pace);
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
    if (!isOnHashLife) checkRoom([this.chosen], largestBlockCounts(board), memoryBytes);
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
    const size = largestBlockCounts(board);
    return (
      first.bytesFor(size) <= memoryBytes && size.used <= Math.max(MAX_BLOCKS_TO_UNPACK, 2 * size.distinct)
    );
  }
}

const MIN_HANDOVER_MS = 1;
/** A soup is still settling while each doubling of its age puts this share of its awake tiles to sleep. */
const MIN_SETTLING_SHARE = 1 / 10;
/** Blocks that are this full on average, with few copies among them, are taken for a fresh soup. */
const SOUP_DENSITY = 1 / 10;

/**
 * Times tiles against HashLife on the pattern at hand.
 *
 * The tiles' pace is steady, so their time to the target can be foreseen. HashLife's cannot: it starts slowly, and
 * then either takes off or never does. So it is tried for a share of the tiles' time, and is stopped once it is that
 * far behind where they would be. The next try waits until that share has made up for the last, which bounds the waste.
 */
class SpeedComparison {
  readonly #pace: EnginePace;
  #blocks: number;
  #population = 0;
  /** The tiles' time for a generation, when the pattern had `#blocks` and `#population`. */
  #generationMs: number;
  #isSettlingSoup: boolean;
  #tilesMs = 0;
  #unfinishedMs = 0;
  #wastedMs = 0;
  #behindMs = 0;
  #blocksOnTiles = 0;
  /** The generations that the tiles have run in all, and that HashLife has run in its present turn. */
  #age = 0;
  #hashLifeAge = 0;
  #lastSample = { age: 0, awake: Infinity };

  constructor(leaves: BlockCounts, pace: EnginePace) {
    this.#pace = pace;
    this.#blocks = leaves.used;
    this.#generationMs = Math.max(leaves.used, 1) * pace.blockMs;
    this.#isSettlingSoup = leaves.density > SOUP_DENSITY && leaves.distinct * 2 > leaves.used;
  }

  /** Whether the pattern is thought to have stayed small enough to hand to the tiles without keeping the keys waiting. */
  isWithin(blocks: number): boolean {
    return this.#blocks <= Math.max(blocks, 4 * this.#blocksOnTiles);
  }

  /** Whether HashLife should be tried, with this far to go. */
  favoursHashLife(distance: bigint): boolean {
    return (
      !this.#isSettlingSoup &&
      this.#tilesMs * this.#pace.trialShare + this.#trialMs(distance) >= 2 * this.#wastedMs + this.#handoverMs
    );
  }

  /** Whether HashLife has fallen so far behind that the tiles should go on. If so, its turn is counted as over. */
  endsHashLife(distance: bigint, cells: CellSource): boolean {
    // Counting the cells takes time, so it waits until their number might change the answer.
    if (this.#isHashLifeBehind(distance)) this.#recordGrowth(cells.population());
    if (!this.#isHashLifeBehind(distance)) return false;
    this.#wastedMs += this.#behindMs + this.#handoverMs;
    this.#behindMs = 0;
    return true;
  }

  recordTiles(generations: bigint, ms: number, workload?: Workload): void {
    this.#tilesMs += ms;
    this.#unfinishedMs += ms;
    if (generations === 0n) return;
    this.#generationMs = this.#unfinishedMs / Number(generations);
    this.#unfinishedMs = 0;
    const { blocks = this.#blocks, awakeBlocks = 0 } = workload ?? {};
    this.#blocks = this.#blocksOnTiles = blocks;
    this.#age += Number(generations);
    if (this.#age >= 2 * this.#lastSample.age) {
      const isEarly = this.#age < this.#pace.earlyGenerations && awakeBlocks * 2 > blocks;
      this.#isSettlingSoup &&= isEarly || awakeBlocks < this.#lastSample.awake * (1 - MIN_SETTLING_SHARE);
      this.#lastSample = { age: this.#age, awake: awakeBlocks };
    }
  }

  recordHashLife(generations: bigint, ms: number): void {
    this.#hashLifeAge += Number(generations);
    this.#behindMs = Math.max(0, this.#behindMs + ms - Number(generations) * this.#generationMs);
  }

  startHashLife(population: bigint): void {
    this.#population = Number(population);
    this.#behindMs = 0;
    this.#hashLifeAge = 0;
  }

  /** A step that is under way counts as done. */
  #isHashLifeBehind(distance: bigint): boolean {
    const stepMs = Math.min(Number(distance), this.#hashLifeAge) * this.#generationMs;
    return this.#behindMs > stepMs + Math.max(2 * this.#handoverMs, this.#trialMs(distance));
  }

  /** The tiles' work is taken to grow in proportion to HashLife's population. */
  #recordGrowth(population: bigint): void {
    const growth = Math.max(Number(population), 1) / Math.max(this.#population, 1);
    this.#generationMs *= growth;
    this.#blocks *= growth;
    this.#population = Number(population);
  }

  /** How long HashLife may be tried for the sake of the way ahead. It is capped, or a far enough target would excuse any slowness. */
  #trialMs(distance: bigint): number {
    return Math.min(
      Number(distance) * this.#generationMs * this.#pace.trialShare,
      Math.max(this.#pace.firstTrialMs, 4 * this.#pace.trialShare * this.#tilesMs),
    );
  }

  get #handoverMs(): number {
    return MIN_HANDOVER_MS + this.#blocks * this.#pace.handoverMs;
  }
}
