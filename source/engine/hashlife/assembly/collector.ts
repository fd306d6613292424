// Collecting garbage, in slices, so that a large heap never keeps the keys waiting. Between slices the nodes can be
// read, but none may be made.
//
// Marking claims back whatever the world and the unfinished recursion can reach, and then, while there is room,
// the branches whose results were reused since last time. The table is then cleared, and the nodes that are left are
// indexed anew. Moving to a larger table is sliced in the same way.
import { CALL_BYTES, MAX_CALLS, NODE, PART_COUNT, PARTS } from './advance';
import { placeTable, rehashPage, table, tableBytes } from './hash-table';
import {
  addressOf,
  BITMAP_BYTES,
  BRANCHES,
  bytesOf,
  CALLS,
  FIXED_PAGES,
  FREE,
  firstRecord,
  freeShare,
  GRAIN_BYTES,
  holdsNodes,
  isInUse,
  kindOfPage,
  MARK_STACK,
  markInUse,
  PAGE_BYTES,
  pageCount,
  releaseAllNodes,
  rewindAllocation,
  SLOTS_BYTES,
  setKindOfPage,
} from './heap';
import { index, NW, RESULT, SE, SLOW_RESULT, UNKNOWN, WAS_REUSED } from './nodes';

const IDLE: u32 = 0;
const MARKING: u32 = 1;
const KEEPING_REUSED: u32 = 2;
const CLEARING: u32 = 3;
const INDEXING: u32 = 4;
const REHASHING: u32 = 5;

/** Reused branches are kept only while this share of the heap is still free. */
const MIN_FREE_SHARE: f64 = 0.4;

/** What clearing or scanning a page costs, counted in nodes. */
const PAGE_WORK: i32 = 64;

let phase: u32 = IDLE;
let stackTop: usize = MARK_STACK;
/** The last field of a branch that marking follows: its last child, or its last result. */
let lastField: u32 = SLOW_RESULT;
/** The pages that the phase has still to clear, index or rehash. */
let cursor: u32 = 0;
let endPage: u32 = 0;
let record: u32 = 0;

function reach(node: u32): void {
  const address = addressOf(node);
  if (node <= UNKNOWN || isInUse(address)) return;
  const kind = kindOfPage(u32(address / PAGE_BYTES));
  markInUse(address, kind);
  if (kind !== BRANCHES) return;
  store<u32>(stackTop, address);
  stackTop += 4;
}

export function beginCollection(root: u32, keepsResults: bool): void {
  releaseAllNodes();
  lastField = keepsResults ? SLOW_RESULT : SE;
  reach(root);
  for (let call = CALLS; call < CALLS + MAX_CALLS * CALL_BYTES; call += CALL_BYTES) {
    if (load<u32>(call, NODE) === 0) continue;
    reach(load<u32>(call, NODE));
    for (let part: u32 = 0; part < PART_COUNT; part++) reach(load<u32>(call + part * 4, PARTS));
  }
  enter(MARKING, 0, 0);
}

/** Begins to move the table to larger pages, as `placeTable` takes them. */
export function beginRehashing(firstPage: u32, pages: u32): void {
  enter(REHASHING, u32(table) / PAGE_BYTES, tableBytes / PAGE_BYTES);
  placeTable(firstPage, pages);
}

function enter(next: u32, firstPage: u32, pages: u32): void {
  phase = next;
  cursor = firstPage;
  endPage = firstPage + pages;
}

function finishPhase(): void {
  if (phase === MARKING) {
    record = firstRecord(BRANCHES);
    enter(KEEPING_REUSED, FIXED_PAGES, pageCount - FIXED_PAGES);
  } else if (phase === KEEPING_REUSED) {
    enter(CLEARING, u32(table) / PAGE_BYTES, tableBytes / PAGE_BYTES);
  } else if (phase === CLEARING) {
    placeTable(u32(table) / PAGE_BYTES, tableBytes / PAGE_BYTES);
    enter(INDEXING, FIXED_PAGES, pageCount - FIXED_PAGES);
  } else {
    phase = IDLE;
    rewindAllocation();
  }
}

function markOne(): i32 {
  stackTop -= 4;
  const address = load<u32>(stackTop);
  for (let field = NW; field <= lastField; field += 4) reach(load<u32>(address + field));
  return 4;
}

/** Looks at one record, since claiming one branch may claim much else. */
function keepIfReused(): i32 {
  const address = cursor * PAGE_BYTES + record + SLOTS_BYTES;
  const isBranch = kindOfPage(cursor) === BRANCHES;
  record += bytesOf(BRANCHES);
  if (record === PAGE_BYTES || !isBranch) {
    record = firstRecord(BRANCHES);
    cursor++;
  }
  if (!isBranch || load<u8>(address, WAS_REUSED) === 0) return 1;
  store<u8>(address, 0, WAS_REUSED);
  if (lastField === SLOW_RESULT && freeShare() > MIN_FREE_SHARE) reach(address >> 2);
  return 1;
}

function forgetIfDead(field: usize): void {
  const result = load<u32>(field);
  if (result > UNKNOWN && !isInUse(addressOf(result))) store<u32>(field, UNKNOWN);
}

function indexPage(page: u32): i32 {
  if (!holdsNodes(page)) return 1;
  const start = page * PAGE_BYTES;
  const kind = kindOfPage(page);
  let nodes = 0;
  for (let at: u32 = 0; at < BITMAP_BYTES; at += 4) {
    for (let bits = load<u32>(start + at); bits !== 0; bits &= bits - 1) {
      const address = start + (at * 8 + ctz(bits)) * GRAIN_BYTES;
      index(address, kind);
      if (kind === BRANCHES && lastField === SE) {
        forgetIfDead(address + RESULT);
        forgetIfDead(address + SLOW_RESULT);
      }
      nodes++;
    }
  }
  if (nodes === 0) setKindOfPage(page, FREE);
  return PAGE_WORK + nodes;
}

function workOnPage(page: u32): i32 {
  if (phase === INDEXING) return indexPage(page);
  if (phase === CLEARING) memory.fill(page * PAGE_BYTES, 0, PAGE_BYTES);
  else rehashPage(page);
  return phase === CLEARING ? PAGE_WORK : PAGE_BYTES / 8;
}

/** Does about `work` nodes' worth of whatever is under way, and says whether all of it is done. */
export function collect(work: i32): bool {
  for (let left = work; left > 0 && phase !== IDLE; ) {
    if (stackTop !== MARK_STACK) left -= markOne();
    else if (cursor === endPage) finishPhase();
    else left -= phase === KEEPING_REUSED ? keepIfReused() : workOnPage(cursor++);
  }
  return phase === IDLE;
}
