import binary, { type Exports } from '#wasm/arena';
import { stepperFor } from '../../engine/circuits/steppers';
import { MAX_ENGINE_BYTES, WasmInstance } from '../../engine/wasm';
import type { TwoStateRule } from '../../rules/rule';

/** Cells in reading order, each as the one number (y << 16) + x. So a translation is an addition. */
export type CellList = Int32Array;

export const xOf = (cell: number) => (cell << 16) >> 16;
export const yOf = (cell: number) => (cell - xOf(cell)) >> 16;

/** A diagonal direction. It numbers the diagonals across it signX * x + signY * y. */
export interface DiagonalDirection {
  readonly signX: 1 | -1;
  readonly signY: 1 | -1;
}

/** In the order of `Arena.fronts`. */
export const DIRECTIONS: readonly DiagonalDirection[] = [
  { signX: 1, signY: 1 },
  { signX: -1, signY: -1 },
  { signX: 1, signY: -1 },
  { signX: -1, signY: 1 },
];

/** A square of the plane, about 2,000 cells wide, in which one soup after another is run without allocating. */
export class Arena {
  /** For each direction, the highest diagonal that held a cell at the last survey. */
  readonly fronts: Int32Array;
  readonly #exports: Exports;
  readonly #rows: Uint32Array;
  readonly #cells: Int32Array;

  /** The rule must not have B0. */
  constructor(rule: TwoStateRule) {
    const code = { binary, stepper: stepperFor('tiles', rule) };
    const wasm = new WasmInstance<Exports>(code, { bytes: MAX_ENGINE_BYTES });
    const { MEMORY_BYTES, PAINT_ROWS, CELLS, FRONTS } = wasm.exports;
    wasm.grow(MEMORY_BYTES.value);
    this.#exports = wasm.exports;
    this.#rows = new Uint32Array(wasm.words.buffer, PAINT_ROWS.value);
    this.#cells = new Int32Array(wasm.words.buffer, CELLS.value);
    this.fronts = new Int32Array(wasm.words.buffer, FRONTS.value, DIRECTIONS.length);
  }

  /** Starts again from one block of cells. */
  sow(rows: Uint32Array): void {
    this.#rows.set(rows);
    this.#exports.sow();
  }

  /** Steps, and returns false if the world now repeats every second generation. Survey it every 64 at the least. */
  run(generations: number): boolean {
    return Boolean(this.#exports.run(generations));
  }

  /** Updates the fronts, and returns a fingerprint of the cells, or undefined if some have left the arena. */
  survey(): number | undefined {
    const fingerprint = this.#exports.survey();
    return this.#exports.isWithinArena() ? fingerprint : undefined;
  }

  /** The cells on a diagonal or beyond it, unless they are very many. */
  cellsBeyond({ signX, signY }: DiagonalDirection, diagonal: number): CellList | undefined {
    const count = this.#exports.listBeyond(signX, signY, diagonal);
    return count < 0 ? undefined : this.#cells.slice(0, count).sort();
  }

  eraseBeyond({ signX, signY }: DiagonalDirection, diagonal: number): void {
    this.#exports.eraseBeyond(signX, signY, diagonal);
  }

  /**
   * Steps until the world is as it is now, and splits it into clusters that never affect each other. Their lists last
   * until the arena is next used. Gives up after `longest` generations, or when the world is too large.
   */
  findCycle(longest: number): { period: number; clusters: CellList[] } | 'no-cycle' | 'too-large' {
    const period = this.#exports.findPeriod(longest);
    if (period === 0) return 'no-cycle';
    const length = period < 0 ? -1 : this.#exports.listClusters();
    if (length < 0) return 'too-large';
    const cells = this.#cells;
    const clusters: CellList[] = [];
    for (let at = 0; at < length; at += cells[at] + 1)
      clusters.push(cells.subarray(at + 1, at + 1 + cells[at]).sort());
    return { period, clusters };
  }
}
