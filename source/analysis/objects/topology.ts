import { getOrInsert } from '../../base/maps';
import { isPauseDue, type Task } from '../../base/task';
import { type BoundedEdges, type Edges, isBounded } from '../../rules/edges';
import { cellBeyond, forEachBeyond, imagesOf, type Place } from '../../rules/gluing';
import { cellAt, indexOf, inReadingOrder, type Shape, xOf, yOf } from '../geometry/shape';
import type { Shift } from '../motion';

/** A shape whose every cell has a label: `owners[i]` is the owner of `cells[i]`. */
export interface LabelledCells {
  readonly cells: Shape;
  readonly owners: ArrayLike<number>;
}

export type LabelledCell = readonly [cell: number, owner: number];

/** Where a cell of a torus, numbered from (0, 0), lands after a shift. Anywhere else, nothing wraps. */
export function shifted(edges: Edges, cell: number, { dx, dy }: Shift): number {
  const landing = edges.kind === 'torus' && cellBeyond(edges, xOf(cell) + dx, yOf(cell) + dy);
  return landing ? cellAt(...landing) : cell + cellAt(dx, dy);
}

/** The space in which shapes lie: the plane, or a bounded world numbered from (0, 0). */
export class Topology {
  readonly edges: Edges;
  /** For each cell on the rim, the places just outside the world at which it is seen. */
  readonly #images = new Map<number, number[]>();

  constructor(edges: Edges) {
    this.edges = edges;
    if (!isBounded(edges)) return;
    forEachBeyond(edges, (x, y, seen) =>
      getOrInsert(this.#images, cellAt(...seen), () => []).push(cellAt(x, y)),
    );
  }

  contains(cell: number): boolean {
    const { edges } = this;
    if (edges.kind === 'infinite') return true;
    const x = xOf(cell);
    return cell >= 0 && x >= 0 && x < edges.width && yOf(cell) < edges.height;
  }

  /** The cells together with what is seen of them across the edges. */
  *withImages(labelled: LabelledCells): Task<LabelledCells> {
    if (this.#images.size === 0) return labelled;
    const { cells, owners } = labelled;
    const images: LabelledCell[] = [];
    for (let index = 0; index < cells.length; index++) {
      if (isPauseDue(index)) yield;
      if (!this.#isOnRim(cells[index])) continue;
      for (const image of this.#images.get(cells[index]) ?? []) images.push([image, owners[index]]);
    }
    return images.length === 0 ? labelled : yield* withCells(labelled, images);
  }

  #isOnRim(cell: number): boolean {
    return !this.contains(cell - cellAt(1, 1)) || !this.contains(cell + cellAt(1, 1));
  }
}

/** Merges in more cells, which may come in any order. */
export function* withCells(labelled: LabelledCells, added: readonly LabelledCell[]): Task<LabelledCells> {
  const queue = added.toSorted(([a], [b]) => a - b);
  const cells: number[] = [];
  const owners = new Int32Array(labelled.cells.length + queue.length);
  for (let placed = 0, taken = 0; placed < owners.length; placed++) {
    const old = placed - taken;
    const oldCell = old < labelled.cells.length ? labelled.cells[old] : Number.POSITIVE_INFINITY;
    const isAddedNext = taken < queue.length && queue[taken][0] < oldCell;
    cells.push(isAddedNext ? queue[taken][0] : oldCell);
    owners[placed] = isAddedNext ? queue[taken++][1] : labelled.owners[old];
    if (isPauseDue(placed)) yield;
  }
  return { cells, owners };
}

/** Unfolding cannot be paused, and what is larger than this mostly fills its world. */
const LARGEST_UNFOLDED = 2048;

/**
 * The ways in which an object of a bounded world might look on the plane, if it lies across an edge: as it
 * stands, gathered round one of its cells, and cut open along its widest gaps.
 */
export function* unfoldings(shape: Shape, edges: BoundedEdges): Generator<Shape> {
  yield shape;
  if (edges.kind === 'dead' || shape.length > LARGEST_UNFOLDED) return;
  yield gatheredRound([xOf(shape[0]), yOf(shape[0])], shape, edges);
  const middle: Place = [oppositeGap(shape.map(xOf), edges.width), oppositeGap(shape.map(yOf), edges.height)];
  yield gatheredRound(middle, shape, edges);
}

/** Whether a shape on the plane, once moved by `anchor` and wrapped onto the world, is this shape of the world. */
export function foldsInto(unfolded: Shape, anchor: number, shape: Shape, edges: BoundedEdges): boolean {
  const isSeen = (image: Place) => indexOf(unfolded, cellAt(...image) - anchor) >= 0;
  const isCovered = (cell: number) =>
    indexOf(unfolded, cell - anchor) >= 0 || imagesOf(edges, xOf(cell), yOf(cell)).some(isSeen);
  return unfolded.length === shape.length && shape.every(isCovered);
}

/** The point of a circle that is furthest from the widest gap between these. */
function oppositeGap(places: number[], circumference: number): number {
  const sorted = [...new Set(places)].sort((a, b) => a - b);
  let widest = { start: 0, width: 0 };
  sorted.forEach((start, index) => {
    const width = (sorted[index + 1] ?? sorted[0] + circumference) - start;
    if (width > widest.width) widest = { start, width };
  });
  return (widest.start + (widest.width + circumference) / 2) % circumference;
}

function gatheredRound([centreX, centreY]: Place, shape: Shape, edges: BoundedEdges): Shape {
  const distance = ([x, y]: Place) => (x - centreX) ** 2 + (y - centreY) ** 2;
  const nearest = (cell: number) =>
    imagesOf(edges, xOf(cell), yOf(cell)).reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return inReadingOrder(shape.map((cell) => cellAt(...nearest(cell))));
}
