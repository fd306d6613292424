import { LifeError } from '../../base/errors';
import { centredBox, type Point } from '../../base/geometry';
import { countBefore, max, min } from '../../base/integers';
import type { Task } from '../../base/task';
import { BLOCK_BYTES, BLOCK_SIDE } from '../../cells/block';
import type { Board } from '../../cells/board';
import type { OpenEdges } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import { bitPlaneCount } from '../../rules/states';
import { BlockEngine, type BlockRange, type BlockVisitor, strokesOfBoard, walkStrokes } from '../blocks';
import type { Candidate, Engine } from '../engine';
import type { MemoryBudget } from '../wasm';
import { Grid } from './grid';

const MARGIN_BANDS = 4;

/** No cell can cross a margin in this many generations. */
const GENERATIONS_PER_LOAD = BigInt(MARGIN_BANDS * BLOCK_SIDE);

const MAX_LENGTH = 2n ** 51n;
/** A grid's length is a multiple of this many bands, so that it seldom has to be replaced. */
const LENGTH_STEP = 8;

export function tubeFor(rule: Rule, edges: OpenEdges): Candidate {
  return {
    bytesFor: ({ used }) => 2 * used * bitPlaneCount(rule) * BLOCK_BYTES,
    create: (budget) => new Tube(rule, edges, budget),
  };
}

/**
 * A tube or a strip, for a limited time, as a bounded grid. A band is a line of blocks from edge to edge. The bands
 * that hold cells are given a margin of empty ones, and the rest are left out, so distance costs nothing:
 *
 *     tube      . . . . m m X X m m . . . . . . . m m X m m . . . .
 *     grid              m m X X m m               m m X m m
 */
class Tube extends BlockEngine implements Engine {
  origin: Point = { x: 0n, y: 0n };
  /** The population is the same wherever a pattern has moved to. */
  readonly fingerprints = { stride: () => GENERATIONS_PER_LOAD, take: () => Number(this.population()) };
  readonly #budget: MemoryBudget;
  readonly #rule: Rule;
  readonly #edges: OpenEdges;
  readonly #isAlongX: boolean;
  #grid?: Grid;
  #capacity = 0;
  #generationsLeft = 0n;
  /** Where along the tube each of the grid's bands lies, in rising order. */
  #bands: number[] = [];

  constructor(rule: Rule, edges: OpenEdges, budget: MemoryBudget) {
    super(rule);
    this.#budget = budget;
    this.#rule = rule;
    this.#edges = edges;
    this.#isAlongX = edges.width === Infinity;
  }

  get bytes(): number {
    return this.#grid?.bytes ?? 0;
  }

  get needsLoading(): boolean {
    return this.#generationsLeft === 0n;
  }

  *load(board: Board, generation: bigint): Task<void> {
    // Loads fall on the same generations as fingerprints, so that one copy of the cells serves both.
    this.#generationsLeft = GENERATIONS_PER_LOAD - (generation % GENERATIONS_PER_LOAD);
    this.origin = this.#originFor(board);
    const strokes = strokesOfBoard(board, this.bitPlanes);
    const occupied = new Set<number>();
    yield* walkStrokes(strokes, this.origin, (column, row) => occupied.add(this.#isAlongX ? column : row));
    this.#bands = withMargins(occupied);
    if (board.isEmpty) return this.#dropGrid();

    const grid = this.#gridFor(Math.ceil(this.#bands.length / LENGTH_STEP) * LENGTH_STEP);
    yield* grid.clear(generation);
    yield* walkStrokes(strokes, this.origin, (column, row, rows, stroke) => {
      if (this.#isAlongX) grid.paintBlock(this.#bandsBefore(column), row, rows, stroke);
      else grid.paintBlock(column, this.#bandsBefore(row), rows, stroke);
    });
  }

  run(distance: bigint): bigint {
    if (!this.#grid) return distance;
    const covered = this.#grid.run(min(distance, this.#generationsLeft));
    this.#generationsLeft -= covered;
    return covered;
  }

  /** New cells would need margins of their own. */
  edit(): boolean {
    return false;
  }

  population(): bigint {
    return this.#grid?.population() ?? 0n;
  }

  *forEachBlock(range: BlockRange, visit: BlockVisitor): Task<void> {
    if (!this.#grid) return;
    const bands = this.#bands;
    const [first, last] = this.#isAlongX ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
    const packed = {
      ...range,
      [first]: this.#bandsBefore(range[first]),
      [last]: this.#bandsBefore(range[last] + 1) - 1,
    };
    yield* this.#grid.forEachBlock(packed, (column, row, read) =>
      this.#isAlongX ? visit(bands[column], row, read) : visit(column, bands[row], read),
    );
  }

  /** On the tube's first edge, and where along it the board's blocks need not be cut up. */
  #originFor(board: Board): Point {
    const box = board.bounds();
    if (box && max(box.width, box.height) > MAX_LENGTH) {
      throw new LifeError('The pattern is longer than the limit of 2^51 cells for a tube or a strip.');
    }
    const { width, height } = this.#edges;
    const corner = board.bitPlane(board.bitPlanes.length - 1).blockOrigin();
    return this.#isAlongX
      ? { x: corner.x, y: centredBox(0, height).y }
      : { x: centredBox(width, 0).x, y: corner.y };
  }

  #gridFor(capacity: number): Grid {
    if (!this.#grid || capacity > this.#capacity || 2 * capacity < this.#capacity) {
      const { kind, width, height } = this.#edges;
      const length = capacity * BLOCK_SIDE;
      const size = this.#isAlongX ? { width: length, height } : { width, height: length };
      // The old grid goes first, or there would be two in memory.
      this.#dropGrid();
      this.#grid = new Grid(this.#rule, { kind: kind === 'tube' ? 'torus' : 'dead', ...size }, this.#budget);
      this.#capacity = capacity;
    }
    return this.#grid;
  }

  #dropGrid(): void {
    this.#budget.bytes += this.bytes;
    this.#grid = undefined;
  }

  /** How many of the grid's bands lie before this place in the tube. */
  #bandsBefore(place: number): number {
    return countBefore(this.#bands, place);
  }
}

function withMargins(occupied: ReadonlySet<number>): number[] {
  const bands: number[] = [];
  for (const band of Float64Array.from(occupied).sort()) {
    const first = Math.max(band - MARGIN_BANDS, (bands.at(-1) ?? -Infinity) + 1);
    for (let next = first; next <= band + MARGIN_BANDS; next++) bands.push(next);
  }
  return bands;
}
