// Lays out the engine's memory for one rule and one kind of edges.
import binary from '#wasm/bytes';
import { type BoundedEdges, type Edges, isBounded, isPlain } from '../../rules/edges';
import { cellBeyond } from '../../rules/gluing';
import { countOutcomesByParity, hasParity } from '../../rules/parity';
import { CENTRE, type LargerThanLifeRule, type TransitionRule } from '../../rules/rule';
import type { Offset } from '../../rules/states';
import { type MemoryBudget, WasmInstance } from '../wasm';
import type { BytesExports } from './exports';
import { tapsOf } from './taps';

export type ByteRule = LargerThanLifeRule | TransitionRule;
export type BytesEngine = WasmInstance<BytesExports>;

const VECTOR_BYTES = 16;
const TRANSITION_TILE_LEVEL = 5;

function levelOf(size: number, least: number, most: number): number {
  return Math.min(Math.max(Math.ceil(Math.log2(size)), least), most);
}

/** A tile's side is 2^level. The longer the range, the larger the tile, so that its margin is not most of the work. */
export function tileLevelOf({ family, range }: ByteRule): number {
  return family === 'transitions' ? TRANSITION_TILE_LEVEL : levelOf(4 * range, 7, 10);
}

/** Makes the memory cover all that has been reserved. */
function growToFit(engine: BytesEngine): void {
  engine.grow(Math.max(engine.exports.top.value - engine.bytes, 0));
}

export function setUpEngine(rule: ByteRule, edges: Edges, budget: MemoryBudget, limit: number): BytesEngine {
  const engine: BytesEngine = new WasmInstance({ binary }, budget);
  const level = tileLevelOf(rule);
  const rows = 2 ** level + 2 * rule.range;
  const stride = (Math.ceil(rows / VECTOR_BYTES) + 1) * VECTOR_BYTES;
  engine.exports.setUpWindow(stride, rows);
  engine.exports.setUpBlocks(rule.range);
  setUpEdges(engine, edges);
  if (rule.family === 'transitions') setUpTransitions(engine, rule, limit);
  else setUpCounts(engine, rule, stride, rows);
  engine.exports.setUpTiles(level, 2 ** levelOf(limit / 4 ** (level + 1), 6, 20));
  growToFit(engine);
  return engine;
}

function setUpEdges(engine: BytesEngine, edges: Edges): void {
  const [width, height] = [edges.width, edges.height].map((side) => (Number.isFinite(side) ? side : 0));
  const isTwisted = isBounded(edges) && !isPlain(edges);
  engine.exports.setUpEdges(width, height, !isTwisted && ['torus', 'tube'].includes(edges.kind), isTwisted);
  if (isTwisted) writeBorderTable(engine, edges);
}

function writeBorderTable(engine: BytesEngine, edges: BoundedEdges): void {
  growToFit(engine);
  for (let y = -1; y <= edges.height; y++) {
    const step = y < 0 || y === edges.height ? 1 : edges.width + 1;
    for (let x = -1; x <= edges.width; x += step) {
      const [seenX, seenY] = cellBeyond(edges, x, y) as [number, number];
      engine.words[engine.exports.borderEntry(x, y) / 4] = seenX | (seenY << 16);
    }
  }
}

function setUpTransitions(engine: BytesEngine, rule: TransitionRule, memoryBytes: number): void {
  const [top, middle, bottom] = [6, 3, 0].map((shift) => {
    const row = (rule.neighbours | CENTRE) >> shift;
    return (row & 4 ? 0xff : 0) | (row & 2 ? 0xff00 : 0) | (row & 1 ? 0xff0000 : 0);
  });
  engine.exports.setUpTransitions(top, middle, bottom, rule.keepsEmptyCells ?? false);
  if (rule.states <= 4) engine.exports.setUpDirectTable();
  engine.exports.setUpCache(levelOf(memoryBytes / 512, 13, 21));
}

function setUpCounts(engine: BytesEngine, rule: LargerThanLifeRule, stride: number, rows: number): void {
  const mostCounted = rule.birth.length;
  const countBytes = [1, 2].find((bytes) => mostCounted < 256 ** bytes) ?? 4;
  engine.exports.setUpCounts(rule.range, rule.states, countBytes, hasParity(rule), rows);

  const { directions, added, subtracted } = tapsOf(rule.shape, rule.range);
  const distances = (offsets: readonly Offset[]) => offsets.map(([x, y]) => y * stride + x);
  // The taps count a live cell among its own neighbours.
  const intervals = countOutcomesByParity(rule).flatMap(({ birth, survival }) => [
    intervalsOf(birth, 0),
    intervalsOf(survival, 1),
  ]);
  for (const [index, list] of [...[directions, added, subtracted].map(distances), ...intervals].entries()) {
    const address = engine.exports.reserve(4 * (1 + list.length));
    growToFit(engine);
    engine.words.set([list.length, ...list], address / 4);
    engine.words[engine.exports.listTable() / 4 + index] = address;
  }
}

/** The start, moved up by `shift`, and the span of each run of ones. */
function intervalsOf(outcomes: Uint8Array, shift: number): number[] {
  const intervals: number[] = [];
  for (let start = outcomes.indexOf(1); start >= 0; ) {
    const gap = outcomes.indexOf(0, start);
    const end = gap < 0 ? outcomes.length : gap;
    intervals.push(start + shift, end - 1 - start);
    start = outcomes.indexOf(1, end);
  }
  return intervals;
}
