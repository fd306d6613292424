import type { Rule } from '../rules/rule';
import { assemble, VectorFunction } from './assembler';
import { type Circuit, circuitFor, type Row, rowOf } from './circuit';

// The two functions through which every engine applies the rule. assembly/steppers.ts gives their contracts.

export const COLUMN_VECTORS = 8;

function stepColumn(circuit: Circuit): VectorFunction {
  const [west, centre, east, next] = [0, 1, 2, 3];
  const gates = new VectorFunction('stepColumn', 4);

  const rowAt = (index: number) => {
    const cells = gates.load(centre, index);
    const fromWest = gates.shift(gates.load(west, index), 32, 'right', 31);
    const fromEast = gates.shift(gates.load(east, index), 32, 'left', 31);
    const westward = gates.or(gates.shift(cells, 32, 'left', 1), fromWest);
    const eastward = gates.or(gates.shift(cells, 32, 'right', 1), fromEast);
    return rowOf(gates, westward, cells, eastward);
  };

  const rows = [rowAt(0), rowAt(1)];
  let changes = gates.zero();
  for (let index = 1; index <= COLUMN_VECTORS; index++) {
    rows.push(rowAt(index + 1));
    const cells = circuit(gates, rows[index - 1], rows[index], rows[index + 1]);
    changes = gates.or(changes, gates.xor(cells, gates.load(next, index)));
    gates.store(next, index, cells);
  }
  gates.returns(changes);
  return gates;
}

function stepSquare(circuit: Circuit): VectorFunction {
  const [cursor, end] = [0, 1];
  const gates = new VectorFunction('stepSquare', 2);

  const rowsAt = (index: number) => {
    const cells = gates.load(cursor, index);
    return rowOf(gates, gates.shift(cells, 64, 'left', 1), cells, gates.shift(cells, 64, 'right', 1));
  };

  const above = rowsAt(0);
  const signals = Object.keys(above) as (keyof Row)[];
  gates.loop(cursor, end, () => {
    const below = rowsAt(1);
    const middle = { ...above };
    for (const signal of signals) middle[signal] = gates.straddle(above[signal], below[signal]);
    gates.store(cursor, 0, circuit(gates, above, middle, below));
    for (const signal of signals) gates.assign(above[signal], below[signal]);
  });
  return gates;
}

const compiled = new WeakMap<Rule, WebAssembly.Module>();

/** The rule as a WebAssembly module, for an engine to import. */
export function steppersFor(rule: Rule): WebAssembly.Module {
  let steppers = compiled.get(rule);
  if (!steppers) {
    const circuit = circuitFor(rule);
    steppers = new WebAssembly.Module(assemble([stepColumn(circuit), stepSquare(circuit)]));
    compiled.set(rule, steppers);
  }
  return steppers;
}
