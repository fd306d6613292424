// A cell and the eight round it as a nine-bit number, with these weights, as in MAP rule strings:
//
//     256 128  64
//      32  16   8
//       4   2   1
import { bitCount } from '../base/integers';
import type { Offset } from './rule';

const NEIGHBOURHOODS = 512;
export const [NW, N, NE, W, CENTRE, E, SW, S, SE] = [256, 128, 64, 32, 16, 8, 4, 2, 1];

export const MOORE = NW | N | NE | W | E | SW | S | SE;
export const HEXAGONAL = MOORE & ~(NE | SW);
export const VON_NEUMANN = N | E | S | W;

/** The place of one cell of a neighbourhood, such as `NE`, among the 3x3 in reading order. */
export function placeOf(cell: number): number {
  return Math.clz32(cell) - Math.clz32(NW);
}

export function tabulate(isAlive: (neighbourhood: number) => boolean): Uint8Array {
  const outcomes = new Uint8Array(NEIGHBOURHOODS);
  for (let cells = 0; cells < NEIGHBOURHOODS; cells++) outcomes[cells] = isAlive(cells) ? 1 : 0;
  return outcomes;
}

/** The neighbour counts at which a cell is born and survives, if nothing but the count of these neighbours matters. */
export function countsOf(
  outcomes: Uint8Array,
  neighbours: number,
): { birth: number[]; survival: number[] } | null {
  const byCentre: number[][] = [[], []];
  for (let cells = 0; cells < NEIGHBOURHOODS; cells++) {
    const byCount = byCentre[cells & CENTRE ? 1 : 0];
    const count = bitCount(cells & neighbours);
    byCount[count] ??= outcomes[cells];
    if (byCount[count] !== outcomes[cells]) return null;
  }
  const [birth, survival] = byCentre.map((byCount) => [...byCount.keys()].filter((count) => byCount[count]));
  return { birth, survival };
}

/** The smallest of the three usual neighbourhoods that holds every cell that matters to the outcomes. */
export function neighboursThatMatter(outcomes: Uint8Array): number {
  const suffices = (neighbours: number) =>
    outcomes.every((outcome, cells) => outcome === outcomes[cells & (neighbours | CENTRE)]);
  return [VON_NEUMANN, HEXAGONAL].find(suffices) ?? MOORE;
}

/** Where the cells of a neighbourhood lie, in reading order. */
export function offsetsOf(cells: number): Offset[] {
  const all = Array.from({ length: 9 }, (_, place): Offset => [(place % 3) - 1, Math.floor(place / 3) - 1]);
  return all.filter((_, place) => cells & (NW >> place));
}
