// Tells a text's format from its content, or else says what the text is.
import { LifeError } from '../base/errors';
import type { Task } from '../base/task';
import { isApgcode, readApgcode } from './apgcode';
import { isDblife, readDblife } from './dblife';
import { isBlockStart, readLife105, readLife106 } from './life-1/read';
import { pairFinderFor } from './listing/columns';
import { notAPattern } from './listing/heading';
import { jsonIn, readJson } from './listing/json';
import { readListing } from './listing/read';
import { isRemark, isRow } from './listing/row';
import { readMacrocell } from './macrocell/read';
import { readMcell } from './mcell';
import type { Metadata } from './metadata';
import type { Pattern } from './pattern';
import { isRleBody } from './rle/body';
import { isRleHeader } from './rle/header';
import { readRle } from './rle/read';
import { isComment } from './text/comments';
import type { Cursor } from './text/cursor';

export type Reader = (cursor: Cursor, metadata: Metadata) => Task<Pattern>;

/** The formats that announce themselves in their first line. */
const SIGNATURES: readonly [RegExp, Reader][] = [
  [/^\[M2\]/i, readMacrocell],
  [/^#\s?Life\s*1\.05/i, readLife105],
  [/^#\s?Life\s*1\.06/i, readLife106],
  [/^#MCell/i, readMcell],
];

const NOT_PATTERNS: readonly [RegExp, string][] = [
  [/^@RULE/i, 'This is a rule table, not a pattern. Run one under it with --rule FILE.'],
  [/^<(!doctype|html)/i, 'This is a web page. Save the pattern file that it links to.'],
  [/^<(\?xml|svg)/i, 'This is an SVG image or other XML, not a pattern.'],
];

const PBM = /^P[1-7]\s+(#|\d)/;
const BINARY_SAMPLE = 4096;

/** How many lines may come before a listing's first row, and before an RLE's header, which may end a long post. */
const [MAX_TITLE_LINES, MAX_PROSE_LINES] = [40, 1000];

export function* readerFor(cursor: Cursor): Task<Reader | undefined> {
  const [first = ''] = cursor.filledLines();
  const announced = SIGNATURES.find(([signature]) => signature.test(first));
  if (announced) return announced[1];
  if (NOT_PATTERNS.some(([signature]) => signature.test(first))) return undefined;
  if (isApgcode(cursor.text)) return readCode;
  const json = jsonIn(cursor.text);
  if (json) return (_, metadata) => readJson(json, metadata);

  let [lines, hasRemarks, hasRows, hasBlocks] = [0, false, false, false];
  for (const line of cursor.filledLines()) {
    if (cursor.isPauseDue()) yield;
    if (isRleHeader(line)) return readRle;
    hasRemarks ||= isRemark(line);
    hasRows ||= lines <= MAX_TITLE_LINES && !isRemark(line) && isRow(line) && (line !== '#' || !hasRemarks);
    hasRows ||= lines <= MAX_TITLE_LINES && !isComment(line) && pairFinderFor(line) !== undefined;
    // A line such as "#.." may be a row or a comment, so no line that starts with # decides anything.
    if (isComment(line)) hasBlocks ||= isBlockStart(line);
    else if (lines === 0 && hasBlocks && !/[^.*oO]/.test(line)) return readLife105;
    else if (lines === 0 && isRleBody(line, cursor.text)) return readRle;
    else if (++lines > MAX_PROSE_LINES) break;
  }
  if (yield* isDblife(cursor)) return readDblife;
  return hasRows ? readListingOrExplain : undefined;
}

/** For a text that no reader takes. */
export function whyNoPattern(cursor: Cursor): LifeError {
  const [first] = cursor.filledLines();
  const cause = NOT_PATTERNS.find(([signature]) => signature.test(first))?.[1] ?? otherDataIn(cursor);
  if (cause) return new LifeError(cause);
  for (const line of cursor.filledLines()) if (!isComment(line)) return notAPattern(line);
  return new LifeError('The text ends after its comments, with no cells.');
}

function* readCode({ text }: Cursor): Task<Pattern> {
  yield;
  return readApgcode(text);
}

/** Any data may hold something like a row, so a listing's refusal gives way to one that says what the data is. */
export function* readListingOrExplain(cursor: Cursor, metadata: Metadata): Task<Pattern> {
  try {
    return yield* readListing(cursor, metadata);
  } catch (error) {
    const cause = error instanceof LifeError && otherDataIn(cursor);
    throw cause ? new LifeError(cause) : error;
  }
}

function otherDataIn({ text }: Cursor): string | undefined {
  if (PBM.test(text)) return 'This is a PBM, PGM or PPM image, not a pattern.';
  if (!text.slice(0, BINARY_SAMPLE).includes('\0')) return undefined;
  return 'This is binary data, not a pattern. Text must be UTF-8, or UTF-16 with a byte order mark.';
}
