import { OutOfMemoryError } from '../errors';
import type { Rule } from '../rules/rule';
import { BINARIES } from './binaries.generated';
import { type EngineName, stepperFor } from './steppers';

export const PAGE_BYTES = 65_536;

/** WebAssembly addresses have 32 bits, so no engine can use more than this. */
export const MOST_MACHINE_BYTES = 2 ** 32 - PAGE_BYTES;

/** The memory that a world's engines may still take between them. */
export interface Allowance {
  bytes: number;
}

const compiled = new Map<EngineName, WebAssembly.Module>();

/** One of the compiled engines, linked to a rule, with a memory of its own that is paid for from an allowance. */
export class Machine<Exports> {
  readonly exports: Exports;
  /** The whole memory. Growing replaces this array. */
  words: Uint32Array;
  readonly #memory = new WebAssembly.Memory({ initial: 0 });
  readonly #allowance: Allowance;

  constructor(name: EngineName, rule: Rule, allowance: Allowance) {
    const engine = compiled.get(name) ?? new WebAssembly.Module(Buffer.from(BINARIES[name], 'base64'));
    compiled.set(name, engine);
    const env = { memory: this.#memory };
    const steppers = new WebAssembly.Instance(stepperFor(name, rule), { env }).exports;
    this.exports = new WebAssembly.Instance(engine, { env, steppers }).exports as Exports;
    this.words = new Uint32Array(this.#memory.buffer);
    this.#allowance = allowance;
  }

  get bytes(): number {
    return this.words.byteLength;
  }

  /** How much larger the memory may still become, in whole pages. */
  get spareBytes(): number {
    const bytes = Math.min(this.#allowance.bytes, MOST_MACHINE_BYTES - this.bytes);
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
    this.#allowance.bytes -= pages * PAGE_BYTES;
    this.words = new Uint32Array(this.#memory.buffer);
  }
}
