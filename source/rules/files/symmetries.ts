// The neighbourhoods that a rule table may name, and the symmetries of each.
import { E, N, NE, NW, S, SE, SW, W } from '../neighbourhood';

export interface TableNeighbourhood {
  /** The neighbours in the order in which a transition lists them. */
  readonly cells: readonly number[];
  readonly symmetries: readonly string[];
}

const SQUARE = ['none', 'permute', 'rotate4', 'rotate4reflect', 'reflect_horizontal'];
const HEXAGON = ['none', 'permute', 'rotate2', 'rotate3', 'rotate6', 'rotate6reflect'];

export const TABLE_NEIGHBOURHOODS: ReadonlyMap<string, TableNeighbourhood> = new Map([
  ['vonNeumann', { cells: [N, E, S, W], symmetries: SQUARE }],
  ['Moore', { cells: [N, NE, E, SE, S, SW, W, NW], symmetries: [...SQUARE, 'rotate8', 'rotate8reflect'] }],
  ['hexagonal', { cells: [N, E, SE, S, W, NW], symmetries: HEXAGON }],
  ['oneDimensional', { cells: [W, E], symmetries: ['none', 'permute', 'reflect'] }],
]);

/** The orders in which a symmetry lets a transition's neighbours be read, or null if in any order. */
export function ordersOf(symmetry: string, neighbours: number): number[][] | null {
  if (symmetry === 'permute' || symmetry === 'reflect') return null;
  const turns = Number(/\d/.exec(symmetry) ?? 1);
  const directions = symmetry.includes('reflect') ? [1, -1] : [1];
  return directions.flatMap((direction) =>
    Array.from({ length: turns }, (_, turn) =>
      Array.from(
        { length: neighbours },
        (_, index) => (neighbours + direction * index + (turn * neighbours) / turns) % neighbours,
      ),
    ),
  );
}
