// Reads RLE: comments, a header, the body, and whatever follows its `!`.
import { LifeError } from '../../base/errors';
import { centredBox, type Point } from '../../base/geometry';
import type { Task } from '../../base/task';
import { type Edges, INFINITE } from '../../rules/edges';
import type { CarriedTable, Metadata } from '../metadata';
import type { Pattern } from '../pattern';
import { isComment, MAX_COMMENT_CHARACTERS, splitTag } from '../text/comments';
import { Cursor } from '../text/cursor';
import { isPoint, parseGeneration, parsePoint } from '../text/positions';
import { isRleBody, readRleBody } from './body';
import { isRleHeader, parseRleHeader, type RleHeader } from './header';

/** What comes before the body. */
interface Preamble {
  header?: RleHeader;
  corner?: Point;
  /** The rule as it is written, and where. It is parsed last, since a header's rule overrides `#r`. */
  rule?: { text: string; position: number };
  bodyStart: number;
}

export function* readRle(cursor: Cursor, metadata: Metadata): Task<Pattern> {
  const { header, corner: givenCorner, rule, bodyStart } = yield* readPreamble(cursor, metadata);
  let textEnd = cursor.text.length;
  if (rule) {
    const table = yield* tableAfter(cursor, bodyStart);
    cursor.position = rule.position;
    if (metadata.setRule(rule.text, table) && table) textEnd -= table.text.length;
  }

  const size = header && header.width > 0n && header.height > 0n ? header : undefined;
  const { x, y } = givenCorner ?? cornerIn(metadata.stated?.edges ?? INFINITE, size);
  cursor.position = bodyStart;
  const { board, height, end } = yield* readRleBody(cursor, metadata);
  if (board.isEmpty && !(header && (end !== undefined || !size))) {
    throw new LifeError('The RLE has no cells. It may have been cut short.');
  }
  if (end !== undefined) {
    yield* readPostscript(cursor.text.slice(end + 1, textEnd), metadata);
  } else if (size && height < size.height) {
    metadata.warn(
      `The RLE ends without its ! after ${height} of ${size.height} rows, so it may have been cut short.`,
    );
  }
  return metadata.patternOf(board.movedBy(x, y), size && { x, y, width: size.width, height: size.height });
}

function* readPreamble(cursor: Cursor, metadata: Metadata): Task<Preamble> {
  const preamble: Preamble = { bodyStart: cursor.text.length };
  let isAfterProse = false;
  for (const line of cursor.filledLines()) {
    if (cursor.isPauseDue()) yield;
    if (isComment(line)) {
      readComment(line, cursor.position, preamble, metadata);
    } else if (isRleHeader(line)) {
      const header = parseRleHeader(line);
      const rule = header.rule ? { text: header.rule, position: cursor.position } : preamble.rule;
      return { ...preamble, header, rule, bodyStart: cursor.position + header.length };
    } else if (!isAfterProse && isRleBody(line, cursor.text)) {
      return { ...preamble, bodyStart: cursor.position };
    } else {
      isAfterProse = true;
    }
  }
  return preamble;
}

function readComment(line: string, position: number, preamble: Preamble, metadata: Metadata): void {
  const [tag, rest] = splitTag(line);
  if (/^#CXRLE\b/i.test(line)) {
    const place = /\bPos\s*=\s*([^\s,]*\s*,?\s*\S*)/i.exec(line);
    const generation = /\bGen\s*=\s*(\S*)/i.exec(line);
    if (place) preamble.corner = parsePoint(place[1]);
    if (generation) metadata.generation = parseGeneration(generation[1]);
  } else if ((tag === 'P' || tag === 'R') && isPoint(rest)) {
    // Where older programs put the corner. Golly ignores it, and a file must open as the same world in both.
  } else if (tag === 'R') {
    preamble.rule = { text: rest, position };
  } else {
    metadata.comments.add(line);
  }
}

/** The rule file that follows the body. It is needed first, since it says which states there are. */
function* tableAfter(cursor: Cursor, bodyStart: number): Task<CarriedTable | undefined> {
  const { text } = cursor;
  let start = text.indexOf('@RULE', bodyStart);
  while (start >= 0 && !'\r\n'.includes(text[start - 1])) start = text.indexOf('@RULE', start + 1);
  return start < 0 ? undefined : { text: text.slice(start), line: yield* cursor.lineAt(start) };
}

/**
 * Where Golly puts a body that has no position: centred if its header fits the grid, and else at the grid's corner,
 * which along an axis without end is 0.
 */
function cornerIn({ kind, width, height }: Edges, size: RleHeader | undefined): Point {
  if (kind !== 'infinite' && size && size.width <= width && size.height <= height) {
    return centredBox(size.width, size.height);
  }
  return centredBox(Number.isFinite(width) ? width : 0, Number.isFinite(height) ? height : 0);
}

/** Another RLE's header, the end of its body, or the first line of another format. */
const SIGNS_OF_A_PATTERN = [
  /\bx\s*=\s*\d+[\s,;]+y\s*=\s*\d/i,
  /[\dbo.A-X]\$[\dbo.A-X]{0,200}[oA-X][\db.$]{0,20}!/,
  /^[\dbo]{0,200}\do!/,
  /^(?:\[M2\]|x[spq]\d+_\w+$)/,
];
const ANNOUNCEMENT = /^#(?:Life 1\.0|MCell)/;

/** The text after the `!` is comment. */
function* readPostscript(text: string, metadata: Metadata): Task<void> {
  const cursor = new Cursor(text.slice(0, MAX_COMMENT_CHARACTERS).trim());
  let hasPattern = false;
  for (const line of cursor.filledLines()) {
    if (cursor.isPauseDue()) yield;
    hasPattern ||= isComment(line)
      ? ANNOUNCEMENT.test(line)
      : SIGNS_OF_A_PATTERN.some((sign) => sign.test(line));
  }
  if (hasPattern) metadata.warnOfOtherPatterns();

  for (const line of cursor.lines()) {
    if (cursor.isPauseDue()) yield;
    // A second pattern's #N and #O are not the first one's name and author.
    metadata.comments.add(line[0] === '#' && !hasPattern ? line : `#C ${line}`);
  }
}
