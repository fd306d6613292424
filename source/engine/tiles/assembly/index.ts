// Sleeping tiles. A step overwrites the generation before last, and notes what differs. If nothing that a tile can
// see differs from two generations ago, its next generation is in its other sheet already, and it sleeps. So still
// lifes and blinkers cost nothing.
//
//     memory    | tile 0 | alarms for even generations | alarms for odd ones | hash table | tiles ...
//
// An alarm is a byte for each tile, not zero if the tile must be stepped. Scanning them visits tiles in address order.
import { stepColumn } from '../../kernel/assembly/steppers';
import { areEqual, countCells, VECTOR_BYTES } from '../../kernel/assembly/vectors';
import { createTile, endTile, findTile, firstTile, freeTile, resetAtlas, room, tileCount } from './atlas';
import {
  addressOf,
  COLUMN,
  columnStep,
  DIRECTIONS,
  E,
  FIRST_ROWS,
  HALO_BELOW,
  IN_USE,
  LAST_LANE,
  LAST_ROWS,
  N,
  NE,
  NOWHERE,
  NW,
  neighbour,
  neighboursSeeing,
  ROW,
  rowStep,
  S,
  SE,
  SHEET_BYTES,
  SW,
  shareRows,
  TILE_BYTES,
  W,
} from './tile';

export { endTile, findTile, firstTile, room, tileCount } from './atlas';
export { COLUMN, FIRST_ROWS, IN_USE, ROW, TILE_BYTES } from './tile';

/** Alarms are read this many at a time. */
const GROUP: u32 = 64;

/** Stepping stops short of a group unless every tile in it could make all its neighbours. */
export const ROOM_TO_STEP: u32 = GROUP * DIRECTIONS;

/** The offset within each tile of the current generation's sheet. */
export let sheet: u32 = 0;
/** How many tiles the last whole generation stepped. */
export let awakeCount: u32 = 0;

let alarms: usize = 0;
let nextAlarms: usize = 0;
/** The first tile of the next group to step, or 0 between generations. */
let cursor: u32 = 0;
let steppedSoFar: u32 = 0;
let sweepAt: u32 = 0;

/** Empties the plane. Tile numbers will stay below `capacity`, a multiple of GROUP. */
export function reset(capacity: u32, bucketCount: u32): void {
  if (endTile > 0) setAllAlarms(0);
  alarms = TILE_BYTES;
  nextAlarms = alarms + capacity;
  resetAtlas(nextAlarms + capacity, bucketCount);
  cursor = 0;
  steppedSoFar = 0;
  sweepAt = 0;
}

function setAllAlarms(value: u8): void {
  memory.fill(alarms + firstTile, value, endTile - firstTile);
  memory.fill(nextAlarms + firstTile, value, endTile - firstTile);
}

function ring(alarm: usize, reason: u32): void {
  store<u8>(alarm, load<u8>(alarm) | reason);
}

/** Wakes the neighbours in a set of directions, without a branch on each side: chaos makes those unpredictable. */
function wakeNeighbours(tile: u32, directions: u32, bells: usize): void {
  ring(bells + neighbour(tile, N), directions & (1 << N));
  ring(bells + neighbour(tile, S), directions & (1 << S));
  ring(bells + neighbour(tile, W), directions & (1 << W));
  ring(bells + neighbour(tile, E), directions & (1 << E));
  if (directions >= 1 << NW) {
    ring(bells + neighbour(tile, NW), directions & (1 << NW));
    ring(bells + neighbour(tile, SE), directions & (1 << SE));
    ring(bells + neighbour(tile, NE), directions & (1 << NE));
    ring(bells + neighbour(tile, SW), directions & (1 << SW));
  }
  if (load<u8>(bells + NOWHERE) !== 0) createNeighbours(tile, bells);
}

/** Tile 0's alarm has collected the directions in which a neighbour was woken that does not exist yet. */
function createNeighbours(tile: u32, bells: usize): void {
  for (let missing: u32 = load<u8>(bells + NOWHERE); missing !== 0; missing &= missing - 1) {
    const column = load<i32>(addressOf(tile), COLUMN) + columnStep(ctz(missing));
    const row = load<i32>(addressOf(tile), ROW) + rowStep(ctz(missing));
    store<u8>(bells + createTile(column, row), 1);
  }
  store<u8>(bells + NOWHERE, 0);
}

