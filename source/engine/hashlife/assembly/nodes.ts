// Each different square exists once, so equal squares are equal numbers and share what is known about them.
//
//     leaf      | row 0 | row 1 | ... | row 31 |
//     branch    | NW | NE | SW | SE | result | slow result | its step | population |
//
// The hash table is open-addressed. Nodes lie at multiples of 32 bytes, which leaves five bits of an entry for a
// tag that rules out most wrong nodes without reading them:
//
//     entry     | node's address (27 bits) | 4 bits of its hash | is a leaf |
import { areEqual, countCells, VECTOR_BYTES } from '../../kernel/assembly/vectors';
import {
  addressOf,
  allocate,
  BRANCHES,
  FREE,
  LEAF_BYTES,
  LEAVES,
  NEW_LEAF,
  nodeCount,
  PAGE_BYTES,
  setKindOfPage,
  TABLE,
} from './heap';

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
const POPULATION: u32 = 28;

const TAG_MASK: u32 = 31;
const IS_LEAF: u32 = 1;
const ENTRY_BYTES: u32 = 4;

/** Large odd numbers with well-mixed bits. */
const MIX_A: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
const MIX_B: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;
const MIX_LANE: i32 = 0x2c1b3c6d;

export let table: usize = 0;
export let tableBytes: u32 = 0;
let hashShift: u32 = 0;

/** Moves the table to these pages, which must be a power of two in number and all zero, and frees its old ones. */
export function placeTable(firstPage: u32, pages: u32): void {
  for (let at: u32 = 0; at < tableBytes; at += PAGE_BYTES) setKindOfPage(u32(table + at) / PAGE_BYTES, FREE);
  for (let page = firstPage; page < firstPage + pages; page++) setKindOfPage(page, TABLE);
  table = firstPage * PAGE_BYTES;
  tableBytes = pages * PAGE_BYTES;
  hashShift = clz(tableBytes / ENTRY_BYTES) + 1;
}

export function isTableCrowded(): bool {
  return nodeCount() > (tableBytes / ENTRY_BYTES / 8) * 5;
}

export function child(node: u32, place: u32): u32 {
  return load<u32>(addressOf(node) + place);
}

function mix(low: u64, high: u64): u32 {
  const sum = low * MIX_A + high * MIX_B;
  return u32(((sum ^ (sum >> 29)) * MIX_A) >> 32);
}

function leafHash(rows: usize): u32 {
  let lanes = i32x4.splat(0);
  for (let at: u32 = 0; at < LEAF_BYTES; at += VECTOR_BYTES) {
    lanes = i32x4.mul(i32x4.add(lanes, v128.load(rows + at)), i32x4.splat(MIX_LANE));
    lanes = v128.xor(lanes, i32x4.shr_u(lanes, 15));
  }
  return mix(i64x2.extract_lane(lanes, 0), i64x2.extract_lane(lanes, 1)) | IS_LEAF;
}

function branchHash(north: u64, south: u64): u32 {
  return mix(north, south) & ~IS_LEAF;
}

function firstSlot(hash: u32): u32 {
  return (hash >> hashShift) * ENTRY_BYTES;
}

function nextSlot(slot: u32): u32 {
  return (slot + ENTRY_BYTES) & (tableBytes - 1);
}

/** Enters a node that the table does not hold yet. */
export function index(address: usize, kind: u32): void {
  const hash =
    kind === LEAVES ? leafHash(address) : branchHash(load<u64>(address, NW), load<u64>(address, SW));
  let slot = firstSlot(hash);
  while (load<u32>(table + slot) !== 0) slot = nextSlot(slot);
  store<u32>(table + slot, address | (hash & TAG_MASK));
}

export function pair(west: u32, east: u32): u64 {
  return u64(west) | (u64(east) << 32);
}

/**
 * Reads the memory that looking up a branch will most likely need. Each lookup misses the cache twice, and that is
 * most of HashLife's time; but this has no branches, so the processor waits for several of them at once.
 */
export function prefetch(north: u64, south: u64): void {
  const entry = load<u32>(table + firstSlot(branchHash(north, south)));
  store<u32>(NEW_LEAF, load<u32>(entry & ~TAG_MASK));
}

export function branch(nw: u32, ne: u32, sw: u32, se: u32): u32 {
  return branchOf(pair(nw, ne), pair(sw, se));
}

/** The one branch with these two pairs of children. */
export function branchOf(north: u64, south: u64): u32 {
  if ((north | south) === 0) return EMPTY;
  const hash = branchHash(north, south);
  let slot = firstSlot(hash);
  for (let entry = load<u32>(table + slot); entry !== 0; entry = load<u32>(table + slot)) {
    const known = entry ^ (hash & TAG_MASK);
    if ((known & TAG_MASK) === 0 && load<u64>(known, NW) === north && load<u64>(known, SW) === south)
      return known >> 2;
    slot = nextSlot(slot);
  }
  const address = allocate(BRANCHES);
  store<u64>(address, north, NW);
  store<u64>(address, south, SW);
  v128.store(address, i32x4(UNKNOWN, UNKNOWN, 0, 0), RESULT);
  store<u32>(table + slot, address | (hash & TAG_MASK));
  return u32(address >> 2);
}

/** The one leaf with the rows that were written at NEW_LEAF. */
export function leaf(): u32 {
  if (areEqual(NEW_LEAF, addressOf(EMPTY), LEAF_BYTES)) return EMPTY;
  const hash = leafHash(NEW_LEAF);
  let slot = firstSlot(hash);
  for (let entry = load<u32>(table + slot); entry !== 0; entry = load<u32>(table + slot)) {
    const known = entry ^ (hash & TAG_MASK);
    if ((known & TAG_MASK) === 0 && areEqual(known, NEW_LEAF, LEAF_BYTES)) return known >> 2;
    slot = nextSlot(slot);
  }
  const address = allocate(LEAVES);
  for (let at: u32 = 0; at < LEAF_BYTES; at += VECTOR_BYTES)
    v128.store(address + at, v128.load(NEW_LEAF + at));
  store<u32>(table + slot, address | (hash & TAG_MASK));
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
