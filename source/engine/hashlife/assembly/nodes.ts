// Each different square exists once, so equal squares are equal numbers and share what is known about them.
//
//     leaf of bits    | row 0 | row 1 | ... | row 31 |, and the same again for each further plane
//     leaf of bytes   | 4x4 cells, as byte-leaves.ts draws them |
//     branch          | NW | NE | SW | SE | result | slow result | its step, was reused, bit planes used | population |
//
// Finding the branch with four given children is most of HashLife's work, and a hash table would miss the cache
// each time. But a branch is usually made just after its youngest child, and so lies near it in memory. So it is
// entered in one of that child's slots, and only if those are full, in the table.
import { areEqual, VECTOR_BYTES } from '../../circuits/assembly/vectors';
import {
  branchHash,
  ENTRY_BYTES,
  entryFor,
  firstPlace,
  insert,
  leafHash,
  nextPlace,
  TAG_MASK,
} from './hash-table';
import { addressOf, allocate, BRANCHES, LEAVES, leafBytes, SLOTS_BYTES } from './heap';

export const EMPTY: u32 = 0;
/** In place of a result that is not known. No node has this number. */
export const UNKNOWN: u32 = 1;

export const NW: u32 = 0;
export const NE: u32 = 4;
export const SW: u32 = 8;
export const SE: u32 = 12;
export const RESULT: u32 = 16;
export const SLOW_RESULT: u32 = 20;
export const SLOW_STEP: u32 = 24;
export const WAS_REUSED: u32 = 26;
export const BIT_PLANES_USED: u32 = 27;
export const POPULATION: u32 = 28;

export function child(node: u32, place: u32): u32 {
  return load<u32>(addressOf(node) + place);
}

/** The four children of a branch, or the four quarters of a leaf of bytes, as one vector. */
export function childrenOf(node: u32): v128 {
  return v128.load(addressOf(node));
}

/** The square that lies across the border of two that are side by side; below, of two that are one above the other. */
export function across(west: v128, east: v128): v128 {
  return i32x4.shuffle(west, east, 1, 4, 3, 6);
}

export function between(north: v128, south: v128): v128 {
  return i32x4.shuffle(north, south, 2, 3, 4, 5);
}

function swapHalves(lanes: v128): v128 {
  return i32x4.shuffle(lanes, lanes, 2, 3, 0, 1);
}

function swapPairs(lanes: v128): v128 {
  return i32x4.shuffle(lanes, lanes, 1, 0, 3, 2);
}

/** The slots of the youngest child, taken to be the one with the highest number. Node 0 stands for empty ones. */
function slotsFor(children: v128): usize {
  const halves = i32x4.max_u(children, swapHalves(children));
  const youngest = i32x4.extract_lane(i32x4.max_u(halves, swapPairs(halves)), 0);
  return max(addressOf(youngest), SLOTS_BYTES) - SLOTS_BYTES;
}

/** A quick hash, the same in every lane, that fits below the address in a slot. The factors are any odd numbers. */
function tagOf(children: v128): v128 {
  const products = i32x4.dot_i16x8_s(children, i16x8(20011, 14543, 27791, 9209, 23203, 17389, 31219, 12119));
  const halves = i32x4.add(products, swapHalves(products));
  return v128.and(i32x4.shr_u(i32x4.add(halves, swapPairs(halves)), 14), i32x4.splat(TAG_MASK));
}

/** A bit for each slot that has this value under a mask. */
function slotsWith(slots: usize, mask: u32, value: v128): u32 {
  const first = i32x4.eq(v128.and(v128.load(slots), i32x4.splat(mask)), value);
  const last = i32x4.eq(v128.and(v128.load(slots, VECTOR_BYTES), i32x4.splat(mask)), value);
  return i32x4.bitmask(first) | (i32x4.bitmask(last) << 4);
}

function isFull(slots: usize): bool {
  return load<u32>(slots, SLOTS_BYTES - ENTRY_BYTES) !== 0;
}

