// The neighbourhoods of Larger than Life: what follows the N of a rule string.
import type { LifeError } from '../../base/errors';

const MAX_GAUSSIAN_RANGE = 50;

export interface NeighbourhoodShape {
  readonly name: string;
  /** What a live cell adds at an offset within the range. A shape that is not weighted has 0 for the cell itself. */
  weightAt(x: number, y: number): number;
  /** If not, every neighbour adds 1. */
  readonly isWeighted?: boolean;
  /** What a cell in each state multiplies its place's weight by. Without these, only state 1 counts. */
  readonly stateWeights?: readonly number[];
}

type Refuse = (why: string) => LifeError;

/** Whether an offset, no further than `range` along either axis, lies in a shape. */
type Outline = (x: number, y: number, range: number) => boolean;

const { abs } = Math;

/** By the letters that rule strings give them. */
const OUTLINES: Record<string, [name: string, has: Outline] | undefined> = {
  M: ['square', () => true],
  N: ['diamond', (x, y, range) => abs(x) + abs(y) <= range],
  C: ['circle', (x, y, range) => x * x + y * y <= range * range + range],
  2: ['disc', (x, y, range) => x * x + y * y <= range * range],
  '+': ['cross', (x, y) => x === 0 || y === 0],
  X: ['saltire', (x, y) => abs(x) === abs(y)],
  '*': ['star', (x, y) => x === 0 || y === 0 || abs(x) === abs(y)],
  '#': ['hash', (x, y) => abs(x) === 1 || abs(y) === 1],
  B: ['checkerboard', (x, y) => (x + y) % 2 !== 0],
  D: ['aligned checkerboard', (x, y) => (x + y) % 2 === 0],
  H: ['hexagon', (x, y, range) => abs(x - y) <= range],
  A: ['asterisk', (x, y) => x === 0 || y === 0 || x === y],
  3: ['tripod', (x, y) => (x === 0 && y < 0) || (y === 0 && x < 0) || (x === y && x > 0)],
};

/** An H at the end only asks Golly to draw hexagons. */
const CUSTOM = /^@([\dA-F]*)H?$/;
const WEIGHTED = /^W([\dA-F]*)(?:,([\dA-F]*))?H?$/;

/** Reads a neighbourhood in upper case, such as M, G, @5E or W121202121. */
export function parseShape(text: string, range: number, states: number, refuse: Refuse): NeighbourhoodShape {
  if (text === 'G') return gaussian(range, refuse);
  const custom = CUSTOM.exec(text);
  if (custom) return customShape(custom[1], range, refuse);
  const weighted = WEIGHTED.exec(text);
  if (weighted) {
    const stateWeights = weighted[2] === undefined ? undefined : hexNumbers(weighted[2], 1);
    if (stateWeights && stateWeights.length !== states)
      throw refuse(`needs ${states} weights of states, and has ${stateWeights.length}`);
    return { ...weightedShape(weighted[1], range, refuse), stateWeights };
  }
  const [name, has] = OUTLINES[text] ?? [];
  if (name && has) return { name, weightAt: (x, y) => ((x !== 0 || y !== 0) && has(x, y, range) ? 1 : 0) };
  throw refuse(
    /^[W@]/.test(text) ? `needs hexadecimal digits after N${text[0]}` : 'names no known neighbourhood',
  );
}

function gaussian(range: number, refuse: Refuse): NeighbourhoodShape {
  if (range > MAX_GAUSSIAN_RANGE) throw refuse(`is Gaussian, which goes up to range ${MAX_GAUSSIAN_RANGE}`);
  return {
    name: 'Gaussian neighbourhood',
    isWeighted: true,
    weightAt: (x, y) => (range + 1 - abs(x)) * (range + 1 - abs(y)),
  };
}

/** A bit for each offset but the centre, the highest first. */
function customShape(digits: string, range: number, refuse: Refuse): NeighbourhoodShape {
  const needed = range * (range + 1);
  if (digits.length !== needed) throw refuse(`needs ${needed} digits after N@, and has ${digits.length}`);
  const bits = hexNumbers(digits, 1).flatMap((digit) => [3, 2, 1, 0].map((bit) => (digit >> bit) & 1));
  return { name: 'custom neighbourhood', weightAt: byRows(bits.toSpliced(bits.length / 2, 0, 0), range) };
}

/** One digit or two for each offset. The top bit is a minus sign. */
function weightedShape(digits: string, range: number, refuse: Refuse): NeighbourhoodShape {
  const places = (2 * range + 1) ** 2;
  const each = digits.length / places;
  if (each !== 1 && each !== 2)
    throw refuse(`needs ${places} or ${2 * places} digits after NW, and has ${digits.length}`);
  const minus = 16 ** each / 2;
  const weights = hexNumbers(digits, each).map((written) => (written < minus ? written : minus - written));
  return { name: 'weighted neighbourhood', isWeighted: true, weightAt: byRows(weights, range) };
}

function hexNumbers(digits: string, each: number): number[] {
  return Array.from({ length: digits.length / each }, (_, at) =>
    Number.parseInt(digits.slice(at * each, (at + 1) * each), 16),
  );
}

function byRows(weights: readonly number[], range: number): NeighbourhoodShape['weightAt'] {
  return (x, y) => weights[(y + range) * (2 * range + 1) + x + range];
}

/** Visits each neighbour that has a weight, in reading order. A cell is not its own neighbour. */
export function forEachNeighbour(
  { weightAt }: NeighbourhoodShape,
  range: number,
  visit: (x: number, y: number, weight: number) => void,
): void {
  for (let y = -range; y <= range; y++) {
    for (let x = -range; x <= range; x++) {
      const weight = weightAt(x, y);
      if (weight !== 0 && (x !== 0 || y !== 0)) visit(x, y, weight);
    }
  }
}
