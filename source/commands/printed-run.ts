import { createWorld } from '../engine/create-world';
import { boxOf } from '../engine/edges';
import { cellBox, min } from '../engine/geometry';
import type { Snapshot } from '../engine/world';
import { printedGeneration } from '../formats/picture';
import type { Options } from './options';
import { print } from './output';

/** Prints one generation: all of a bounded world, or the box round the cells of an unbounded one. */
export function printSnapshot({ cells, edges }: Snapshot): void {
  const box = boxOf(edges) ?? cells.bounds() ?? cellBox({ x: 0n, y: 0n });
  print(printedGeneration(cells, box));
}

export function printRun(start: Snapshot, target: bigint, { step, memoryBytes }: Options): void {
  const world = createWorld(start, memoryBytes);
  printSnapshot(start);
  while (world.generation < target) {
    world.advance(min(world.generation + step, target));
    printSnapshot(world.snapshot());
  }
}
