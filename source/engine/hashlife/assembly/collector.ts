// Collecting garbage, in slices, so that a large heap never keeps the keys waiting. Between slices the nodes can be
// read, but none may be made.
//
// Marking claims back whatever the world and the unfinished recursion can reach. The table is then cleared and
// filled with the nodes that are left. A larger table is filled by that last phase alone.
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
import { index, NW, RESULT, SE, SLOW_RESULT, table, tableBytes, UNKNOWN } from './nodes';

const IDLE: u32 = 0;
const MARKING: u32 = 1;
const CLEARING: u32 = 2;
const INDEXING: u32 = 3;

/** What clearing or scanning a page costs, counted in nodes. */
const PAGE_WORK: i32 = 64;

let phase: u32 = IDLE;
let stackTop: usize = MARK_STACK;
/** The last field of a branch that marking follows: its last child, or its last result. */
let lastField: u32 = SLOW_RESULT;
/** The next byte of the table to clear, or the next page to index. */
let cursor: u32 = 0;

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

export function beginIndexing(): void {
  phase = INDEXING;
  cursor = FIXED_PAGES;
}

function markOne(): i32 {
  if (stackTop === MARK_STACK) {
    phase = CLEARING;
    cursor = 0;
    return 0;
  }
  stackTop -= 4;
  const address = load<u32>(stackTop);
  for (let field = NW; field <= lastField; field += 4) reach(load<u32>(address + field));
  return 4;
}

function clearOnePage(): i32 {
  memory.fill(table + cursor, 0, PAGE_BYTES);
  cursor += PAGE_BYTES;
  if (cursor === tableBytes) beginIndexing();
  return PAGE_WORK;
}

function forgetIfDead(field: usize): void {
  const result = load<u32>(field);
  if (result > UNKNOWN && !isInUse(addressOf(result))) store<u32>(field, UNKNOWN);
}

function indexOnePage(): i32 {
  if (cursor === pageCount) {
    phase = IDLE;
    rewindAllocation();
    return 0;
  }
  const page = cursor++;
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

/** Does about `work` nodes' worth of whatever is under way, and says whether all of it is done. */
export function collect(work: i32): bool {
  for (let left = work; left > 0 && phase !== IDLE; ) {
    if (phase === MARKING) left -= markOne();
    else left -= phase === CLEARING ? clearOnePage() : indexOnePage();
  }
  return phase === IDLE;
}
