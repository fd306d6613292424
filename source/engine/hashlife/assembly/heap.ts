// HashLife's memory, in pages of 64 KiB.
//
//     page 0        node 0, all zero | pools | a call record for each level
//     page 1        the collector's stack | the square being stepped | a block being built | a block being read
//     page 2        a byte for each page: what it holds
//     other pages   leaves, or branches, or part of the hash table or of a cache, or nothing yet
//
//     page of nodes   | a bit for each 32 bytes, set where a node starts | record | record | ...
//     record          | eight slots for parents | the node itself: a leaf or a branch |
//
// A node is the index of its first word, as in cells/quadtree/quadtree.ts. Nodes never move.
import { VECTOR_BYTES } from '../../circuits/assembly/vectors';

const POOLS: usize = 1536;
export const CALLS: usize = 2048;
export const PAGE_BYTES: u32 = 1 << 16;
export const MARK_STACK: usize = PAGE_BYTES;
export const SQUARE: usize = MARK_STACK + PAGE_BYTES / 2;
export const NEW_BLOCK: usize = SQUARE + PAGE_BYTES / 4;
export const BLOCK_ROWS: usize = NEW_BLOCK + PAGE_BYTES / 8;
const PAGE_KINDS: usize = 2 * PAGE_BYTES;
export const FIXED_PAGES: u32 = 3;
export const BITMAP_BYTES: u32 = 256;
export const GRAIN_BYTES: u32 = 32;

export const FREE: u32 = 0;
export const LEAVES: u32 = 1;
export const BRANCHES: u32 = 2;
export const TABLE: u32 = 3;

const BLOCK_LEVEL: u32 = 5;
const BYTE_LEAF_LEVEL: u32 = 2;
/** The 32 rows of one bit plane of a block. */
export const BIT_PLANE_BYTES: u32 = 128;
const BRANCH_BYTES: u32 = 32;
export const SLOTS_BYTES: u32 = 32;

/** More than a recursion can allocate between noticing that it should stop and stopping. */
const RESERVE_BYTES: u32 = 4 * PAGE_BYTES;

/** The fields of a pool, which allocates one kind of node. */
const NEXT: u32 = 0;
const SEARCH_PAGE: u32 = 4;
const PAGES: u32 = 8;
const NODES: u32 = 12;

export let bitPlanes: u32 = 1;
export let leafLevel: u32 = BLOCK_LEVEL;
export let leafBytes: u32 = BIT_PLANE_BYTES;

/** Must come before any node is made. */
export function setLeaves(bitPlaneCount: u32, areBytes: bool): void {
  bitPlanes = bitPlaneCount;
  leafLevel = areBytes ? BYTE_LEAF_LEVEL : BLOCK_LEVEL;
  leafBytes = areBytes ? VECTOR_BYTES : bitPlaneCount * BIT_PLANE_BYTES;
}

export function hasByteLeaves(): bool {
  return leafLevel === BYTE_LEAF_LEVEL;
}

export let pageCount: u32 = FIXED_PAGES;
let freePages: u32 = 0;

/** Set once either kind of node has little room left. Work in progress must stop, and room be made. */
export let isCrowded: bool = true;

function pool(kind: u32): usize {
  return POOLS + kind * 16;
}

function bump(field: usize, by: i32): void {
  store<u32>(field, load<u32>(field) + by);
}

export function addressOf(node: u32): usize {
  return node << 2;
}

export function kindOfPage(page: u32): u32 {
  return load<u8>(PAGE_KINDS + page);
}

export function bytesOf(kind: u32): u32 {
  return SLOTS_BYTES + (kind === LEAVES ? max(leafBytes, GRAIN_BYTES) : BRANCH_BYTES);
}

/** Records end where their page does. So a branch's is one cache line. */
export function firstRecord(kind: u32): u32 {
  return BITMAP_BYTES + ((PAGE_BYTES - BITMAP_BYTES) % bytesOf(kind));
}

export function holdsNodes(page: u32): bool {
  return kindOfPage(page) === LEAVES || kindOfPage(page) === BRANCHES;
}

