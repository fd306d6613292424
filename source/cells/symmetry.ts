// The symmetries that a soup may have, under Catagolue's names.
import { LifeError } from '../base/errors';
import { ALL_TURNS, type Box, centredBox, swapAndReversalsOf, type Turn } from '../base/geometry';
import { min } from '../base/integers';
import { CellsBuilder } from './builder';
import { Cells } from './cells';

/** Where an axis lies: reversing takes x to `axis - x`. So it runs through column 0, or between -1 and 0. */
type Axis = 0 | -1;
const [ON_CELLS, BETWEEN_CELLS] = [0, -1] as const;

interface Group {
  readonly turns: readonly Turn[];
  /** The part of the plane whose images cover the rest, as the column where it starts in each row. */
  readonly firstColumn: (y: number, axis: Axis) => number;
}

const lowerHalf = (y: number) => (y >= 0 ? -Infinity : Infinity);
const quarter = (y: number) => (y >= 0 ? 0 : Infinity);

const GROUPS = {
  C1: { turns: ['none'], firstColumn: () => -Infinity },
  C2: { turns: ['none', 'half'], firstColumn: lowerHalf },
  C4: { turns: ['none', 'half', 'clockwise', 'anticlockwise'], firstColumn: quarter },
  'D2+': { turns: ['none', 'flipY'], firstColumn: lowerHalf },
  D2x: { turns: ['none', 'transpose'], firstColumn: (y) => y },
  'D4+': { turns: ['none', 'flipX', 'flipY', 'half'], firstColumn: quarter },
  D4x: {
    turns: ['none', 'half', 'transpose', 'antitranspose'],
    firstColumn: (y, axis) => Math.max(y, axis - y),
  },
  D8: { turns: ALL_TURNS, firstColumn: (y) => (y >= 0 ? y : Infinity) },
} satisfies Record<string, Group>;

/** A group of turns about a centre. An axis is left out if nothing is reversed along it. */
export interface SymmetryGroup extends Group {
  readonly axisX?: Axis;
  readonly axisY?: Axis;
}

const ON_A_CELL = { axisX: ON_CELLS, axisY: ON_CELLS };
const ON_A_CORNER = { axisX: BETWEEN_CELLS, axisY: BETWEEN_CELLS };

const SYMMETRY_GROUPS = {
  C1: GROUPS.C1,
  C2_1: { ...GROUPS.C2, ...ON_A_CELL },
  C2_2: { ...GROUPS.C2, axisX: ON_CELLS, axisY: BETWEEN_CELLS },
  C2_4: { ...GROUPS.C2, ...ON_A_CORNER },
  C4_1: { ...GROUPS.C4, ...ON_A_CELL },
  C4_4: { ...GROUPS.C4, ...ON_A_CORNER },
  'D2_+1': { ...GROUPS['D2+'], axisY: ON_CELLS },
  'D2_+2': { ...GROUPS['D2+'], axisY: BETWEEN_CELLS },
  D2_x: GROUPS.D2x,
  'D4_+1': { ...GROUPS['D4+'], ...ON_A_CELL },
  'D4_+2': { ...GROUPS['D4+'], axisX: BETWEEN_CELLS, axisY: ON_CELLS },
  'D4_+4': { ...GROUPS['D4+'], ...ON_A_CORNER },
  D4_x1: { ...GROUPS.D4x, ...ON_A_CELL },
  D4_x4: { ...GROUPS.D4x, ...ON_A_CORNER },
  D8_1: { ...GROUPS.D8, ...ON_A_CELL },
  D8_4: { ...GROUPS.D8, ...ON_A_CORNER },
} satisfies Record<string, SymmetryGroup>;

export type Symmetry = keyof typeof SYMMETRY_GROUPS;

export const SYMMETRIES = Object.keys(SYMMETRY_GROUPS) as readonly Symmetry[];

export function groupOf(symmetry: Symmetry): SymmetryGroup {
  return SYMMETRY_GROUPS[symmetry];
}

/** Reads a symmetry's name, in either case. */
export function parseSymmetry(text: string): Symmetry {
  const symmetry = SYMMETRIES.find((name) => name.toLowerCase() === text.toLowerCase());
  if (!symmetry) throw new LifeError(`"${text}" is not a symmetry. They are ${SYMMETRIES.join(', ')}.`);
  return symmetry;
}

/**
 * Gives a symmetry to a soup that fills a box, by keeping a part of it and adding that part's images. The result
 * lies in the middle of the box: it is square if the symmetry swaps x and y, and a side may be a cell shorter.
 */
export function symmetrized(cells: Cells, box: Box, symmetry: Symmetry): Cells {
  if (symmetry === 'C1') return cells;
  const group = groupOf(symmetry);
  const side = group.turns.some((turn) => swapAndReversalsOf(turn).swap)
    ? min(box.width, box.height)
    : undefined;
  const area = centredBox(fitted(side ?? box.width, group.axisX), fitted(side ?? box.height, group.axisY));
  const dx = box.x + (box.width - area.width) / 2n - area.x;
  const dy = box.y + (box.height - area.height) / 2n - area.y;
  const kept = cells.movedBy(-dx, -dy).intersect(keptPart(area, group));
  return group.turns
    .reduce((whole, turn) => whole.union(imageOf(kept, turn, group)), Cells.NONE)
    .movedBy(dx, dy);
}

/** The greatest length up to this one that has the axis in its middle. */
function fitted(length: bigint, axis: Axis | undefined): bigint {
  const isOdd = length % 2n === 1n;
  return axis === undefined || isOdd === (axis === ON_CELLS) ? length : length - 1n;
}

function keptPart(area: Box, { firstColumn, axisX = ON_CELLS }: SymmetryGroup): Cells {
  const [left, top, width, height] = [area.x, area.y, area.width, area.height].map(Number);
  const builder = new CellsBuilder();
  for (let y = top; y < top + height; y++) {
    const x = Math.max(left, firstColumn(y, axisX));
    if (x < left + width) builder.addRun(x, y, left + width - x);
  }
  return builder.build();
}

function imageOf(cells: Cells, turn: Turn, { axisX = ON_CELLS, axisY = ON_CELLS }: SymmetryGroup): Cells {
  const { reverseX, reverseY } = swapAndReversalsOf(turn);
  return cells.turned(turn).movedBy(BigInt(reverseX ? axisX : 0), BigInt(reverseY ? axisY : 0));
}
