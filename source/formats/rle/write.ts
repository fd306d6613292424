import type { Box } from '../../base/geometry';
import { bitCount } from '../../base/integers';
import { during, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import type { Board } from '../../cells/board';
import { stateRows } from '../../cells/board';
import type { Cells, Row } from '../../cells/cells';
import { INFINITE } from '../../rules/edges';
import { linesForGolly } from '../../rules/files/golly-lines';
import { LIFE, ruleString } from '../../rules/rule-string';
import type { Pattern } from '../pattern';
import { checkListable } from '../size-limits';
import { commentLines, HASH_LABELS } from '../text/comments';
import { digitsIn, type FileWriter } from '../text/file-writer';
import { tagOf } from './tags';

const LINE_WIDTH = 70;
const NO_BOX: Box = { x: 0n, y: 0n, width: 0n, height: 0n };
const BYTES_PER_SLICE = 2 ** 13;

export function* writeRle(pattern: Pattern, output: FileWriter): Task<void> {
  const { board, rule = LIFE, edges = INFINITE, generation } = pattern;
  const box = board.bounds() ?? NO_BOX;
  for (const bitPlane of board.bitPlanes) yield* during(0, 0.05, checkRoomForRuns(bitPlane, output));
  yield* during(0.05, 0.2, checkListable(board, box, output.format));

  output.addLines([
    // Golly heeds this line only at the very top.
    `#CXRLE Pos=${box.x},${box.y}${generation ? ` Gen=${generation}` : ''}`,
    ...commentLines(pattern, HASH_LABELS),
    `x = ${box.width}, y = ${box.height}, rule = ${ruleString(rule, edges)}`,
  ]);
  yield* during(0.2, 1, writeRleBody(board, rule.states, output));
  if (rule.fileText) output.addLines(['', ...linesForGolly(rule.name, rule.fileText)]);
}

export function* writeRleBody(board: Board, states: number, output: FileWriter): Task<void> {
  const box = board.bounds() ?? NO_BOX;
  const isTwoState = states === 2 && board.bitPlanes.length <= 1;
  const tags = isTwoState
    ? ['b', 'o']
    : Array.from({ length: 2 ** board.bitPlanes.length }, (_, state) => tagOf(state));
  let lineLength = 0;
  const addItem = (count: number, tag: string) => {
    if (count === 0) return;
    const length = (count > 1 ? digitsIn(count) : 0) + tag.length;
    if (lineLength + length > LINE_WIDTH) {
      output.add('\n');
      lineLength = 0;
    }
    lineLength += length;
    if (count > 1) output.addNumber(count);
    output.add(tag);
  };
  const addRow = ({ changes, states: after }: Row & { states?: readonly number[] }) => {
    for (let at = 0, x = 0, state = 0; at < changes.length; at++) {
      addItem(changes[at] - x, tags[state]);
      x = changes[at];
      state = after ? after[at] : state ^ 1;
    }
  };

  let [lastY, lastPause] = [0, 0];
  for (const row of board.bitPlanes.length > 1 ? stateRows(board, box) : board.bitPlane(0).rows(box)) {
    addItem(row.y - lastY, '$');
    addRow(row);
    lastY = row.y;
    if (output.length - lastPause < BYTES_PER_SLICE) continue;
    lastPause = output.length;
    yield row.y / Number(box.height);
  }
  addItem(1, '!');
  output.add('\n');
}

/**
 * Refuses cells that are sure not to fit, many times quicker than writing them would. Each change between dead and
 * alive ends a run, which takes a tag, and a digit if it is longer than a cell.
 */
function* checkRoomForRuns(cells: Cells, output: FileWriter): Task<void> {
  let counted = 0;
  const total = yield* cells.sumOverBlocks((rows, start) => {
    let bytes = 0;
    for (let y = 0; y < BLOCK_SIDE; y++) {
      // What lies left of a block is unknown, so its first columns are left out.
      const changes = (rows[start + y] ^ (rows[start + y] << 1)) & ~0b1;
      bytes += bitCount(changes) + bitCount(changes & ~(changes << 1) & ~0b11);
    }
    counted += bytes;
    output.checkRoom(counted);
    return bytes;
  });
  output.checkRoom(total);
}
