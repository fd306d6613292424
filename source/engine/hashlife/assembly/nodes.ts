// Each different square exists once, so equal squares are equal numbers and share what is known about them.
//
//     leaf      | row 0 | row 1 | ... | row 31 |
//     branch    | NW | NE | SW | SE | result | slow result | its step, was reused | population |
//
// Finding the branch with four given children is most of HashLife's work, and a hash table would miss the cache
// each time. But a branch is usually made just after its youngest child, and so lies near it in memory. So it is
// entered in one of that child's slots, and only if those are full, in the table.
import { areEqual, countCells, VECTOR_BYTES } from '../../kernel/assembly/vectors';
import { addressOf, allocate, BRANCHES, LEAF_BYTES, LEAVES, NEW_LEAF, SLOTS_BYTES } from './heap';
import {
  branchHash,
  ENTRY_BYTES,
  entryFor,
  firstPlace,
  insert,
  leafHash,
  nextPlace,
  TAG_MASK,
} from './table';

export const EMPTY: u32 = 0;
/** In place of a result that is not known. No node has this number. */
export const UNKNOWN: u32 = 1;
export const LEAF_LEVEL: u32 = 5;

export const NW: u32 = 0;
export const NE: u32 = 4;
export const SW: u32 = 8;
export const SE: u32 = 12;
export const RESULT: u32 = 16;
export const SLOW_RESULT: u32 = 20;
export const SLOW_STEP: u32 = 24;
export const WAS_REUSED: u32 = 26;
const POPULATION: u32 = 28;

export function child(node: u32, place: u32): u32 {
  return load<u32>(addressOf(node) + place);
}

/** Two children that lie side by side, as one number. */
export function pair(west: u32, east: u32): u64 {
  return u64(west) | (u64(east) << 32);
}

/** The slots of the youngest child, which is taken to be the one with the highest number. */
function slotsFor(north: u64, south: u64): usize {
  return addressOf(max(max(u32(north), u32(north >> 32)), max(u32(south), u32(south >> 32))));
}

/** A bit for each slot that is empty; below, for each that has a hash's tag. */
function freeSlots(slots: usize): u32 {
  const entries = i16x8.narrow_i32x4_s(v128.load(slots), v128.load(slots, VECTOR_BYTES));
  return i16x8.bitmask(i16x8.eq(entries, i16x8.splat(0)));
}

function taggedSlots(slots: usize, hash: u32): u32 {
  const first = v128.and(v128.load(slots), i32x4.splat(TAG_MASK));
  const last = v128.and(v128.load(slots, VECTOR_BYTES), i32x4.splat(TAG_MASK));
  return i16x8.bitmask(i16x8.eq(i16x8.narrow_i32x4_s(first, last), i16x8.splat(i16(hash & TAG_MASK))));
}

function hasChildren(address: usize, north: u64, south: u64): bool {
  return ((load<u64>(address, NW) ^ north) | (load<u64>(address, SW) ^ south)) === 0;
}

/** Makes a node findable. */
export function index(address: usize, kind: u32): void {
  if (kind === LEAVES) {
    insert(address, leafHash(address));
    return;
  }
  const slots = slotsFor(load<u64>(address, NW), load<u64>(address, SW)) - SLOTS_BYTES;
  const hash = branchHash(load<u64>(address, NW), load<u64>(address, SW));
  const free = freeSlots(slots);
  if (free !== 0) store<u32>(slots + ctz(free) * ENTRY_BYTES, entryFor(address, hash));
  else insert(address, hash);
}

/**
 * The branch with these children if the likeliest slot holds it, and otherwise UNKNOWN. Nothing here jumps, so
 * several glances wait for memory at once. Node 0 has no slots but reads as zeros, so it finds itself.
 */
export function glance(north: u64, south: u64): u32 {
  const slots = max(slotsFor(north, south), SLOTS_BYTES) - SLOTS_BYTES;
  const tagged = taggedSlots(slots, branchHash(north, south));
  const entry = load<u32>(slots + ((ctz(tagged) * ENTRY_BYTES) % SLOTS_BYTES));
  const known = select<u32>(entry & ~TAG_MASK, 0, tagged !== 0);
  return select<u32>(known >> 2, UNKNOWN, hasChildren(known, north, south));
}

export function branch(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return branchOf(pair(nw, ne), pair(sw, se));
}

/** The one branch with these two pairs of children. */
export function branchOf(north: u64, south: u64): u32 {
  if ((north | south) === 0) return EMPTY;
  const slots = slotsFor(north, south) - SLOTS_BYTES;
  const hash = branchHash(north, south);
  for (let tagged = taggedSlots(slots, hash); tagged !== 0; tagged &= tagged - 1) {
    const known = load<u32>(slots + ctz(tagged) * ENTRY_BYTES) & ~TAG_MASK;
    if (hasChildren(known, north, south)) return known >> 2;
  }
  if (freeSlots(slots) === 0) {
    for (let place = firstPlace(hash); load<u32>(place) !== 0; place = nextPlace(place)) {
      const known = load<u32>(place) ^ (hash & TAG_MASK);
      if ((known & TAG_MASK) === 0 && hasChildren(known, north, south)) return known >> 2;
    }
  }
  const address = allocate(BRANCHES);
  store<u64>(address, north, NW);
  store<u64>(address, south, SW);
  v128.store(address, i32x4(UNKNOWN, UNKNOWN, 0, 0), RESULT);
  index(address, BRANCHES);
  return u32(address >> 2);
}

/** The one leaf with the rows that were written at NEW_LEAF. */
export function leaf(): u32 {
  if (areEqual(NEW_LEAF, addressOf(EMPTY), LEAF_BYTES)) return EMPTY;
  const hash = leafHash(NEW_LEAF);
  for (let place = firstPlace(hash); load<u32>(place) !== 0; place = nextPlace(place)) {
    const known = load<u32>(place) ^ (hash & TAG_MASK);
    if ((known & TAG_MASK) === 0 && areEqual(known, NEW_LEAF, LEAF_BYTES)) return known >> 2;
  }
  const address = allocate(LEAVES);
  for (let at: u32 = 0; at < LEAF_BYTES; at += VECTOR_BYTES)
    v128.store(address + at, v128.load(NEW_LEAF + at));
  insert(address, hash);
  return u32(address >> 2);
}

/** The live cells of a node of level 15 or less, where the count fits 31 bits. */
export function population(node: u32, level: u32): u32 {
  if (node === EMPTY) return 0;
  const address = addressOf(node);
  if (level === LEAF_LEVEL) return countCells(address, address + LEAF_BYTES);
  let cells = load<u32>(address, POPULATION);
  if (cells === 0) {
    for (let place = NW; place <= SE; place += 4) cells += population(child(node, place), level - 1);
    store<u32>(address, cells, POPULATION);
  }
  return cells;
}
