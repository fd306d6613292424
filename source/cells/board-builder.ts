import { MAX_CELLS_BYTES } from '../base/limits';
import { Board } from './board';
import { CellsBuilder } from './builder';
import { tooManyCells } from './quadtree/quadtree';

/** Collects cells of any state into a `Board`, as `CellsBuilder` does live ones. Each cell may be added only once. */
export class BoardBuilder {
  /** Cells that are added to this alone are in state 1. */
  readonly firstBitPlane = new CellsBuilder();
  readonly #bitPlanes = [this.firstBitPlane];

  /** Adds `length` cells, from (x, y) rightwards. */
  addRun(x: number, y: number, length: number, state: number): void {
    let bytes = 0;
    for (let bit = 0; state >> bit > 0 || bit < this.#bitPlanes.length; bit++) {
      this.#bitPlanes[bit] ??= new CellsBuilder();
      if ((state >> bit) & 1) this.#bitPlanes[bit].addRun(x, y, length);
      bytes += this.#bitPlanes[bit].bytes;
    }
    if (bytes > MAX_CELLS_BYTES) throw tooManyCells();
  }

  /** The builder's (0, 0) goes to (x, y). */
  build(x?: bigint, y?: bigint): Board {
    return new Board(this.#bitPlanes.map((bitPlane) => bitPlane.build(x, y)));
  }
}
