import type { Point } from '../base/geometry';
import { min } from '../base/integers';
import type { Task } from '../base/task';
import type { Board } from '../cells/board';
import type { Edges } from '../rules/edges';
import type { CellSource, Fingerprints } from './engine';

/** After `length` generations the world is as it is now, but moved by (x, y). */
export interface Cycle extends Point {
  readonly length: bigint;
}

/** A way of fewer strides than this is simply stepped: looking for a cycle would cost more than it could save. */
const STRIDES_WORTH_A_SEARCH = 8n;
/** Copying the cells costs little beside this many strides. */
const STRIDES_WORTH_A_COPY = 256n;

/**
 * Brent's search for a repeat: compare each stride's fingerprint with that of a marked generation, and move the mark
 * up after twice as long each time. What is found is a multiple of the period, which skips ahead just as well.
 *
 * Only the cells themselves prove a cycle. If the mark has no copy of them, a match makes a new mark that has.
 */
export class CycleSkipper {
  cycle?: Cycle;
  readonly #edges: Edges;
  #nextLook?: bigint;
  #mark?: { readonly generation: bigint; readonly fingerprint: number; readonly board?: Board };
  #looksPerMark = 1n;
  #looksLeft = 1n;

  constructor(edges: Edges) {
    this.#edges = edges;
  }

  /** How far the world may run towards a target before it must be looked at. */
  nextStop(generation: bigint, target: bigint, fingerprints: Fingerprints): bigint {
    if (this.cycle) return target;
    if (this.#nextLook === undefined || this.#nextLook <= generation) {
      const stride = fingerprints.stride();
      if (!this.#mark && target - generation < STRIDES_WORTH_A_SEARCH * stride) return target;
      this.#nextLook = generation - (generation % stride) + stride;
    }
    return min(target, this.#nextLook);
  }

  isLookDue(generation: bigint): boolean {
    return !this.cycle && generation === this.#nextLook;
  }

  /** With `hasRoom`, a mark that will stay for long keeps the cells from the start, which saves going round again. */
  *look(generation: bigint, fingerprint: number, cells: CellSource, hasRoom: boolean): Task<void> {
    const mark = this.#mark;
    const isMatch = fingerprint === mark?.fingerprint;
    if (isMatch && mark.board) {
      const shift = this.#shiftBetween(mark.board, yield* cells.toBoard());
      this.cycle = shift && { length: generation - mark.generation, ...shift };
    }
    const needsProof = isMatch && !mark.board;
    if (!this.cycle && (needsProof || --this.#looksLeft === 0n)) {
      if (!needsProof) this.#looksPerMark *= 2n;
      const keepsCells = needsProof || (hasRoom && this.#looksPerMark >= STRIDES_WORTH_A_COPY);
      this.#mark = { generation, fingerprint, board: keepsCells ? yield* cells.toBoard() : undefined };
      this.#looksLeft = this.#looksPerMark;
    }
    this.#nextLook = undefined;
  }

  /** The move, along the axes that have no end, that turns one board into the other, if there is one. */
  #shiftBetween(earlier: Board, later: Board): Point | undefined {
    const [from, to] = [earlier.bounds(), later.bounds()];
    const x = from && to && this.#edges.width === Infinity ? to.x - from.x : 0n;
    const y = from && to && this.#edges.height === Infinity ? to.y - from.y : 0n;
    return earlier.movedBy(x, y).equals(later) ? { x, y } : undefined;
  }
}
