// Takes spaceships out of a soup once nothing can ever catch them, so that the rest can be seen to repeat.
//
// The argument. Number the diagonals across a direction, and call the highest that holds a cell the front. Under a
// rule with the speed limit below, no pattern's front gains more than one diagonal in two generations.
//
//     rest . . . . | gap | band ->        Let the rest end at diagonal r, and a band of cells begin at b >= r + 9.
//
// In the next three generations the rest gains two diagonals at the most and the band loses two, which leaves them
// five apart. Cells with a neighbour in common are four apart at the most, so for four generations each part evolves
// as it would alone. If the band is then itself again, two diagonals on, it has gained all that the rest can have.
// The same holds for the next four generations, and so for ever, whatever the rest turns into.

import type { Motion } from '../../analysis/motion';
import type { TwoStateRule } from '../../rules/rule';
import { type Arena, type CellList, DIRECTIONS, type DiagonalDirection, xOf, yOf } from '../arena/arena';

/** The period of the spaceships that are looked for: gliders, the standard spaceships and flotillas of them. */
export const SHIP_PERIOD = 4;
const GAIN_PER_PERIOD = SHIP_PERIOD / 2;
const MIN_GAP = 9;
/** How many diagonals behind a front a gap is looked for: for one small spaceship, and failing that for several. */
const [SHALLOW, DEEP] = [16, 96];

/** The cells from the diagonal `first` on, where the gap behind them begins. */
export interface LeadingBand {
  readonly direction: DiagonalDirection;
  readonly first: number;
  readonly cells: CellList;
}

/**
 * Whether no front can gain two diagonals in two generations, as Conway showed for Life. With all cells on the
 * diagonals up to 0, it takes a birth on diagonal 2 or beyond:
 *
 *     p q a        p, q, r are on the diagonals -2, -1, -1; a, b, c on 0; m, n on 1; and X on 2.
 *     r b m        X can be born at once from b alone. Otherwise nothing but b, m and n can give birth to it a
 *     c n X        generation later, so it is enough to try every way to fill the six cells that they depend on.
 */
export function hasSpeedLimit({ outcomes }: TwoStateRule): boolean {
  return DIRECTIONS.every(({ signX, signY }) => {
    type CellAt = (x: number, y: number) => number;
    const stepped =
      (cellAt: CellAt): CellAt =>
      (x, y) => {
        let neighbourhood = 0;
        for (const dy of [-1, 0, 1]) {
          for (const dx of [-1, 0, 1])
            neighbourhood = 2 * neighbourhood + cellAt(x + signX * dx, y + signY * dy);
        }
        return outcomes[neighbourhood];
      };
    return Array.from({ length: 2 ** 9 }).every((_, bits) => {
      // With b at (0, 0), these are the cells round it that are on the diagonals up to 0.
      const start: CellAt = (x, y) => (x + y <= 0 && x >= -1 && y >= -1 ? (bits >> (3 * y + x + 4)) & 1 : 0);
      return !stepped(start)(1, 1) && !stepped(stepped(start))(1, 1);
    });
  });
}

/** The cells at a front, if there is a wide enough gap close behind them. */
export function leadingBand(
  arena: Arena,
  direction: DiagonalDirection,
  front: number,
): LeadingBand | undefined {
  return bandWithin(arena, direction, front - SHALLOW) ?? bandWithin(arena, direction, front - DEEP);
}

function bandWithin(arena: Arena, direction: DiagonalDirection, lowest: number): LeadingBand | undefined {
  const near = arena.cellsBeyond(direction, lowest);
  if (!near) return undefined;
  const diagonals = near.map((cell) => diagonalOf(cell, direction)).sort();
  let at = diagonals.length - 1;
  while (at > 0 && diagonals[at] - diagonals[at - 1] < MIN_GAP) at--;
  const rest = at > 0 ? diagonals[at - 1] : lowest - 1;
  if (!(diagonals[at] - rest >= MIN_GAP)) return undefined;
  // After a period the rest is still short of this diagonal, and no cell of the band has fallen behind it.
  const first = rest + GAIN_PER_PERIOD + 1;
  return { direction, first, cells: near.filter((cell) => diagonalOf(cell, direction) >= first) };
}

/** A period after a band was found, its motion if it has escaped. */
export function escapeOf(arena: Arena, { direction, first, cells }: LeadingBand): Motion | undefined {
  const later = arena.cellsBeyond(direction, first);
  if (later?.length !== cells.length) return undefined;
  const shift = later[0] - cells[0];
  const isSame = cells.every((cell, index) => cell + shift === later[index]);
  return isSame && diagonalOf(shift, direction) === GAIN_PER_PERIOD
    ? { period: SHIP_PERIOD, dx: xOf(shift), dy: yOf(shift) }
    : undefined;
}

function diagonalOf(cell: number, { signX, signY }: DiagonalDirection): number {
  return signX * xOf(cell) + signY * yOf(cell);
}
