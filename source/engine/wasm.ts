import { OutOfMemoryError } from '../base/errors';
import { getOrInsert } from '../base/maps';

export const PAGE_BYTES = 65_536;

/** WebAssembly addresses have 32 bits, so no engine can use more than this. */
export const MAX_ENGINE_BYTES = 2 ** 32 - PAGE_BYTES;

/** The memory that a world's engines may still take between them. */
export interface MemoryBudget {
  bytes: number;
}

/** An engine's compiled AssemblyScript, and the rule for that to import: a circuit's module, or a lookup's function. */
interface WasmCode {
  readonly binary: Uint8Array<ArrayBuffer>;
  readonly stepper?: WebAssembly.Module;
  readonly nextState?: (top: number, middle: number, bottom: number) => number;
}

/** HashLife imports the rule in both forms, and calls the one that it was set up for. */
function notLinked(): never {
  throw new RangeError('The engine was given the rule in another form.');
}

const compiled = new Map<Uint8Array, WebAssembly.Module>();

/** One of the compiled engines, linked to a rule, with a memory of its own that is paid for from a budget. */
export class WasmInstance<Exports> {
  /** What is declared to return a boolean returns 0 or 1, so it may be tested but not compared. */
  readonly exports: Exports;
  /** The whole memory. Growing replaces this array. */
  words: Uint32Array;
  readonly #memory = new WebAssembly.Memory({ initial: 0 });
  readonly #budget: MemoryBudget;

  constructor({ binary, stepper, nextState = notLinked }: WasmCode, budget: MemoryBudget) {
    const engine = getOrInsert(compiled, binary, () => new WebAssembly.Module(binary));
    const env = { memory: this.#memory };
    const steppers = stepper ? new WebAssembly.Instance(stepper, { env }).exports : { stepSquare: notLinked };
    this.exports = new WebAssembly.Instance(engine, { env, steppers, lookup: { nextState } })
      .exports as Exports;
    this.words = new Uint32Array(this.#memory.buffer);
    this.#budget = budget;
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  /** How much larger the memory may still become, in whole pages. */
  get spareBytes(): number {
    const bytes = Math.min(this.#budget.bytes, MAX_ENGINE_BYTES - this.bytes);
    return bytes - (bytes % PAGE_BYTES);
  }

  /** Adds at least this many zero bytes, or throws `OutOfMemoryError`. */
  grow(bytes: number): void {
    const pages = Math.ceil(bytes / PAGE_BYTES);
    if (pages * PAGE_BYTES > this.spareBytes) throw new OutOfMemoryError();
    try {
      this.#memory.grow(pages);
    } catch {
      throw new OutOfMemoryError();
    }
    this.#budget.bytes -= pages * PAGE_BYTES;
    this.words = new Uint32Array(this.#memory.buffer);
  }
}
