// JSON that holds one matrix of 0 and 1, or one list of pairs, at any depth.
import { LifeError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { isPauseDue, type Task } from '../../base/task';
import { quoted } from '../../base/text';
import type { Metadata } from '../metadata';
import type { Pattern } from '../pattern';
import { AnchoredBuilder, EndMarkCheck } from '../text/positions';
import { withoutAssignment } from './row';

/** Parsing cannot be put down half way, and takes many times the text's memory. */
const MAX_JSON_BYTES = 16 * MEBIBYTE;
const MAX_DEPTH = 8;
const PYTHON_BOOLEAN = /\b(?:True|False)(?=\s*[,\]])/g;
/** What the two fields of a cell may be called, with x first. */
const FIELD_NAMES = [
  ['x', 'y'],
  ['X', 'Y'],
  ['col', 'row'],
  ['column', 'row'],
];

type Rows = readonly (readonly unknown[])[];

/** The object or array that a text spells, if it is JSON. A list in a program's source may only look like it. */
export function jsonIn(source: string): object | undefined {
  const text = withoutAssignment(source);
  if (!/^\s*(?:\{\s*["}]|\[\s*[[{"\]])/.test(text)) return undefined;
  if (text.length > MAX_JSON_BYTES) {
    throw new LifeError(`The text is longer than the limit of ${MAX_JSON_BYTES / MEBIBYTE} MiB for JSON.`);
  }
  try {
    return JSON.parse(text.replace(PYTHON_BOOLEAN, (word) => word.toLowerCase()));
  } catch {
    if (/^\s*(?:\[\s*)?\{\s*"/.test(text)) throw new LifeError('This JSON is damaged or cut short.');
    return undefined;
  }
}

export function* readJson(json: object, metadata: Metadata): Task<Pattern> {
  const listings = listingsIn(json, MAX_DEPTH);
  if (listings.length !== 1) {
    const found = listings.length === 0 ? 'no table' : `${listings.length} tables`;
    throw new LifeError(
      `This JSON holds ${found}. It must hold one matrix of 0 and 1, or one list of pairs.`,
    );
  }
  if ('rule' in json && typeof json.rule === 'string') metadata.setRule(json.rule);

  const [{ rows, isNamed }] = listings;
  const isPairs = rows.every((row) => row.length === 2 && row.every(Number.isSafeInteger));
  const isList = isPairs && (isNamed || !rows.every((row) => row.every(isCell)));
  const builder = new AnchoredBuilder();
  const endMark = new EndMarkCheck();
  for (let y = 0, count = 0; y < rows.length; y++) {
    const row = rows[y];
    if (row.length !== rows[0].length) {
      throw new LifeError(
        `Row ${y + 1} of the JSON has ${row.length} values, but the first has ${rows[0].length}.`,
      );
    }
    if (isList) {
      const point = { x: BigInt(row[0] as number), y: BigInt(row[1] as number) };
      builder.add(point);
      endMark.see(point);
    }
    for (let x = 0; x < row.length; x++) {
      if (!isList && isAlive(row[x], y)) builder.cells.addRun(x, y);
      if (isPauseDue(count++)) yield y / rows.length;
    }
  }
  endMark.finish(metadata);
  const matrixBox = { x: 0n, y: 0n, width: BigInt(rows[0].length), height: BigInt(rows.length) };
  return metadata.patternOf(builder.build(), isList ? undefined : matrixBox);
}

function isCell(value: unknown): boolean {
  return [0, 1, false, true, '0', '1'].some((cell) => cell === value);
}

function isAlive(value: unknown, y: number): boolean {
  if (isCell(value)) return Number(value) === 1;
  throw new LifeError(`${quoted(String(value))} in row ${y + 1} of the JSON is not a cell. Write 1 or 0.`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** The lists of lists of plain values, and the lists of objects that are nothing but an x and a y. */
function listingsIn(value: unknown, depth: number): { rows: Rows; isNamed: boolean }[] {
  if (!isObject(value) || depth === 0) return [];
  if (Array.isArray(value) && value.length > 0) {
    const isRow = (item: unknown) => Array.isArray(item) && item.length > 0 && !item.some(isObject);
    if (value.every(isRow)) return [{ rows: value, isNamed: false }];
    const names = FIELD_NAMES.find((pair) =>
      value.every((item) => isObject(item) && Object.keys(item).sort().join() === pair.join()),
    );
    if (names) return [{ rows: value.map((cell) => names.map((name) => cell[name])), isNamed: true }];
  }
  return Object.values(value).flatMap((inner) => listingsIn(inner, depth - 1));
}
