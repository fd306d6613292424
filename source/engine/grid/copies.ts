import { isPauseDue, type Task } from '../../base/task';
import { BLOCK_SIDE, firstCells } from '../../cells/block';
import type { BoundedEdges } from '../../rules/edges';
import { cellBeyond } from '../../rules/gluing';
import { DEAD_WORD, LANES, type Layout, WORD_BYTES } from './layout';

const WHOLE_WORD = -1;
const COPY_WORDS = 5;

/**
 * A list of copies within a bit plane. Every kind of edge is only a different list.
 *
 *     copy    | from (bytes) | to (bytes) | rotate left by | mask of the bits to write | count of words |
 *
 * A copy moves one word, or whole vectors of them.
 */
class CopyList {
  readonly words: number[] = [];

  /** Adds a copy, or widens the last one if it moves bits between the same words in the same way. */
  add(from: number, to: number, rotation: number, mask: number, count = 1): void {
    const { words } = this;
    const last = words.length - COPY_WORDS;
    const fromByte = from * WORD_BYTES;
    const toByte = to * WORD_BYTES;
    const hasSameWords =
      last >= 0 && words[last + 1] === toByte && words[last] === fromByte && words[last + 4] === count;
    if (hasSameWords && words[last + 2] === rotation) words[last + 3] |= mask;
    else words.push(fromByte, toByte, rotation, mask, count);
  }

  clear(word: number, mask: number, count = 1): void {
    this.add(DEAD_WORD, word, 0, mask, count);
  }
}

/** The most that both lists can take: a copy for each ghost cell, and a block's worth for each column's ends. */
export function maxCopyWords({ columns }: Layout, { width, height }: BoundedEdges): number {
  const halos = 2 * LANES;
  return COPY_WORDS * (2 * (width + 2) + 2 * height + (columns + 2) * (BLOCK_SIDE + 2 * halos));
}

/** Visits each halo word that repeats a row from the next or the previous lane. */
function forEachHalo(layout: Layout, visit: (row: number, halo: number) => void): void {
  for (let column = -1; column <= layout.columns; column++) {
    const start = layout.columnStart(column);
    const lastHalo = start + layout.columnWords - LANES;
    for (let lane = 1; lane < LANES; lane++) {
      visit(start + layout.rowWords[lane * layout.depth - 1], start + lane);
      visit(start + layout.rowWords[lane * layout.depth], lastHalo + lane - 1);
    }
  }
}

/** The copies that make a bit plane ready to step: first the ghost cells round the world, then the halos. */
export function* borderFilling(layout: Layout, edges: BoundedEdges): Task<CopyList> {
  const copies = new CopyList();
  const { kind, width, height, shift } = edges;
  const join = (x: number, y: number, mask = 1 << x, count = 1) => {
    const source = cellBeyond(edges, x, y);
    const word = layout.wordOf(x, y);
    if (source)
      copies.add(layout.wordOf(source[0], source[1]), word, (x - source[0]) & (BLOCK_SIDE - 1), mask, count);
    else copies.clear(word, mask, count);
  };

  if (kind === 'dead' || (kind === 'torus' && !shift)) {
    // With no twist or shift, a whole side is one copy, and the top and bottom go a word at a time.
    for (const x of [-1, width]) join(x, 0, 1 << x, layout.rowWords.length);
    for (const y of [-1, height]) for (let x = 0; x < width; x += BLOCK_SIDE) join(x, y, WHOLE_WORD);
  } else {
    for (const x of [-1, width]) {
      for (let y = 0; y < height; y++) {
        join(x, y);
        if (isPauseDue(y)) yield;
      }
    }
    for (const y of [-1, height]) {
      for (let x = 0; x < width; x++) {
        join(x, y);
        if (isPauseDue(x)) yield;
      }
    }
  }
  // The corners come last, since whole words may have run over them.
  for (const y of [-1, height]) for (const x of [-1, width]) join(x, y);
  forEachHalo(layout, (row, halo) => copies.add(row, halo, 0, WHOLE_WORD));
  return copies;
}

/** The copies that clear everything but the world's own cells, so that a bit plane can be counted, compared and read. */
export function* borderClearing(layout: Layout, { width, height }: BoundedEdges): Task<CopyList> {
  const copies = new CopyList();
  const lastColumnCells = firstCells(width - (layout.columns - 1) * BLOCK_SIDE);
  const rows = layout.rowWords.length;
  copies.clear(layout.wordOf(-1, 0), WHOLE_WORD, rows);
  copies.clear(layout.wordOf(width, 0), width % BLOCK_SIDE ? ~lastColumnCells : WHOLE_WORD, rows);
  for (let column = -1; column <= layout.columns; column++) {
    copies.clear(layout.wordOf(column * BLOCK_SIDE, -1), WHOLE_WORD);
    for (let y = height; y <= rows; y++) copies.clear(layout.wordOf(column * BLOCK_SIDE, y), WHOLE_WORD);
    if (isPauseDue(column)) yield;
  }
  forEachHalo(layout, (_, halo) => copies.clear(halo, WHOLE_WORD));
  return copies;
}
