import { LifeError } from '../base/errors';
import { during, type Task } from '../base/task';
import { printable } from '../base/text';
import type { RuleFinder } from '../rules/files/rule-file';
import { type Reader, readerFor, readListingOrExplain, whyNoPattern } from './detect';
import { type FallbackRule, Metadata } from './metadata';
import type { Pattern } from './pattern';
import { readRle } from './rle/read';
import { Cursor } from './text/cursor';
import { decode } from './text/decode';
import { quotationsIn } from './text/quotations';

/**
 * Reads a pattern in any format, judging by the content alone. `source` is what to call it in a refusal. If the
 * pattern names no rule, `fallbackRule` decides which states its cells may have.
 *
 * The readers only say what is wrong; where it is wrong comes from the cursor that they leave behind.
 */
export function* readPattern(
  content: Uint8Array | string,
  source: string,
  findRule?: RuleFinder,
  fallbackRule?: FallbackRule,
): Task<Pattern> {
  let cursor: Cursor | undefined;
  try {
    cursor = new Cursor(decode(content));
    yield 0;
    const metadata = new Metadata(source, findRule, fallbackRule);
    const [found, another] = yield* during(0, 0, patternsIn(cursor));
    if (another) metadata.warnOfOtherPatterns();
    if (!found) throw whyNoPattern(cursor);
    cursor = found.cursor;
    return yield* during(0, 1, found.reader(cursor, metadata));
  } catch (error) {
    if (!(error instanceof LifeError)) throw error;
    // A fault in a rule table that the file carries has its own line.
    if (error.message.startsWith(`${printable(source)}, line `)) throw error;
    const place = cursor ? `${source}, line ${yield* during(1, 1, cursor.lineAt(cursor.position))}` : source;
    throw new LifeError(`${printable(place)}: ${error.message.split('\n').map(printable).join('\n')}`);
  }
}

/**
 * The quotations that hold a pattern, or else the whole text. A number or a row of dots passes for a listing, so a quoted
 * listing counts only where there is no pattern in another format.
 */
function* patternsIn(whole: Cursor): Task<{ cursor: Cursor; reader: Reader }[]> {
  const quoted = [];
  for (const cursor of quotationsIn(whole)) {
    const reader = yield* readerFor(cursor);
    if (reader) quoted.push({ cursor, reader });
  }
  const sure = quoted.filter(({ reader }) => reader !== readListingOrExplain);
  if (sure.length > 0) return sure;
  const reader = yield* readerFor(whole);
  return reader && (quoted.length === 0 || reader === readRle) ? [{ cursor: whole, reader }] : quoted;
}
