import { centredBox } from '../../base/geometry';
import { min } from '../../base/integers';
import { finish, type Task } from '../../base/task';
import type { Board, Edit } from '../../cells/board';
import type { BoundedEdges } from '../../rules/edges';
import { planeCount } from '../circuits/transitions';
import { BaseWorld, MAX_AT_ONCE } from '../kernel/base-world';
import { atRest } from '../kernel/cell-source';
import { PendingTask } from '../kernel/pending-task';
import { type Stroke, strokesOfBoard, strokesOfEdit } from '../kernel/strokes';
import { walkBlocks } from '../kernel/walk-blocks';
import type { Snapshot, World } from '../world';
import { CycleSearch } from './cycle';
import { Grid } from './grid';

/** A shorter way is simply stepped: looking for a cycle would cost more than it could save. */
const WORTH_A_SEARCH = 256n;

/** A world with edges. It steps a dense grid, and reaches far generations by finding its cycle. */
export class GridWorld extends BaseWorld implements World {
  readonly edges: BoundedEdges;
  readonly #grid: Grid;
  /** Until this is done, cells are read from the snapshot that was restored. */
  readonly #loading = new PendingTask();
  #search?: CycleSearch;

  constructor(start: Snapshot, edges: BoundedEdges, memoryBytes: number) {
    super(start, memoryBytes);
    this.edges = edges;
    this.#grid = new Grid(start.rule, edges, memoryBytes);
    this.restore(start);
  }

  advanceTowards(target: bigint): void {
    if (target <= this.generation || !this.#loading.work()) return;
    if (target - this.generation >= WORTH_A_SEARCH) this.#search ??= new CycleSearch();
    const search = this.#search;
    if (search?.cycleLength)
      this.generation = target - ((target - this.generation) % BigInt(search.cycleLength));
    const generations = Number(min(target - this.generation, MAX_AT_ONCE));
    const isSearching = search && !search.cycleLength;
    this.generation += BigInt(
      isSearching ? search.step(this.#grid, generations) : this.#grid.step(generations),
    );
  }

  edit({ erase, put }: Edit): void {
    this.checkInside(put);
    this.#loading.finish();
    this.#search = undefined;
    this.#grid.forget();
    const box = centredBox(this.edges.width, this.edges.height);
    finish(this.#paint(strokesOfEdit({ erase: erase.crop(box), put }, planeCount(this.rule))));
  }

  restore({ board, generation }: Snapshot): void {
    this.checkInside(board);
    this.generation = generation;
    this.#search = undefined;
    this.source = atRest(board, this.rule);
    this.#loading.start(this.#load(board));
  }

  *#load(board: Board): Task<void> {
    yield* this.#grid.clear(this.generation);
    yield* this.#paint(strokesOfBoard(board, planeCount(this.rule)));
    this.source = this.#grid;
  }

  *#paint(strokes: readonly Stroke[]): Task<void> {
    const grid = this.#grid;
    for (const stroke of strokes) {
      yield* walkBlocks(stroke.cells, grid.origin, (column, row, rows) =>
        grid.paintBlock(column, row, rows, stroke),
      );
    }
  }
}
