import binary from '#wasm/grid';
import { centredBox, type Point } from '../../base/geometry';
import { isPauseDue, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import type { BoundedEdges } from '../../rules/edges';
import type { Rule } from '../../rules/rule';
import { stepperFor } from '../circuits/steppers';
import { type BlockRange, Blocks, type BlockVisitor } from '../kernel/blocks';
import type { Stroke } from '../kernel/strokes';
import { WasmInstance } from '../wasm';
import { borderClearing, borderFilling, maxCopyWords } from './copies';
import { Layout, WORD_BYTES } from './layout';

interface GridExports {
  applyCopies(plane: number, start: number, end: number): void;
  stepColumns(
    now: number,
    next: number,
    count: number,
    columnBytes: number,
    planeBytes: number,
    isOdd: boolean,
  ): void;
  countInAnyPlane(start: number, end: number, planes: number, planeBytes: number): number;
  areEqual(a: number, b: number, bytes: number): number;
}

/** About a millisecond of stepping. */
const WORDS_PER_SLICE = 2 ** 20;

type BorderWork = 'fill' | 'clear';

/**
 * A bounded world as dense bits. A buffer holds one generation, as a plane for each bit of the state:
 *
 *     memory    | buffer | buffer | copies that fill the border | copies that clear it | a third buffer, on demand |
 */
export class Grid extends Blocks {
  readonly origin: Point;
  readonly #layout: Layout;
  readonly #wasm: WasmInstance<GridExports>;
  readonly #bufferWords: number;
  readonly #edges: BoundedEdges;
  /** The lists of copies, which are written when the grid is first cleared. */
  #border?: Record<BorderWork, { start: number; end: number }>;
  /** The first word of each buffer. The remembered one is never written, and may be the present one. */
  readonly #buffers: number[];
  #now = 0;
  #remembered?: number;
  #isOdd = false;
  /** How many columns of the next generation are written already. */
  #columnsDone = 0;

  constructor(rule: Rule, edges: BoundedEdges, memoryBytes: number) {
    super(rule);
    this.origin = centredBox(edges.width, edges.height);
    this.#edges = edges;
    this.#layout = new Layout(edges);
    this.#wasm = new WasmInstance({ binary, stepper: stepperFor('grid', rule) }, { bytes: memoryBytes });
    this.#bufferWords = this.planes * this.#layout.planeWords;

    this.#buffers = [0, this.#bufferWords, 2 * this.#bufferWords + maxCopyWords(this.#layout, edges)];
    this.#reserve(this.#buffers[2]);
  }

  /** Makes the grid an empty world at this generation. This comes before anything else. */
  *clear(generation: bigint): Task<void> {
    if (!this.#border) yield* this.#writeCopies();
    this.#isOdd = generation % 2n === 1n;
    this.forget();
    const end = this.#now + this.#bufferWords;
    for (let start = this.#now; start < end; start += WORDS_PER_SLICE) {
      if (start > this.#now) yield;
      this.#wasm.words.fill(0, start, Math.min(start + WORDS_PER_SLICE, end));
    }
  }

  /** Applies a stroke to the cells of one block. */
  paintBlock(column: number, row: number, rows: Uint32Array, { planes, isSet }: Stroke): void {
    const { words } = this.#wasm;
    const { rowWords, planeWords } = this.#layout;
    for (const plane of planes) {
      const columnStart = this.#now + plane * planeWords + this.#layout.columnStart(column);
      for (let y = 0; y < BLOCK_SIDE; y++) {
        const word = columnStart + rowWords[row * BLOCK_SIDE + y];
        words[word] = isSet ? words[word] | rows[y] : words[word] & ~rows[y];
      }
    }
    this.#columnsDone = 0;
  }

  /** Steps until `generations` or a slice of work are done, and says how many were. */
  step(generations: number): number {
    const { columns, columnWords, planeWords } = this.#layout;
    let done = 0;
    let columnsLeft = Math.ceil(WORDS_PER_SLICE / (columnWords * this.planes));
    while (done < generations && columnsLeft > 0) {
      const count = Math.min(columns - this.#columnsDone, columnsLeft);
      const start = this.#layout.columnStart(this.#columnsDone);
      const next = this.#next;
      this.#applyCopies('fill');
      this.#wasm.exports.stepColumns(
        (this.#now + start) * WORD_BYTES,
        (next + start) * WORD_BYTES,
        count,
        columnWords * WORD_BYTES,
        planeWords * WORD_BYTES,
        this.#isOdd,
      );
      columnsLeft -= count;
      this.#columnsDone = (this.#columnsDone + count) % columns;
      if (this.#columnsDone > 0) break;
      if (this.#now === this.#remembered) this.#applyCopies('clear');
      this.#now = next;
      this.#isOdd = !this.#isOdd;
      done++;
    }
    this.#applyCopies('clear');
    return done;
  }

  population(): bigint {
    const [start, planeBytes] = [this.#now * WORD_BYTES, this.#layout.planeWords * WORD_BYTES];
    return BigInt(
      this.#wasm.exports.countInAnyPlane(start, start + planeBytes, this.countedPlanes, planeBytes),
    );
  }

  /** Keeps this generation for `isAsRemembered`, if there is memory for that. Painting must `forget` it first. */
  remember(): boolean {
    const end = this.#buffers[2] + this.#bufferWords;
    if (end * WORD_BYTES > this.#wasm.bytes + this.#wasm.spareBytes) return false;
    this.#reserve(end);
    this.#remembered = this.#now;
    this.#columnsDone = 0;
    return true;
  }

  forget(): void {
    this.#remembered = undefined;
    this.#columnsDone = 0;
  }

  isAsRemembered(): boolean {
    if (this.#remembered === undefined) return false;
    const { areEqual } = this.#wasm.exports;
    return (
      areEqual(this.#now * WORD_BYTES, this.#remembered * WORD_BYTES, this.#bufferWords * WORD_BYTES) !== 0
    );
  }

  *forEachBlock(range: BlockRange, visit: BlockVisitor): Task<void> {
    const { columns, rowWords, planeWords } = this.#layout;
    const rows = new Uint32Array(BLOCK_SIDE);
    let [start, top, visited] = [0, 0, 0];
    const read = (plane: number) => {
      const { words } = this.#wasm;
      const columnStart = start + plane * planeWords;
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

  /** The buffer for the next generation: the first that is neither the present nor the remembered one. */
  get #next(): number {
    let index = 0;
    while (this.#buffers[index] === this.#now || this.#buffers[index] === this.#remembered) index++;
    return this.#buffers[index];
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
    for (let plane = 0; plane < this.planes; plane++) {
      this.#wasm.exports.applyCopies((this.#now + plane * this.#layout.planeWords) * WORD_BYTES, start, end);
    }
  }

  #reserve(words: number): void {
    if (words > this.#wasm.words.length) this.#wasm.grow(words * WORD_BYTES - this.#wasm.bytes);
  }
}
