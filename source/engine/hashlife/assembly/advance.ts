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
// The parts found so far are kept in a call record, one for each level. So the recursion can stop at any node, leave the
// collector its roots, and later go on from the same place.
//
//     call     | node | a bit for each part that awaits its result | part 0 | ... | part 12 |

import { stepBitLeaves } from './bit-leaves';
import { lookups, stepByteLeaves } from './byte-leaves';
import { isTableCrowded } from './hash-table';
import { addressOf, CALLS, hasByteLeaves, isCrowded, leafLevel } from './heap';
import {
  across,
  between,
  branch,
  branchOf,
  child,
  childrenOf,
  confirm,
  EMPTY,
  guess,
  NE,
  NW,
  RESULT,
  SE,
  SLOW_RESULT,
  SLOW_STEP,
  SW,
  UNKNOWN,
  WAS_REUSED,
} from './nodes';

export const NODE: u32 = 0;
const PENDING: u32 = 4;
export const PARTS: u32 = 8;
export const PART_COUNT: u32 = 13;
export const CALL_BYTES: u32 = 64;
export const MAX_CALLS: u32 = 960;
const NINE: u32 = 9;
/** Among the pending bits: the last four parts are still to be joined. */
const UNJOINED: u32 = 1 << PART_COUNT;
/** Asking the host's rule for a state takes about as long as this many new nodes. */
const LOOKUP_WORK: u32 = 8;

/** A step is 2^stepLevel generations. */
let stepLevel: u32 = 0;
/** 1 for a step from an odd generation, where that matters. Such a step is a single generation. */
let isOdd: u32 = 0;
/** Both of those in one number, which tells what step a slow result is for. */
let stepKey: u32 = 0;
let workLeft: i32 = 0;

export function forgetCalls(): void {
  for (let level: u32 = 0; level < MAX_CALLS; level++) store<u32>(CALLS + level * CALL_BYTES, EMPTY, NODE);
}

/** The middle half of a node, 2^step generations on; or UNKNOWN, if `work` new nodes or the room did not suffice. */
export function advance(node: u32, level: u32, step: u32, fromOdd: bool, work: i32): u32 {
  const key = 2 * step + u32(fromOdd);
  if (key !== stepKey) forgetCalls();
  stepKey = key;
  isOdd = u32(fromOdd);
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
  if (known !== UNKNOWN && (field === RESULT || load<u16>(address, SLOW_STEP) === stepKey)) {
    store<u8>(address, 1, WAS_REUSED);
    return known;
  }

  const result = compute(node, level);
  store<u32>(address + field, result);
  if (field === SLOW_RESULT) store<u16>(address, stepKey, SLOW_STEP);
  return result;
}

function part(call: usize, index: u32): u32 {
  return load<u32>(call + index * 4, PARTS);
}

function setPart(call: usize, index: u32, node: u32): void {
  store<u32>(call + index * 4, node, PARTS);
}

function compute(node: u32, level: u32): u32 {
  const call = CALLS + level * CALL_BYTES;
  const isResumed = load<u32>(call, NODE) === node;
  if (isCrowded || isTableCrowded() || (!isResumed && workLeft-- <= 0)) return UNKNOWN;
  if (level === leafLevel + 1) return stepLeaves(node, 1 << min(stepLevel, leafLevel - 1));

  if (!isResumed) beginCall(call, node, level);
  if (load<u32>(call, PENDING) & UNJOINED) {
    if (!advanceParts(call, level - 1)) return UNKNOWN;
    joinFour(call);
    store<u32>(call, useKnownResults(call, NINE, PART_COUNT, level - 1), PENDING);
  }
  if (!advanceParts(call, level - 1)) return UNKNOWN;
  store<u32>(call, EMPTY, NODE);
  return branchOf(squareAt(call, NINE, 2));
}

/** Replaces parts by the results that they already have, without a jump for each, and returns a bit for each other. */
function useKnownResults(call: usize, first: u32, end: u32, level: u32): u32 {
  if (!isFullSpeed(level)) return (1 << end) - (1 << first);
  let pending: u32 = 0;
  for (let index = first; index < end; index++) {
    const node = part(call, index);
    const known = load<u32>(addressOf(node), RESULT);
    store<u8>(addressOf(node), u32(known !== UNKNOWN) & u32(node !== EMPTY), WAS_REUSED);
    setPart(call, index, select<u32>(node, known, known === UNKNOWN));
    pending |= u32(known === UNKNOWN) << index;
  }
  return pending;
}

