import { type BoundedEdges, cellBeyond, type Edges } from '../../engine/edges';
import type { Shift } from '../motion';
import { cellAt, type Shape, xOf, yOf } from '../shape';

/** A shape whose every cell belongs to someone: `owners[i]` is the owner of `cells[i]`. */
export interface Colony {
  readonly cells: Shape;
  readonly owners: readonly number[];
}

/** Where a cell of a torus, numbered from (0, 0), lands after a shift. Anywhere else, nothing wraps. */
export function shifted(edges: Edges, cell: number, { dx, dy }: Shift): number {
  const landing = edges.kind === 'torus' && cellBeyond(edges, xOf(cell) + dx, yOf(cell) + dy);
  return landing ? cellAt(...landing) : cell + cellAt(dx, dy);
}

/** The ground on which shapes lie: the plane, or a bounded world numbered from (0, 0). */
export class Surface {
  readonly edges: Edges;
  /** For each cell on the rim, the places just outside the world at which it is seen. */
  readonly #ghosts = new Map<number, number[]>();

  constructor(edges: Edges) {
    this.edges = edges;
    if (edges.kind !== 'infinite') this.#findGhosts(edges);
  }

  contains(cell: number): boolean {
    const { edges } = this;
    if (edges.kind === 'infinite') return true;
    const x = xOf(cell);
    return cell >= 0 && x >= 0 && x < edges.width && yOf(cell) < edges.height;
  }

  /** The colony together with what is seen of it across the edges. */
  withGhosts(colony: Colony): Colony {
    if (this.#ghosts.size === 0) return colony;
    const ghosts: [cell: number, owner: number][] = [];
    colony.cells.forEach((cell, index) => {
      if (!this.#isOnRim(cell)) return;
      for (const ghost of this.#ghosts.get(cell) ?? []) ghosts.push([ghost, colony.owners[index]]);
    });
    return ghosts.length === 0 ? colony : withSettlers(colony, ghosts);
  }

  #isOnRim(cell: number): boolean {
    return !this.contains(cell - cellAt(1, 1)) || !this.contains(cell + cellAt(1, 1));
  }

  #findGhosts(edges: BoundedEdges): void {
    for (let y = -1; y <= edges.height; y++) {
      const stride = y < 0 || y === edges.height ? 1 : edges.width + 1;
      for (let x = -1; x <= edges.width; x += stride) {
        const source = cellBeyond(edges, x, y);
        if (!source) continue;
        const cell = cellAt(...source);
        this.#ghosts.set(cell, [...(this.#ghosts.get(cell) ?? []), cellAt(x, y)]);
      }
    }
  }
}

/** A colony with more cells, which may come in any order. */
export function withSettlers(colony: Colony, settlers: [cell: number, owner: number][]): Colony {
  const cells: number[] = [];
  const owners: number[] = [];
  let index = 0;
  const copyUpTo = (limit: number) => {
    for (; index < colony.cells.length && colony.cells[index] < limit; index++) {
      cells.push(colony.cells[index]);
      owners.push(colony.owners[index]);
    }
  };
  for (const [cell, owner] of settlers.sort(([a], [b]) => a - b)) {
    copyUpTo(cell);
    cells.push(cell);
    owners.push(owner);
  }
  copyUpTo(Number.POSITIVE_INFINITY);
  return { cells, owners };
}
