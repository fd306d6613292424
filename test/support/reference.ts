// The plainest correct Life, against which everything else is tested. A set of cells is a Set of "x,y", and the
// states of cells are a Map from "x,y" to a state that is not 0.
import { Board } from '../../source/cells/board';
import { CellsBuilder } from '../../source/cells/builder';

export const key = (x, y) => `${x},${y}`;
export const point = (cell) => cell.split(',').map(Number);

/** The nine offsets of a neighbourhood, from its most significant bit to its least. */
const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy]));
const mod = (value, size) => ((value % size) + size) % size;

/** The cell seen at (x, y) of a grid numbered from (0, 0), by Golly's table of edge joins. */
export function joined({ kind, width: w, height: h, axis, shift: s = 0 }, x, y) {
  const [i, j] = [Math.floor(x / w), Math.floor(y / h)];
  if (!i && !j) return [x, y];
  if (kind === 'dead') return null;
  if (kind === 'torus') return axis === 'y' ? [mod(x, w), mod(y + i * s, h)] : [mod(x + j * s, w), mod(y, h)];
  if (kind === 'klein' && axis === 'x') return [mod(j ? w - 1 - s - x : x, w), mod(y, h)];
  if (kind === 'klein') return [mod(x, w), mod(i ? h - 1 - s - y : y, h)];
  if (i && j) return [i < 0 ? 0 : w - 1, j < 0 ? 0 : h - 1];
  if (kind === 'cross') return [mod(j ? w - 1 - x : x, w), mod(i ? h - 1 - y : y, h)];
  return j ? [j < 0 ? 0 : w - 1, x] : [y, i < 0 ? 0 : h - 1];
}

/** The places just outside a world's edges, each with the cell that is seen there. */
function* ghostsOf(states, edges) {
  const [left, top] = [-Math.floor(edges.width / 2), -Math.floor(edges.height / 2)];
  if (edges.kind === 'tube') {
    for (const cell of states.keys()) {
      const [x, y] = point(cell);
      if (x === left) yield [x + edges.width, y, cell];
      if (x === left + edges.width - 1) yield [left - 1, y, cell];
      if (y === top) yield [x, y + edges.height, cell];
      if (y === top + edges.height - 1) yield [x, top - 1, cell];
    }
  }
  for (let y = -1; Number.isFinite(left + top) && y <= edges.height; y++) {
    for (let x = -1; x <= edges.width; x += y < 0 || y === edges.height ? 1 : edges.width + 1) {
      const source = joined(edges, x, y);
      if (source) yield [x + left, y + top, key(source[0] + left, source[1] + top)];
    }
  }
}

const isAlong = (at, side = Infinity) => at >= -Math.floor(side / 2) && at < Math.ceil(side / 2);

/** 1 if empty space is truly alive, as it may be under B0. What is stored is the cells that differ from it. */
const background = ({ outcomes }, generation) => (!outcomes[0] ? 0 : outcomes[511] ? 1 : generation % 2);

const WALL = 6;

/** History and Super, by the states of a cell's neighbours. */
function nextMarked(state, lives, beside) {
  const afterDeath = { 1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12 }[state] ?? 0;
  if (state === WALL) return WALL;
  if (beside.includes(WALL) && (state === 7 || state === 8 || state >= 13)) return 0;
  if (state % 2 === 1) return lives && !beside.includes(WALL) ? state : afterDeath;

  const parents = [...new Set(beside.filter((other) => other % 2 === 1))].sort((a, b) => b - a);
  if (lives) {
    if (state === 4 || state === 8) return state - 1;
    const [highest, ...others] = parents;
    if (highest >= 9 && others.every((other) => other === (highest >= 13 ? 3 : 7))) return highest;
    return highest && parents.every((parent) => parent === 7 || parent >= 13) ? 13 : 1;
  }
  const isTouched = parents.length > 0 || beside.includes(14);
  if (state === 14) return 0;
  if (state === 16 && isTouched) return 14;
  if (state === 24 && (isTouched || beside.includes(18))) return 18;
  const follower = { 18: 22, 20: 18, 22: 20 }[state];
  return beside.includes(follower) ? follower : state;
}

