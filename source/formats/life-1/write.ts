import { during, isPauseDue, type Task } from '../../base/task';
import { Board } from '../../cells/board';
import type { Pattern } from '../pattern';
import { checkListable } from '../size-limits';
import type { FileWriter } from '../text/file-writer';

const SHORTEST_LINE = '0 0\n';
const FARTHEST_PLAIN_NUMBER = 2 ** 51;

/** Writes Life 1.06: the header and the cells, and no comments, since many readers of this format take nothing else. */
export function* writeLife106({ board }: Pattern, output: FileWriter): Task<void> {
  const cells = board.occupied;
  output.addLines(['#Life 1.06']);
  const box = cells.bounds();
  if (!box) return;

  output.checkRoom(cells.population() * BigInt(SHORTEST_LINE.length));
  // A reader counts places from the first cell that is listed.
  const first = cells.crop({ ...box, height: 1n }).bounds() ?? box;
  yield* during(0, 0.3, checkListable(Board.of(cells), first, output.format));

  const left = Number(box.x);
  const isNear = Math.abs(left) <= FARTHEST_PLAIN_NUMBER;
  const population = Number(cells.population());
  let written = 0;
  for (const { y, changes } of cells.rows(box)) {
    const ending = ` ${box.y + BigInt(y)}\n`;
    for (let at = 0; at < changes.length; at += 2) {
      for (let x = changes[at]; x < changes[at + 1]; x++) {
        if (isNear && left + x < 0) output.add('-');
        if (isNear) output.addNumber(Math.abs(left + x));
        else output.add(String(box.x + BigInt(x)));
        output.add(ending);
        if (isPauseDue(written++)) yield 0.3 + (0.7 * written) / population;
      }
    }
  }
}
