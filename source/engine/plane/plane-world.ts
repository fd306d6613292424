import type { Cells } from '../cells/cells';
import { leafCounts } from '../cells/measure';
import type { Raster } from '../cells/raster';
import { INFINITE } from '../edges';
import { OutOfMemoryError } from '../errors';
import type { Box } from '../geometry';
import { HashLife } from '../hashlife/hashlife';
import type { Allowance } from '../kernel/machine';
import type { Rule } from '../rules/rule';
import { Tiles } from '../tiles/tiles';
import type { Snapshot, World } from '../world';
import type { Holder, PlaneEngine } from './engine';
import { Race } from './race';

/** How long an engine runs before the race is looked at again. */
const TURN_MS = 4;
/** A block's tile, with a share of the empty tiles round it. */
const BYTES_PER_BLOCK = 600;
/** Unpacking more blocks than this from a tree that shares them would keep the keys waiting. */
const MOST_BLOCKS_TO_UNPACK = 2 ** 16;

/** Cells that no engine has been asked to step yet. Looking at a pattern needs no more than this. */
function atRest(cells: Cells): Holder {
  return {
    population: () => cells.population(),
    bounds: () => cells.bounds(),
    draw: (raster) => raster.plotTree(cells),
    cells: () => cells,
  };
}

/** The unbounded plane. It hands its cells to the tiles or to HashLife, whichever is faster and has room. */
export class PlaneWorld implements World {
  readonly edges = INFINITE;
  rule: Rule;
  generation: bigint;
  readonly #memoryBytes: number;
  #allowance: Allowance;
  #holder: Holder;
  #tiles?: Tiles;
  #hashLife?: HashLife;
  #race?: Race;
  /** Set once the tiles have run out of room, until the world is restored. */
  #hasOutgrownTiles = false;

  constructor(start: Snapshot, memoryBytes: number) {
    this.rule = start.rule;
    this.generation = start.generation;
    this.#memoryBytes = memoryBytes;
    this.#allowance = { bytes: memoryBytes };
    this.#holder = atRest(start.cells);
  }

  advance(target: bigint, budgetMs = Infinity): void {
    const deadline = performance.now() + budgetMs;
    while (this.generation < target) {
      this.#withRoom(() => this.#takeTurn(target - this.generation, deadline));
      if (performance.now() >= deadline) return;
    }
  }

  population(): bigint {
    return this.#holder.population();
  }

  bounds(): Box | null {
    return this.#holder.bounds();
  }

  draw(raster: Raster): void {
    this.#holder.draw(raster);
  }

  paint(cells: Cells, alive: boolean): void {
    this.#withRoom(() => {
      const engine = this.#choose(0n);
      const isBeyondTiles = engine instanceof Tiles && !(engine.canPaint(cells) && this.#suitsTiles(cells));
      (isBeyondTiles ? this.#handToHashLife() : engine).paint(cells, alive);
    });
  }

  snapshot(): Snapshot {
    return { cells: this.#holder.cells(), generation: this.generation, rule: this.rule, edges: this.edges };
  }

  restore({ cells, generation, rule }: Snapshot): void {
    if (rule.name !== this.rule.name) this.#discardEngines();
    this.rule = rule;
    this.generation = generation;
    this.#holder = atRest(cells);
    this.#race = undefined;
    this.#hasOutgrownTiles = false;
  }

  #takeTurn(distance: bigint, deadline: number): void {
    const engine = this.#choose(distance);
    const start = performance.now();
    const covered = engine.run(distance, Math.min(deadline, start + TURN_MS));
    this.generation += covered;
    const ms = performance.now() - start;
    if (engine instanceof Tiles) this.#race?.recordTiles(covered, ms, engine);
    else this.#race?.recordHashLife(covered, ms);
  }

  /** The engine that should cover the next `distance` generations, holding the cells. */
  #choose(distance: bigint): PlaneEngine {
    const holder = this.#holder;
    this.#race ??= new Race(leafCounts(holder.cells()), holder.population());
    const race = this.#race;
    if (holder instanceof HashLife) {
      if (race.favoursTiles(distance)) race.recordGrowth(holder.population());
      if (!race.favoursTiles(distance)) return holder;
      race.endHashLife();
      if (race.blocks > MOST_BLOCKS_TO_UNPACK) return holder;
    } else if (race.favoursHashLife(distance)) {
      return this.#handToHashLife();
    }
    if (holder instanceof Tiles) return holder;

    const cells = holder.cells();
    if (!this.#suitsTiles(cells)) return holder instanceof HashLife ? holder : this.#handToHashLife();
    this.#tiles ??= new Tiles(this.rule, this.#allowance, this.#memoryBytes);
    return this.#handTo(this.#tiles, cells);
  }

  #suitsTiles(cells: Cells): boolean {
    if (this.#hasOutgrownTiles || !Tiles.canHold(cells)) return false;
    const { used, distinct } = leafCounts(cells);
    return (
      used * BYTES_PER_BLOCK <= this.#memoryBytes && used <= Math.max(MOST_BLOCKS_TO_UNPACK, 2 * distinct)
    );
  }

  #handToHashLife(): PlaneEngine {
    const cells = this.#holder.cells();
    this.#race?.startHashLife(this.#holder.population());
    this.#holder = atRest(cells);
    if (this.#tiles && this.#tiles.bytes > this.#memoryBytes / 16) {
      this.#tiles.discard();
      this.#tiles = undefined;
    }
    this.#hashLife ??= new HashLife(this.rule, this.#allowance);
    return this.#handTo(this.#hashLife, cells);
  }

  #handTo(engine: PlaneEngine, cells: Cells): PlaneEngine {
    // If the engine has no room for them, the cells must still be somewhere.
    this.#holder = atRest(cells);
    engine.load(cells);
    this.#holder = engine;
    return engine;
  }

  /** Does some work; if memory runs out, once more with all of it given to one engine. */
  #withRoom(work: () => void): void {
    for (;;) {
      const hadBoth = this.#tiles !== undefined && this.#hashLife !== undefined;
      try {
        work();
        return;
      } catch (error) {
        if (!(error instanceof OutOfMemoryError)) throw error;
        const wasHashLifeAlone = !hadBoth && this.#hashLife !== undefined && this.#tiles === undefined;
        const wasLastResort = wasHashLifeAlone || this.#hasOutgrownTiles;
        this.#hasOutgrownTiles ||= !hadBoth && !wasHashLifeAlone;
        this.#holder = atRest(this.#holder.cells());
        this.#discardEngines();
        if (wasLastResort) throw error;
      }
    }
  }

  #discardEngines(): void {
    this.#tiles = undefined;
    this.#hashLife = undefined;
    this.#allowance = { bytes: this.#memoryBytes };
  }
}
