import { SYSTEM_CLOCK } from '../base/clock';
import { OutOfMemoryError } from '../base/errors';
import { DEFAULT_MEMORY_BYTES } from '../base/limits';
import { BLOCK_SIDE } from '../cells/block';
import type { Soup } from '../cells/soup';
import { type Edges, isBounded } from '../rules/edges';
import type { Rule } from '../rules/rule';
import { byteTilesFor } from './bytes/byte-tiles';
import { checkRoom } from './chooser';
import type { Candidate } from './engine';
import { gridFor } from './grid/grid';
import { tubeFor } from './grid/tube';
import { hashLifeFor } from './hashlife/hashlife';
import { tilesFor } from './tiles/tiles';
import { type Resources, type Snapshot, World } from './world';

/** The list of engines: those that can run a rule and its edges. One that steps comes first, and HashLife may follow. */
function candidatesFor(rule: Rule, edges: Edges): Candidate[] {
  const { kind } = rule.transition;
  if (kind === 'lookup' && edges.kind === 'infinite') return [byteTilesFor(rule, edges), hashLifeFor(rule)];
  if (kind !== 'gates') return [byteTilesFor(rule, edges)];
  if (isBounded(edges)) return [gridFor(rule, edges)];
  if (edges.kind !== 'infinite') return [tubeFor(rule, edges)];
  return [tilesFor(rule), hashLifeFor(rule)];
}

/** A world that starts as the snapshot and keeps within `memoryBytes`. No engine is made until one is needed. */
export function createWorld(
  start: Snapshot,
  { memoryBytes = DEFAULT_MEMORY_BYTES, clock = SYSTEM_CLOCK }: Partial<Resources> = {},
): World {
  start.rule.checkEdges?.(start.edges);
  return new World(start, candidatesFor(start.rule, start.edges), { memoryBytes, clock });
}

/** Two generations, at a bit a cell. */
const MIN_BYTES_PER_CELL = 2 / 8;

/** A soup that is nearly all dead or all alive may be mostly copies of a few blocks. */
const isVaried = ({ percent }: Soup) => percent >= 1 && percent <= 99;

/** Refuses a soup that could not even be held as bits, before the time is spent on sowing it. */
export function checkRoomFor(soup: Soup, edges: Edges, memoryBytes: number): void {
  const isDense = edges.kind !== 'infinite' || isVaried(soup);
  if (isDense && soup.width * soup.height * MIN_BYTES_PER_CELL > memoryBytes) throw new OutOfMemoryError();
}

/** Refuses a soup that `World.edit` would refuse for its size, before the time is spent on sowing it. */
export function checkRoomToFill(soup: Soup, rule: Rule, edges: Edges, memoryBytes: number): void {
  const blocks = Math.ceil(soup.width / BLOCK_SIDE) * Math.ceil(soup.height / BLOCK_SIDE);
  const used = blocks * (1 - (1 - soup.percent / 100) ** (BLOCK_SIDE ** 2));
  checkRoom(candidatesFor(rule, edges), { used, distinct: isVaried(soup) ? used : 0 }, memoryBytes);
}
