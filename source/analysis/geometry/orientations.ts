// The turns and flips under which two objects are the same.

import type { Isometry } from '../../base/geometry';
import { getOrInsert } from '../../base/maps';
import { CENTRE, HEXAGONAL, MOORE, NW, SE } from '../../rules/neighbourhood';
import { cellAt, inReadingOrder, type Shape, xOf, yOf } from './shape';

/** The grid that a rule runs on, and those of the grid's orientations that leave the rule as it is. */
interface RuleSymmetry {
  readonly neighbours: number;
  readonly orientations: readonly Isometry[];
}

/**
 * A hexagonal grid is held as a square one with two corners left out, and a MAP rule may leave out the other two.
 * A sixth of a turn takes (x, y) to (x - y, x), which moves each of these neighbours to the place of the next:
 *
 *     1 2 .
 *     6 . 3
 *     . 5 4
 */
const GRIDS = [MOORE, HEXAGONAL, MOORE & ~(NW | SE)];

/** An isometry takes neighbours to neighbours, so its matrix holds no other numbers than these. */
const UNITS = [1, 0, -1];
const CANDIDATES: readonly Isometry[] = UNITS.flatMap((xx) =>
  UNITS.flatMap((xy) => UNITS.flatMap((yx) => UNITS.map((yy) => ({ xx, xy, yx, yy })))),
);

const symmetries = new WeakMap<Uint8Array, RuleSymmetry>();

/** For Life that is the square and all its eight orientations, and for B2/S34H the hexagon and all its twelve. */
export function symmetryOf({ outcomes }: { readonly outcomes: Uint8Array }): RuleSymmetry {
  return getOrInsert(symmetries, outcomes, () => {
    const [square, ...hexagons] = GRIDS.map((neighbours) => symmetryOn(neighbours, outcomes));
    const hasMost = ({ orientations }: RuleSymmetry) => orientations.length > square.orientations.length;
    // A rule that heeds few neighbours fits every grid, and stays square if it has all of the square's symmetry.
    return (square.orientations.length < 8 && hexagons.find(hasMost)) || square;
  });
}

export function isHexagonal(rule: { readonly outcomes: Uint8Array }): boolean {
  return symmetryOf(rule).neighbours !== MOORE;
}

export function oriented(shape: Shape, isometry: Isometry): Shape {
  return inReadingOrder(shape.map((cell) => imageOf(cell, isometry)));
}

function imageOf(cell: number, { xx, xy, yx, yy }: Isometry): number {
  return cellAt(xx * xOf(cell) + xy * yOf(cell), yx * xOf(cell) + yy * yOf(cell));
}

function symmetryOn(neighbours: number, outcomes: Uint8Array): RuleSymmetry {
  const cells = Array.from({ length: 9 }, (_, place) => ({
    bit: (NW >> place) & (neighbours | CENTRE),
    cell: cellAt((place % 3) - 1, Math.floor(place / 3) - 1),
  }));
  const bitAt = (place: number) => cells.find(({ cell }) => cell === place)?.bit ?? 0;
  const orientations = CANDIDATES.filter((orientation) => {
    const bits = cells.map(({ bit, cell }) => bit && bitAt(imageOf(cell, orientation)));
    const keepsGrid = bits.reduce((all, bit) => all | bit) === (neighbours | CENTRE);
    return (
      keepsGrid && neighbourhoodsOf(bits).every((image, original) => outcomes[image] === outcomes[original])
    );
  });
  return { neighbours, orientations };
}

/** What each of the 512 neighbourhoods becomes, given the bit that each of the nine cells goes to, NW first. */
function neighbourhoodsOf(bits: readonly number[]): number[] {
  return bits.reduceRight((images, bit) => images.concat(images.map((others) => others | bit)), [0]);
}
