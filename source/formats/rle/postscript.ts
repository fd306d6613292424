// The text after an RLE's `!`, which is comment.
import type { Task } from '../../base/task';
import type { Metadata } from '../metadata';
import { isComment, MAX_COMMENT_CHARACTERS } from '../text/comments';
import { Cursor } from '../text/cursor';

/** Another RLE's header, the end of its body, or the first line of another format. */
const SIGNS_OF_A_PATTERN = [
  /\bx\s*=\s*\d+[\s,;]+y\s*=\s*\d/i,
  /[\dbo.A-X]\$[\dbo.A-X]{0,200}[oA-X][\db.$]{0,20}!/,
  /^[\dbo]{0,200}\do!/,
  /^(?:\[M2\]|x[spq]\d+_\w+$)/,
];
const ANNOUNCEMENT = /^#(?:Life 1\.0|MCell)/;

export function* readPostscript(text: string, metadata: Metadata): Task<void> {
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
