// Steps a tile by Larger than Life, sixteen cells at a time. ../taps.ts explains how neighbours are counted.
//
// `Count` is u8, u16 or u32, the least that tells all of a rule's counts apart. Sums overflow freely, since only their
// differences are used, and a negative count wraps round as its intervals do.
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { columnsInUse, MASK_LEVEL, present, rowsInUse, upcoming, wake } from './awake';
import { height, sideWithin, width } from './edges';
import { reserve } from './memory';
import { CELLS, discardNextCells, leftOf, level, MASK_SIDE, NONE, nextCellsOf, side, topOf } from './tiles';
import { fillWindow, stride, window } from './window';

const LANES: i32 = VECTOR_BYTES;
const ALIVE: i8 = 1;
/** Taps reach this many rows above the window, where the sums are 0. */
const ROWS_ABOVE = 4;
/** Counts are summed four vectors at a time, which keeps them in registers through all the taps. */
const GROUP_BYTES: i32 = 4 * VECTOR_BYTES;

// The lists that the host writes. Each is its length and then that many numbers, all of 32 bits.
/** What a cell in each state counts as. It is empty if only live cells count. */
const STATE_WEIGHTS = 0;
/** The directions in which sums run, as distances in the window. */
const DIRECTIONS = 1;
/** Two lists within it for each bit of the weights: the sums to add and those to subtract, as distances in the window. */
const TAPS = 2;
/** From here: births and survivals in even generations, then in odd ones, as the start and the span of each interval. */
const INTERVALS = 3;
const LISTS = 7;

let range: i32 = 0;
let lastState: u8 = 0;
let countBytes: i32 = 0;
/** With two rules that take turns, a cell that did not change under one may change under the other. */
let hasParity = false;

let lists: usize = NONE;
/** What the window's cells count as, summed along each direction. */
let sums: usize = NONE;
/** The counts of one row, the cell itself included. */
let counts: usize = NONE;

/** The box round the tile's awake cells, from the tile's corner. Right and bottom are past it. */
let left: i32 = 0;
let top: i32 = 0;
let right: i32 = 0;
let bottom: i32 = 0;
/** The row to step next. */
let y: i32 = 0;
/** The box round the changes so far. */
let changedLeft: i32 = 0;
let changedTop: i32 = 0;
let changedRight: i32 = 0;
let changedBottom: i32 = 0;

export function setUpCounts(ruleRange: i32, states: i32, bytes: i32, isAlternating: bool, rows: i32): void {
  range = ruleRange;
  lastState = u8(states - 1);
  countBytes = bytes;
  hasParity = isAlternating;
  lists = reserve(LISTS * 4);
  sums = reserve((ROWS_ABOVE + rows + 2) * stride * bytes + GROUP_BYTES) + ROWS_ABOVE * stride * bytes;
  counts = reserve(stride * bytes + GROUP_BYTES);
}

/** Where the host is to say at which address each list lies. */
export function listTable(): usize {
  return lists;
}

function firstOf(list: i32): usize {
  return load<u32>(lists + list * 4) + 4;
}

function endOf(list: i32): usize {
  return endFrom(firstOf(list));
}

function endFrom(first: usize): usize {
  return first + load<u32>(first - 4) * 4;
}

function weighCells<Count>(length: i32): void {
  const weights = firstOf(STATE_WEIGHTS);
  for (let at = 0; at < length; at++) {
    store<Count>(sums + at * sizeof<Count>(), load<Count>(weights + 4 * usize(load<u8>(window + at))));
  }
}

function markLiveCells<Count>(length: i32): void {
  const end = window + length;
  for (let from = window, to = sums; from < end; from += LANES, to += LANES * sizeof<Count>()) {
    const live = i8x16.neg(i8x16.eq(v128.load(from), i8x16.splat(ALIVE)));
    const low = i16x8.extend_low_i8x16_u(live);
    const high = i16x8.extend_high_i8x16_u(live);
    if (sizeof<Count>() === 1) {
      v128.store(to, live);
    } else if (sizeof<Count>() === 2) {
      v128.store(to, low);
      v128.store(to, high, VECTOR_BYTES);
    } else {
      v128.store(to, i32x4.extend_low_i16x8_u(low));
      v128.store(to, i32x4.extend_high_i16x8_u(low), VECTOR_BYTES);
      v128.store(to, i32x4.extend_low_i16x8_u(high), 2 * VECTOR_BYTES);
      v128.store(to, i32x4.extend_high_i16x8_u(high), 3 * VECTOR_BYTES);
    }
  }
}

