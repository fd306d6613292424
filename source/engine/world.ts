import type { Clock } from '../base/clock';
import { OutOfMemoryError } from '../base/errors';
import { type Box, encloses } from '../base/geometry';
import { min } from '../base/integers';
import { MEBIBYTE } from '../base/limits';
import { finish, PendingTask, type Task } from '../base/task';
import { BLOCK_BYTES } from '../cells/block';
import type { Board, Edit } from '../cells/board';
import type { Raster } from '../cells/raster';
import { type Edges, limitsOf } from '../rules/edges';
import type { Rule } from '../rules/rule';
import { Chooser, checkRoom, largestBlockCounts } from './chooser';
import { type Cycle, CycleSkipper } from './cycle-skipper';
import type { Candidate, CellSource, Engine } from './engine';
import { UnloadedCells } from './unloaded-cells';
import type { MemoryBudget } from './wasm';

/** A world at one moment. It never changes, so it can be kept, shared and restored any number of times. */
export interface Snapshot {
  readonly board: Board;
  readonly generation: bigint;
  readonly rule: Rule;
  readonly edges: Edges;
}

/** What a world may use. */
export interface Resources {
  readonly memoryBytes: number;
  /** For timing one algorithm against another. */
  readonly clock: Clock;
}

/** A replay may go past the memory limit by this share of it, or by `MIN_RESERVE_BYTES` if that is more. */
const RESERVE_SHARE = 1 / 4;
const MIN_RESERVE_BYTES = MEBIBYTE;
/** When HashLife takes over, an engine that has less than this share of the memory is kept for its next turn. */
const IDLE_SHARE = 1 / 16;
/** An edit is not done in slices, so it moves at most this many blocks into an engine. The rest wait for a step. */
const MAX_BLOCKS_AT_ONCE = 2 ** 16;
/** An edit of less than this share of a very large board is not worth measuring the board for. */
const SLIGHT_SHARE = 1 / 1024;

/** A universe that evolves, on whichever of some engines suits it at the moment. `createWorld` makes one. */
export class World implements CellSource {
  readonly rule: Rule;
  readonly edges: Edges;
  readonly #candidates: readonly Candidate[];
  readonly #resources: Resources;
  /** The engines that have been made. They share `#limit`, of which `#budget` is what is left. */
  readonly #engines = new Map<Candidate, Engine>();
  #limit: number;
  #budget: MemoryBudget;
  #chooser: Chooser;
  #skipper: CycleSkipper;
  #generation: bigint;
  #cells: Engine | UnloadedCells;
  /** The candidate whose engine was loaded last. */
  #loadedAs: Candidate;
  /** What the engine holds, if it has been copied since it last changed. */
  #copy?: Board;
  /** Getting ready for a slice, and running it. This outlasts a call only if cells have to be copied. */
  readonly #turn = new PendingTask();
  #goal = { target: 0n, replayUntil: 0n };

  constructor(start: Snapshot, candidates: readonly Candidate[], resources: Resources) {
    this.rule = start.rule;
    this.edges = start.edges;
    this.#checkInside(start.board);
    checkRoom(candidates, { used: 0, distinct: 0 }, resources.memoryBytes);
    this.#candidates = candidates;
    this.#loadedAs = candidates[0];
    this.#resources = resources;
    this.#limit = resources.memoryBytes;
    this.#budget = { bytes: this.#limit };
    this.#chooser = new Chooser(candidates);
    this.#skipper = new CycleSkipper(this.edges);
    this.#generation = start.generation;
    this.#cells = new UnloadedCells(start.board, this.rule);
  }

  get generation(): bigint {
    return this.#generation;
  }

  /** The cells that are not in state 0; under History, only the live ones. */
  population(): bigint {
    return this.#cells.population();
  }

  /** The box round the cells that `population` counts, or null if there are none. */
  bounds(): Box | null {
    return this.#cells.bounds();
  }

  /** Draws the state of each cell that the raster covers. */
  draw(raster: Raster): void {
    this.#cells.draw(raster);
  }

  /** The cells of `snapshot`, copied a slice at a time. */
  *toBoard(): Task<Board> {
    this.#copy ??= yield* this.#cells.toBoard();
    return this.#copy;
  }

  snapshot(): Snapshot {
    const { generation, rule, edges } = this;
    return { board: finish(this.toBoard()), generation, rule, edges };
  }