function stepTile(tile: u32, now: u32, bells: usize): void {
  const later = SHEET_BYTES - now;
  const next = addressOf(tile) + later;
  const oldTop = load<u32>(next, FIRST_ROWS);
  const oldBottom = load<u32>(next, LAST_ROWS + LAST_LANE);
  const west = addressOf(neighbour(tile, W)) + now;
  const east = addressOf(neighbour(tile, E)) + now;
  const changes = stepColumn(west, addressOf(tile) + now, east, next);
  if (!v128.any_true(changes)) return;

  const topChanges = oldTop ^ load<u32>(next, FIRST_ROWS);
  const bottomChanges = oldBottom ^ load<u32>(next, LAST_ROWS + LAST_LANE);
  store<u8>(bells + tile, 1);
  wakeNeighbours(tile, neighboursSeeing(changes, topChanges, bottomChanges), bells);
  shareRows(tile, later);
}

/** Silences the alarms of a group, and returns a bit for each that was set. */
function takeAlarms(group: usize): u64 {
  let ringing: u64 = 0;
  for (let at: u32 = 0; at < GROUP; at += VECTOR_BYTES) {
    ringing |= u64(i8x16.bitmask(i8x16.ne(v128.load(group + at), i8x16.splat(0)))) << at;
    v128.store(group + at, i8x16.splat(0));
  }
  return ringing;
}

/** Steps the awake tiles of a group, and says how many there were. */
function stepGroup(first: u32): u32 {
  const ringing = takeAlarms(alarms + first);
  const now = sheet;
  const bells = nextAlarms;
  for (let left = ringing; left !== 0; left &= left - 1) stepTile(first + u32(ctz(left)), now, bells);
  return u32(popcnt(ringing));
}

/** Frees the tiles that sleep and are dead in both sheets, halos included. */
function sweep(): void {
  for (let tile = firstTile; tile < endTile; tile++) {
    const isAwake = (load<u8>(alarms + tile) | load<u8>(nextAlarms + tile)) !== 0;
    const isInUse = load<u32>(addressOf(tile), IN_USE) !== 0;
    if (isInUse && !isAwake && areEqual(addressOf(tile), addressOf(NOWHERE), 2 * SHEET_BYTES)) freeTile(tile);
  }
  sweepAt = tileCount + tileCount / 4 + GROUP;
}

function finishGeneration(): void {
  const spent = alarms;
  alarms = nextAlarms;
  nextAlarms = spent;
  sheet = SHEET_BYTES - sheet;
  cursor = 0;
  awakeCount = steppedSoFar;
  steppedSoFar = 0;
  if (tileCount > sweepAt) sweep();
}

/** Steps up to `generations`, stopping even in the middle of one after `work` tiles or for lack of room. */
export function step(generations: u32, work: i32): u32 {
  let done: u32 = 0;
  let workLeft = work;
  while (done < generations && workLeft > 0 && room() >= ROOM_TO_STEP) {
    if (cursor === 0) cursor = firstTile - (firstTile % GROUP);
    const stepped = stepGroup(cursor);
    steppedSoFar += stepped;
    workLeft -= stepped + 1;
    cursor += GROUP;
    if (cursor >= endTile) {
      finishGeneration();
      done++;
    }
  }
  return done;
}

/** The tile at a place, made if need be, ready for its current sheet to be written. */
export function beginEdit(column: i32, row: i32): u32 {
  if (cursor !== 0) {
    // Part of the next generation was computed from the old cells, so all of it is done again.
    setAllAlarms(1);
    cursor = 0;
  }
  const tile = findTile(column, row);
  return tile !== NOWHERE ? tile : createTile(column, row);
}

/** An edited sheet does not follow from the other, so the tile and all round it stay awake for two generations. */
export function endEdit(tile: u32): void {
  const own = addressOf(tile) + sheet;
  let rows = i32x4.splat(0);
  for (let at = FIRST_ROWS; at < HALO_BELOW; at += VECTOR_BYTES) rows = v128.or(rows, v128.load(own + at));
  wakeNeighbours(
    tile,
    neighboursSeeing(rows, load<u32>(own, FIRST_ROWS), load<u32>(own, LAST_ROWS + LAST_LANE)),
    alarms,
  );
  shareRows(tile, sheet);

  keepAwake(tile);
  for (let direction: u32 = 0; direction < DIRECTIONS; direction++) keepAwake(neighbour(tile, direction));
}

function keepAwake(tile: u32): void {
  if (tile === NOWHERE) return;
  store<u8>(alarms + tile, 1);
  store<u8>(nextAlarms + tile, 1);
}

export function population(): f64 {
  let cells: f64 = 0;
  for (let tile = firstTile; tile < endTile; tile++) {
    cells += countCells(addressOf(tile) + sheet + FIRST_ROWS, addressOf(tile) + sheet + HALO_BELOW);
  }
  return cells;
}