/** Replaces the pending parts by their results, and says whether it got through them all. */
function advanceParts(call: usize, level: u32): bool {
  for (let pending = load<u32>(call, PENDING); pending & ~UNJOINED; pending &= pending - 1) {
    const result = resultOf(part(call, ctz(pending)), level);
    if (result === UNKNOWN) {
      store<u32>(call, pending, PENDING);
      return false;
    }
    setPart(call, ctz(pending), result);
  }
  return true;
}

/** Fills a call record with the nine squares; for a slow result, with their middles, which count as done. */
function beginCall(call: usize, node: u32, level: u32): void {
  const nw = childrenOf(child(node, NW));
  const ne = childrenOf(child(node, NE));
  const sw = childrenOf(child(node, SW));
  const se = childrenOf(child(node, SE));
  const north = across(nw, ne);
  const west = between(nw, sw);
  const east = between(ne, se);
  const south = across(sw, se);
  const centre = between(north, south);
  const northGuess = guess(north);
  const westGuess = guess(west);
  const centreGuess = guess(centre);
  const eastGuess = guess(east);
  const southGuess = guess(south);

  store<u32>(call, node, NODE);
  setPart(call, 0, child(node, NW));
  setPart(call, 1, confirm(northGuess, north));
  setPart(call, 2, child(node, NE));
  setPart(call, 3, confirm(westGuess, west));
  setPart(call, 4, confirm(centreGuess, centre));
  setPart(call, 5, confirm(eastGuess, east));
  setPart(call, 6, child(node, SW));
  setPart(call, 7, confirm(southGuess, south));
  setPart(call, 8, child(node, SE));
  v128.store(call, i32x4.splat(EMPTY), PARTS + NINE * 4);
  store<u32>(call, UNJOINED | (isFullSpeed(level) ? useKnownResults(call, 0, NINE, level - 1) : 0), PENDING);
  if (isFullSpeed(level)) return;
  for (let index: u32 = 0; index < NINE; index++)
    setPart(call, index, middleOf(part(call, index), level - 1));
}

/** Four parts that make a square, in rows of this length. */
function squareAt(call: usize, first: u32, rowLength: u32): v128 {
  const below = first + rowLength;
  return i32x4(part(call, first), part(call, first + 1), part(call, below), part(call, below + 1));
}

/** Joins the nine results into four squares. */
function joinFour(call: usize): void {
  const nw = squareAt(call, 0, 3);
  const ne = squareAt(call, 1, 3);
  const sw = squareAt(call, 3, 3);
  const se = squareAt(call, 4, 3);
  const nwGuess = guess(nw);
  const neGuess = guess(ne);
  const swGuess = guess(sw);
  const seGuess = guess(se);
  setPart(call, 9, confirm(nwGuess, nw));
  setPart(call, 10, confirm(neGuess, ne));
  setPart(call, 11, confirm(swGuess, sw));
  setPart(call, 12, confirm(seGuess, se));
}

/** The middle half of a branch, as it is now. */
function middleOf(node: u32, level: u32): u32 {
  if (level === leafLevel + 1) return node === EMPTY ? EMPTY : stepLeaves(node, 0);
  return branch(
    child(child(node, NW), SE),
    child(child(node, NE), SW),
    child(child(node, SW), NE),
    child(child(node, SE), NW),
  );
}

/** The base case: the middle half of a branch of four leaves, some generations on. */
function stepLeaves(node: u32, generations: u32): u32 {
  const nw = child(node, NW);
  const ne = child(node, NE);
  const sw = child(node, SW);
  const se = child(node, SE);
  if (!hasByteLeaves()) return stepBitLeaves(nw, ne, sw, se, generations, isOdd);
  const lookupsBefore = lookups;
  const middle = stepByteLeaves(nw, ne, sw, se, generations);
  workLeft -= (lookups - lookupsBefore) * LOOKUP_WORK;
  return middle;
}
