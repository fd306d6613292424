import type { Clock } from '../../base/clock';
import { OutOfMemoryError } from '../../base/errors';
import { min } from '../../base/integers';
import { finish, type Task } from '../../base/task';
import { Board, type Edit } from '../../cells/board';
import { Cells } from '../../cells/cells';
import type { BlockCounts } from '../../cells/quadtree/measure';
import { INFINITE } from '../../rules/edges';
import { planeCount } from '../circuits/transitions';
import { HashLife } from '../hashlife/hashlife';
import { BaseWorld } from '../kernel/base-world';
import { atRest } from '../kernel/cell-source';
import { PendingTask } from '../kernel/pending-task';
import { type Stroke, strokesOfEdit } from '../kernel/strokes';
import { Tiles } from '../tiles/tiles';
import type { MemoryBudget } from '../wasm';
import type { Resources, Snapshot, World } from '../world';
import type { PlaneEngine } from './engine';
import { EngineChooser } from './engine-chooser';

/** About the least that either engine needs to step one plane of a block that is like no other. */
const BYTES_PER_BLOCK = 448;
/** Unpacking more blocks than this from a tree that shares them would take too long. */
const MAX_BLOCKS_TO_UNPACK = 2 ** 16;
/** Tiles that take less than this share of the memory are kept for their next turn. */
const IDLE_TILES_SHARE = 1 / 16;

type EngineClass = typeof Tiles | typeof HashLife;

/** Those of the plane that has the most. */
function blockCountsOf(board: Board): BlockCounts {
  const counts = board.planes.map((plane) => plane.blockCounts());
  return counts.reduce((most, other) => (other.used > most.used ? other : most), Cells.NONE.blockCounts());
}

/** The unbounded plane. It hands its cells to the tiles or to HashLife, whichever is faster and has room. */
export class PlaneWorld extends BaseWorld implements World {
  readonly edges = INFINITE;
  readonly #clock: Clock;
  /** The limit that the present engines were made with, and what is left of it. */
  #memoryBytes: number;
  #budget: MemoryBudget;
  #tiles?: Tiles;
  #hashLife?: HashLife;
  #chooser?: EngineChooser;
  /** The engine that was last given the cells, and those that have run out of room since the world was restored. */
  #working: EngineClass = Tiles;
  readonly #outgrown = new Set<EngineClass>();
  /** Set once the cells have spread further than the tiles reach, which only an edit is likely to undo. */
  #isBeyondTiles = false;
  /** Choosing an engine and running it for a slice. It lasts longer than a call only if the cells change hands. */
  readonly #turn = new PendingTask();
  #target = 0n;

  constructor(start: Snapshot, { memoryBytes, clock }: Resources) {
    super(start, memoryBytes);
    this.#clock = clock;
    this.#memoryBytes = memoryBytes;
    this.#budget = { bytes: memoryBytes };
    this.restore(start);
  }

  advanceTowards(target: bigint): void {
    if (target <= this.generation) return;
    this.#target = target;
    if (!this.#turn.isUnderWay) {
      this.#turn.start(this.#withRoom(() => this.#takeTurn(), this.generation < this.memory.furthest));
    }
    this.#turn.work();
  }

  edit(edit: Edit): void {
    const strokes = strokesOfEdit(edit, planeCount(this.rule));
    if (strokes.length === 0) return;
    this.#turn.cancel();
    finish(this.#withRoom(() => this.#paint(strokes), this.memory.hasMade(edit, this.generation)));
    this.#isBeyondTiles = false;
    this.memory.noteEdit(edit, this.generation);
  }

  restore({ board, generation }: Snapshot): void {
    this.#turn.cancel();
    this.generation = generation;
    this.source = atRest(board, this.rule);
    this.#chooser = undefined;
    this.#outgrown.clear();
    this.#isBeyondTiles = false;
    this.memory.noteRestore(board, generation);
  }

  *#takeTurn(): Task<void> {
    const engine = yield* this.#choose(this.#target - this.generation);
    const stop = this.#isUsingReserve ? min(this.#target, this.memory.furthest) : this.#target;
    const start = this.#clock.now();
    const covered = engine.run(stop - this.generation);
    const ms = this.#clock.now() - start;
    this.generation += covered;
    this.memory.noteReached(this.generation);
    if (engine instanceof Tiles) this.#chooser?.recordTiles(covered, ms, engine);
    else this.#chooser?.recordHashLife(covered, ms);
  }

