// A cluster is a set of cells that are linked by steps of up to some reach, across or down or both.
import { isPauseDue, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import { CellsBuilder } from '../../cells/builder';
import type { Cells } from '../../cells/cells';
import { DisjointSets, groupsOf } from './disjoint-sets';
import { cellAt, indexOf, inReadingOrder, type Shape } from './shape';

/** The clusters of a shape, in the order of their first cells. */
export function* clustersOf(shape: Shape, reach: number): Task<Shape[]> {
  return yield* (yield* link(shape, reach)).groups(shape);
}

/** Groups items by the cluster in which each lies. `items[i]` is at `places[i]`, which must be a cell of the shape. */
export function* groupByCluster<Item>(
  items: readonly Item[],
  places: readonly number[],
  shape: Shape,
  reach: number,
): Task<Item[][]> {
  const sets = yield* link(shape, reach);
  return yield* groupsOf(items, (index) => sets.rootOf(indexOf(shape, places[index])));
}

/** Joins each cell to those in reach that come before it, with one pass for each row that they may be in. */
function* link(shape: Shape, reach: number): Task<DisjointSets> {
  const sets = new DisjointSets(shape.length);
  for (let rowsUp = 0; rowsUp <= reach; rowsUp++) {
    let first = 0;
    for (let index = 0; index < shape.length; index++) {
      const above = shape[index] - cellAt(0, rowsUp);
      while (shape[first] < above - reach) first++;
      for (let other = first; other < index && shape[other] <= above + reach; other++)
        sets.join(index, other);
      if (isPauseDue(index)) yield;
    }
  }
  return sets;
}

/**
 * Rough clusters for a long reach, the largest first. The plane is ruled into squares at least `reach` wide, and
 * squares that hold cells are clustered as if each were one cell. The cells must span less than 2^52.
 */
export function* roughClustersOf(cells: Cells, reach: number): Task<Cells[]> {
  const origin = cells.blockOrigin();
  const blocks: { rows: Uint32Array; column: number; row: number }[] = [];
  cells.forEachBlock(origin, (column, row, rows) => blocks.push({ rows, column, row }));
  const side = Math.ceil(reach / BLOCK_SIDE);
  const xs = closedUp(blocks.map(({ column }) => Math.floor(column / side)));
  const ys = closedUp(blocks.map(({ row }) => Math.floor(row / side)));
  const squares = xs.map((x, index) => cellAt(x, ys[index]));
  yield;
  const groups = yield* groupByCluster(blocks, squares, inReadingOrder(new Set(squares)), 1);

  const clusters: Cells[] = [];
  for (const group of groups.sort((a, b) => b.length - a.length)) {
    const builder = new CellsBuilder();
    const [first] = group;
    for (const [index, { rows, column, row }] of group.entries()) {
      builder.addBlock(column - first.column, row - first.row, rows);
      if (isPauseDue(index)) yield;
    }
    const [x, y] = [first.column, first.row].map((count) => BigInt(count * BLOCK_SIDE));
    clusters.push(builder.build(origin.x + x, origin.y + y));
    yield;
  }
  return clusters;
}

/** Narrows every gap between coordinates to one, so that they fit a shape: 5, 6, 900 become 2, 3, 5. */
function closedUp(coordinates: readonly number[]): number[] {
  const narrowed = new Map<number, number>();
  let last = 0;
  for (const coordinate of Float64Array.from(new Set(coordinates)).sort()) {
    last += narrowed.has(coordinate - 1) ? 1 : 2;
    narrowed.set(coordinate, last);
  }
  return coordinates.map((coordinate) => narrowed.get(coordinate) ?? 0);
}
