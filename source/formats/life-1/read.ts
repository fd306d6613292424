// Life 1.05 draws blocks of cells at given corners, and Life 1.06 lists the cells. They share their # lines.

import { LifeError } from '../../base/errors';
import { ORIGIN } from '../../base/geometry';
import type { Task } from '../../base/task';
import { quoted } from '../../base/text';
import { LIFE } from '../../rules/rule-string';
import { addRow } from '../listing/grid';
import type { Metadata } from '../metadata';
import type { Pattern } from '../pattern';
import { splitTag } from '../text/comments';
import type { Cursor } from '../text/cursor';
import { AnchoredBuilder, EndMarkCheck, isPoint, parsePoint } from '../text/positions';

export function isBlockStart(line: string): boolean {
  const [tag, rest] = splitTag(line);
  return tag === 'P' && isPoint(rest);
}

export function* readLife105(cursor: Cursor, metadata: Metadata): Task<Pattern> {
  const builder = new AnchoredBuilder();
  const endMark = new EndMarkCheck();
  let block: { x: number; y: number } | undefined;
  // Empty lines are skipped: here, unlike in plaintext, a dead row is written as a dot.
  for (const line of cursor.filledLines()) {
    if (cursor.isPauseDue()) yield cursor.progress;
    const [tag, rest] = splitTag(line);
    if (tag === 'P') {
      block = builder.place(rest ? parsePoint(rest) : ORIGIN);
    } else if (line[0] === '#') {
      readHashLine(line, metadata);
    } else if (isPoint(line)) {
      // Some programs list pairs under this version's first line, and Golly takes them where they say.
      const point = parsePoint(line);
      builder.add(point);
      endMark.see(point);
    } else {
      const stray = /[^.*oO]/u.exec(line);
      if (stray) throw new LifeError(`${quoted(stray[0])} does not belong in Life 1.05, which uses . and *.`);
      block ??= builder.place(ORIGIN);
      addRow(builder.cells, line, '.', block.x, block.y++);
    }
  }
  endMark.finish(metadata);
  return metadata.patternOf(builder.build());
}

export function* readLife106(cursor: Cursor, metadata: Metadata): Task<Pattern> {
  const builder = new AnchoredBuilder();
  const endMark = new EndMarkCheck();
  for (const line of cursor.filledLines()) {
    if (cursor.isPauseDue()) yield cursor.progress;
    if (line[0] === '#') readHashLine(line, metadata);
    else {
      const point = parsePoint(line);
      builder.add(point);
      endMark.see(point);
    }
  }
  endMark.finish(metadata);
  return metadata.patternOf(builder.build());
}

/** `#N` stands for "normal rules", not for a name. */
function readHashLine(line: string, metadata: Metadata): void {
  const [tag, rest] = splitTag(line);
  if (tag === 'R') metadata.setRule(rest);
  else if (tag === 'N') metadata.stated ??= { rule: LIFE };
  else if (!/^#\s?Life\s*1/i.test(line)) metadata.comments.add(line);
}
