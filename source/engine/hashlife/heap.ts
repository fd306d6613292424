import binary, { type Exports } from '#wasm/hashlife';
import { OutOfMemoryError } from '../../base/errors';
import { MEBIBYTE } from '../../base/limits';
import { finish, PendingTask, type Task } from '../../base/task';
import type { Rule } from '../../rules/rule';
import { stepperFor } from '../circuits/steppers';
import { planeCount } from '../circuits/transitions';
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

/** HashLife's nodes, and the policy that keeps room for more: grow while that is allowed, then collect. */
export class Heap {
  readonly exports: Exports;
  readonly planes: number;
  readonly #newLeaf: number;
  readonly #wasm: WasmInstance<Exports>;
  /** Growing or collecting that is under way. No node may be made until it ends. */
  readonly #maintenance = new PendingTask();

  constructor(rule: Rule, budget: MemoryBudget) {
    this.#wasm = new WasmInstance({ binary, stepper: stepperFor('hashlife', rule) }, budget);
    this.exports = this.#wasm.exports;
    this.#wasm.grow(this.exports.FIXED_PAGES.value * PAGE_BYTES + PAGE_BYTES + MIN_GROWTH);
    this.#newLeaf = this.exports.NEW_LEAF.value / 4;
    this.planes = planeCount(rule);
    this.exports.setPlanes(this.planes);
    this.exports.adoptPages();
    this.exports.placeTable(this.exports.FIXED_PAGES.value, 1);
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

  /** Makes a leaf, as `branch` makes a branch. `write` must put all its planes in `words`, from `start`. */
  leaf(write: (words: Uint32Array, start: number) => void): number {
    this.#growNow();
    write(this.words, this.#newLeaf);
    return this.exports.leaf();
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
