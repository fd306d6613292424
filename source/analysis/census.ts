import { withCommas } from '../base/numerals';
import { isPauseDue, type Task } from '../base/task';
import { nameOfApgcode } from '../catalog/catalog';
import type { Cells } from '../cells/cells';
import { LIFE } from '../rules/rule-string';
import { cellAt, cellsOf, isOffsetBy } from './geometry/shape';
import { apgcodeOf } from './objects/apgcode';
import type { Orbit } from './objects/orbit';
import { Stepper } from './objects/stepper';

/** One kind of object, and how often it occurs. */
export interface CensusEntry {
  readonly apgcode: string;
  readonly name: string | null;
  readonly count: number;
  /** One example, with the top-left corner of its box at (0, 0). */
  readonly cells: Cells;
}

/** Counts objects by their apgcodes, most frequent first. */
export function* takeCensus(objects: readonly { orbit: Orbit }[]): Task<CensusEntry[]> {
  const counts = new Map<Orbit, number>();
  for (const [index, { orbit }] of objects.entries()) {
    counts.set(orbit, (counts.get(orbit) ?? 0) + 1);
    if (isPauseDue(index)) yield;
  }

  const entries = new Map<string, CensusEntry>();
  for (const [orbit, count] of counts) {
    const apgcode = yield* apgcodeOf(orbit);
    const entry = entries.get(apgcode) ?? {
      apgcode,
      name: yield* nameOf(orbit, apgcode),
      count: 0,
      cells: (yield* cellsOf(orbit.phases[0])).movedTo(0n, 0n),
    };
    entries.set(apgcode, { ...entry, count: entry.count + count });
  }
  return [...entries.values()].sort(
    (a, b) =>
      b.count - a.count ||
      Number(a.name === null) - Number(b.name === null) ||
      (label(a).toLowerCase() < label(b).toLowerCase() ? -1 : 1),
  );
}

/** Names are Life's. Under another rule an object keeps its name only if it goes through the same phases. */
function* nameOf({ phases, dx, dy }: Orbit, apgcode: string): Task<string | null> {
  const name = nameOfApgcode(apgcode);
  if (name === null) return null;
  const life = new Stepper(LIFE);
  for (const [age, phase] of phases.entries()) {
    const next = yield* life.stepAlone(phase);
    const isSame = phases[age + 1]
      ? isOffsetBy(phases[age + 1], next, 0)
      : isOffsetBy(phases[0], next, cellAt(dx, dy));
    if (!isSame) return null;
  }
  return name;
}

/** A census as a phrase, such as "8 blocks, 6 gliders, 1 loaf". */
export function describeCensus(entries: readonly CensusEntry[]): string {
  return entries.map(describeEntry).join(', ');
}

/** One kind of object with its count, such as "5 loaves". */
export function describeEntry(entry: CensusEntry): string {
  const { count, name } = entry;
  return `${withCommas(count)} ${name !== null && count !== 1 ? plural(name) : label(entry)}`;
}

function label({ name, apgcode }: CensusEntry): string {
  return name ?? apgcode;
}

/** The first ending that fits is replaced. */
const PLURALS: readonly [ending: RegExp, replacement: string][] = [
  [/ (with|on) /, 's$&'],
  [/loaf$/, 'loaves'],
  [/goose$/, 'geese'],
  [/([^aeiou])y$/, '$1ies'],
  [/(s|x|sh|ch)$/, '$1es'],
  [/$/, 's'],
];

function plural(name: string): string {
  const [ending, replacement] = PLURALS.find(([pattern]) => pattern.test(name)) ?? ['', ''];
  return name.replace(ending, replacement);
}