function hasChildren(address: usize, children: v128): bool {
  return !v128.any_true(v128.xor(v128.load(address), children));
}

/** Makes a node findable. */
export function index(address: usize, kind: u32): void {
  if (kind === LEAVES) insert(address, leafHash(address));
  else indexBranch(address, v128.load(address));
}

function indexBranch(address: usize, children: v128): void {
  const slots = slotsFor(children);
  if (isFull(slots)) {
    insert(address, branchHash(children));
    return;
  }
  const free = ctz(slotsWith(slots, ~0, i32x4.splat(0)));
  store<u32>(slots + free * ENTRY_BYTES, entryFor(address, i32x4.extract_lane(tagOf(children), 0)));
}

/** The address in the likeliest slot for a branch. Nothing here jumps, so several guesses wait for memory at once. */
export function guess(children: v128): usize {
  const slots = slotsFor(children);
  const tagged = slotsWith(slots, TAG_MASK, tagOf(children));
  const entry = load<u32>(slots + ((ctz(tagged) * ENTRY_BYTES) % SLOTS_BYTES));
  return select<u32>(entry & ~TAG_MASK, 0, tagged !== 0);
}

/** As `branchOf`, but quicker after a right guess. */
export function confirm(guessed: usize, children: v128): u32 {
  return hasChildren(guessed, children) ? u32(guessed >> 2) : branchOf(children);
}

export function branch(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return branchOf(i32x4(nw, ne, sw, se));
}

/** The one branch with these children. */
export function branchOf(children: v128): u32 {
  if (!v128.any_true(children)) return EMPTY;
  const slots = slotsFor(children);
  for (let tagged = slotsWith(slots, TAG_MASK, tagOf(children)); tagged !== 0; tagged &= tagged - 1) {
    const known = load<u32>(slots + ctz(tagged) * ENTRY_BYTES) & ~TAG_MASK;
    if (hasChildren(known, children)) return known >> 2;
  }
  if (isFull(slots)) {
    const hash = branchHash(children);
    for (let place = firstPlace(hash); load<u32>(place) !== 0; place = nextPlace(place)) {
      const known = load<u32>(place) ^ (hash & TAG_MASK);
      if ((known & TAG_MASK) === 0 && hasChildren(known, children)) return known >> 2;
    }
  }
  const address = allocate(BRANCHES);
  v128.store(address, children);
  v128.store(address, i32x4(UNKNOWN, UNKNOWN, 0, 0), RESULT);
  indexBranch(address, children);
  return u32(address >> 2);
}

/** The one leaf with the cells that were written at an address. */
export function leafLike(cells: usize): u32 {
  if (areEqual(cells, addressOf(EMPTY), leafBytes)) return EMPTY;
  const hash = leafHash(cells);
  for (let place = firstPlace(hash); load<u32>(place) !== 0; place = nextPlace(place)) {
    const known = load<u32>(place) ^ (hash & TAG_MASK);
    if ((known & TAG_MASK) === 0 && areEqual(known, cells, leafBytes)) return known >> 2;
  }
  const address = allocate(LEAVES);
  for (let at: u32 = 0; at < leafBytes; at += VECTOR_BYTES) v128.store(address + at, v128.load(cells + at));
  insert(address, hash);
  return u32(address >> 2);
}

function hasOnly(node: u32, kept: u32): bool {
  for (let place = NW; place <= SE; place += 4)
    if (place !== kept && child(node, place) !== EMPTY) return false;
  return true;
}

/** Whether all the cells lie in the square of a quarter of the side round the centre. The level must be 8 or more. */
export function isInMiddleQuarter(node: u32): bool {
  for (let place = NW; place <= SE; place += 4) {
    const quarter = child(node, place);
    const inward = SE - place;
    if (!hasOnly(quarter, inward) || !hasOnly(child(quarter, inward), inward)) return false;
  }
  return true;
}
