import type { Box } from '../base/geometry';
import { finish } from '../base/task';
import { folded } from '../base/text';
import type { Pattern } from '../formats/pattern';
import { readPattern } from '../formats/read';
import growth from './entries/growth.json';
import guns from './entries/guns.json';
import methuselahs from './entries/methuselahs.json';
import oscillators from './entries/oscillators.json';
import otherRules from './entries/other-rules.json';
import spaceships from './entries/spaceships.json';
import stillLifes from './entries/still-lifes.json';

/** A built-in pattern. What it claims holds under its own rule, or else under Conway's. */
export interface Entry {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly group: string;
  readonly finder: string | null;
  readonly description: string;
  /** A rule string, for a pattern that needs a rule of its own. */
  readonly rule?: string;
  /** The body of an RLE. */
  readonly rle: string;
  /** The left, top, width and height of the room that it needs, if it reaches out and is not followed. */
  readonly view?: readonly number[];
  /** For what repeats: its canonical code if the rule is Conway's, its least period, and how far it moves in that time. */
  readonly apgcode?: string;
  readonly period?: number;
  readonly dx?: number;
  readonly dy?: number;
}

export const CATALOG: readonly Entry[] = [
  ...stillLifes,
  ...oscillators,
  ...spaceships,
  ...methuselahs,
  ...guns,
  ...growth,
  ...otherRules,
];

export function namesOf(entry: Entry): string[] {
  return [entry.name, ...(entry.aliases ?? [])];
}

export function entryNamed(name: string): Entry | undefined {
  const wanted = folded(name);
  return CATALOG.find((entry) => namesOf(entry).some((known) => folded(known) === wanted));
}

/** The entry's cells, with their box at (0, 0). A pattern of Life states no rule, so it suits any world. */
export function patternOf({ name, finder, description, rule, rle, view }: Entry): Pattern {
  const read = finish(readPattern(rule ? `x = 0, y = 0, rule = ${rule}\n${rle}` : rle, name));
  return {
    board: read.board,
    ...(rule && { rule: read.rule }),
    ...(view && { view: boxOfView(view) }),
    name,
    author: finder ?? undefined,
    comments: [description],
  };
}

export function boxOfView(view: readonly number[]): Box {
  const [x, y, width, height] = view.map(BigInt);
  return { x, y, width, height };
}

export function nameOfApgcode(code: string): string | null {
  return CATALOG.find((entry) => entry.apgcode === code)?.name ?? null;
}
