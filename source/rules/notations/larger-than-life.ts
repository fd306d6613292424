// Larger than Life in its three spellings: R5,C0,M1,S34..58,B34..45,NM, Evans's 5,34,45,34,58, and HROT's
// R5,C2,S33-57,B34-45.
import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';
import { MAX_STATES } from '../rule';
import { forEachNeighbour, type NeighbourhoodShape, parseShape } from './shapes';

const MAX_RANGE = 500;

const LARGER_THAN_LIFE = /^R(\d+),C(\d+),M([01]),S(\d+\.\.\d+),B(\d+\.\.\d+),N(.+)$/;
const EVANS = /^(\d+),(\d+),(\d+),(\d+),(\d+)$/;
/** As Catagolue writes Evans's: r5b34t45s34t58. */
const CATAGOLUE = /^R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$/;
const HROT = /^R(\d+),C(\d+),S([-\d,]*),B([-\d,]*?)(?:,N(.+))?$/;

export type CountRange = readonly [from: number, to: number];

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

export interface LargerThanLifeSpelling {
  readonly name: string;
  readonly states: number;
  readonly range: number;
  readonly shape: NeighbourhoodShape;
  /** Sums by the shape's weights, without what M1 adds. */
  readonly birth: readonly CountRange[];
  readonly survival: readonly CountRange[];
  /** No sum is greater. */
  readonly most: number;
}

/** Reads a Larger than Life rule, or returns null if the text does not begin like one. */
export function parseLargerThanLife(text: string): LargerThanLifeSpelling | null {
  const upper = text.toUpperCase().replace(/\s/g, '').replace(CATAGOLUE, '$1,$2,$3,$4,$5');
  if (!/^R\d+,/.test(upper) && !EVANS.test(upper)) return null;
  const refuse = (why: string) => new LifeError(`The Larger than Life rule ${quoted(text)} ${why}.`);
  const fields = splitFields(upper);
  if (!fields) throw refuse('is neither like R5,C0,M1,S34..58,B34..45,NM nor like R5,C2,S33-57,B34-45');

  const { range, middle = 0 } = fields;
  const states = Math.max(fields.states, 2);
  if (range < 1 || range > MAX_RANGE) throw refuse(`must have a range from 1 to ${MAX_RANGE}`);
  if (states > MAX_STATES) throw refuse(`has more than ${MAX_STATES} states`);
  const shape = parseShape(fields.shape, range, states, refuse);

  let most = Math.max(shape.weightAt(0, 0), 0);
  forEachNeighbour(shape, range, (_x, _y, weight) => {
    most += Math.max(weight, 0);
  });
  most *= Math.max(...(shape.stateWeights ?? [1]));
  const [birth, survival] = [fields.birth, fields.survival].map((list) =>
    parseIntervals(list, most + middle, refuse),
  );
  // NW gives the centre a weight of its own, whatever M says.
  const own = fields.shape[0] === 'W' ? 0 : middle;
  const rule = {
    states,
    range,
    shape,
    most,
    birth: within(birth, 0, most),
    survival: within(survival, own, most),
  };
  return { ...rule, name: nameOf(fields, birth[0], survival[0], own, rule) };
}

/** Reads a list such as "12,3-5,6" as sorted intervals that do not touch. */
function parseIntervals(list: string, most: number, refuse: (why: string) => LifeError): CountRange[] {
  const intervals = list
    .split(',')
    .filter(Boolean)
    .map((item): CountRange => {
      const [, from, to = from] = /^(\d+)(?:(?:-|\.\.)(\d+))?$/.exec(item) ?? [];
      if (!from || +from > +to)
        throw refuse(`has ${quoted(item)}, which is no count and no rising range of counts`);
      if (+to > most) throw refuse(`counts ${to} of ${most} at most`);
      return [+from, +to];
    });
  return mergedIntervals(intervals);
}

/** The same numbers, as sorted intervals that do not touch. */
export function mergedIntervals(intervals: readonly CountRange[]): CountRange[] {
  const merged: [number, number][] = [];
  for (const [from, to] of intervals.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && from <= last[1] + 1) last[1] = Math.max(last[1], to);
    else merged.push([from, to]);
  }
  return merged;
}

/** The sums from 0 to `most` that are in the intervals once `added` is added to them. */
function within(intervals: readonly CountRange[], added: number, most: number): CountRange[] {
  return intervals
    .map(([from, to]): CountRange => [Math.max(from - added, 0), Math.min(to - added, most)])
    .filter(([from, to]) => from <= to);
}

/**
 * A rule keeps the spelling that it came in, but for Evans's, and for what Golly would not run alike. With M1, it
 * refuses survival on 0, and it has another reading of B0.
 */
function nameOf(
  { range, states, middle, shape }: Fields,
  writtenBirth: CountRange,
  writtenSurvival: CountRange,
  own: number,
  { birth, survival }: Pick<LargerThanLifeSpelling, 'birth' | 'survival'>,
): string {
  const start = `R${range},C${states > 2 ? states : 0}`;
  if (middle !== undefined && survival.length > 0) {
    const least = survival[0][0] + own;
    if (middle === 0 || (writtenBirth[0] > 0 && least > 0))
      return `${start},M${middle},S${least}..${writtenSurvival[1]},B${writtenBirth.join('..')},N${shape}`;
  }
  const list = (intervals: readonly CountRange[]) =>
    intervals.map(([from, to]) => (from === to ? from : `${from}-${to}`)).join();
  return `${start},S${list(survival)},B${list(birth)}${shape === 'M' ? '' : `,N${shape}`}`;
}