/** For each family: whether a state is alive, and what follows it given whether the outcomes say that it lives. */
const FAMILIES = {
  'two-state': { isAlive: (state) => state === 1, next: (_, lives) => lives },
  generations: {
    isAlive: (state) => state === 1,
    next: (state, lives, rule) => (state <= 1 && lives ? 1 : state && (state + 1) % rule.states),
  },
  history: {
    isAlive: (state) => state % 2 === 1,
    next: (state, lives, rule, seen) =>
      nextMarked(
        state,
        lives,
        rule.neighbours().map(([x, y]) => seen[3 * y + x + 4] ?? 0),
      ),
  },
};

/** The states that follow those of `generation`. `rule` has 512 outcomes; `edges` defaults to the plane. */
export function stepStates(states, rule, edges = { kind: 'infinite' }, generation = 0) {
  const { isAlive, next } = FAMILIES[rule.family ?? 'two-state'];
  const around = new Map();
  for (const [x, y, source] of [
    ...[...states.keys()].map((cell) => [...point(cell), cell]),
    ...ghostsOf(states, edges),
  ]) {
    const state = states.get(source);
    if (!state) continue;
    AROUND.forEach(([dx, dy], bit) => {
      const cell = key(x - dx, y - dy);
      if (!around.has(cell)) around.set(cell, { x: x - dx, y: y - dy, alive: 0, seen: [] });
      if (isAlive(state)) around.get(cell).alive |= 256 >> bit;
      around.get(cell).seen[bit] = state;
    });
  }
  const later = new Map();
  for (const [cell, { x, y, alive, seen }] of around) {
    const lives =
      rule.outcomes[alive ^ (511 * background(rule, generation))] ^ background(rule, generation + 1);
    const state = next(states.get(cell) ?? 0, lives, rule, seen);
    if (state && isAlong(x, edges.width) && isAlong(y, edges.height)) later.set(cell, state);
  }
  return later;
}

export function evolveStates(states, generations, rule, edges?, from = 0) {
  let now = states;
  for (let done = 0; done < generations; done++) now = stepStates(now, rule, edges, from + done);
  return now;
}

export const statesOf = (cells, state = 1) => new Map([...cells].map((cell) => [cell, state]));

/** The same for a set of cells under a rule of two states. */
export function evolve(cells, generations, rule, edges?, from = 0) {
  return new Set(evolveStates(statesOf(cells), generations, rule, edges, from).keys());
}

export const step = (cells, rule, edges?) => evolve(cells, 1, rule, edges);

/** The cells of a picture in which `x` is alive, with rows split by white space. */
export function picture(text, left = 0, top = 0) {
  const rows = text.trim().split(/\s+/);
  return new Set(
    rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === 'x' ? key(left + x, top + y) : []))),
  );
}

export function moved(cells, dx, dy) {
  return new Set([...cells].map(point).map(([x, y]) => key(x + dx, y + dy)));
}

/** A reference set as the engine's `Cells`. */
export function toCells(cells) {
  const builder = new CellsBuilder();
  for (const [x, y] of [...cells].map(point)) builder.addRun(x, y);
  return builder.build();
}

export const toBoard = (cells) => Board.of(toCells(cells));

export function statesToBoard(states) {
  const planeOf = (bit) => toCells([...states.keys()].filter((cell) => (states.get(cell) >> bit) & 1));
  return new Board(Array.from({ length: 8 }, (_, bit) => planeOf(bit)));
}

export function boardToStates(board, origin?) {
  const states = new Map();
  for (const [bit, bitPlane] of board.bitPlanes.entries()) {
    for (const cell of toSet(bitPlane, origin)) states.set(cell, (states.get(cell) ?? 0) | (1 << bit));
  }
  return states;
}

/** The engine's `Cells` as a reference set. */
export function toSet(cells, origin = { x: 0n, y: 0n }) {
  const found = new Set();
  cells.forEachRun(origin, (x, y, length) => {
    for (let offset = 0; offset < length; offset++) found.add(key(x + offset, y));
  });
  return found;
}

/** The box round a reference set, as the engine gives one. */
export function boxOfSet(cells) {
  if (cells.size === 0) return null;
  const [xs, ys] = [0, 1].map((axis) => [...cells].map((cell) => point(cell)[axis]));
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x + 1, Math.max(...ys) - y + 1];
  return { x: BigInt(x), y: BigInt(y), width: BigInt(width), height: BigInt(height) };
}

export function stateAt({ bitPlanes }, { x, y }) {
  const isSet = (cells) => !cells.crop({ x, y, width: 1n, height: 1n }).isEmpty;
  return bitPlanes.reduce((state, cells, bit) => (isSet(cells) ? state | (1 << bit) : state), 0);
}
