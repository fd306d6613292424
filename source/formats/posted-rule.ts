// Finds the rule file in a paste, where it may be quoted or follow some prose.
import { finish } from '../base/task';
import type { RuleFile } from '../rules/files/rule-file';
import { isRleHeader } from './rle/header';
import { Cursor } from './text/cursor';
import { quotationsIn } from './text/quotations';

const TITLE = /^[ \t]*@RULE[ \t]/m;

interface PostedRule {
  readonly file: RuleFile;
  /** The text to read a pattern from, if the post has an RLE as well. */
  readonly pattern?: string;
}

/** Undefined if there is none, or only one that follows an RLE and so belongs to it. */
export function postedRuleIn(text: string, source: string): PostedRule | undefined {
  if (!text.includes('@RULE')) return undefined;
  const whole = new Cursor(text);
  // A rule file's own prose may quote things too.
  const quotations = text.trimStart().startsWith('@RULE') ? [] : [...quotationsIn(whole)];
  const cursor = [...quotations, whole].find((part) => TITLE.test(part.text));
  if (!cursor) return undefined;
  const start = cursor.text.search(TITLE);
  if (hasRle(cursor.text.slice(0, start))) return undefined;
  // A post may indent the whole of it, but a section's heading must start its line.
  const rest = cursor.text.slice(start).replace(/^[ \t]+(?=@[A-Z])/gm, '');
  const end = endOfRule(rest);
  const file = { text: rest.slice(0, end), source, firstLine: finish(cursor.lineAt(start)) };
  if (end < rest.length) return { file, pattern: rest.slice(end) };
  const isQuoted = quotations.some((other) => other !== cursor && hasRle(other.text));
  return { file, pattern: isQuoted ? text : undefined };
}

/** An RLE after the last section's heading is a pattern for the rule. An earlier one is part of the file's prose. */
function endOfRule(text: string): number {
  const lastHeading = [...text.matchAll(/^@[A-Z]/gm)].at(-1)?.index;
  const cursor = new Cursor(text);
  for (const line of cursor.lines(lastHeading)) if (isRleHeader(line.trimStart())) return cursor.position;
  return text.length;
}

function hasRle(text: string): boolean {
  for (const line of new Cursor(text).filledLines()) if (isRleHeader(line)) return true;
  return false;
}
