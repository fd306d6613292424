// Just enough of the WebAssembly binary format to write functions on 128-bit vectors. A `Signal` is such a
// vector of cells, held in a numbered local variable.
import type { Signal } from '../../rules/gates';

/** An address or a flag, held in a numbered local variable. The parameters are the first of these. */
export type Address = number;

const MAGIC_AND_VERSION = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTION = { type: 1, import: 2, function: 3, export: 7, code: 10 };
const TYPE = { i32: 0x7f, v128: 0x7b, function: 0x60, none: 0x40 };
const KIND = { function: 0, memory: 2 };
const OP = { loop: 0x03, if: 0x04, else: 0x05, end: 0x0b, branchIf: 0x0d, get: 0x20, set: 0x21, tee: 0x22 };
const I32 = { load: 0x28, constant: 0x41, lessThan: 0x49, add: 0x6a };
const VECTOR_PREFIX = 0xfd;
const VECTOR = {
  load: 0x00,
  store: 0x0b,
  shuffle: 0x0d,
  not: 0x4d,
  and: 0x4e,
  andNot: 0x4f,
  or: 0x50,
  xor: 0x51,
  add32: 0xae,
};
const SHIFT = { 32: { left: 0xab, right: 0xad }, 64: { left: 0xcb, right: 0xcd } };

const ADDRESS_BYTES = 4;
const VECTOR_BYTES = 16;
const VECTOR_ALIGNMENT = Math.log2(VECTOR_BYTES);

/** A number in LEB128: seven bits a byte, low bits first. */
function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

/** A number that is not negative, where a sign is expected: the top bit of the last seven must be 0. */
function signed(value: number): number[] {
  return value < 0x40 ? [value] : [(value & 0x7f) | 0x80, ...signed(value >>> 7)];
}

function sized(bytes: readonly number[]): number[] {
  return unsigned(bytes.length).concat(bytes);
}

function list(items: readonly number[][]): number[] {
  return unsigned(items.length).concat(...items);
}

function text(name: string): number[] {
  return sized([...name].map((letter) => letter.charCodeAt(0)));
}

/** One function, written gate by gate. Each gate gets a new variable; the JIT assigns registers and drops unused gates. */
export class VectorFunction {
  readonly name: string;
  readonly #parameters: number;
  readonly #code: number[] = [];
  /** The type of each variable after the parameters. */
  readonly #locals: number[] = [];

  constructor(name: string, parameters: number) {
    this.name = name;
    this.#parameters = parameters;
  }

  /** A fresh variable, which is all zero. */
  zero = (): Signal => this.#declare(TYPE.v128);
  not = (a: Signal) => this.#gate(VECTOR.not, [a]);
  and = (a: Signal, b: Signal) => this.#gate(VECTOR.and, [a, b]);
  andNot = (a: Signal, b: Signal) => this.#gate(VECTOR.andNot, [a, b]);
  or = (a: Signal, b: Signal) => this.#gate(VECTOR.or, [a, b]);
  xor = (a: Signal, b: Signal) => this.#gate(VECTOR.xor, [a, b]);

  /** Shifts each 32-bit lane left by one, as an addition: processors have more adders than shifters. */
  doubled = (a: Signal) => this.#gate(VECTOR.add32, [a, a]);

  /** Shifts each lane of 32 or 64 bits by itself. */
  shift(a: Signal, laneBits: 32 | 64, direction: 'left' | 'right', bits: number): Signal {
    this.#push(a);
    this.#code.push(I32.constant, bits);
    return this.#gate(SHIFT[laneBits][direction], []);
  }

  /** The second half of `a` followed by the first half of `b`. */
  straddle(a: Signal, b: Signal): Signal {
    const bytes = Array.from({ length: VECTOR_BYTES }, (_, byte) => byte + VECTOR_BYTES / 2);
    return this.#gate(VECTOR.shuffle, [a, b], bytes);
  }

  sum(a: Address, b: Address): Address {
    const result = this.#declare(TYPE.i32);
    this.#push(a);
    this.#push(b);
    this.#code.push(I32.add, OP.set, ...unsigned(result));
    return result;
  }

  /** The address with this index in the array at `address`. */
  loadAddress(address: Address, index: number): Address {
    const result = this.#declare(TYPE.i32);
    this.#push(address);
    this.#code.push(I32.load, Math.log2(ADDRESS_BYTES), ...unsigned(index * ADDRESS_BYTES));
    this.#code.push(OP.set, ...unsigned(result));
    return result;
  }

  /** The vector with this index in the array at `address`. */
  load(address: Address, index: number): Signal {
    return this.#gate(VECTOR.load, [address], [VECTOR_ALIGNMENT, ...unsigned(index * VECTOR_BYTES)]);
  }

  store(address: Address, index: number, value: Signal): void {
    this.#push(address);
    this.#push(value);
    this.#code.push(VECTOR_PREFIX, VECTOR.store, VECTOR_ALIGNMENT, ...unsigned(index * VECTOR_BYTES));
  }

  assign(variable: Signal, value: Signal): Signal {
    this.#push(value);
    this.#code.push(OP.set, ...unsigned(variable));
    return variable;
  }

  /** Runs `body` at least once, moving `cursor` on by `stride` vectors each time, until it reaches `end`. */
  loop(cursor: Address, end: Address, stride: number, body: () => void): void {
    this.#code.push(OP.loop, TYPE.none);
    body();
    this.#code.push(OP.get, cursor, I32.constant, ...signed(stride * VECTOR_BYTES), I32.add, OP.tee, cursor);
    this.#code.push(OP.get, end, I32.lessThan, OP.branchIf, 0, OP.end);
  }

  branch(flag: Address, whenSet: () => void, whenZero?: () => void): void {
    this.#push(flag);
    this.#code.push(OP.if, TYPE.none);
    whenSet();
    this.#code.push(OP.else);
    whenZero?.();
    this.#code.push(OP.end);
  }

  get signature(): number[] {
    return [TYPE.function, ...list(Array(this.#parameters).fill([TYPE.i32])), ...list([])];
  }

  get body(): number[] {
    const declarations = unsigned(this.#locals.length);
    for (const type of this.#locals) declarations.push(1, type);
    return sized(declarations.concat(this.#code, OP.end));
  }

  #declare(type: number): number {
    return this.#parameters + this.#locals.push(type) - 1;
  }

  #push(variable: number): void {
    this.#code.push(OP.get, ...unsigned(variable));
  }

  #gate(opcode: number, operands: number[], immediates: number[] = []): Signal {
    for (const operand of operands) this.#push(operand);
    const result = this.zero();
    this.#code.push(VECTOR_PREFIX, ...unsigned(opcode), ...immediates, OP.set, ...unsigned(result));
    return result;
  }
}

/** A module that imports `env.memory` and exports one function. */
export function assemble({ name, signature, body }: VectorFunction): Uint8Array<ArrayBuffer> {
  const section = (id: number, item: number[]) => [id].concat(sized(list([item])));
  const anySize = [0, 0];
  return new Uint8Array(
    MAGIC_AND_VERSION.concat(
      section(SECTION.type, signature),
      section(SECTION.import, [...text('env'), ...text('memory'), KIND.memory, ...anySize]),
      section(SECTION.function, [0]),
      section(SECTION.export, [...text(name), KIND.function, 0]),
      section(SECTION.code, body),
    ),
  );
}
