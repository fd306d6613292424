import { cellBox, type Size } from '../../base/geometry';
import { min } from '../../base/integers';
import { finish } from '../../base/task';
import { createWorld } from '../../engine/create-world';
import { advanceTo, type Snapshot } from '../../engine/world';
import { printedGeneration } from '../../formats/listing/write';
import { boxOf } from '../../rules/edges';
import { liveCells } from '../../rules/states';
import { print, windowSize } from '../../terminal/standard-streams';
import { memoryBytesOf, type Preferences } from '../command-line/groups';

/** Whether a world, a character a cell, fits above the two lines that follow it. */
export function fitsWindow({ width, height }: Size): boolean {
  const { columns, rows } = windowSize();
  return width <= columns && height <= rows - 2;
}

/** Prints one generation: all of a bounded world, or the box round the cells of an unbounded one. */
export function printSnapshot({ board, rule, edges }: Snapshot): void {
  const cells = liveCells(board, rule);
  const box = boxOf(edges) ?? cells.bounds() ?? cellBox({ x: 0n, y: 0n });
  print(printedGeneration(cells, box));
}

export function printRun(start: Snapshot, target: bigint, options: Preferences): void {
  const world = createWorld(start, { memoryBytes: memoryBytesOf(options) });
  printSnapshot(start);
  while (world.generation < target) {
    finish(advanceTo(world, min(world.generation + (options.step ?? 1n), target)));
    printSnapshot(world.snapshot());
  }
}
