// An open-addressed hash table of nodes. Nodes lie at multiples of 32 bytes, which leaves five bits of an entry
// for a tag that rules out most wrong nodes without reading them:
//
//     entry    | node's address (27 bits) | 4 bits of its hash | is a leaf |
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';
import { FREE, leafBytes, PAGE_BYTES, setKindOfPage, TABLE } from './heap';

export const TAG_MASK: u32 = 31;
export const ENTRY_BYTES: u32 = 4;
const IS_LEAF: u32 = 1;

/** Large odd numbers with well-mixed bits. */
const MIX_A: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;
const MIX_B: u64 = (u64(0xc2b2ae3d) << 32) | 0x27d4eb4f;
const MIX_LANE: i32 = 0x2c1b3c6d;

export let table: usize = 0;
export let tableBytes: u32 = 0;
let entryCount: u32 = 0;
let hashShift: u32 = 0;

/** Starts an empty table in these pages, which must be a power of two in number and all zero. */
export function placeTable(firstPage: u32, pages: u32): void {
  for (let page = firstPage; page < firstPage + pages; page++) setKindOfPage(page, TABLE);
  table = firstPage * PAGE_BYTES;
  tableBytes = pages * PAGE_BYTES;
  entryCount = 0;
  hashShift = clz(tableBytes / ENTRY_BYTES) + 1;
}

/** Past five eighths full, searches grow long. */
function maxEntries(): u32 {
  return (tableBytes / ENTRY_BYTES / 8) * 5;
}

export function isTableCrowded(): bool {
  return entryCount > maxEntries();
}

export function freeTableShare(): f64 {
  return 1 - f64(entryCount) / maxEntries();
}

export function mix(lanes: v128): u32 {
  const sum = u64(i64x2.extract_lane(lanes, 0)) * MIX_A + u64(i64x2.extract_lane(lanes, 1)) * MIX_B;
  return u32(((sum ^ (sum >> 29)) * MIX_A) >> 32);
}

export function leafHash(rows: usize): u32 {
  let lanes = i32x4.splat(0);
  for (let at: u32 = 0; at < leafBytes; at += VECTOR_BYTES) {
    lanes = i32x4.mul(i32x4.add(lanes, v128.load(rows + at)), i32x4.splat(MIX_LANE));
    lanes = v128.xor(lanes, i32x4.shr_u(lanes, 15));
  }
  return mix(lanes) | IS_LEAF;
}

export function branchHash(children: v128): u32 {
  return mix(children) & ~IS_LEAF;
}

/** Where the search for a hash begins, and below, where it goes on. It ends at an entry that is 0. */
export function firstPlace(hash: u32): usize {
  return table + (hash >> hashShift) * ENTRY_BYTES;
}

export function nextPlace(place: usize): usize {
  return table + ((place - table + ENTRY_BYTES) & (tableBytes - 1));
}

export function entryFor(address: usize, hash: u32): u32 {
  return u32(address) | (hash & TAG_MASK);
}

/** Enters a node that the table does not hold yet. */
export function insert(address: usize, hash: u32): void {
  let place = firstPlace(hash);
  while (load<u32>(place) !== 0) place = nextPlace(place);
  store<u32>(place, entryFor(address, hash));
  entryCount++;
}

/** Enters again all that a page of an outgrown table holds, and frees the page. */
export function rehashPage(page: u32): void {
  for (let at: u32 = 0; at < PAGE_BYTES; at += ENTRY_BYTES) {
    const entry = load<u32>(page * PAGE_BYTES + at);
    const address = entry & ~TAG_MASK;
    if (entry & IS_LEAF) insert(address, leafHash(address));
    else if (entry !== 0) insert(address, branchHash(v128.load(address)));
  }
  setKindOfPage(page, FREE);
}
