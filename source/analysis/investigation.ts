import { type Clock, SYSTEM_CLOCK } from '../base/clock';
import { OutOfMemoryError } from '../base/errors';
import { max, min } from '../base/integers';
import { MEBIBYTE } from '../base/limits';
import type { Task } from '../base/task';
import { unlessOutOfMemory } from '../base/task';
import { BLOCK_SIDE } from '../cells/block';
import { createWorld } from '../engine/create-world';
import type { Snapshot, World } from '../engine/world';
import { isBounded } from '../rules/edges';
import { liveCells } from '../rules/states';
import type { CensusEntry } from './census';
import type { Growth } from './growth/growth';
import { Examiner } from './provers/examiner';
import type { Finding } from './provers/prover';
import { asTwoStates, countedSnapshot } from './reduction';
import type { Stats } from './stats';
import type { Verdict } from './verdict';

/** The age of the world at its second examination. The first is at its start. */
const FIRST_GAP = 256n;

/** Beyond this age the gaps between examinations square instead of doubling. */
const OLD_AGE = 2n ** 20n;

/** The last glider is told from the ash only once it is clear of it, so the run goes on past the horizon. */
const MIN_LOOK_AHEAD = 1024n;

/** Copying a world cannot be paused, and more 32x32 blocks than this would take longer than a slice. */
const MAX_BLOCKS_PER_SLICE = 5000;

/** The share of the memory that the world gets. The rest is for snapshots and lists of cells. */
const WORLD_SHARE = 3 / 4;

/** Why there is no census, if there is none. It is `inapplicable` to growth, and to rules that have no objects. */
type CensusStatus = 'pending' | 'taken' | 'too-large' | 'inapplicable';

/**
 * Finds out what a world becomes, by running a copy of it and examining that at ever longer intervals.
 * It does nothing until it is pursued, and can be pursued in slices.
 */
export class Investigation {
  readonly #start: Snapshot;
  readonly #memoryBytes: number;
  readonly #clock: Clock;
  readonly #work = this.#investigate();
  #horizon: bigint;
  /** The age of the world at its last finished examination. */
  #examinedAge = -1n;
  #isTooLargeToSlice?: boolean;
  #generation: bigint;
  #lastCount?: { readonly generation: bigint; readonly population: bigint };
  #verdict?: Verdict;
  #census?: readonly CensusEntry[];
  #censusStatus: CensusStatus = 'pending';
  #growth?: Growth;
  #stats?: Stats;
  #isOver = false;

  constructor(start: Snapshot, memoryBytes: number, clock: Clock = SYSTEM_CLOCK) {
    this.#clock = clock;
    this.#start = asTwoStates(start);
    this.#memoryBytes = memoryBytes;
    this.#horizon = start.generation;
    this.#generation = start.generation;
  }

  /** It may hold only from a generation beyond the horizon. */
  get verdict(): Verdict | undefined {
    return this.#verdict;
  }

  /** A world that is proved to grow has this instead of a verdict. It too may hold only from beyond the horizon. */
  get growth(): Growth | undefined {
    return this.#growth;
  }

  /** They follow the census of a world that repeats as a whole, unless its period is too long to go through. */
  get stats(): Stats | undefined {
    return this.#stats;
  }

  get censusStatus(): CensusStatus {
    return this.#censusStatus;
  }

  /** It follows the verdict. */
  get census(): readonly CensusEntry[] | undefined {
    return this.#census;
  }

  /** How far the world has been run. If the work is over with no verdict, memory ran out there. */
  get generation(): bigint {
    return this.#generation;
  }

  /** The population at the last horizon that the run came to, or that was given to `countAt`. */
  get population(): bigint {
    return this.#lastCount?.population ?? liveCells(this.#start.board, this.#start.rule).population();
  }