/** Each lane becomes the sum of itself and those before it. */
function runningSum<Count>(lanes: v128): v128 {
  const zero = i32x4.splat(0);
  let sum = lanes;
  if (sizeof<Count>() === 1) sum = v128.add<Count>(sum, i64x2.shl(sum, 8));
  if (sizeof<Count>() <= 2) sum = v128.add<Count>(sum, i64x2.shl(sum, 16));
  sum = v128.add<Count>(sum, i64x2.shl(sum, 32));
  return v128.add<Count>(sum, lastLane<Count>(i64x2.shuffle(zero, sum, 0, 2), true));
}

/** The last lane, in every lane or in just those of the upper half. */
function lastLane<Count>(lanes: v128, isUpperOnly: bool): v128 {
  const bytesOfLast = sizeof<Count>() === 1 ? 0x0f0f0f0f : sizeof<Count>() === 2 ? 0x0f0e0f0e : 0x0f0e0d0c;
  const lower = isUpperOnly ? 0 : bytesOfLast;
  return i8x16.swizzle(lanes, i32x4(lower, lower, bytesOfLast, bytesOfLast));
}

function sumAlong<Count>(distance: i32, length: i32): void {
  const end = sums + length * sizeof<Count>();
  if (distance === 1) {
    let carry = i32x4.splat(0);
    for (let at = sums; at < end; at += VECTOR_BYTES) {
      const sum = v128.add<Count>(runningSum<Count>(v128.load(at)), carry);
      v128.store(at, sum);
      carry = lastLane<Count>(sum, false);
    }
  } else {
    const back = distance * sizeof<Count>();
    for (let at = sums; at < end; at += VECTOR_BYTES) {
      v128.store(at, v128.add<Count>(v128.load(at), v128.load(at - back)));
    }
  }
}

/** Counts the neighbours of `length` cells in a row, from the one at this distance in the window. */
function countRow<Count>(start: i32, length: i32): void {
  const firstList = firstOf(TAPS);
  const endLists = endOf(TAPS);
  for (let done = 0; done < length * sizeof<Count>(); done += GROUP_BYTES) {
    const cells = sums + start * sizeof<Count>() + done;
    let a = i32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let tap = firstList; tap < endLists; ) {
      a = v128.add<Count>(a, a);
      b = v128.add<Count>(b, b);
      c = v128.add<Count>(c, c);
      d = v128.add<Count>(d, d);
      tap += 4;
      for (const end = endFrom(tap); tap < end; tap += 4) {
        const at = cells + load<i32>(tap) * sizeof<Count>();
        a = v128.add<Count>(a, v128.load(at));
        b = v128.add<Count>(b, v128.load(at, VECTOR_BYTES));
        c = v128.add<Count>(c, v128.load(at, 2 * VECTOR_BYTES));
        d = v128.add<Count>(d, v128.load(at, 3 * VECTOR_BYTES));
      }
      tap += 4;
      for (const end = endFrom(tap); tap < end; tap += 4) {
        const at = cells + load<i32>(tap) * sizeof<Count>();
        a = v128.sub<Count>(a, v128.load(at));
        b = v128.sub<Count>(b, v128.load(at, VECTOR_BYTES));
        c = v128.sub<Count>(c, v128.load(at, 2 * VECTOR_BYTES));
        d = v128.sub<Count>(d, v128.load(at, 3 * VECTOR_BYTES));
      }
    }
    v128.store(counts + done, a);
    v128.store(counts + done, b, VECTOR_BYTES);
    v128.store(counts + done, c, 2 * VECTOR_BYTES);
    v128.store(counts + done, d, 3 * VECTOR_BYTES);
  }
}

function lanesWithin<Count>(at: usize, first: usize, end: usize): v128 {
  const count = v128.load(at);
  let within = i32x4.splat(0);
  for (let interval = first; interval < end; interval += 8) {
    const excess = v128.sub<Count>(count, v128.load_splat<Count>(interval));
    within = v128.or(within, v128.le<Count>(excess, v128.load_splat<Count>(interval, 4)));
  }
  return within;
}

/** For sixteen counts, a byte of ones for each that lies in one of the intervals. */
function within<Count>(at: usize, first: usize, end: usize): v128 {
  const a = lanesWithin<Count>(at, first, end);
  if (sizeof<Count>() === 1) return a;
  const b = lanesWithin<Count>(at + VECTOR_BYTES, first, end);
  if (sizeof<Count>() === 2) return i8x16.narrow_i16x8_s(a, b);
  const c = lanesWithin<Count>(at + 2 * VECTOR_BYTES, first, end);
  const d = lanesWithin<Count>(at + 3 * VECTOR_BYTES, first, end);
  return i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(a, b), i16x8.narrow_i32x4_s(c, d));
}

