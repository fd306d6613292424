import { type Box, type Point, type Turn, union } from '../base/geometry';
import { Cells } from './cells';
import type { Row } from './quadtree/walk';

/** A change to a board: the cells of `erase` go to state 0, and then the non-zero cells of `put` take their states. */
export interface Edit {
  readonly erase: Cells;
  readonly put: Board;
}

/**
 * The state of every cell, as one set of cells for each bit of the state. Life has one such bit plane. Like `Cells`, it
 * never changes.
 */
export class Board {
  static readonly EMPTY = new Board([]);

  /** From the lowest bit. Any above these are empty. */
  readonly bitPlanes: readonly Cells[];
  #occupied?: Cells;

  constructor(bitPlanes: readonly Cells[]) {
    this.bitPlanes = bitPlanes.slice(0, bitPlanes.findLastIndex((bitPlane) => !bitPlane.isEmpty) + 1);
  }

  /** A board on which these cells have one state, and all others 0. */
  static of(cells: Cells, state = 1): Board {
    const bits = [...state.toString(2)].reverse();
    return new Board(bits.map((bit) => (bit === '1' ? cells : Cells.NONE)));
  }

  /** The cells whose state has this bit set. */
  bitPlane(bit: number): Cells {
    return this.bitPlanes[bit] ?? Cells.NONE;
  }

  /** The cells that are not in state 0. With two states, they are the live ones. */
  get occupied(): Cells {
    this.#occupied ??= this.bitPlanes.reduce((all, bitPlane) => all.union(bitPlane), Cells.NONE);
    return this.#occupied;
  }

  get isEmpty(): boolean {
    return this.bitPlanes.length === 0;
  }

  /** The memory that keeping this board costs. */
  get bytes(): number {
    return this.bitPlanes.reduce((total, bitPlane) => total + bitPlane.bytes, 0);
  }

  /** The box round the occupied cells, or null if there are none. */
  bounds(): Box | null {
    const boxes = this.bitPlanes.flatMap((bitPlane) => bitPlane.bounds() ?? []);
    return boxes.length > 0 ? boxes.reduce(union) : null;
  }

  /** The cells whose state is higher than this one. */
  above(state: number): Cells {
    if (state >> this.bitPlanes.length > 0) return Cells.NONE;
    // From the lowest bit up: a higher bit decides, and where it ties, the lower bits' answer stands.
    return this.bitPlanes.reduce(
      (higher, bitPlane, bit) => ((state >> bit) & 1 ? higher.intersect(bitPlane) : higher.union(bitPlane)),
      Cells.NONE,
    );
  }

  equals(other: Board): boolean {
    return (
      this.bitPlanes.length === other.bitPlanes.length &&
      this.bitPlanes.every((bitPlane, bit) => bitPlane.equals(other.bitPlanes[bit]))
    );
  }

  edited({ erase, put }: Edit): Board {
    const length = Math.max(this.bitPlanes.length, put.bitPlanes.length);
    const cleared = length > 1 ? erase.union(put.occupied) : erase;
    return new Board(
      Array.from({ length }, (_, bit) => this.bitPlane(bit).subtract(cleared).union(put.bitPlane(bit))),
    );
  }

  crop(box: Box): Board {
    return this.#map((bitPlane) => bitPlane.crop(box));
  }

  /** The board turned or flipped about the cell (0, 0). */
  turned(turn: Turn): Board {
    return this.#map((bitPlane) => bitPlane.turned(turn));
  }

  movedBy(dx: bigint, dy: bigint): Board {
    return this.#map((bitPlane) => bitPlane.movedBy(dx, dy));
  }

  /** The same board, with the top-left corner of its box at (x, y). */
  movedTo(x: bigint, y: bigint): Board {
    const box = this.bounds();
    return box ? this.movedBy(x - box.x, y - box.y) : this;
  }

  #map(change: (bitPlane: Cells) => Cells): Board {
    return new Board(this.bitPlanes.map(change));
  }
}

/** The edit that gives these cells one state. */
export function drawing(cells: Cells, state: number): Edit {
  return state === 0
    ? { erase: cells, put: Board.EMPTY }
    : { erase: Cells.NONE, put: Board.of(cells, state) };
}

/** A row that holds non-zero cells. From `changes[i]` on they are in `states[i]`. It starts and ends in state 0. */
export interface StateRow extends Row {
  readonly states: readonly number[];
}

/** The rows from the top, in runs of one state. Places count from `origin`, which must be within 2^52 cells. */
export function* stateRows(board: Board, origin: Point): Generator<StateRow> {
  const walks = board.bitPlanes.map((bitPlane) => bitPlane.rows(origin));
  const next: (Row | undefined)[] = walks.map((walk) => walk.next().value);
  for (;;) {
    const y = Math.min(...next.map((row) => row?.y ?? Infinity));
    if (y === Infinity) return;
    yield merged(
      y,
      next.map((row) => (row?.y === y ? row.changes : [])),
    );
    for (const [bit, walk] of walks.entries()) if (next[bit]?.y === y) next[bit] = walk.next().value;
  }
}

function merged(y: number, bitPlanes: (readonly number[])[]): StateRow {
  const changes: number[] = [];
  const states: number[] = [];
  const taken = bitPlanes.map(() => 0);
  for (let state = 0; ; ) {
    let [x, flipped] = [Infinity, 0];
    for (let bit = 0; bit < bitPlanes.length; bit++) {
      if (taken[bit] === bitPlanes[bit].length || bitPlanes[bit][taken[bit]] > x) continue;
      if (bitPlanes[bit][taken[bit]] < x) flipped = 0;
      x = bitPlanes[bit][taken[bit]];
      flipped |= 1 << bit;
    }
    if (flipped === 0) return { y, changes, states };
    for (let bit = 0; bit < bitPlanes.length; bit++) taken[bit] += (flipped >> bit) & 1;
    state ^= flipped;
    changes.push(x);
    states.push(state);
  }
}
