// How cells get into an engine: as strokes, a block at a time.

import type { Point } from '../base/geometry';
import { isPauseDue, type Task } from '../base/task';
import { BLOCK_SIDE } from '../cells/block';
import type { Board, Edit } from '../cells/board';
import type { Cells } from '../cells/cells';
import { TREE } from '../cells/quadtree/quadtree';
import { leafStripsOf } from '../cells/quadtree/walk';

/** Sets or clears the same cells in some of the planes. Loading and editing are both lists of these. */
export interface Stroke {
  readonly cells: Cells;
  readonly planes: readonly number[];
  readonly isSet: boolean;
}

/** The strokes that draw a board where all is empty. */
export function strokesOfBoard(board: Board, planeCount: number): Stroke[] {
  return board.planes
    .slice(0, planeCount)
    .map((cells, plane) => ({ cells, planes: [plane], isSet: true }))
    .filter(({ cells }) => !cells.isEmpty);
}

export function strokesOfEdit({ erase, put }: Edit, planeCount: number): Stroke[] {
  const planes = [...Array(planeCount).keys()];
  const cleared = [erase, ...(planeCount > 1 ? put.planes : [])].filter((cells) => !cells.isEmpty);
  return [...cleared.map((cells) => ({ cells, planes, isSet: false })), ...strokesOfBoard(put, planeCount)];
}

/** The 32 rows are good only during the call, and must not be changed. */
type RowsVisitor = (column: number, row: number, rows: Uint32Array) => void;

/**
 * Visits cells row by row, as blocks of the lattice through `origin`, which must be within 2^52 cells of them. A leaf
 * that lies across several blocks is cut up, so a block may be visited up to four times, each with a part of its cells.
 */
export function* walkBlocks(cells: Cells, origin: Point, visit: RowsVisitor): Task<void> {
  const tree = cells[TREE];
  let visited = 0;
  for (const { nodes, xs, y } of leafStripsOf(tree, origin)) {
    for (let at = 0; at < nodes.length; at++) {
      cutLeaf(tree.words.subarray(nodes[at], nodes[at] + BLOCK_SIDE), xs[at], y, visit);
      if (isPauseDue(visited++)) yield;
    }
  }
}

function cutLeaf(leaf: Uint32Array, x: number, y: number, visit: RowsVisitor): void {
  if (x % BLOCK_SIDE === 0 && y % BLOCK_SIDE === 0) {
    visit(x / BLOCK_SIDE, y / BLOCK_SIDE, leaf);
    return;
  }
  for (let row = Math.floor(y / BLOCK_SIDE); row * BLOCK_SIDE < y + BLOCK_SIDE; row++) {
    for (let column = Math.floor(x / BLOCK_SIDE); column * BLOCK_SIDE < x + BLOCK_SIDE; column++) {
      const part = shifted(leaf, (x - column * BLOCK_SIDE) | 0, (y - row * BLOCK_SIDE) | 0);
      if (part) visit(column, row, part);
    }
  }
}

const shiftedRows = new Uint32Array(BLOCK_SIDE);

/** What is left in the block after moving a leaf by up to 31 cells each way, or null if nothing is. */
function shifted(leaf: Uint32Array, dx: number, dy: number): Uint32Array | null {
  let any = 0;
  for (let y = 0; y < BLOCK_SIDE; y++) {
    const bits = y >= dy && y < dy + BLOCK_SIDE ? leaf[y - dy] : 0;
    shiftedRows[y] = dx < 0 ? bits >>> -dx : bits << dx;
    any |= shiftedRows[y];
  }
  return any === 0 ? null : shiftedRows;
}
