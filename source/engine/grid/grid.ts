import binary, { type Exports } from '#wasm/grid';
import { type Box, centredBox } from '../../base/geometry';
import { min } from '../../base/integers';
import { finish, isPauseDue, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import type { Board, Edit } from '../../cells/board';
import type { BoundedEdges } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import { bitPlaneCount } from '../../rules/states';
import {
  BlockEngine,
  type BlockRange,
  type BlockVisitor,
  type Stroke,
  strokesOfBoard,
  strokesOfEdit,
  walkStrokes,
} from '../blocks';
import { stepperFor } from '../circuits/steppers';
import { type Candidate, type Engine, MAX_AT_ONCE } from '../engine';
import { MAX_ENGINE_BYTES, type MemoryBudget, PAGE_BYTES, WasmInstance } from '../wasm';
import { borderClearing, borderFilling, maxCopyWords } from './copies';
import { Layout, WORD_BYTES } from './layout';

/** About a millisecond of stepping. */
const WORDS_PER_SLICE = 2 ** 20;

/** A fingerprint costs a fraction of a generation. */
const FINGERPRINT_STRIDE = 32n;

type BorderWork = 'fill' | 'clear';

function gridBytes(rule: Rule, edges: BoundedEdges, layout: Layout): number {
  const words = 2 * bitPlaneCount(rule) * layout.bitPlaneWords + maxCopyWords(layout, edges);
  return Math.ceil((words * WORD_BYTES) / PAGE_BYTES) * PAGE_BYTES;
}

export function gridFor(rule: Rule, edges: BoundedEdges): Candidate {
  const bytes = gridBytes(rule, edges, new Layout(edges));
  return {
    bytesFor: () => (bytes > MAX_ENGINE_BYTES ? Infinity : bytes),
    create: (budget) => new Grid(rule, edges, budget),
  };
}

/**
 * A bounded world as dense bits. A buffer holds one generation, as a bit plane for each bit of the state:
 *
 *     memory    | buffer | buffer | copies that fill the border | copies that clear it |
 */
export class Grid extends BlockEngine implements Engine {
  /** The whole world, whose corner is that of the first block. */
  readonly origin: Box;
  readonly fingerprints = {
    stride: () => FINGERPRINT_STRIDE,
    take: () =>
      this.#wasm.exports.fingerprint(this.#now * WORD_BYTES, (this.#now + this.#bufferWords) * WORD_BYTES),
  };
  readonly #layout: Layout;
  readonly #wasm: WasmInstance<Exports>;
  readonly #bufferWords: number;
  readonly #edges: BoundedEdges;
  /** The lists of copies, which are written when the grid is first cleared. */
  #border?: Record<BorderWork, { start: number; end: number }>;
  /** The first word of the present generation's buffer. */
  #now = 0;
  #isOdd = false;
  /** How many columns of the next generation are written already. */
  #columnsDone = 0;

  constructor(rule: Rule, edges: BoundedEdges, budget: MemoryBudget) {
    super(rule);
    this.origin = centredBox(edges.width, edges.height);
    this.#edges = edges;
    this.#layout = new Layout(edges);
    this.#wasm = new WasmInstance({ binary, stepper: stepperFor('grid', rule) }, budget);
    this.#bufferWords = this.bitPlanes * this.#layout.bitPlaneWords;
    this.#wasm.grow(gridBytes(rule, edges, this.#layout));
  }

  get bytes(): number {
    return this.#wasm.bytes;
  }

  *load(board: Board, generation: bigint): Task<void> {
    yield* this.clear(generation);
    yield* walkStrokes(strokesOfBoard(board, this.bitPlanes), this.origin, this.paintBlock);
  }

  edit({ erase, put }: Edit): boolean {
    const strokes = strokesOfEdit({ erase: erase.crop(this.origin), put }, this.bitPlanes);
    finish(walkStrokes(strokes, this.origin, this.paintBlock));
    return true;
  }

  /** Makes the grid an empty world at this generation. This comes before anything else. */
  *clear(generation: bigint): Task<void> {
    if (!this.#border) yield* this.#writeCopies();
    this.#isOdd = generation % 2n === 1n;
    this.#columnsDone = 0;
    const end = this.#now + this.#bufferWords;
    for (let start = this.#now; start < end; start += WORDS_PER_SLICE) {
      if (start > this.#now) yield;
      this.#wasm.words.fill(0, start, Math.min(start + WORDS_PER_SLICE, end));
    }
  }

  /** Applies a stroke to the cells of one block. */
  paintBlock = (column: number, row: number, rows: Uint32Array, { bitPlanes, isSet }: Stroke): void => {
    const { words } = this.#wasm;
    const { rowWords, bitPlaneWords } = this.#layout;
    for (const bitPlane of bitPlanes) {
      const columnStart = this.#now + bitPlane * bitPlaneWords + this.#layout.columnStart(column);
      for (let y = 0; y < BLOCK_SIDE; y++) {
        const word = columnStart + rowWords[row * BLOCK_SIDE + y];
        words[word] = isSet ? words[word] | rows[y] : words[word] & ~rows[y];
      }
    }
    this.#columnsDone = 0;
  };

  run(distance: bigint): bigint {
    const generations = Number(min(distance, MAX_AT_ONCE));
    const { columns, columnWords, bitPlaneWords } = this.#layout;
    let done = 0;
    let columnsLeft = Math.ceil(WORDS_PER_SLICE / (columnWords * this.bitPlanes));
    while (done < generations && columnsLeft > 0) {
      const count = Math.min(columns - this.#columnsDone, columnsLeft);
      const start = this.#layout.columnStart(this.#columnsDone);
      const next = this.#bufferWords - this.#now;
      this.#applyCopies('fill');
      this.#wasm.exports.stepColumns(
        (this.#now + start) * WORD_BYTES,
        (next + start) * WORD_BYTES,
        count,
        columnWords * WORD_BYTES,
        bitPlaneWords * WORD_BYTES,
        this.#isOdd,
      );
      columnsLeft -= count;
      this.#columnsDone = (this.#columnsDone + count) % columns;
      if (this.#columnsDone > 0) break;
      this.#now = next;
      this.#isOdd = !this.#isOdd;
      done++;
    }
    this.#applyCopies('clear');
    return BigInt(done);
  }

  population(): bigint {
    const [start, bitPlaneBytes] = [this.#now * WORD_BYTES, this.#layout.bitPlaneWords * WORD_BYTES];
    return BigInt(
      this.#wasm.exports.countInAnyBitPlane(
        start,
        start + bitPlaneBytes,
        this.countedBitPlanes,
        bitPlaneBytes,
      ),
    );
  }

  *forEachBlock(range: BlockRange, visit: BlockVisitor): Task<void> {
    const { columns, rowWords, bitPlaneWords } = this.#layout;
    const rows = new Uint32Array(BLOCK_SIDE);
    let [start, top, visited] = [0, 0, 0];
    const read = (bitPlane: number) => {
      const { words } = this.#wasm;
      const columnStart = start + bitPlane * bitPlaneWords;
      for (let y = 0; y < BLOCK_SIDE; y++) rows[y] = words[columnStart + rowWords[top + y]];
      return rows;
    };
    const lastRow = Math.min(range.bottom, rowWords.length / BLOCK_SIDE - 1);
    for (let column = Math.max(range.left, 0); column <= Math.min(range.right, columns - 1); column++) {
      start = this.#now + this.#layout.columnStart(column);
      for (let row = Math.max(range.top, 0); row <= lastRow; row++) {
        top = row * BLOCK_SIDE;
        visit(column, row, read);
        if (isPauseDue(visited++)) yield;
      }
    }
  }

  *#writeCopies(): Task<void> {
    const fill = (yield* borderFilling(this.#layout, this.#edges)).words;
    const clear = (yield* borderClearing(this.#layout, this.#edges)).words;
    const start = 2 * this.#bufferWords;
    const middle = start + fill.length;
    this.#wasm.words.set(fill, start);
    this.#wasm.words.set(clear, middle);
    this.#border = {
      fill: { start: start * WORD_BYTES, end: middle * WORD_BYTES },
      clear: { start: middle * WORD_BYTES, end: (middle + clear.length) * WORD_BYTES },
    };
  }

  #applyCopies(work: BorderWork): void {
    if (!this.#border) return;
    const { start, end } = this.#border[work];
    for (let bitPlane = 0; bitPlane < this.bitPlanes; bitPlane++) {
      this.#wasm.exports.applyCopies(
        (this.#now + bitPlane * this.#layout.bitPlaneWords) * WORD_BYTES,
        start,
        end,
      );
    }
  }
}
