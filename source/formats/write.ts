// Writes a pattern in any format, says what the format loses, and advises one that fits if it does not.

import { MAX_FILE_BYTES, MEBIBYTE } from '../base/limits';
import { during, type Task } from '../base/task';
import { extensionOf } from '../base/text';
import { Board } from '../cells/board';
import { edgesSuffix, INFINITE } from '../rules/edges';
import { hasParity } from '../rules/parity';
import { LIFE } from '../rules/rule-string';
import { liveCells } from '../rules/states';
import { estimateSizes } from './estimate';
import { gollyWarnings } from './golly';
import { writeLife106 } from './life-1/write';
import { writeCsv, writePlaintext, writeText } from './listing/write';
import { writeMacrocell } from './macrocell/write';
import type { Pattern } from './pattern';
import { writeRle } from './rle/write';
import { TooLargeError } from './size-limits';
import { FileWriter } from './text/file-writer';

/** The formats that can be written, each named by its extension. */
export const FORMATS = ['rle', 'cells', 'lif', 'mc', 'csv', 'txt'] as const;

export type Format = (typeof FORMATS)[number];

/** The formats that hold a whole world. The others hold only which cells are alive. */
const WHOLE_FORMATS = ['rle', 'mc'] as const;

type WholeFormat = (typeof WHOLE_FORMATS)[number];

const WRITERS: Readonly<Record<Format, (pattern: Pattern, output: FileWriter) => Task<void>>> = {
  rle: writeRle,
  cells: writePlaintext,
  lif: writeLife106,
  mc: writeMacrocell,
  csv: writeCsv,
  txt: writeText,
};

/** Between these shares of a limit, an estimate cannot tell whether a file fits. */
const [SURELY_FITS, SURELY_TOO_LARGE] = [0.9, 2];
/** An RLE is preferred unless it is larger than this and many times the size of a macrocell file. */
const SMALL_RLE_BYTES = MEBIBYTE;
const FAR_SMALLER = 8;
const SMALL_AREA = 2n ** 22n;

/** The format that a file's extension names. */
export function formatOfPath(path: string): Format | undefined {
  return FORMATS.find((format) => format === extensionOf(path));
}

/** The format in which a world is best saved, or undefined if none can hold it. It goes by a quick estimate. */
export function smallestFormat(pattern: Pattern): WholeFormat | undefined {
  const box = pattern.board.bounds();
  if (!box || box.width * box.height <= SMALL_AREA) return 'rle';
  const { rle, mc } = estimateSizes(pattern);
  if (mc.shareOfLimit > 1) return rle.shareOfLimit > 1 ? undefined : 'rle';
  const isFarSmaller = rle.bytes > SMALL_RLE_BYTES && rle.bytes > FAR_SMALLER * mc.bytes;
  return isFarSmaller || rle.shareOfLimit > SURELY_FITS ? 'mc' : 'rle';
}

/**
 * The content of a file, and warnings if it will not evolve as the pattern does, here or in Golly.
 * Throws a `TooLargeError` if it could not be read back, or would be longer than `maxBytes`.
 */
export function* writePattern(
  pattern: Pattern,
  format: Format,
  maxBytes = MAX_FILE_BYTES,
): Task<{ content: Uint8Array; warnings: string[] }> {
  yield 0;
  try {
    const content = yield* during(0, 1, contentOf(pattern, format, Math.min(maxBytes, MAX_FILE_BYTES)));
    return { content, warnings: [...lossWarnings(pattern, format), ...gollyWarnings(pattern, format)] };
  } catch (error) {
    if (!(error instanceof TooLargeError) || maxBytes < MAX_FILE_BYTES) throw error;
    const other = yield* during(1, 1, formatThatFits(pattern, format));
    const advice = other ? `Save it as .${other} instead.` : 'No other format can hold it either.';
    throw new TooLargeError(`${error.message} ${advice}`);
  }
}

/** Whether a file in this format would open with the pattern's rule, states and edges, and so evolve as it does. */
export function holdsWorld(format: Format, pattern: Pattern): boolean {
  return lossWarnings(pattern, format).length === 0;
}

function isWhole(format: Format): format is WholeFormat {
  return WHOLE_FORMATS.some((whole) => whole === format);
}

function* contentOf(pattern: Pattern, format: Format, maxBytes: number): Task<Uint8Array> {
  const output = new FileWriter(format, maxBytes);
  const board = isWhole(format) ? pattern.board : Board.of(liveCells(pattern.board, pattern.rule ?? LIFE));
  yield* WRITERS[format]({ ...pattern, board }, output);
  return output.finish();
}

function* formatThatFits(pattern: Pattern, refused: Format): Task<WholeFormat | undefined> {
  const estimates = estimateSizes(pattern);
  const others = WHOLE_FORMATS.filter((format) => format !== refused);
  const sure = others.find((format) => estimates[format].shareOfLimit < SURELY_FITS);
  if (sure) return sure;
  for (const format of others.filter((other) => estimates[other].shareOfLimit < SURELY_TOO_LARGE)) {
    try {
      yield* contentOf(pattern, format, MAX_FILE_BYTES);
      return format;
    } catch (error) {
      if (!(error instanceof TooLargeError)) throw error;
    }
  }
  return undefined;
}

function lossWarnings(
  { board, rule = LIFE, edges = INFINITE, generation = 0n }: Pattern,
  format: Format,
): string[] {
  if (isWhole(format)) return [];
  const lost = [
    ...(rule.name === LIFE.name ? [] : [`the rule ${rule.name}`]),
    ...(edges.kind === 'infinite' ? [] : [`the edges ${edgesSuffix(edges)}`]),
    ...(board.bitPlanes.length > 1 ? ['the states of the cells'] : []),
    ...(hasParity(rule) && generation % 2n === 1n ? ['the odd generation'] : []),
  ];
  if (lost.length === 0) return [];
  return [`The ${format} format cannot hold ${lost.join(' or ')}; rle and mc can.`];
}
