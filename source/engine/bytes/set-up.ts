// Lays out the engine's memory for one rule and one kind of edges.

import binary, { type Exports } from '#wasm/bytes';
import { type BoundedEdges, type Edges, isBounded, isPlain } from '../../rules/edges';
import { forEachBeyond } from '../../rules/gluing';
import { countOutcomesByParity, hasParity } from '../../rules/parity';
import type { Offset, Rule } from '../../rules/rule';
import type { CountTransition, LookupTransition } from '../../rules/transition';
import { type MemoryBudget, WasmInstance } from '../wasm';
import { rowMasksOf } from './lookup';
import { tapsOf } from './taps';

export type BytesWasm = WasmInstance<Exports>;

const VECTOR_BYTES = 16;
const LOOKUP_TILE_LEVEL = 5;

function levelOf(size: number, least: number, most: number): number {
  return Math.min(Math.max(Math.ceil(Math.log2(size)), least), most);
}

/** A tile's side is 2^level. The longer the range, the larger the tile, so that its margin is not most of the work. */
export function tileLevelOf({ transition, range }: Rule): number {
  return transition.kind === 'lookup' ? LOOKUP_TILE_LEVEL : levelOf(4 * range, 7, 10);
}

/** Makes the memory cover all that has been reserved. */
function growToFit(wasm: BytesWasm): void {
  wasm.grow(Math.max(wasm.exports.top.value - wasm.bytes, 0));
}

export function setUpWasm(rule: Rule, edges: Edges, budget: MemoryBudget, limit: number): BytesWasm {
  const wasm: BytesWasm = new WasmInstance({ binary }, budget);
  const level = tileLevelOf(rule);
  const rows = 2 ** level + 2 * rule.range;
  const stride = (Math.ceil(rows / VECTOR_BYTES) + 1) * VECTOR_BYTES;
  wasm.exports.setUpWindow(stride, rows);
  wasm.exports.setUpBlocks(rule.range);
  setUpEdges(wasm, edges);
  const { transition } = rule;
  if (transition.kind === 'lookup') setUpLookup(wasm, rule, transition, limit);
  if (transition.kind === 'counts') setUpCounts(wasm, rule, transition, stride, rows);
  wasm.exports.setUpTiles(level, 2 ** levelOf(limit / 4 ** (level + 1), 6, 20));
  growToFit(wasm);
  return wasm;
}

function setUpEdges(wasm: BytesWasm, edges: Edges): void {
  const [width, height] = [edges.width, edges.height].map((side) => (Number.isFinite(side) ? side : 0));
  const isTwisted = isBounded(edges) && !isPlain(edges);
  wasm.exports.setUpEdges(width, height, !isTwisted && ['torus', 'tube'].includes(edges.kind), isTwisted);
  if (isTwisted) writeBorderTable(wasm, edges);
}

function writeBorderTable(wasm: BytesWasm, edges: BoundedEdges): void {
  growToFit(wasm);
  forEachBeyond(edges, (x, y, [seenX, seenY]) => {
    wasm.words[wasm.exports.borderEntry(x, y) / 4] = seenX | (seenY << 16);
  });
}

function setUpLookup(wasm: BytesWasm, rule: Rule, lookup: LookupTransition, memoryBytes: number): void {
  wasm.exports.setUpTransitions(...rowMasksOf(lookup), lookup.keepsEmptyCells ?? false);
  if (rule.states <= 4) wasm.exports.setUpDirectTable();
  wasm.exports.setUpCache(levelOf(memoryBytes / 512, 13, 21));
}

function setUpCounts(
  wasm: BytesWasm,
  rule: Rule,
  counts: CountTransition,
  stride: number,
  rows: number,
): void {
  const mostCounted = counts.birth.length;
  const countBytes = [1, 2].find((bytes) => mostCounted < 256 ** bytes) ?? 4;
  wasm.exports.setUpCounts(rule.range, rule.states, countBytes, hasParity(rule), rows);

  const { directions, bits, ownWeight } = tapsOf(counts, rule.range);
  const distances = (offsets: readonly Offset[]) => offsets.map(([x, y]) => y * stride + x);
  const taps = bits
    .flatMap(({ added, subtracted }) => [added, subtracted])
    .flatMap((offsets) => [offsets.length, ...distances(offsets)]);
  // The taps count a live cell among its own neighbours.
  const intervals = countOutcomesByParity(counts).flatMap(({ birth, survival, zeroAt }) => [
    intervalsOf(birth, -zeroAt),
    intervalsOf(survival, ownWeight * (counts.stateWeights?.[1] ?? 1) - zeroAt),
  ]);
  for (const [index, list] of [
    counts.stateWeights ?? [],
    distances(directions),
    taps,
    ...intervals,
  ].entries()) {
    const address = wasm.exports.reserve(4 * (1 + list.length));
    growToFit(wasm);
    wasm.words.set([list.length, ...list], address / 4);
    wasm.words[wasm.exports.listTable() / 4 + index] = address;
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
