// The turns and flips under which two objects are the same.
import { FLIPS, type Flip } from '../../formats/apgcode';
import { CENTRE, HEXAGONAL, MOORE, NW, SE } from '../../rules/neighbourhood';
import { cellAt, type Shape, xOf, yOf } from '../shape';

/** A coordinate, as so many times x and so many times y. */
type Axis = readonly [x: number, y: number];

/** The new x and y of a cell. */
export interface Axes {
  readonly across: Axis;
  readonly down: Axis;
}

/** The axes are changed first, and then reversed. */
interface Orientation extends Flip {
  readonly axes: Axes;
}

/** The grid that a rule runs on, and those of the grid's orientations that leave the rule as it is. */
interface RuleSymmetry {
  readonly neighbours: number;
  readonly orientations: readonly Orientation[];
}

/**
 * A hexagonal grid is held as a square one with two corners left out, so its third axis is a diagonal. A sixth of a
 * turn takes (x, y) to (x - y, x), which moves each of these neighbours to the place of the next:
 *
 *     1 2 .
 *     6 . 3
 *     . 5 4
 */
const AXES: readonly Axis[] = [
  [1, 0],
  [0, 1],
  [1, -1],
  [1, 1],
];

/** A MAP rule may leave out the other two corners. */
const GRIDS = [MOORE, HEXAGONAL, MOORE & ~(NW | SE)];

const CANDIDATES: readonly Orientation[] = AXES.flatMap((across) =>
  AXES.filter((down) => down !== across).map((down) => ({ across, down })),
).flatMap((axes) => FLIPS.map((flip) => ({ ...flip, axes })));

const symmetries = new WeakMap<Uint8Array, RuleSymmetry>();

/** For Life that is the square and all its eight orientations, and for B2/S34H the hexagon and all its twelve. */
export function symmetryOf({ table }: { readonly table: Uint8Array }): RuleSymmetry {
  let symmetry = symmetries.get(table);
  if (!symmetry) {
    const [square, ...hexagons] = GRIDS.map((neighbours) => symmetryOn(neighbours, table));
    const hasMost = ({ orientations }: RuleSymmetry) => orientations.length > square.orientations.length;
    // A rule that heeds few neighbours fits every grid, and stays square if it has all of the square's symmetry.
    symmetry = (square.orientations.length < 8 && hexagons.find(hasMost)) || square;
    symmetries.set(table, symmetry);
  }
  return symmetry;
}

export function isHexagonal(rule: { readonly table: Uint8Array }): boolean {
  return symmetryOf(rule).neighbours !== MOORE;
}

/** A shape with its axes changed, and perhaps reversed. */
export function oriented(shape: Shape, axes: Axes, flip: Flip = FLIPS[0]): Shape {
  return Array.from(Float64Array.from(shape, (cell) => imageOf(cell, axes, flip)).sort());
}

function imageOf(cell: number, { across, down }: Axes, { flipX, flipY }: Flip): number {
  const x = across[0] * xOf(cell) + across[1] * yOf(cell);
  const y = down[0] * xOf(cell) + down[1] * yOf(cell);
  return cellAt(flipX ? -x : x, flipY ? -y : y);
}

function symmetryOn(neighbours: number, table: Uint8Array): RuleSymmetry {
  const cells = Array.from({ length: 9 }, (_, place) => ({
    bit: (NW >> place) & (neighbours | CENTRE),
    cell: cellAt((place % 3) - 1, Math.floor(place / 3) - 1),
  }));
  const bitAt = (place: number) => cells.find(({ cell }) => cell === place)?.bit ?? 0;
  const orientations = CANDIDATES.filter((orientation) => {
    const bits = cells.map(({ bit, cell }) => bit && bitAt(imageOf(cell, orientation.axes, orientation)));
    const keepsGrid = bits.reduce((all, bit) => all | bit) === (neighbours | CENTRE);
    return keepsGrid && neighbourhoodsOf(bits).every((image, original) => table[image] === table[original]);
  });
  return { neighbours, orientations };
}

/** What each of the 512 neighbourhoods becomes, given that of each cell. Each, from the lowest bit up, doubles the list. */
function neighbourhoodsOf(bits: readonly number[]): number[] {
  return bits.reduceRight((images, bit) => images.concat(images.map((others) => others | bit)), [0]);
}
