// The bottom of the recursion for a rule that is a lookup. A leaf is 4x4 cells of a byte each, in one vector:
//
//      0  1 |  4  5
//      2  3 |  6  7       Each lane is a quarter, as each lane of a branch is a child. So four leaves are
//     ------+------       advanced as in advance.ts, by nine squares and then four, but without making nodes.
//      8  9 | 12 13
//     10 11 | 14 15
//
// Two caches spare the host's rule: one gives the next middle of 4x4 cells, and the other the next state for a
// neighbourhood. Each key has one place, and takes it from the key that was there. Both start all zero, which says,
// rightly, that empty space stays empty.
//
//     entry    | cells, with those that the rule ignores as 0 | answer | unused |

import { mix } from './hash-table';
import { PAGE_BYTES, SQUARE, setKindOfPage, TABLE } from './heap';
import { nextState } from './lookup';
import { across, between, childrenOf, leafLike } from './nodes';

const ANSWER: u32 = 16;
const ENTRY_BYTES: u32 = 32;

let squareCache: usize = 0;
let neighbourhoodCache: usize = 0;
let hashShift: u32 = 0;

/** The bytes of a neighbourhood's three rows that the rule looks at, and those of a leaf that decide its middle. */
let neighbourhoodMask: v128 = i32x4.splat(0);
let squareMask: v128 = i32x4.splat(0);

/** How often the host has been asked, which is slow beside all else. */
export let lookups: u32 = 0;

/** Gives the caches these pages, which must be a power of two in number, at least two, and all zero. */
export function placeCaches(firstPage: u32, pages: u32): void {
  for (let page = firstPage; page < firstPage + pages; page++) setKindOfPage(page, TABLE);
  const cacheBytes = (pages / 2) * PAGE_BYTES;
  squareCache = firstPage * PAGE_BYTES;
  neighbourhoodCache = squareCache + cacheBytes;
  hashShift = clz(cacheBytes / ENTRY_BYTES) + 1;
}

export function setNeighbourhood(top: u32, middle: u32, bottom: u32): void {
  neighbourhoodMask = i32x4(top, middle, bottom, 0);
  const west = v128.or(neighbourhoodMask, i32x4(0, top, middle, bottom));
  squareMask = swapLayout(v128.or(west, i32x4.shl(west, 8)));
}

/** Turns a lane for each quarter into a lane for each row, or back. */
export function swapLayout(cells: v128): v128 {
  return i16x8.shuffle(cells, cells, 0, 2, 1, 3, 4, 6, 5, 7);
}

function entryFor(cache: usize, key: v128): usize {
  return cache + (mix(key) >> hashShift) * ENTRY_BYTES;
}

function holds(entry: usize, key: v128): bool {
  return !v128.any_true(v128.xor(v128.load(entry), key));
}

function remember(entry: usize, key: v128, answer: u32): void {
  v128.store(entry, key);
  store<u32>(entry, answer, ANSWER);
}

/** The next state of the second cell in the second of these rows. */
function nextCell(rows: v128): u32 {
  const key = v128.and(rows, neighbourhoodMask);
  const entry = entryFor(neighbourhoodCache, key);
  if (!holds(entry, key)) {
    lookups++;
    const state = nextState(
      i32x4.extract_lane(key, 0),
      i32x4.extract_lane(key, 1),
      i32x4.extract_lane(key, 2),
    );
    remember(entry, key, state);
  }
  return load<u32>(entry, ANSWER);
}

function workOutMiddle(cells: v128): u32 {
  const north = swapLayout(cells);
  const south = i32x4.shuffle(north, north, 1, 2, 3, 0);
  return (
    nextCell(north) |
    (nextCell(i32x4.shr_u(north, 8)) << 8) |
    (nextCell(south) << 16) |
    (nextCell(i32x4.shr_u(south, 8)) << 24)
  );
}

/** The middle 2x2 of 4x4 cells, a generation on. */
function nextMiddle(cells: v128): u32 {
  const key = v128.and(cells, squareMask);
  const entry = entryFor(squareCache, key);
  if (!holds(entry, key)) remember(entry, key, workOutMiddle(key));
  return load<u32>(entry, ANSWER);
}

/** The middle 2x2 of 4x4 cells, after no generation or one. */
function middleAfter(cells: v128, moves: bool): u32 {
  if (moves) return nextMiddle(cells);
  return i32x4.extract_lane(i8x16.swizzle(cells, i8x16(3, 6, 9, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)), 0);
}

/** The one leaf with these cells. */
export function byteLeaf(cells: v128): u32 {
  v128.store(SQUARE, cells);
  return leafLike(SQUARE);
}

/** The middle of four leaves after 0 to 2 generations. */
export function stepByteLeaves(nwLeaf: u32, neLeaf: u32, swLeaf: u32, seLeaf: u32, generations: u32): u32 {
  const nw = childrenOf(nwLeaf);
  const ne = childrenOf(neLeaf);
  const sw = childrenOf(swLeaf);
  const se = childrenOf(seLeaf);
  const north = across(nw, ne);
  const south = across(sw, se);
  if (generations === 0) return byteLeaf(between(north, south));

  const twice = generations === 2;
  const n = nextMiddle(north);
  const w = nextMiddle(between(nw, sw));
  const centre = nextMiddle(between(north, south));
  const e = nextMiddle(between(ne, se));
  const s = nextMiddle(south);
  return byteLeaf(
    i32x4(
      middleAfter(i32x4(nextMiddle(nw), n, w, centre), twice),
      middleAfter(i32x4(n, nextMiddle(ne), centre, e), twice),
      middleAfter(i32x4(w, centre, nextMiddle(sw), s), twice),
      middleAfter(i32x4(centre, e, s, nextMiddle(se)), twice),
    ),
  );
}
