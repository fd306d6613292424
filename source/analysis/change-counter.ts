import type { Point } from '../base/geometry';
import { bitCount } from '../base/integers';
import { getOrInsert } from '../base/maps';
import type { Task } from '../base/task';
import { BLOCK_SIDE } from '../cells/block';
import { Board } from '../cells/board';
import type { Snapshot } from '../engine/world';
import { countedBitPlanes, hasMarks, liveCells } from '../rules/states';

/** What is known of one block. Each part has a bit for each cell. */
interface BlockHistory {
  /** The bit planes of the last generation, one after another. */
  last: Uint32Array;
  next: Uint32Array;
  readonly everLived: Uint32Array;
  readonly everChanged: Uint32Array;
}

const BLOCKS_PER_YIELD = 256;

/** Counts the cells whose states differ from each generation to the next. */
export class ChangeCounter {
  total = 0;
  readonly #origin: Point;
  readonly #blocks = new Map<string, BlockHistory>();
  /** The blocks that held cells in the last generation. No others can have changed, but for those that hold some now. */
  #occupied = new Set<BlockHistory>();
  #isFirst = true;

  constructor(origin: Point) {
    this.#origin = origin;
  }

  *add({ board, rule }: Snapshot): Task<void> {
    const { bitPlanes } = hasMarks(rule) ? Board.of(liveCells(board, rule)) : board;
    const words = BLOCK_SIDE * countedBitPlanes(rule);
    const occupied = new Set<BlockHistory>();
    for (const [bit, bitPlane] of bitPlanes.entries()) {
      bitPlane.forEachBlock(this.#origin, (column, row, rows) => {
        const block = this.#blockAt(`${column},${row}`, words);
        block.next.set(rows, bit * BLOCK_SIDE);
        occupied.add(block);
      });
      yield;
    }
    let done = 0;
    for (const block of new Set([...this.#occupied, ...occupied])) {
      this.#compare(block);
      if (++done % BLOCKS_PER_YIELD === 0) yield;
    }
    this.#occupied = occupied;
    this.#isFirst = false;
  }

  *volatility(): Task<number> {
    let [changed, lived, done] = [0, 0, 0];
    for (const { everChanged, everLived } of this.#blocks.values()) {
      for (const row of everChanged) changed += bitCount(row);
      for (const row of everLived) lived += bitCount(row);
      if (++done % BLOCKS_PER_YIELD === 0) yield;
    }
    return changed / lived;
  }

  #blockAt(key: string, words: number): BlockHistory {
    return getOrInsert(this.#blocks, key, () => {
      const [last, next, everLived, everChanged] = [words, words, BLOCK_SIDE, BLOCK_SIDE].map(
        (length) => new Uint32Array(length),
      );
      return { last, next, everLived, everChanged };
    });
  }

  #compare(block: BlockHistory): void {
    const { last, next, everLived, everChanged } = block;
    for (let y = 0; y < BLOCK_SIDE; y++) {
      let changed = 0;
      for (let at = y; at < next.length; at += BLOCK_SIDE) {
        changed |= last[at] ^ next[at];
        everLived[y] |= next[at];
      }
      if (this.#isFirst) continue;
      everChanged[y] |= changed;
      this.total += bitCount(changed);
    }
    [block.last, block.next] = [next, last.fill(0)];
  }
}
