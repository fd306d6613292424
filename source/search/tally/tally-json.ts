// A tally as it is printed and stored. docs/search.md describes the format, which every later release must read.

import * as v from 'valibot';
import { LifeError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { getOrInsert } from '../../base/maps';
import { SYMMETRIES } from '../../cells/symmetry';
import { withHexagonalCodes } from './hexagonal-codes';
import { holds, rangesOf, sizeOf, unionOf } from './ranges';
import { rankedCensus, type Tally, type UnsettledSoup } from './tally';

const FORMAT = 1;

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const IDS = v.array(v.string());
const RANGES = v.pipe(
  v.array(v.strictTuple([COUNT, COUNT])),
  v.everyItem(([from, to]) => from <= to),
  v.check((ranges) => sizeOf(ranges) === sizeOf(unionOf(ranges))),
  v.transform((ranges) => unionOf(ranges)),
);

const HEADING = v.object({ format: v.pipe(COUNT, v.minValue(FORMAT)) });

const TALLY = v.object({
  root: v.string(),
  rule: v.string(),
  symmetry: v.picklist(SYMMETRIES),
  ranges: RANGES,
  soups: COUNT,
  census: v.array(
    v.object({
      apgcode: v.pipe(v.string(), v.regex(/^\w+$/)),
      name: v.nullable(v.string()),
      count: COUNT,
      samples: v.pipe(IDS, v.nonEmpty()),
    }),
  ),
  unsettled: IDS,
  limits: v.optional(
    v.array(v.object({ to: v.pipe(v.string(), v.digits()), memory: v.number(), ranges: RANGES })),
  ),
});

type TallyJson = v.InferOutput<typeof TALLY> & v.InferOutput<typeof HEADING>;

export function tallyJson(tally: Tally): TallyJson {
  const { root, rule, symmetry, ranges, unsettled } = tally;
  const idOf = (soup: number) => root + soup;
  return {
    format: FORMAT,
    root,
    rule,
    symmetry,
    ranges: [...ranges],
    soups: sizeOf(ranges),
    census: rankedCensus(tally).map((entry) => ({ ...entry, samples: entry.samples.map(idOf) })),
    unsettled: unsettled.map(({ soup }) => idOf(soup)),
    limits: limitsJson(unsettled),
  };
}

/** Soups that were tried under the same limits are listed together. */
function limitsJson(unsettled: readonly UnsettledSoup[]): TallyJson['limits'] {
  const groups = new Map<string, { to: string; memory: number; soups: number[] }>();
  for (const { soup, limits } of unsettled) {
    if (!limits) continue;
    const [to, memory] = [String(limits.horizon), limits.memoryBytes / MEBIBYTE];
    getOrInsert(groups, `${to} ${memory}`, () => ({ to, memory, soups: [] })).soups.push(soup);
  }
  return [...groups.values()].map(({ to, memory, soups }) => ({ to, memory, ranges: rangesOf(soups) }));
}

/** Reads a tally, and refuses one whose parts do not agree. */
export function parseTally(text: string): Tally {
  const json = checked(parseJson(text));
  const { root, rule, symmetry, ranges } = json;
  if (json.soups !== sizeOf(ranges)) throw damaged('soups');

  const numbersOf = (ids: readonly string[], field: string) => {
    const numbers = ids.map((id) => Number(id.slice(root.length)));
    const isSearched = (soup: number, index: number) =>
      Number.isInteger(soup) && ids[index] === root + soup && holds(ranges, soup);
    if (!numbers.every(isSearched) || new Set(numbers).size < ids.length) throw damaged(field);
    return numbers;
  };
  const entries = json.census.map((entry) => ({ ...entry, samples: numbersOf(entry.samples, 'samples') }));
  if (entries.some(({ count, samples }) => count < samples.length)) throw damaged('count');
  const census = new Map(entries.map((entry) => [entry.apgcode, entry]));
  if (census.size < entries.length) throw damaged('apgcode');

  const groups = (json.limits ?? []).map(({ to, memory, ranges }) => ({
    ranges,
    limits: { horizon: BigInt(to), memoryBytes: memory * MEBIBYTE },
  }));
  const unsettled = numbersOf(json.unsettled, 'unsettled').map((soup) => ({
    soup,
    limits: groups.find((group) => holds(group.ranges, soup))?.limits,
  }));
  const tally = { root, rule, symmetry, ranges, census, unsettled };
  // Every release that writes `limits` knows the hexagon's orientations.
  return json.limits ? tally : withHexagonalCodes(tally);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new LifeError('It is not whole JSON, so it is damaged or is no tally of life search.');
  }
}

function checked(json: unknown): v.InferOutput<typeof TALLY> {
  if (!v.is(HEADING, json)) throw new LifeError('It is not a tally of life search, or it is damaged.');
  if (json.format > FORMAT)
    throw new LifeError(`The tally has format ${json.format}, which needs a later release of life.`);
  const result = v.safeParse(TALLY, json, { abortEarly: true });
  if (result.success) return result.output;
  throw damaged(String(result.issues[0].path?.findLast(({ type }) => type === 'object')?.key));
}

function damaged(field: string): LifeError {
  return new LifeError(`The tally is damaged: "${field}" is missing, or does not fit the rest.`);
}
