// A batch is a few entries of the list of awake tiles. Each stage is a loop of its own over them, so that the
// processor can start on a tile while it still waits for the results of the one before.
import { stepAndCompare } from '../../kernel/assembly/steppers';
import { MAX_PLANES, VECTOR_BYTES } from '../../kernel/assembly/vectors';
import { createNeighbours, ENTRY_BYTES, wake, wakeNeighbours } from './awake';
import { addressOf, BUFFER_BYTES, E, NOWHERE, neighbour, shareRows, TILE_BYTES, W } from './tile';
import { planes } from './tile-index';

export const BATCH_TILES: u32 = 32;

/** The three vectors that `stepAndCompare` writes, for each tile of a batch. They follow tile 0. */
const CHANGES: u32 = MAX_PLANES * TILE_BYTES;
const CHANGE_BYTES: u32 = 3 * VECTOR_BYTES;
export const CHANGES_END: u32 = CHANGES + BATCH_TILES * CHANGE_BYTES;

const CACHE_LINE_BYTES: u32 = 64;

/** Reads a word from each cache line that stepping these tiles will need, so that they all arrive at once. */
export function prefetch(start: usize, end: usize, now: u32): void {
  for (let at = start; at < end; at += ENTRY_BYTES) {
    const tile = load<u32>(at);
    touchBuffer(addressOf(neighbour(tile, E)) + now);
    touchBuffer(addressOf(tile));
    touchBuffer(addressOf(tile) + BUFFER_BYTES);
  }
}

function touchBuffer(start: usize): void {
  load<u32>(start);
  load<u32>(start, CACHE_LINE_BYTES);
  load<u32>(start, 2 * CACHE_LINE_BYTES);
}

/** Computes each tile's other buffer from the one at `now`, and notes what changed. */
export function stepTiles(start: usize, end: usize, now: u32): void {
  const later = BUFFER_BYTES - now;
  for (let at = start, changes = CHANGES; at < end; at += ENTRY_BYTES, changes += CHANGE_BYTES) {
    const tile = load<u32>(at);
    const west = addressOf(neighbour(tile, W)) + now;
    const east = addressOf(neighbour(tile, E)) + now;
    stepAndCompare(west, addressOf(tile) + now, east, addressOf(tile) + later, changes, now);
  }
}

/** Wakes the tiles that can see those changes, making any that are missing, and gives them the new rows. */
export function spreadChanges(start: usize, end: usize, later: u32, flags: usize): void {
  for (let at = start, changes = CHANGES; at < end; at += ENTRY_BYTES, changes += CHANGE_BYTES) {
    const tile = load<u32>(at);
    const rows = v128.load(changes, 2 * VECTOR_BYTES);
    wake(flags, select<u32>(tile, NOWHERE, v128.any_true(rows)));
    const missing = wakeNeighbours(flags, tile, v128.load(changes), v128.load(changes, VECTOR_BYTES), rows);
    if (missing !== 0) createNeighbours(flags, tile, missing);
    shareRows(tile, later);
  }
  for (let plane: u32 = 1; plane < planes; plane++) {
    for (let at = start; at < end; at += ENTRY_BYTES) shareRows(load<u32>(at), later + plane * TILE_BYTES);
  }
}