export function setKindOfPage(page: u32, kind: u32): void {
  const old = kindOfPage(page);
  bump(pool(old) + PAGES, -1);
  bump(pool(kind) + PAGES, 1);
  freePages += i32(kind === FREE) - i32(old === FREE);
  store<u8>(PAGE_KINDS + page, kind);
  if (kind === FREE) memory.fill(page * PAGE_BYTES, 0, PAGE_BYTES);
}

/** Takes note of pages that the memory has grown by. */
export function adoptPages(): void {
  freePages += memory.size() - pageCount;
  pageCount = memory.size();
  isCrowded = roomBytes() < RESERVE_BYTES;
}

/** The bytes that one kind of node could fill: its own pages, and the free ones. */
function capacityFor(kind: u32): u32 {
  return (load<u32>(pool(kind), PAGES) + freePages) * (PAGE_BYTES - firstRecord(kind));
}

function roomFor(kind: u32): u32 {
  return capacityFor(kind) - load<u32>(pool(kind), NODES) * bytesOf(kind);
}

function roomBytes(): u32 {
  return min(roomFor(LEAVES), roomFor(BRANCHES));
}

/** The share of its capacity that is free, for whichever kind of node has less. */
export function freeShare(): f64 {
  return min(f64(roomFor(LEAVES)) / capacityFor(LEAVES), f64(roomFor(BRANCHES)) / capacityFor(BRANCHES));
}

function bitmapByte(address: usize): usize {
  return (address & ~(PAGE_BYTES - 1)) + (address % PAGE_BYTES) / (8 * GRAIN_BYTES);
}

function bitmapBit(address: usize): u32 {
  return 1 << u32((address / GRAIN_BYTES) % 8);
}

export function isInUse(address: usize): bool {
  return (load<u8>(bitmapByte(address)) & bitmapBit(address)) !== 0;
}

/** Claims a node's record. It starts with no parents. */
export function markInUse(address: usize, kind: u32): void {
  v128.store(address - SLOTS_BYTES, i32x4.splat(0));
  v128.store(address - SLOTS_BYTES, i32x4.splat(0), VECTOR_BYTES);
  store<u8>(bitmapByte(address), load<u8>(bitmapByte(address)) | bitmapBit(address));
  bump(pool(kind) + NODES, 1);
}

/** Marks every node free. Their contents stay, for the collector to claim back those that it can reach. */
export function releaseAllNodes(): void {
  for (let page = FIXED_PAGES; page < pageCount; page++) {
    if (holdsNodes(page)) memory.fill(page * PAGE_BYTES, 0, BITMAP_BYTES);
  }
  store<u32>(pool(LEAVES), 0, NODES);
  store<u32>(pool(BRANCHES), 0, NODES);
}

/** Makes the search for free places start again from the first page. */
export function rewindAllocation(): void {
  store<u64>(pool(LEAVES), 0, NEXT);
  store<u64>(pool(BRANCHES), 0, NEXT);
  adoptPages();
}

/** The first record of the next page that can take this kind of node. */
function nextPage(kind: u32): usize {
  let page = max(load<u32>(pool(kind), SEARCH_PAGE), FIXED_PAGES);
  while (kindOfPage(page) !== kind && kindOfPage(page) !== FREE) page++;
  store<u32>(pool(kind), page + 1, SEARCH_PAGE);
  setKindOfPage(page, kind);
  isCrowded = roomBytes() < RESERVE_BYTES;
  return page * PAGE_BYTES + firstRecord(kind);
}

export function allocate(kind: u32): usize {
  let record: usize = load<u32>(pool(kind), NEXT);
  while (record % PAGE_BYTES === 0 || isInUse(record + SLOTS_BYTES)) {
    record = record % PAGE_BYTES === 0 ? nextPage(kind) : record + bytesOf(kind);
  }
  store<u32>(pool(kind), record + bytesOf(kind), NEXT);
  markInUse(record + SLOTS_BYTES, kind);
  return record + SLOTS_BYTES;
}
