// Gosper's recursion. Nothing travels faster than a cell a generation, so a node of side 2^k decides its middle
// half for 2^(k-2) generations. That future middle is the node's result, and it is computed once.
//
// A node is 4x4 grandchildren. Nine overlapping squares of 2x2 go half the time; their results make four squares,
// which go the other half; and those results are the quarters of the answer:
//
//     a b c d
//     e f g h         0 1 2
//     i j k l   ->    3 4 5   ->    9 10   ->   result
//     m n o p         6 7 8        11 12
//
// For a shorter step, the nine are simply cut out of the present, and only the four move on: a slow result.
//
// The parts found so far are kept in a frame, one for each level. So the recursion can stop at any node, leave the
// collector its roots, and later go on from the same place.
//
//     frame    | node | parts done | part 0 | ... | part 12 |
import { addressOf, FRAMES, isCrowded } from './heap';
import {
  branch,
  branchOf,
  child,
  EMPTY,
  LEAF_LEVEL,
  NE,
  NW,
  pair,
  prefetch,
  RESULT,
  SE,
  SLOW_RESULT,
  SLOW_STEP,
  SW,
  UNKNOWN,
  WAS_REUSED,
} from './nodes';
import { stepLeaves } from './square';
import { isTableCrowded } from './table';

export const NODE: u32 = 0;
const DONE: u32 = 4;
export const PARTS: u32 = 8;
export const PART_COUNT: u32 = 13;
export const FRAME_BYTES: u32 = 64;
export const FRAME_COUNT: u32 = 960;
const NINE: u32 = 9;

/** A step is 2^stepLevel generations. */
let stepLevel: u32 = 0;
let workLeft: i32 = 0;

export function forgetFrames(): void {
  for (let level: u32 = 0; level < FRAME_COUNT; level++)
    store<u32>(FRAMES + level * FRAME_BYTES, EMPTY, NODE);
}

/** The middle half of a node, 2^step generations on; or UNKNOWN, if `work` new nodes or the room did not suffice. */
export function advance(node: u32, level: u32, step: u32, work: i32): u32 {
  if (step !== stepLevel) forgetFrames();
  stepLevel = step;
  workLeft = work;
  return resultOf(node, level);
}

function isFullSpeed(level: u32): bool {
  return level - 2 <= stepLevel;
}

function resultOf(node: u32, level: u32): u32 {
  if (node === EMPTY) return EMPTY;
  const address = addressOf(node);
  const field = isFullSpeed(level) ? RESULT : SLOW_RESULT;
  const known = load<u32>(address + field);
  if (known !== UNKNOWN && (field === RESULT || load<u16>(address, SLOW_STEP) === stepLevel)) {
    store<u8>(address, 1, WAS_REUSED);
    return known;
  }

  const result = compute(node, level);
  store<u32>(address + field, result);
  if (field === SLOW_RESULT) store<u16>(address, stepLevel, SLOW_STEP);
  return result;
}

function part(frame: usize, index: u32): u32 {
  return load<u32>(frame + index * 4, PARTS);
}

function setPart(frame: usize, index: u32, node: u32): void {
  store<u32>(frame + index * 4, node, PARTS);
}

function compute(node: u32, level: u32): u32 {
  const frame = FRAMES + level * FRAME_BYTES;
  const isResumed = load<u32>(frame, NODE) === node;
  if (isCrowded || isTableCrowded() || (!isResumed && workLeft-- <= 0)) return UNKNOWN;
  if (level === LEAF_LEVEL + 1) {
    return stepLeaves(
      child(node, NW),
      child(node, NE),
      child(node, SW),
      child(node, SE),
      1 << min(stepLevel, 4),
    );
  }

  if (!isResumed) beginFrame(frame, node, level);
  for (let done = load<u32>(frame, DONE); done < PART_COUNT; done++) {
    if (done === NINE) joinFour(frame);
    const result = resultOf(part(frame, done), level - 1);
    if (result === UNKNOWN) {
      store<u32>(frame, done, DONE);
      return UNKNOWN;
    }
    setPart(frame, done, result);
  }
  store<u32>(frame, EMPTY, NODE);
  return branch(part(frame, 9), part(frame, 10), part(frame, 11), part(frame, 12));
}

/** The pair of children, one of each, that face each other across two nodes that lie side by side. */
function facing(west: u32, east: u32, row: u32): u64 {
  return pair(child(west, row + NE), child(east, row + NW));
}

/** Fills a frame with the nine squares; for a slow result, with their middles, which count as done. */
function beginFrame(frame: usize, node: u32, level: u32): void {
  const nw = child(node, NW);
  const ne = child(node, NE);
  const sw = child(node, SW);
  const se = child(node, SE);
  const bc = facing(nw, ne, NW);
  const fg = facing(nw, ne, SW);
  const jk = facing(sw, se, NW);
  const no = facing(sw, se, SW);
  const ef = load<u64>(addressOf(nw), SW);
  const gh = load<u64>(addressOf(ne), SW);
  const ij = load<u64>(addressOf(sw), NW);
  const kl = load<u64>(addressOf(se), NW);
  prefetch(bc, fg);
  prefetch(ef, ij);
  prefetch(fg, jk);
  prefetch(gh, kl);
  prefetch(jk, no);

  store<u32>(frame, node, NODE);
  store<u32>(frame, isFullSpeed(level) ? 0 : NINE, DONE);
  setPart(frame, 0, nw);
  setPart(frame, 1, branchOf(bc, fg));
  setPart(frame, 2, ne);
  setPart(frame, 3, branchOf(ef, ij));
  setPart(frame, 4, branchOf(fg, jk));
  setPart(frame, 5, branchOf(gh, kl));
  setPart(frame, 6, sw);
  setPart(frame, 7, branchOf(jk, no));
  setPart(frame, 8, se);
  v128.store(frame, i32x4.splat(EMPTY), PARTS + NINE * 4);
  if (isFullSpeed(level)) return;
  for (let index: u32 = 0; index < NINE; index++)
    setPart(frame, index, middleOf(part(frame, index), level - 1));
}

/** A part and the next. */
function partPair(frame: usize, index: u32): u64 {
  return pair(part(frame, index), part(frame, index + 1));
}

function joinFour(frame: usize): void {
  prefetch(partPair(frame, 0), partPair(frame, 3));
  prefetch(partPair(frame, 1), partPair(frame, 4));
  prefetch(partPair(frame, 3), partPair(frame, 6));
  prefetch(partPair(frame, 4), partPair(frame, 7));
  setPart(frame, 9, branchOf(partPair(frame, 0), partPair(frame, 3)));
  setPart(frame, 10, branchOf(partPair(frame, 1), partPair(frame, 4)));
  setPart(frame, 11, branchOf(partPair(frame, 3), partPair(frame, 6)));
  setPart(frame, 12, branchOf(partPair(frame, 4), partPair(frame, 7)));
}

/** The middle half of a branch, as it is now. */
function middleOf(node: u32, level: u32): u32 {
  const nw = child(node, NW);
  const ne = child(node, NE);
  const sw = child(node, SW);
  const se = child(node, SE);
  if (level === LEAF_LEVEL + 1) return node === EMPTY ? EMPTY : stepLeaves(nw, ne, sw, se, 0);
  return branch(child(nw, SE), child(ne, SW), child(sw, NE), child(se, NW));
}
