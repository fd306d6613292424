// Writes the functions through which the engines apply a rule. assembly/steppers.ts gives their contracts.
import { getOrInsert } from '../../base/maps';
import type { Signal } from '../../rules/gates';
import type { Rule } from '../../rules/rule';
import { bitPlaneCount } from '../../rules/states';
import { type Address, assemble, VectorFunction } from './assembler';
import { type RowSignals, rowOf } from './circuit';
import { type States, type Step, stepsOf } from './transitions';

export const COLUMN_VECTORS = 8;

/** How far apart the bit planes lie: in a tile (tiles/assembly/tile.ts), and in HashLife's square (square.ts). */
const [TILE_VECTORS, SQUARE_VECTORS] = [24, 32];

/** A row of cells: their states, and a `RowSignals` for each trait that neighbours see. */
interface CellRow {
  readonly states: States;
  readonly traits: readonly RowSignals[];
}

/** Writes a function's body for one parity. */
type Body = (gates: VectorFunction, step: Step, bitPlanes: number[]) => void;

function nextStates(gates: VectorFunction, step: Step, [above, middle, below]: CellRow[]): States {
  const around = middle.traits.map((row, trait) => [above.traits[trait], row, below.traits[trait]] as const);
  return step.next(gates, middle.states, around);
}

const [WEST, CENTRE, EAST, NEXT] = [0, 1, 2, 3];

/** Writes the gates for each vector of a column's next generation, and hands it on. */
function forEachVector(
  gates: VectorFunction,
  step: Step,
  load: (column: Address, index: number) => States,
  take: (states: States, index: number) => void,
) {
  const rowAt = (index: number): CellRow => {
    const states = load(CENTRE, index);
    const [west, east] = [WEST, EAST].map((column) => step.traits(gates, load(column, index)));
    const traits = step.traits(gates, states).map((cells, trait) => {
      const westward = gates.or(gates.doubled(cells), gates.shift(west[trait], 32, 'right', 31));
      const eastward = gates.or(gates.shift(cells, 32, 'right', 1), gates.shift(east[trait], 32, 'left', 31));
      return rowOf(gates, westward, cells, eastward);
    });
    return { states, traits };
  };

  const rows = [rowAt(0), rowAt(1)];
  for (let index = 1; index <= COLUMN_VECTORS; index++) {
    rows.push(rowAt(index + 1));
    take(nextStates(gates, step, rows.slice(-3)), index);
  }
}

const stepColumn: Body = (gates, step, bitPlanes) => {
  const bitPlaneBytes = 4;
  const addresses = [WEST, CENTRE, EAST, NEXT].map((first) => {
    const byBitPlane = [first];
    for (const bitPlane of bitPlanes.slice(1))
      byBitPlane.push(gates.sum(byBitPlane[bitPlane - 1], bitPlaneBytes));
    return byBitPlane;
  });
  const load = (column: Address, index: number) =>
    addresses[column].map((bitPlane) => gates.load(bitPlane, index));
  forEachVector(gates, step, load, (states, index) => {
    for (const bitPlane of bitPlanes) gates.store(addresses[NEXT][bitPlane], index, states[bitPlane]);
  });
};

const JOB_VECTORS = 4;
/** A job has a vector for the changes in a tile's top, middle and bottom. This says which each of its eight goes to. */
const PART_OF_JOB = [1, 1, 2, 2, 2, 2, 3, 3];

const stepTiles: Body = (gates, step, bitPlanes) => {
  const [job, end, compares] = [0, 1, 2];
  gates.loop(job, end, JOB_VECTORS, () => {
    const tiles = [WEST, CENTRE, EAST, NEXT].map((place) => gates.loadAddress(job, place));
    const load = (place: number, index: number) =>
      bitPlanes.map((bitPlane) => gates.load(tiles[place], bitPlane * TILE_VECTORS + index));
    const noteChanges = (states: States, index: number) => {
      const part = PART_OF_JOB[index - 1];
      const changes = load(NEXT, index).map((old, bitPlane) => gates.xor(states[bitPlane], old));
      const startsPart = part !== PART_OF_JOB[index - 2];
      if (!startsPart) changes.push(gates.load(job, part));
      gates.store(job, part, changes.reduce(gates.or));
    };
    forEachVector(gates, step, load, (states, index) => {
      gates.branch(compares, () => noteChanges(states, index));
      for (const bitPlane of bitPlanes)
        gates.store(tiles[NEXT], bitPlane * TILE_VECTORS + index, states[bitPlane]);
    });
  });
};

/** Makes a row from two others, signal by signal. */
function zipRows(a: CellRow, b: CellRow, zip: (a: Signal, b: Signal) => Signal): CellRow {
  const traits = a.traits.map((row, trait) => {
    const zipped = { ...row };
    for (const key of Object.keys(row) as (keyof RowSignals)[])
      zipped[key] = zip(row[key], b.traits[trait][key]);
    return zipped;
  });
  return { states: a.states.map((signal, bitPlane) => zip(signal, b.states[bitPlane])), traits };
}

const stepSquare: Body = (gates, step, bitPlanes) => {
  const [cursor, end] = [0, 1];
  const rowsAt = (index: number): CellRow => {
    const states = bitPlanes.map((bitPlane) => gates.load(cursor, bitPlane * SQUARE_VECTORS + index));
    const traits = step
      .traits(gates, states)
      .map((cells) =>
        rowOf(gates, gates.shift(cells, 64, 'left', 1), cells, gates.shift(cells, 64, 'right', 1)),
      );
    return { states, traits };
  };

  const above = rowsAt(0);
  gates.loop(cursor, end, 1, () => {
    const below = rowsAt(1);
    const middle = zipRows(above, below, (a, b) => gates.straddle(a, b));
    const states = nextStates(gates, step, [above, middle, below]);
    for (const bitPlane of bitPlanes) gates.store(cursor, bitPlane * SQUARE_VECTORS, states[bitPlane]);
    zipRows(above, below, (variable, value) => gates.assign(variable, value));
  });
};

/** The last parameter of each is `isOdd`. */
const STEPPERS = {
  grid: { name: 'stepColumn', parameters: 6, body: stepColumn },
  tiles: { name: 'stepTiles', parameters: 4, body: stepTiles },
  hashlife: { name: 'stepSquare', parameters: 3, body: stepSquare },
};

type EngineName = keyof typeof STEPPERS;

function writeStepper(engine: EngineName, rule: Rule): VectorFunction {
  const { name, parameters, body } = STEPPERS[engine];
  const gates = new VectorFunction(name, parameters);
  const bitPlanes = [...Array(bitPlaneCount(rule)).keys()];
  const [writeEven, writeOdd] = stepsOf(rule).map((step) => () => body(gates, step, bitPlanes));
  if (writeOdd) gates.branch(parameters - 1, writeOdd, writeEven);
  else writeEven();
  return gates;
}

const compiled = new WeakMap<Rule, Partial<Record<EngineName, WebAssembly.Module>>>();

/** The rule as a WebAssembly module, for an engine to import. */
export function stepperFor(engine: EngineName, rule: Rule): WebAssembly.Module {
  const modules = getOrInsert(compiled, rule, () => ({}));
  modules[engine] ??= new WebAssembly.Module(assemble(writeStepper(engine, rule)));
  return modules[engine];
}
