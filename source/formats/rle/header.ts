import { LifeError } from '../../base/errors';
import { quoted } from '../../base/text';
import { catalogEntry } from '../../rules/names';

/** What the line "x = 3, y = 3, rule = B3/S23" says. */
export interface RleHeader {
  readonly width: bigint;
  readonly height: bigint;
  readonly rule?: string;
  /** How much of the line is header: pasted text may have lost the line break before its body. */
  readonly length: number;
}

const LONGEST_HEADER = 2100;
const OPENING = /^x\s*=(?:\s*$|.{0,40}(?:[,;]|y\s*=))/i;
const SIZE = /x\s*=\s*(-?\d+)[\s,;]*(?:[a-xz]\w*\s*=\s*[\w.-]+[\s,;]+)*y\s*=\s*(-?\d+)[\s,;]*/i;
const BODY = /(?<=^|\s)[\dbo.A-X]*(?:\$|!|[bo]$)/;
const RULE = /\brule\s*[=:]\s*(.*)/i;
const SHORT_RULE = /\br\s*=\s*(.*)/i;
/** Keys that we do not know are skipped, but not one whose value looks like a rule. */
const NO_RULE = /^(?:$|[(#]|[a-z]\w*\s*=(?!.*\d\/[bs]?\d|.*\bb\d+\/?s))/i;
/** What may follow a rule: a remark in brackets or after #, another key, or words after a rule's two halves. */
const AFTER_RULE = /\s[(#]|[\s,;](?!map)[a-z]\w*\s*=|(?<=\/\S+)\s[a-z]{2}/i;

/** Whether a line is meant as a header. A body's line may start with a live `x`, and a table's title with "x = 5". */
export function isRleHeader(line: string): boolean {
  return OPENING.test(line);
}

export function parseRleHeader(wholeLine: string): RleHeader {
  const line = wholeLine.slice(0, LONGEST_HEADER);
  const size = SIZE.exec(line);
  if (!size) throw malformed(line);
  const sizeEnd = size.index + size[0].length;
  const rest = line.slice(sizeEnd);
  const bodyStart = BODY.exec(rest);
  // A rule's name, such as "2x2" or "Hello", may look like the start of a body.
  const hasBody = bodyStart !== null && !/[=:]\s*$/.test(rest.slice(0, bodyStart.index));
  const keys = hasBody ? rest.slice(0, bodyStart.index) : rest;
  const sides = { width: BigInt(size[1]), height: BigInt(size[2]) };

  // What looks like a body or a remark may be part of a name: "Hexrule b2o", "Snowflakes (MCell)".
  const whole = RULE.exec(rest)?.[1].trim() ?? '';
  if ((hasBody || AFTER_RULE.test(whole)) && catalogEntry(whole.replace(/:\S*$/, '')))
    return { ...sides, rule: whole, length: wholeLine.length };

  const rule = (RULE.exec(keys) ?? SHORT_RULE.exec(keys))?.[1];
  if (rule === undefined && !NO_RULE.test(keys)) throw malformed(line);
  return {
    ...sides,
    rule: rule?.split(AFTER_RULE)[0].trim().replace(/[,;]$/, '') || undefined,
    length: hasBody ? sizeEnd + keys.length : wholeLine.length,
  };
}

function malformed(line: string): LifeError {
  return new LifeError(`${quoted(line.trim())} is not an RLE header such as "x = 3, y = 3, rule = B3/S23".`);
}