  /**
   * Works until there is nothing more to do for this horizon: all is known, or nothing could be shown to hold by
   * then. The task may be dropped at any yield, and a new one goes on from there. Unless it `isThorough`, it
   * leaves alone a world so large that one slice would hold up keys.
   */
  *pursue(horizon: bigint, isThorough = true): Task<void> {
    this.#horizon = horizon;
    this.#isTooLargeToSlice ??= isTooLargeToSlice(this.#start);
    while (!this.#isOver && (this.#verdict || this.#examinedAge < this.#neededAge())) {
      if (!isThorough && !this.#verdict && this.#isTooLargeToSlice) return;
      try {
        this.#isOver = this.#work.next().done ?? false;
      } catch (error) {
        this.#isOver = true;
        if (!(error instanceof OutOfMemoryError)) throw error;
      }
      yield;
    }
  }

  /** Brings `population` to a generation that the run did not stop at, since growth had been proved. */
  *countAt(generation: bigint): Task<void> {
    if (this.#lastCount?.generation === generation) return;
    const world = createWorld(this.#start, { memoryBytes: this.#memoryBytes, clock: this.#clock });
    yield* this.#runTo(world, () => generation);
    this.#lastCount = { generation, population: world.population() };
  }

  *#investigate(): Task<void> {
    const world = createWorld(this.#start, {
      memoryBytes: Math.floor(this.#memoryBytes * WORLD_SHARE),
      clock: this.#clock,
    });
    const examiner = new Examiner(world, this.#start, this.#memoryBytes * (1 - WORLD_SHARE));
    for (;;) {
      yield;
      const snapshot = countedSnapshot(world);
      this.#isTooLargeToSlice = isTooLargeToSlice(snapshot);
      yield;
      // An examination runs ahead of the world, so it can run out of memory while the run itself has enough.
      const finding = yield* unlessOutOfMemory(examiner.examine(snapshot));
      if (finding) return yield* this.#record(finding);
      this.#examinedAge = snapshot.generation - this.#start.generation;
      yield;
      world.restore(snapshot);
      yield* this.#runOn(world);
    }
  }

  *#record({ verdict, growth, census, stats }: Finding): Task<void> {
    this.#verdict = verdict;
    this.#growth = growth;
    this.#census = census && (yield* unlessOutOfMemory(census));
    this.#censusStatus = this.#census ? 'taken' : census ? 'too-large' : 'inapplicable';
    this.#stats = stats && (yield* stats);
  }

  /** Runs to the next examination, pausing on the horizon to count. */
  *#runOn(world: World): Task<void> {
    const next = () => this.#start.generation + this.#nextAge();
    if (world.generation < this.#horizon) {
      yield* this.#runTo(world, () => min(next(), this.#horizon));
      this.#lastCount = { generation: world.generation, population: world.population() };
    }
    yield* this.#runTo(world, next);
  }

  /** The target is asked for anew after each pause, since the horizon may have moved either way. */
  *#runTo(world: World, target: () => bigint): Task<void> {
    while (world.generation < target()) {
      world.advanceTowards(target());
      this.#generation = world.generation;
      yield;
    }
  }

  #neededAge(): bigint {
    return plusAQuarter(max(this.#horizon - this.#start.generation, 0n)) + MIN_LOOK_AHEAD;
  }

  /**
   * The age at the next examination: twice the last, or less if the horizon needs no more. It is a quarter more at
   * least, so that the examinations stay few while the player moves the horizon a little at a time.
   */
  #nextAge(): bigint {
    const age = this.#examinedAge;
    const furthest = age < OLD_AGE ? max(2n * age, FIRST_GAP) : age * age;
    return min(furthest, max(this.#neededAge(), plusAQuarter(age)));
  }
}

function plusAQuarter(age: bigint): bigint {
  return age + age / 4n;
}

/** A bounded world takes a bit a cell, however few are alive, and a tree that shares leaves may be unpacked. */
function isTooLargeToSlice({ board, edges }: Snapshot): boolean {
  if (isBounded(edges)) return edges.width * edges.height > MAX_BLOCKS_PER_SLICE * BLOCK_SIDE ** 2;
  return board.bytes > MEBIBYTE || board.occupied.blockCounts().used > MAX_BLOCKS_PER_SLICE;
}
