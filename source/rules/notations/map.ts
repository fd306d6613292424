// MAP rule strings, which give a rule's outcomes themselves in base 64.
import { LifeError } from '../../base/errors';
import {
  CENTRE,
  E,
  HEXAGONAL,
  MOORE,
  N,
  NE,
  NW,
  S,
  SE,
  SW,
  tabulate,
  VON_NEUMANN,
  W,
} from '../neighbourhood';

const READING_ORDER = [NW, N, NE, W, CENTRE, E, SW, S, SE];

/** Golly indexes a hexagonal MAP in this order if the rule is a plain one, and in reading order otherwise. */
const PLAIN_HEXAGONAL_ORDER = [S, SE, W, CENTRE, E, NW, N];

const NEIGHBOURS_BY_LENGTH: Record<number, number | undefined> = { 86: MOORE, 22: HEXAGONAL, 6: VON_NEUMANN };

/** Outcomes, and the neighbours that their rule string speaks of. */
export interface WrittenOutcomes {
  readonly outcomes: Uint8Array;
  readonly neighbours: number;
}

function inReadingOrder(neighbours: number): number[] {
  return READING_ORDER.filter((cell) => cell & (neighbours | CENTRE));
}

/** Which bit of a MAP is for this neighbourhood. `order` lists the cells, the most significant first. */
function indexOf(neighbourhood: number, order: readonly number[]): number {
  return order.reduce((bits, cell) => bits * 2 + (neighbourhood & cell ? 1 : 0), 0);
}

/** Reads what follows "MAP". `isPlain` is false where it is part of a Generations or History rule. */
export function parseMap(text: string, isPlain: boolean): WrittenOutcomes {
  const digits = text.replace(/==$/, '');
  const neighbours = NEIGHBOURS_BY_LENGTH[digits.length];
  if (!neighbours || /[^a-z\d+/]/i.test(digits)) {
    throw new LifeError('A MAP rule needs 86, 22 or 6 base-64 characters.');
  }
  const order = isPlain && neighbours === HEXAGONAL ? PLAIN_HEXAGONAL_ORDER : inReadingOrder(neighbours);
  const bytes = Buffer.from(digits, 'base64');
  const outcomes = tabulate((neighbourhood) => {
    const index = indexOf(neighbourhood, order);
    return (bytes[index >> 3] & (0x80 >> (index & 7))) !== 0;
  });
  return { outcomes, neighbours };
}

/** Outcomes as a MAP, indexed in reading order. */
export function mapName(outcomes: Uint8Array, neighbours = MOORE): string {
  const order = inReadingOrder(neighbours);
  const bytes = Buffer.alloc(2 ** order.length / 8);
  for (const [neighbourhood, outcome] of outcomes.entries()) {
    const index = indexOf(neighbourhood, order);
    if (outcome) bytes[index >> 3] |= 0x80 >> (index & 7);
  }
  return `MAP${bytes.toString('base64').replace(/==$/, '')}`;
}