function stepRow<Count>(cells: usize, next: usize, isOdd: bool): void {
  const births = INTERVALS + (isOdd ? 2 : 0);
  const firstBirth = firstOf(births);
  const endBirth = endOf(births);
  const firstSurvival = firstOf(births + 1);
  const endSurvival = endOf(births + 1);
  const zero = i8x16.splat(0);
  const one = i8x16.splat(ALIVE);
  const last = i8x16.splat(lastState);
  countRow<Count>((y - top + range) * stride + range, right - left);

  let vectorsChanged: u64 = 0;
  for (let x = left, at = counts; x < right; x += LANES, at += LANES * sizeof<Count>()) {
    const now = v128.load(cells + x);
    const isDead = i8x16.eq(now, zero);
    const isBorn = v128.and(isDead, within<Count>(at, firstBirth, endBirth));
    const survives = v128.and(i8x16.eq(now, one), within<Count>(at, firstSurvival, endSurvival));
    const faded = v128.andnot(i8x16.add(now, one), v128.or(isDead, i8x16.ge_u(now, last)));
    let later = v128.bitselect(one, faded, v128.or(isBorn, survives));
    if (x + LANES > right) later = v128.bitselect(later, now, firstLanes(right - x));
    v128.store(next + x, later);
    vectorsChanged |= u64(v128.any_true(hasParity ? later : v128.xor(later, now))) << (x >> 4);
  }
  if (vectorsChanged === 0) return;
  changedLeft = min(changedLeft, i32(ctz(vectorsChanged)) * LANES);
  changedRight = max(changedRight, min((64 - i32(clz(vectorsChanged))) * LANES, right));
  changedTop = min(changedTop, y);
  changedBottom = y + 1;
}

function firstLanes(count: i32): v128 {
  return i8x16.lt_s(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(i8(count)));
}

/** Makes the sums for the box round a tile's awake cells, and returns the work done. */
function beginTile<Count>(tile: usize): i32 {
  const awakeRows = rowsInUse(tile + present);
  const awakeColumns = columnsInUse(tile + present);
  const scale = level - MASK_LEVEL;
  left = (ctz(awakeColumns) << scale) & -LANES;
  top = ctz(awakeRows) << scale;
  right = min<i32>((MASK_SIDE - clz(awakeColumns)) << scale, sideWithin(leftOf(tile), width));
  bottom = min<i32>((MASK_SIDE - clz(awakeRows)) << scale, sideWithin(topOf(tile), height));
  memory.copy(nextCellsOf(tile), load<u32>(tile, CELLS), side * side);

  const rows = bottom - top + 2 * range;
  fillWindow(window, leftOf(tile) + left - range, topOf(tile) + top - range, right - left + 2 * range, rows);
  if (firstOf(STATE_WEIGHTS) < endOf(STATE_WEIGHTS)) weighCells<Count>(rows * stride);
  else markLiveCells<Count>(rows * stride);
  for (let at = firstOf(DIRECTIONS); at < endOf(DIRECTIONS); at += 4)
    sumAlong<Count>(load<i32>(at), rows * stride);
  y = top;
  changedLeft = changedTop = side;
  changedRight = changedBottom = 0;
  return (rows * stride * sizeof<Count>()) / LANES;
}

function stepRows<Count>(tile: usize, isOdd: bool, isResumed: bool, mostWork: i32): i32 {
  let work = isResumed ? 0 : beginTile<Count>(tile);
  const terms = i32(endOf(LISTS - 1) - firstOf(TAPS)) / 4;
  const rowWork = ((((right - left) * sizeof<Count>()) / GROUP_BYTES + 1) * terms) / 2;
  const cells: usize = load<u32>(tile, CELLS);
  const next = nextCellsOf(tile);
  do {
    stepRow<Count>(cells + y * side, next + y * side, isOdd);
    work += rowWork;
  } while (++y < bottom && work < mostWork);
  if (y === bottom && changedBottom > 0) {
    const columns = changedRight - changedLeft + 2 * range;
    const rows = changedBottom - changedTop + 2 * range;
    wake(upcoming, leftOf(tile) + changedLeft - range, topOf(tile) + changedTop - range, columns, rows);
  } else if (y === bottom && !hasParity) {
    discardNextCells(tile);
  }
  return work;
}

/** Steps some rows of a tile, and returns the work done. */
export function stepByCounts(tile: usize, isOdd: bool, isResumed: bool, mostWork: i32): i32 {
  if (countBytes === 1) return stepRows<u8>(tile, isOdd, isResumed, mostWork);
  if (countBytes === 2) return stepRows<u16>(tile, isOdd, isResumed, mostWork);
  return stepRows<u32>(tile, isOdd, isResumed, mostWork);
}

export function hasRowsLeft(): bool {
  return y < bottom;
}
