// Larger than Life in its three spellings: R5,C0,M1,S34..58,B34..45,NM, Evans's 5,34,45,34,58, and HROT's
// R5,C2,S33-57,B34-45.
import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';
import { MAX_STATES } from '../rule';
import type { CountOutcomes } from '../transition';

const MAX_RANGE = 500;

const LARGER_THAN_LIFE = /^R(\d+),C(\d+),M([01]),S(\d+\.\.\d+),B(\d+\.\.\d+),N(.+)$/;
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
const HROT = /^R(\d+),C(\d+),S([-\d,]*),B([-\d,]*?)(?:,N(.+))?$/;

interface NeighbourhoodShape {
  readonly name: string;
  /** Whether an offset, no further than `range` along either axis, lies in the shape. */
  readonly has: (x: number, y: number, range: number) => boolean;
}

const { abs } = Math;

/** By the letters that rule strings give them. */
const SHAPES: Record<string, NeighbourhoodShape | undefined> = {
  M: { name: 'square', has: () => true },
  N: { name: 'diamond', has: (x, y, range) => abs(x) + abs(y) <= range },
  C: { name: 'circle', has: (x, y, range) => x * x + y * y <= range * range + range },
  2: { name: 'disc', has: (x, y, range) => x * x + y * y <= range * range },
  '+': { name: 'cross', has: (x, y) => x === 0 || y === 0 },
  X: { name: 'saltire', has: (x, y) => abs(x) === abs(y) },
  '*': { name: 'star', has: (x, y) => x === 0 || y === 0 || abs(x) === abs(y) },
  '#': { name: 'hash', has: (x, y) => abs(x) === 1 || abs(y) === 1 },
  B: { name: 'checkerboard', has: (x, y) => (x + y) % 2 !== 0 },
  D: { name: 'aligned checkerboard', has: (x, y) => (x + y) % 2 === 0 },
  H: { name: 'hexagon', has: (x, y, range) => abs(x - y) <= range },
  A: { name: 'asterisk', has: (x, y) => x === 0 || y === 0 || x === y },
  3: { name: 'tripod', has: (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0) },
};

const REFUSED_SHAPES: Record<string, string | undefined> = {
  L: 'a triangular',
  W: 'a weighted',
  G: 'a weighted (Gaussian)',
  '@': 'a custom',
};

type Interval = readonly [from: number, to: number];

/** What all the spellings say. */
interface Fields {
  readonly range: number;
  readonly states: number;
  /** 1 if a live cell counts itself, and 0 if not. HROT does not say, and means 0. */
  readonly middle?: number;
  readonly survival: string;
  readonly birth: string;
  readonly shape: string;
}

function splitFields(text: string): Fields | null {
  const full = LARGER_THAN_LIFE.exec(text.replace(EVANS, 'R$1,C0,M1,S$4..$5,B$2..$3,NM'));
  if (full) {
    const [, range, states, middle, survival, birth, shape] = full;
    return { range: +range, states: +states, middle: +middle, survival, birth, shape };
  }
  const hrot = HROT.exec(text);
  if (!hrot) return null;
  const [, range, states, survival, birth, shape = 'M'] = hrot;
  return { range: +range, states: +states, survival, birth, shape };
}

export interface LargerThanLifeSpelling extends CountOutcomes {
  readonly name: string;
  readonly states: number;
  readonly range: number;
  readonly shape: NeighbourhoodShape;
}

/** Visits the offset of each neighbour, in reading order. A cell is not its own neighbour. */
export function forEachNeighbour(
  { has }: NeighbourhoodShape,
  range: number,
  visit: (x: number, y: number) => void,
): void {
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) {
      if ((x !== 0 || y !== 0) && has(x, y, range)) visit(x, y);
    }
  }
}

/** Reads a Larger than Life rule, or returns null if the text does not begin like one. */
export function parseLargerThanLife(text: string): LargerThanLifeSpelling | null {
  const upper = text.toUpperCase().replace(/\s/g, '');
  if (!/^R\d+,/.test(upper) && !EVANS.test(upper)) return null;
  const refuse = (why: string) => new LifeError(`The Larger than Life rule ${quoted(text)} ${why}.`);
  const fields = splitFields(upper);
  if (!fields) throw refuse('is neither like R5,C0,M1,S34..58,B34..45,NM nor like R5,C2,S33-57,B34-45');

  const { range, middle = 0 } = fields;
  const shape = SHAPES[fields.shape];
  const states = Math.max(fields.states, 2);
  if (range < 1 || range > MAX_RANGE) throw refuse(`must have a range from 1 to ${MAX_RANGE}`);
  if (states > MAX_STATES) throw refuse(`has more than ${MAX_STATES} states`);
  if (!shape) {
    const kind = REFUSED_SHAPES[fields.shape[0]];
    throw refuse(kind ? `has ${kind} neighbourhood, which is not supported` : 'names no known neighbourhood');
  }

  let neighbours = 0;
  forEachNeighbour(shape, range, () => neighbours++);
  const [birth, survival] = [fields.birth, fields.survival].map((list) =>
    parseIntervals(list, neighbours + middle, refuse),
  );
  const rule = {
    name: nameOf(fields, birth, survival, neighbours),
    states,
    range,
    shape,
    birth: outcomesOf(birth, neighbours + 1),
    survival: outcomesOf(survival, neighbours + 1 + middle).subarray(middle),
  };
  if (rule.birth[0] && states > 2) throw refuse('has B0, which needs two states');
  return rule;
}

/** Reads a list such as "12,3-5,6" as sorted intervals that do not touch. */
function parseIntervals(list: string, most: number, refuse: (why: string) => LifeError): Interval[] {
  const intervals = list
    .split(',')
    .filter(Boolean)
    .map((item): Interval => {
      const [, from, to = from] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ?? [];
      if (!from || +from > +to)
        throw refuse(`has ${quoted(item)}, which is no count and no rising range of counts`);
      if (+to > most) throw refuse(`counts ${to} of ${most} cells`);
      return [+from, +to];
    });
  const merged: [number, number][] = [];
  for (const [from, to] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

function outcomesOf(intervals: readonly Interval[], length: number): Uint8Array {
  const outcomes = new Uint8Array(length);
  for (const [from, to] of intervals) outcomes.fill(1, from, to + 1);
  return outcomes;
}

/**
 * A rule keeps the spelling that it came in, but for Evans's, and for what Golly would not run alike. With M1, it
 * refuses survival on 0, which cannot happen, and it has another reading of B0.
 */
function nameOf(fields: Fields, birth: Interval[], survival: Interval[], neighbours: number): string {
  const { range, states, middle, shape } = fields;
  const start = `R${range},C${states > 2 ? states : 0}`;
  const own = middle ?? 0;
  const possible = within(survival, own, neighbours + own);
  if (middle === 0 || (middle === 1 && birth[0][0] > 0 && possible.length > 0)) {
    return `${start},M${middle},S${possible[0].join('..')},B${birth[0].join('..')},N${shape}`;
  }
  const list = (intervals: Interval[], less: number) =>
    intervals.map(([from, to]) => (from === to ? from - less : `${from - less}-${to - less}`)).join();
  const counts = `S${list(possible, own)},B${list(within(birth, 0, neighbours), 0)}`;
  return `${start},${counts}${shape === 'M' ? '' : `,N${shape}`}`;
}

function within(intervals: readonly Interval[], least: number, most: number): Interval[] {
  return intervals
    .map(([from, to]): Interval => [Math.max(from, least), Math.min(to, most)])
    .filter(([from, to]) => from <= to);
}
