// Collecting garbage, in slices, so that a large heap never keeps the keys waiting. Between slices the nodes can be
// read, but none may be made.
//
// Marking claims back whatever the world and the unfinished recursion can reach. The table is then cleared, and the
// nodes that are left are indexed anew. Moving to a larger table is sliced in the same way.
import { FRAME_BYTES, FRAME_COUNT, NODE, PART_COUNT, PARTS } from './advance';
import {
  addressOf,
  BITMAP_BYTES,
  BRANCHES,
  FIXED_PAGES,
  FRAMES,
  FREE,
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
  setKindOfPage,
} from './heap';
import { index, NW, RESULT, SE, SLOW_RESULT, UNKNOWN } from './nodes';
import { placeTable, rehashPage, table, tableBytes } from './table';

const IDLE: u32 = 0;
const MARKING: u32 = 1;
const CLEARING: u32 = 2;
const INDEXING: u32 = 3;
const REHASHING: u32 = 4;

/** What clearing or scanning a page costs, counted in nodes. */
const PAGE_WORK: i32 = 64;

let phase: u32 = IDLE;
let stackTop: usize = MARK_STACK;
/** The last field of a branch that marking follows: its last child, or its last result. */
let lastField: u32 = SLOW_RESULT;
/** The pages that the phase has still to clear, index or rehash. */
let cursor: u32 = 0;
let endPage: u32 = 0;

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
  for (let frame = FRAMES; frame < FRAMES + FRAME_COUNT * FRAME_BYTES; frame += FRAME_BYTES) {
    if (load<u32>(frame, NODE) === 0) continue;
    reach(load<u32>(frame, NODE));
    for (let part: u32 = 0; part < PART_COUNT; part++) reach(load<u32>(frame + part * 4, PARTS));
  }
  phase = MARKING;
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
    if (phase === MARKING ? stackTop === MARK_STACK : cursor === endPage) finishPhase();
    else left -= phase === MARKING ? markOne() : workOnPage(cursor++);
  }
  return phase === IDLE;
}