  *#paint(strokes: readonly Stroke[]): Task<void> {
    const engine = yield* this.#choose(0n);
    const needsHashLife =
      engine instanceof Tiles &&
      !strokes.every(({ cells }) => engine.canReach(cells) && this.#suitsTiles(Board.of(cells)));
    (needsHashLife ? yield* this.#handToHashLife() : engine).paint(strokes);
  }

  /** The engine that should cover the next `distance` generations, holding the cells. */
  *#choose(distance: bigint): Task<PlaneEngine> {
    const source = this.source;
    this.#chooser ??= new EngineChooser(blockCountsOf(yield* source.toBoard()));
    const chooser = this.#chooser;
    if (source instanceof HashLife) {
      if (this.#isBeyondTiles || this.#outgrown.has(Tiles)) return source;
      if (chooser.favoursTiles(distance)) chooser.recordGrowth(source.population());
      if (!chooser.favoursTiles(distance)) return source;
      chooser.endHashLife();
      if (!chooser.isWithin(MAX_BLOCKS_TO_UNPACK)) return source;
    } else if (!this.#outgrown.has(HashLife) && chooser.favoursHashLife(distance)) {
      return yield* this.#handToHashLife();
    }
    if (source instanceof Tiles) return source;

    const board = yield* source.toBoard();
    this.#isBeyondTiles = !Tiles.canHold(board);
    if (this.#suitsTiles(board)) return yield* this.#handToTiles(board);
    if (source instanceof HashLife) return source;
    // HashLife saves memory only by sharing. With little to share it would crawl for a while, and then fail too.
    if (!this.#hasRoomFor(blockCountsOf(board).distinct)) throw new OutOfMemoryError();
    return yield* this.#handToHashLife();
  }

  #hasRoomFor(blocks: number): boolean {
    return blocks * planeCount(this.rule) * BYTES_PER_BLOCK <= this.#memoryBytes;
  }

  #suitsTiles(board: Board): boolean {
    if (this.#outgrown.has(Tiles) || !Tiles.canHold(board)) return false;
    const { used, distinct } = blockCountsOf(board);
    return this.#hasRoomFor(used) && used <= Math.max(MAX_BLOCKS_TO_UNPACK, 2 * distinct);
  }

  #handToTiles(board: Board): Task<PlaneEngine> {
    this.#working = Tiles;
    this.#tiles ??= new Tiles(this.rule, this.#budget, this.#memoryBytes);
    return this.#handTo(this.#tiles, board);
  }

  *#handToHashLife(): Task<PlaneEngine> {
    const board = yield* this.source.toBoard();
    this.source = atRest(board, this.rule);
    if (this.#tiles && this.#tiles.bytes > this.#memoryBytes * IDLE_TILES_SHARE) {
      this.#budget.bytes += this.#tiles.bytes;
      this.#tiles = undefined;
    }
    this.#working = HashLife;
    this.#hashLife ??= new HashLife(this.rule, this.#budget);
    const engine = yield* this.#handTo(this.#hashLife, board);
    this.#chooser?.startHashLife(engine.population());
    return engine;
  }

  *#handTo(engine: PlaneEngine, board: Board): Task<PlaneEngine> {
    // Until the engine has all the cells, and if it has no room for them, they are read from the board.
    this.source = atRest(board, this.rule);
    yield* engine.load(board, this.generation);
    this.source = engine;
    return engine;
  }

  get #isUsingReserve(): boolean {
    return this.#memoryBytes > this.memory.bytes;
  }

  /**
   * Does some work. If memory runs out, the engine that was working is given all of it, and then the other is. Work
   * that has been done before then has the same two chances with the reserve.
   */
  *#withRoom(work: () => Task<void>, isReplay: boolean): Task<void> {
    if (this.#isUsingReserve && !isReplay) yield* this.#discardEngines(this.memory.bytes);
    for (;;) {
      try {
        return yield* work();
      } catch (error) {
        if (!(error instanceof OutOfMemoryError)) throw error;
        const hasAnotherChance = this.#noteOutOfMemory();
        if (!hasAnotherChance && (!isReplay || this.#isUsingReserve)) throw error;
        yield* this.#discardEngines(hasAnotherChance ? this.#memoryBytes : this.memory.bytesWithReserve);
      }
    }
  }

  /** Says whether an engine with all the memory to itself might still do. */
  #noteOutOfMemory(): boolean {
    const hadAllMemory = (this.#working === Tiles ? this.#hashLife : this.#tiles) === undefined;
    if (!hadAllMemory) return true;
    const hasFailedBefore = this.#outgrown.has(this.#working);
    this.#outgrown.add(this.#working);
    return !hasFailedBefore && !(this.#working === HashLife && this.#outgrown.has(Tiles));
  }

  *#discardEngines(memoryBytes: number): Task<void> {
    this.source = atRest(yield* this.source.toBoard(), this.rule);
    this.#tiles = undefined;
    this.#hashLife = undefined;
    if (memoryBytes !== this.#memoryBytes) this.#outgrown.clear();
    this.#memoryBytes = memoryBytes;
    this.#budget = { bytes: memoryBytes };
  }
}
