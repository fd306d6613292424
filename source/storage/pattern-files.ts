// Opens and saves pattern files.
import { accessSync, constants, mkdirSync, readFileSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LifeError } from '../base/errors';
import { MAX_FILE_BYTES, MEBIBYTE } from '../base/limits';
import type { Task } from '../base/task';
import { printable } from '../base/text';
import { gollyWarningsOnGzip } from '../formats/golly';
import type { Pattern } from '../formats/pattern';
import { readPattern } from '../formats/read';
import { fileTooLarge } from '../formats/size-limits';
import { type Format, formatOfPath, writePattern } from '../formats/write';
import type { RuleString } from '../rules/rule-string';
import { CAUSES, explained, explainedTask, explanation } from './file-errors';
import { expandHome, kindOf } from './paths';
import { replaceFileInParts } from './replace-file';
import { type RulePlace, ruleFinderIn, rulesInZip } from './rule-files';
import { type ZipPlace, zipIn, zipPathOf, zipPlaceOf } from './zip';
import { memberAt } from './zipped-patterns';

const GZIPPED = /\.(gz|svgz)$/i;
/** A number, as in "run.100", promises no format. */
const EXTENSION = /\.\d*[a-z][a-z\d]*$/i;

/** So much is written or compressed between two looks at the keys. */
const PART_BYTES = MEBIBYTE / 4;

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
    refuseStream(path);
    checkSize(statSync(file).size, opening);
    return readFileSync(file);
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
  explained(`Cannot read ${path}`, () => checkSize(zip.sizeOf(name) ?? 0, opening));
  const findRule = ruleFinderIn(folder, [rulesInZip({ zip, name }), ...(opening.rulePlaces ?? [])]);
  return readPattern(zip.read(name), path, findRule, opening.rule);
}

function checkSize(size: number, { maxBytes = MAX_FILE_BYTES }: Opening): void {
  if (size > MAX_FILE_BYTES) throw fileTooLarge();
  if (size > maxBytes)
    throw new LifeError(`At ${Math.ceil(size / MEBIBYTE)} MiB it is too large for a preview.`);
}

/** All that comes from a pipe or a device, or without a path, from standard input. */
export async function readStream(path?: string): Promise<Buffer> {
  const { getStreamAsBuffer, MaxBufferError } = await import('get-stream');
  try {
    const stream = path === undefined ? process.stdin : (await open(expandHome(path))).createReadStream();
    return await getStreamAsBuffer(stream, { maxBuffer: MAX_FILE_BYTES });
  } catch (error) {
    throw explanation(
      `Cannot read ${path ?? 'standard input'}`,
      error instanceof MaxBufferError ? fileTooLarge() : error,
    );
  }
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

/** Writes a file, compressed if its name ends in ".gz" or ".svgz". Its content may come a piece at a time. */
export function saveFile(path: string, content: Uint8Array | Iterable<Uint8Array>): Task<void> {
  explained(`Cannot save ${path}`, () => refuseZip(path));
  const parts = partsOf(content instanceof Uint8Array ? [content] : content, GZIPPED.test(path));
  return explainedTask(`Cannot save ${path}`, replaceFileInParts(expandHome(path), parts));
}

/** Fails as a save would for want of a place to write, so that long work need not be done first. */
export function checkSavable(path: string): void {
  explained(`Cannot save ${path}`, () => {
    refuseZip(path);
    const kind = kindOf(path);
    if (kind === 'folder') throw new LifeError(CAUSES.EISDIR);
    accessSync(expandHome(kind ? path : `${dirname(path)}/`), constants.W_OK);
  });
}

/** Makes a folder to save into, and any above it that are missing. */
export function makeFolder(path: string): void {
  explained(`Cannot save into ${path}`, () => {
    refuseZip(path);
    mkdirSync(expandHome(path), { recursive: true });
    accessSync(expandHome(path), constants.W_OK);
  });
}

function refuseZip(path: string): void {
  if (zipPathOf(path) !== undefined)
    throw new LifeError('Nothing is saved into a zip, or over one. Choose another name.');
}

/** A pipe or a device could keep the screen waiting for ever. */
export function refuseStream(path: string): void {
  if (kindOf(path) === 'stream') throw new LifeError('It is a pipe or a device, not a file.');
}

/** A gzip file may have many members, which read as one. */
function* partsOf(pieces: Iterable<Uint8Array>, isCompressed: boolean): Generator<Uint8Array> {
  for (const piece of pieces) {
    for (let start = 0; start === 0 || start < piece.length; start += PART_BYTES) {
      const part = piece.subarray(start, start + PART_BYTES);
      yield isCompressed ? gzipSync(part) : part;
    }
  }
}
