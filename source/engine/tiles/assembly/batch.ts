// A batch is a few entries of the list of awake tiles. Each stage is a loop of its own over them, so that the
// processor can start on a tile while it still waits for the memory or the results of the one before.
import { stepTiles } from '../../circuits/assembly/steppers';
import { MAX_BIT_PLANES, VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { createNeighbours, ENTRY_BYTES, wake, wakeNeighbours } from './awake';
import { addressOf, BUFFER_BYTES, E, NOWHERE, neighbour, shareRows, TILE_BYTES, W } from './tile';
import { bitPlanes } from './tile-index';

export const BATCH_TILES: u32 = 32;

/** The jobs of `stepTiles`, one for each tile of a batch. They follow tile 0. */
const JOBS: u32 = MAX_BIT_PLANES * TILE_BYTES;
const JOB_BYTES: u32 = 4 * VECTOR_BYTES;
const TOP_CHANGES: u32 = VECTOR_BYTES;
const MIDDLE_CHANGES: u32 = 2 * VECTOR_BYTES;
const BOTTOM_CHANGES: u32 = 3 * VECTOR_BYTES;
export const JOBS_END: u32 = JOBS + BATCH_TILES * JOB_BYTES;

/** Computes each tile's other buffer from the one at `now`. At the end of a round, it sets the flags for the next. */
export function stepBatch(start: usize, end: usize, now: u32, endsRound: bool, nextFlags: usize): void {
  const later = BUFFER_BYTES - now;
  stepTiles(JOBS, writeJobs(start, end, now, later), endsRound, now);
  if (endsRound) wakeNearChanges(start, end, nextFlags);
  for (let bitPlane: u32 = 0; bitPlane < bitPlanes; bitPlane++) {
    for (let at = start; at < end; at += ENTRY_BYTES) shareRows(load<u32>(at), later + bitPlane * TILE_BYTES);
  }
}

/** Returns the end of the jobs. */
function writeJobs(start: usize, end: usize, now: u32, later: u32): usize {
  let job = JOBS;
  for (let at = start; at < end; at += ENTRY_BYTES, job += JOB_BYTES) {
    const tile = load<u32>(at);
    store<usize>(job, addressOf(neighbour(tile, W)) + now);
    store<usize>(job, addressOf(tile) + now, 4);
    store<usize>(job, addressOf(neighbour(tile, E)) + now, 8);
    store<usize>(job, addressOf(tile) + later, 12);
  }
  return job;
}

/** Wakes the tiles that the changes can affect, and makes any of them that are missing. */
function wakeNearChanges(start: usize, end: usize, flags: usize): void {
  for (let at = start, job = JOBS; at < end; at += ENTRY_BYTES, job += JOB_BYTES) {
    const tile = load<u32>(at);
    const top = v128.load(job, TOP_CHANGES);
    const bottom = v128.load(job, BOTTOM_CHANGES);
    const all = v128.or(v128.or(top, bottom), v128.load(job, MIDDLE_CHANGES));
    wake(flags, select<u32>(tile, NOWHERE, v128.any_true(all)));
    const missing = wakeNeighbours(flags, tile, top, bottom, all);
    if (missing !== 0) createNeighbours(flags, tile, missing);
  }
}
