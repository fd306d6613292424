// Finds the rule file in a paste, where it may be quoted or follow some prose.
import { finish } from '../base/task';
import type { RuleFile } from '../rules/files/rule-file';
import { isRleHeader } from './rle/header';
import { Cursor } from './text/cursor';
import { quotationsIn } from './text/quotations';

const TITLE = /^[ \t]*@RULE[ \t]/m;

interface PostedRule {
  readonly file: RuleFile;
  /** Whether the post quotes an RLE as well. */
  readonly hasPattern: boolean;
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
  return {
    file: {
      // A post may indent the whole of it, but a section's heading must start its line.
      text: cursor.text.slice(start).replace(/^[ \t]+(?=@[A-Z])/gm, ''),
      source,
      firstLine: finish(cursor.lineAt(start)),
    },
    hasPattern: quotations.some((other) => other !== cursor && hasRle(other.text)),
  };
}

function hasRle(text: string): boolean {
  for (const line of new Cursor(text).filledLines()) if (isRleHeader(line)) return true;
  return false;
}
