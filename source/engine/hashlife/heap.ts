import binary, { type Exports } from '#wasm/hashlife';
import { OutOfMemoryError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { finish, PendingTask, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../../cells/block';
import type { Rule } from '../../rules/rule';
import { bitPlaneCount } from '../../rules/states';
import { nextStateByRows, rowMasksOf } from '../bytes/lookup';
import { stepperFor } from '../circuits/steppers';
import { type MemoryBudget, PAGE_BYTES, WasmInstance } from '../wasm';

/** About a millisecond of collecting. */
const NODES_PER_SLICE = 20_000;
const MIN_GROWTH = MEBIBYTE / 2;
/** Growing a large memory makes JavaScript collect its garbage, and pages cost nothing until they are used. */
const GROWTH = 8;
/** Up to this size the table grows fourfold, which spends a little memory to fill it less often. */
const SMALL_TABLE = 4 * MEBIBYTE;
/** If a collection leaves less than this share free, the cached results go too. */
const FREE_SHARE_TO_KEEP_RESULTS = 1 / 4;
/** If even that leaves less than this share free, the world does not fit. */
const MIN_FREE_SHARE = 1 / 16;
/** The caches of a lookup take this share of the memory, rounded to a power of two within these sizes. */
const CACHE_SHARE = 1 / 32;
const [MIN_CACHE_PAGES, MAX_CACHE_PAGES] = [2, 64];
/** A block of bytes is up to 85 small nodes, and takes about as long to make as this many branches. */
const BYTE_BLOCK_WEIGHT = 16;

function cachePagesFor(budget: MemoryBudget): number {
  const pages = 2 ** Math.floor(Math.log2((budget.bytes * CACHE_SHARE) / PAGE_BYTES));
  return Math.min(Math.max(pages, MIN_CACHE_PAGES), MAX_CACHE_PAGES);
}

/** HashLife's nodes, and the policy that keeps room for more: grow while that is allowed, then collect. */
export class Heap {
  readonly exports: Exports;
  readonly bitPlanes: number;
  /** What making a block costs, counted in branches. */
  readonly blockWeight: number;
  /** The first word of the block being built, and of the one being read. */
  readonly #newBlock: number;
  readonly #blockRows: number;
  #rows: Uint32Array = new Uint32Array();
  readonly #wasm: WasmInstance<Exports>;
  /** Growing or collecting that is under way. No node may be made until it ends. */
  readonly #maintenance = new PendingTask();

  constructor(rule: Rule, budget: MemoryBudget) {
    const lookup = rule.transition.kind === 'lookup' ? rule.transition : undefined;
    const code = lookup ? { nextState: nextStateByRows(lookup) } : { stepper: stepperFor('hashlife', rule) };
    this.#wasm = new WasmInstance({ binary, ...code }, budget);
    const { exports } = this.#wasm;
    this.exports = exports;
    this.bitPlanes = bitPlaneCount(rule);
    this.blockWeight = lookup ? BYTE_BLOCK_WEIGHT : 1;
    this.#newBlock = exports.NEW_BLOCK.value / 4;
    this.#blockRows = exports.BLOCK_ROWS.value / 4;

    const [fixedPages, cachePages] = [exports.FIXED_PAGES.value, lookup ? cachePagesFor(budget) : 0];
    this.#wasm.grow((fixedPages + cachePages + 1) * PAGE_BYTES + MIN_GROWTH);
    exports.setLeaves(this.bitPlanes, lookup !== undefined);
    exports.adoptPages();
    exports.placeTable(fixedPages + cachePages, 1);
    if (lookup) {
      exports.placeCaches(fixedPages, cachePages);
      exports.setNeighbourhood(...rowMasksOf(lookup));
    }
  }

  get words(): Uint32Array {
    return this.#wasm.words;
  }

  /** Does a slice of growing or collecting if any is needed, and says whether there is room. What `root` cannot reach may be lost. */
  workTowardsRoom(root: number): boolean {
    if (!this.#maintenance.isUnderWay && this.#isCrowded) this.#maintenance.start(this.#growOrCollect(root));
    return this.#maintenance.work();
  }

  makeRoom(root: number): void {
    while (!this.workTowardsRoom(root));
  }

  /** Frees all but what `root` can reach, at once. */
  collectNow(root: number): void {
    this.makeRoom(root);
    this.exports.forgetCalls();
    finish(this.#collect(root, false));
  }

  /** Makes a branch outside the recursion, where nothing may be collected. Growing or collecting must be over. */
  branch(nw: number, ne: number, sw: number, se: number): number {
    this.#growNow();
    return this.exports.branch(nw, ne, sw, se);
  }

  /** Makes a block of 32x32 cells, as `branch` makes a branch, from the rows of each bit plane that has any. */
  block(readBitPlane: (bitPlane: number) => Uint32Array | undefined): number {
    this.#growNow();
    for (
      let bitPlane = 0, start = this.#newBlock;
      bitPlane < this.bitPlanes;
      bitPlane++, start += BLOCK_SIDE
    ) {
      const rows = readBitPlane(bitPlane);
      if (rows) this.words.set(rows, start);
      else this.words.fill(0, start, start + BLOCK_SIDE);
    }
    return this.exports.block();
  }

  /** The cells of a block whose states have any of these bits, in an array that the next call reuses. */
  rowsOf(block: number, bits: number): Uint32Array {
    // Growing the memory empties every view of it.
    if (this.#rows.length === 0)
      this.#rows = this.words.subarray(this.#blockRows, this.#blockRows + BLOCK_SIDE);
    this.exports.readBlock(block, bits);
    return this.#rows;
  }

  get #isCrowded(): boolean {
    return this.exports.isHeapCrowded() || this.exports.isTableCrowded();
  }

  /** The share of the pages or of the table that is free, whichever is less. */
  get #freeShare(): number {
    return Math.min(this.exports.freeShare(), this.exports.freeTableShare());
  }

  #growNow(): void {
    if (!this.#isCrowded) return;
    finish(this.#grow());
    if (this.#isCrowded) throw new OutOfMemoryError();
  }

  *#growOrCollect(root: number): Task<void> {
    yield* this.#grow();
    if (!this.#isCrowded) return;
    yield* this.#collect(root, true);
    if (this.#isCrowded || this.#freeShare < FREE_SHARE_TO_KEEP_RESULTS) yield* this.#collect(root, false);
    if (this.#isCrowded || this.#freeShare < MIN_FREE_SHARE) throw new OutOfMemoryError();
  }

  *#grow(): Task<void> {
    const { exports } = this;
    const wasm = this.#wasm;
    const tableBytes = exports.tableBytes.value * (exports.tableBytes.value < SMALL_TABLE ? 4 : 2);
    if (exports.isTableCrowded() && tableBytes <= wasm.spareBytes) {
      const firstPage = wasm.bytes / PAGE_BYTES;
      wasm.grow(tableBytes);
      exports.adoptPages();
      exports.beginRehashing(firstPage, tableBytes / PAGE_BYTES);
      while (!exports.collect(NODES_PER_SLICE)) yield;
    }
    if (exports.isHeapCrowded()) {
      // It leaves half of what is spare, in case the table needs that.
      const wanted = Math.max(Math.min((GROWTH - 1) * wasm.bytes, wasm.spareBytes / 2), MIN_GROWTH);
      wasm.grow(Math.min(wanted, wasm.spareBytes));
      exports.adoptPages();
    }
  }

  *#collect(root: number, keepsResults: boolean): Task<void> {
    this.exports.beginCollection(root, keepsResults);
    while (!this.exports.collect(NODES_PER_SLICE)) yield;
  }
}
