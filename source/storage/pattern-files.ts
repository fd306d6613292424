// Opens and saves pattern files.

import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { LifeError } from '../base/errors';
import { MEBIBYTE } from '../base/limits';
import type { Task } from '../base/task';
import { printable } from '../base/text';
import { gollyWarningsOnGzip } from '../formats/golly';
import type { Pattern } from '../formats/pattern';
import { readPattern } from '../formats/read';
import { PATTERN_LIMIT } from '../formats/size-limits';
import { type Format, formatOfPath, writePattern } from '../formats/write';
import type { RuleString } from '../rules/rule-string';
import { explained, explainedTask } from './file-errors';
import { expandHome } from './paths';
import { readBytes } from './read-file';
import { type RulePlace, ruleFinderIn, rulesInZip } from './rule-files';
import { GZIPPED, saveFile } from './save-file';
import { type ZipPlace, zipIn, zipPlaceOf } from './zip';
import { memberAt } from './zipped-patterns';

/** A number, as in "run.100", promises no format. */
const EXTENSION = /\.\d*[a-z][a-z\d]*$/i;

interface Opening {
  /** A larger file is refused unread. */
  readonly maxBytes?: number;
  /** The rule that the pattern will run under if it names none. */
  readonly rule?: RuleString;
  /** Where to look for a rule file before the pattern's folder. */
  readonly rulePlaces?: readonly RulePlace[];
}

/** The path may be a zip's, or lead into one. */
export function* openPatternFile(path: string, opening: Opening = {}): Task<Pattern> {
  const place = zipPlaceOf(path);
  if (place) return yield* openZipped(place, opening);
  const file = expandHome(path);
  const content = explained(`Cannot read ${path}`, () => {
    checkPreviewSize(statSync(file).size, opening);
    return readBytes(path, PATTERN_LIMIT);
  });
  return yield* readPattern(content, path, ruleFinderIn(dirname(file), opening.rulePlaces), opening.rule);
}

/** Opens what has come from a pipe or a device, which may be a zip. */
export function* openStreamed(content: Buffer, source: string, rule?: RuleString): Task<Pattern> {
  const zip = zipIn(content, source);
  if (zip) return yield* openZipped({ zip, name: '' }, { rule }, '.');
  return yield* readPattern(content, source, ruleFinderIn('.'), rule);
}

function openZipped(
  place: ZipPlace,
  opening: Opening,
  folder = dirname(expandHome(place.zip.path)),
): Task<Pattern> {
  const [{ zip }, name] = [place, memberAt(place)];
  const path = zip.pathOf(name);
  explained(`Cannot read ${path}`, () => checkPreviewSize(zip.sizeOf(name) ?? 0, opening));
  const findRule = ruleFinderIn(folder, [rulesInZip({ zip, name }), ...(opening.rulePlaces ?? [])]);
  return readPattern(zip.read(name), path, findRule, opening.rule);
}

function checkPreviewSize(size: number, { maxBytes = Infinity }: Opening): void {
  if (size > maxBytes)
    throw new LifeError(`At ${Math.ceil(size / MEBIBYTE)} MiB it is too large for a preview.`);
}

/** Saves a pattern, or leaves the old file whole. Returns warnings about what the file is or cannot hold. */
export function* savePatternFile(path: string, pattern: Pattern, chosenFormat?: Format): Task<string[]> {
  const format = chosenFormat ?? formatOfPath(path) ?? 'rle';
  const { content, warnings } = yield* explainedTask(`Cannot save ${path}`, writePattern(pattern, format));
  yield* saveFile(path, content);
  if (GZIPPED.test(path)) warnings.push(...gollyWarningsOnGzip(pattern, format));
  return chosenFormat || formatOfPath(path) ? warnings : [...warnings, ...warningsOnName(path)];
}

/** For a file that is saved as RLE because its name gives no format of ours. */
function warningsOnName(path: string): string[] {
  const extension = EXTENSION.exec(basename(path).replace(/\.gz$/i, ''))?.[0];
  if (!extension) return [];
  return [
    `${printable(path)} holds RLE, since ${extension} is not written. Pictures are .png, .svg or .gif.`,
  ];
}