  /** Becomes the world of a snapshot with the same rule and edges, reusing its own memory. */
  restore({ board, generation }: Snapshot): void {
    this.#checkInside(board);
    this.#startFrom(board);
    this.#generation = generation;
  }

  /**
   * Does a millisecond or two of the work of getting to a later generation. Unfinished work is kept, so calling again
   * always gets there. Throws `OutOfMemoryError`.
   *
   * What an engine needs for a generation depends a little on how it got there. So up to `replayUntil`, which is a
   * generation that these cells have reached before, the world may use a reserve of memory too.
   */
  advanceTowards(target: bigint, replayUntil = 0n): void {
    if (target <= this.#generation) return;
    this.#goal = { target, replayUntil };
    if (!this.#turn.isUnderWay)
      this.#turn.start(this.#withRoom(() => this.#takeTurn(), this.#generation < replayUntil));
    this.#turn.work();
  }

  /**
   * Changes some cells, which must lie inside the edges. If the result does not fit in memory, it throws and none has
   * changed. But erasing is never refused, and nor is a replay of an edit that was made before.
   */
  edit(edit: Edit, isReplay = false): void {
    this.#checkInside(edit.put);
    if (edit.erase.isEmpty && edit.put.isEmpty) return;
    const mustFit = !isReplay && !edit.put.isEmpty;
    if (mustFit) checkRoom(this.#candidates, largestBlockCounts(edit.put), this.#resources.memoryBytes);
    this.#turn.cancel();
    if (this.#editInPlace(edit)) {
      this.#chooser.forgetFailures();
      this.#skipper = new CycleSkipper(this.edges);
    } else if (mustFit && !this.#isSlight(edit)) {
      this.#replaceIfRoom(finish(this.toBoard()).edited(edit));
    } else {
      const cells =
        this.#cells instanceof UnloadedCells
          ? this.#cells
          : new UnloadedCells(finish(this.toBoard()), this.rule);
      cells.edit(edit);
      this.#startFrom(cells);
    }
  }

  #checkInside(board: Board): void {
    const limits = limitsOf(this.edges);
    const box = limits && board.bounds();
    if (limits && box && !encloses(limits, box))
      throw new RangeError("Cells were put beyond the world's edges.");
  }

  #startFrom(cells: Board | UnloadedCells): void {
    this.#turn.cancel();
    this.#unload(cells);
    this.#chooser = new Chooser(this.#candidates);
    this.#skipper = new CycleSkipper(this.edges);
  }

  #unload(cells: Board | UnloadedCells): void {
    this.#cells = cells instanceof UnloadedCells ? cells : new UnloadedCells(cells, this.rule);
    this.#copy = undefined;
  }

  #editInPlace(edit: Edit): boolean {
    const blocks = edit.erase.blockCounts().used + largestBlockCounts(edit.put).used;
    if (this.#cells instanceof UnloadedCells || blocks > MAX_BLOCKS_AT_ONCE) return false;
    try {
      if (!this.#cells.edit(edit)) return false;
    } catch (error) {
      if (!(error instanceof OutOfMemoryError)) throw error;
      // The engine is left full of empty room, which loading gives back.
      this.#unload(finish(this.toBoard()));
      return false;
    }
    this.#copy = undefined;
    return true;
  }

  #isSlight({ put }: Edit): boolean {
    const cells = this.#cells;
    const blocks = cells instanceof UnloadedCells ? cells.board.bytes / BLOCK_BYTES : 0;
    return blocks > 2 * MAX_BLOCKS_AT_ONCE && largestBlockCounts(put).used < blocks * SLIGHT_SHARE;
  }

