import { forEachRun } from '../../engine/cells/walk';
import type { Pattern } from '../../engine/pattern';
import { checkFileSize, checkListable } from './capacity';
import { Output } from './output';

/** The header and the cells, and no comments: many readers of this format take nothing else. */
export function writeLife106({ cells }: Pattern): Uint8Array {
  const output = new Output('lif');
  output.addLines(['#Life 1.06']);
  const box = cells.bounds();
  if (!box) return output.finish();

  checkListable(cells, box, 'lif');
  const longestLine = `${longest(box.x, box.width)} ${longest(box.y, box.height)}\n`;
  checkFileSize(cells.population() * BigInt(longestLine.length), 'lif');
  forEachRun(cells, box, (x, y, length) => {
    const ending = ` ${box.y + BigInt(y)}\n`;
    for (let column = x; column < x + length; column++) {
      output.add(String(box.x + BigInt(column)));
      output.add(ending);
    }
  });
  return output.finish();
}

/** The coordinate that takes the most characters along one side of a box. */
function longest(start: bigint, length: bigint): string {
  const [first, last] = [String(start), String(start + length - 1n)];
  return first.length > last.length ? first : last;
}
