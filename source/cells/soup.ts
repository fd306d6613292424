import { centredBox, type Size } from '../base/geometry';
import { checkSides } from '../base/limits';
import type { Task } from '../base/task';
import { BLOCK_SIDE, firstCells } from './block';
import { Board } from './board';
import { CellsBuilder } from './builder';
import type { Cells } from './cells';

/** The recipe for a random start. The same recipe gives the same cells in every release. */
export interface Soup extends Size {
  /** Each cell's chance of being alive, from 0 to 100. */
  readonly percent: number;
  /** From 0 to 2^32 - 1. */
  readonly seed: number;
}

export const SEEDS = 2 ** 32;
export const DEFAULT_PERCENT = 35;

/** Mulberry32 is a counter that goes up by this odd number, scrambled. */
const COUNTER_STEP = 0x6d2b79f5;

function scramble(counter: number): number {
  const once = Math.imul(counter ^ (counter >>> 15), counter | 1);
  const twice = once ^ (once + Math.imul(once ^ (once >>> 7), once | 61));
  return twice ^ (twice >>> 14);
}

/** 1 if `a` is below `b` as unsigned numbers. It is the borrow of a subtraction, which needs no branch. */
function isBelow(a: number, b: number): number {
  return ((~a & b) | (~(a ^ b) & (a - b))) >>> 31;
}

/** The next `count` cells after a counter, as the bits of a word. */
function drawCells(counter: number, count: number, highestAlive: number): number {
  let dead = 0;
  for (let bit = 0, next = counter; bit < count; bit++) {
    next = (next + COUNTER_STEP) | 0;
    dead |= isBelow(highestAlive, scramble(next)) << bit;
  }
  return ~dead & firstCells(count);
}

/** Draws one Mulberry32 number for each cell in reading order; the cell lives if it is below percent% of 2^32. */
export function* sow(soup: Soup): Task<Cells> {
  checkSides(soup, 'The soup');
  const { width, height, percent, seed } = soup;
  const highestAlive = (Math.ceil((percent / 100) * 2 ** 32) - 1) | 0;
  const builder = new CellsBuilder();
  for (let y = 0; y < height && percent > 0; y++) {
    for (let x = 0; x < width; x += BLOCK_SIDE) {
      const counter = (seed + Math.imul(y * width + x, COUNTER_STEP)) | 0;
      builder.addWord(x / BLOCK_SIDE, y, drawCells(counter, Math.min(BLOCK_SIDE, width - x), highestAlive));
    }
    yield y / height;
  }
  const corner = centredBox(width, height);
  return builder.build(corner.x, corner.y);
}

/** The same cells as `sow` gives, each in one of some states, which the rest of its number picks. */
export function* sowStates(soup: Soup, states: readonly number[]): Task<Board> {
  checkSides(soup, 'The soup');
  const { width, height, percent, seed } = soup;
  const bitPlanes = Array.from(Math.max(...states).toString(2), () => new CellsBuilder());
  for (let y = 0; y < height && percent > 0; y++) {
    for (let x = 0; x < width; x++) {
      const number = scramble((seed + Math.imul(y * width + x + 1, COUNTER_STEP)) | 0) >>> 0;
      const state = number < (percent / 100) * 2 ** 32 ? states[number % states.length] : 0;
      for (let bit = 0; state >> bit !== 0; bit++) if ((state >> bit) & 1) bitPlanes[bit].addRun(x, y);
    }
    yield y / height;
  }
  const corner = centredBox(width, height);
  return new Board(bitPlanes.map((bitPlane) => bitPlane.build(corner.x, corner.y)));
}

export function randomSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
