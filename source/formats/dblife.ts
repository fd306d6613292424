// Reads the files of David Bell's dblife: plaintext in which a count may come before a cell, as in `4.2O`.
import { LifeError } from '../base/errors';
import type { Task } from '../base/task';
import { quoted } from '../base/text';
import { Board } from '../cells/board';
import { CellsBuilder } from '../cells/builder';
import type { Metadata } from './metadata';
import type { Pattern } from './pattern';
import { isComment } from './text/comments';
import type { Cursor } from './text/cursor';

const SAMPLE_LINES = 1000;
const SAMPLE_WIDTH = 2000;
const ITEMS_PER_PAUSE = 2 ** 12;

const ITEM = /([1-9]\d{0,14})?([.Oo*])|\S/gu;
const LIVE = /[Oo*]/;
/** Moves of that program's cursor, such as `2k3h@!`. As in Golly, they count as an empty row. */
const COMMANDS = /^(?:[\d a-np-z]*@[@!]*|(?:\d+[hjkl])+!?)$/;

/** A count in a row of live cells decides it. A command or a bare `3.` does only if no line is of another kind. */
export function* isDblife(cursor: Cursor): Task<boolean> {
  let [count, hasCells, hasDigits, hasOtherLines] = [0, false, false, false];
  for (const whole of cursor.filledLines()) {
    if (cursor.isPauseDue()) yield;
    if (isComment(whole)) continue;
    const line = whole.slice(0, SAMPLE_WIDTH);
    const isRow = !/[^\d.Oo*]|(?<!\d)0/.test(line) && !/\d/.test(whole.slice(-1));
    if (isRow && LIVE.test(line) && /\d/.test(line)) return true;
    hasCells ||= isRow && LIVE.test(line);
    hasDigits ||= /[\d@]/.test(line);
    hasOtherLines ||= !isRow && !COMMANDS.test(line);
    if (++count === SAMPLE_LINES) break;
  }
  return hasCells && hasDigits && !hasOtherLines;
}

export function* readDblife(cursor: Cursor, metadata: Metadata): Task<Pattern> {
  const cells = new CellsBuilder();
  let [y, items] = [0, 0];
  for (const whole of cursor.lines()) {
    if (cursor.isPauseDue()) yield cursor.progress;
    const line = whole.trim();
    if (isComment(line)) {
      metadata.addListingComment(line);
      continue;
    }
    let x = 0;
    const isCommands = line.length < SAMPLE_WIDTH && COMMANDS.test(line);
    for (const [item, count = 1, mark] of isCommands ? [] : line.matchAll(ITEM)) {
      if (!mark)
        throw new LifeError(`${quoted(item)} does not belong in dblife, which uses counts, . and O.`);
      if (mark !== '.') cells.addRun(x, y, Number(count));
      x += Number(count);
      if (++items % ITEMS_PER_PAUSE === 0) yield cursor.progress;
    }
    y++;
  }
  return metadata.patternOf(Board.of(cells.build()));
}
