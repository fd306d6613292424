import { CellsBuilder } from '../../engine/cells/builder';
import type { Cells } from '../../engine/cells/cells';

export class Pen {
  readonly #builder = new CellsBuilder();
  #x = 0;
  #y = 0;
  run(length: number, alive: number): void {
    if (alive) this.#builder.addRun(this.#x, this.#y, length);
    this.#x += length;
  }
  down(rows: number): void {
    this.#x = 0;
    this.#y += rows;
  }
  finish(): Cells {
    return this.#builder.build();
  }
}