  /** Loading a board shows whether it fits. One that would take long to load is judged by its size alone. */
  #replaceIfRoom(board: Board): void {
    const size = largestBlockCounts(board);
    checkRoom(this.#candidates, size, this.#resources.memoryBytes);
    const before = finish(this.toBoard());
    this.#startFrom(board);
    try {
      if (size.used <= MAX_BLOCKS_AT_ONCE) finish(this.#withRoom(() => this.#engineFor(0n), false));
    } catch (error) {
      this.#startFrom(before);
      throw error;
    }
  }

  *#takeTurn(): Task<void> {
    // Starting a task costs much beside a step of a small world, so none is started if there is nothing to choose.
    const onlyEngine = this.#candidates.length === 1 ? this.#loaded : undefined;
    const engine = onlyEngine ?? (yield* this.#engineFor(this.#goal.target - this.#generation));
    const { fingerprints } = engine;
    const skipper = this.#skipper;
    if (fingerprints && skipper.isLookDue(this.#generation))
      yield* skipper.look(this.#generation, fingerprints.take(), this, engine.bytes <= this.#budget.bytes);
    if (skipper.cycle && this.#goal.target - this.#generation >= skipper.cycle.length)
      return yield* this.#skip(skipper.cycle);

    const { target, replayUntil } = this.#goal;
    const end = this.#isUsingReserve && this.#generation < replayUntil ? min(target, replayUntil) : target;
    this.#run(engine, fingerprints ? skipper.nextStop(this.#generation, end, fingerprints) : end);
  }

  #run(engine: Engine, stop: bigint): void {
    const clock = this.#chooser.isTiming ? this.#resources.clock : undefined;
    const start = clock?.now() ?? 0;
    const covered = engine.run(stop - this.#generation);
    if (clock) this.#chooser.record(engine, covered, clock.now() - start);
    if (covered > 0n) this.#copy = undefined;
    this.#generation += covered;
  }

  *#skip({ length, x, y }: Cycle): Task<void> {
    const moving = x !== 0n || y !== 0n ? yield* this.toBoard() : undefined;
    const count = (this.#goal.target - this.#generation) / length;
    if (moving) this.#unload(moving.movedBy(count * x, count * y));
    this.#generation += count * length;
  }

  /** The engine that should cover the next `distance` generations, with the cells loaded. */
  *#engineFor(distance: bigint): Task<Engine> {
    const loaded = this.#loaded;
    const previous = this.#loadedAs;
    const chosen = yield* this.#chooser.choose(this, loaded && previous, distance, this.#limit);
    if (loaded && chosen === previous) return loaded;

    // Until the engine has all the cells, and if it has no room for them, they are read from the board.
    const board = yield* this.toBoard();
    this.#unload(board);
    const idle = chosen.isHashLife && chosen !== previous ? this.#engines.get(previous) : undefined;
    if (idle && idle.bytes > this.#limit * IDLE_SHARE) {
      this.#budget.bytes += idle.bytes;
      this.#engines.delete(previous);
    }
    const engine = this.#engines.get(chosen) ?? chosen.create(this.#budget, this.#limit);
    this.#engines.set(chosen, engine);
    yield* engine.load(board, this.#generation);
    this.#chooser.noteLoaded(engine);
    this.#cells = engine;
    this.#loadedAs = chosen;
    this.#copy = board;
    return engine;
  }

  get #loaded(): Engine | undefined {
    return this.#cells instanceof UnloadedCells || this.#cells.needsLoading ? undefined : this.#cells;
  }

  get #isUsingReserve(): boolean {
    return this.#limit > this.#resources.memoryBytes;
  }

  /**
   * Does some work on one engine. If memory runs out, that engine is given all of it, and then the next is. A replay
   * then has the same chances with the reserve. Each try starts with no engines, so none is ever tried twice alike.
   */
  *#withRoom<Result>(work: () => Task<Result>, isReplay: boolean): Task<Result> {
    const { memoryBytes } = this.#resources;
    if (this.#isUsingReserve && !isReplay) yield* this.#discardEngines(memoryBytes);
    for (;;) {
      try {
        return yield* work();
      } catch (error) {
        if (!(error instanceof OutOfMemoryError)) throw error;
        const wasSharing = [...this.#engines.keys()].some((other) => other !== this.#chooser.chosen);
        if (wasSharing || this.#chooser.ruleOutChosen()) yield* this.#discardEngines(this.#limit);
        else if (!isReplay || this.#isUsingReserve) throw error;
        else
          yield* this.#discardEngines(memoryBytes + Math.max(memoryBytes * RESERVE_SHARE, MIN_RESERVE_BYTES));
      }
    }
  }

  *#discardEngines(limit: number): Task<void> {
    this.#unload(yield* this.toBoard());
    this.#engines.clear();
    if (limit !== this.#limit) this.#chooser.forgetFailures();
    this.#limit = limit;
    this.#budget = { bytes: limit };
  }
}

/** Takes a world to a later generation. */
export function* advanceTo(world: World, generation: bigint): Task<void> {
  while (world.generation < generation) {
    world.advanceTowards(generation);
    yield;
  }
}
