// Gosper's HashLife, as plainly as it can be written. A node of level k is a square of 2^k cells a side: one cell, or
// four nodes of the level below. Each different square is made once, so what is worked out for it serves everywhere.
// source/engine/hashlife/assembly/advance.ts is the same recursion, with leaves of 32x32 cells.

const [DEAD, ALIVE] = [0, 1].map((id) => ({ id, level: 0, population: id }));
const nodes = new Map();

/** The one node with these quarters. */
function join(nw, ne, sw, se) {
  const key = `${nw.id} ${ne.id} ${sw.id} ${se.id}`;
  if (!nodes.has(key)) {
    const population = nw.population + ne.population + sw.population + se.population;
    nodes.set(key, { id: nodes.size + 2, level: nw.level + 1, population, nw, ne, sw, se, results: [] });
  }
  return nodes.get(key);
}

/** A node's grandchildren, as four rows of four. */
function gridOf({ nw, ne, sw, se }) {
  return [
    [nw.nw, nw.ne, ne.nw, ne.ne],
    [nw.sw, nw.se, ne.sw, ne.se],
    [sw.nw, sw.ne, se.nw, se.ne],
    [sw.sw, sw.se, se.sw, se.se],
  ];
}

const squareAt = (grid, x, y) => join(grid[y][x], grid[y][x + 1], grid[y + 1][x], grid[y + 1][x + 1]);
const joinEach = (quarterAt) => join(quarterAt(0, 0), quarterAt(1, 0), quarterAt(0, 1), quarterAt(1, 1));
const middleOf = (node) => squareAt(gridOf(node), 1, 1);

/** Life's rule, for the middle one of the 3x3 cells whose corner is at (x, y). */
function nextCell(grid, x, y) {
  const count = grid
    .slice(y, y + 3)
    .flatMap((row) => row.slice(x, x + 3).filter((cell) => cell === ALIVE)).length;
  return count === 3 || (count === 4 && grid[y + 1][x + 1] === ALIVE) ? ALIVE : DEAD;
}

/** The middle half of a node, 2^step generations on. Nothing from outside can reach it if step <= level - 2. */
function resultOf(node, step) {
  node.results[step] ??= compute(node, step);
  return node.results[step];
}

function compute(node, step) {
  const grid = gridOf(node);
  if (node.level === 2) return joinEach((x, y) => nextCell(grid, x, y));
  // Nine overlapping squares go half of the time, and their results make four that go the other half.
  // For a shorter step, the nine stay in the present, and the four go all of the way.
  const isFullSpeed = step === node.level - 2;
  const firstHalf = (square) => (isFullSpeed ? resultOf(square, step - 1) : middleOf(square));
  const nine = [0, 1, 2].map((y) => [0, 1, 2].map((x) => firstHalf(squareAt(grid, x, y))));
  return joinEach((x, y) => resultOf(squareAt(nine, x, y), isFullSpeed ? step - 1 : step));
}

const empties = [DEAD];
function emptyAt(level) {
  empties[level] ??= joinEach(() => emptyAt(level - 1));
  return empties[level];
}

/** The same cells, in the middle of a node of twice the side. */
function padded({ level, nw, ne, sw, se }) {
  const o = emptyAt(level - 1);
  return join(join(o, o, o, nw), join(o, o, ne, o), join(o, sw, o, o), join(se, o, o, o));
}

/** The node of this level whose corner is at (left, top). */
function nodeOf(points, level, left, top) {
  const half = 2 ** (level - 1);
  const inside = points.filter(
    ([x, y]) => x >= left && x < left + 2 * half && y >= top && y < top + 2 * half,
  );
  if (inside.length === 0) return emptyAt(level);
  return level === 0 ? ALIVE : joinEach((x, y) => nodeOf(inside, level - 1, left + x * half, top + y * half));
}

function cellsOf({ level, population, nw, ne, sw, se }, left, top) {
  if (level === 0 || population === 0) return population ? [`${left},${top}`] : [];
  const half = 2 ** (level - 1);
  return [nw, ne, sw, se].flatMap((node, at) =>
    cellsOf(node, left + (at % 2) * half, top + (at >> 1) * half),
  );
}

/** The cells some generations on. They are a Set of "x,y", and must stay within 2^48 of (0, 0). */
export function evolveByHashing(cells, generations) {
  const [level, corner] = [50, -(2 ** 49)];
  let root = nodeOf(
    [...cells].map((cell) => cell.split(',').map(Number)),
    level,
    corner,
    corner,
  );
  // One step for each binary digit of the distance that is 1.
  for (let step = 0; 2 ** step <= generations; step++)
    if (Math.floor(generations / 2 ** step) % 2 === 1) root = padded(resultOf(root, step));
  return new Set(cellsOf(root, corner, corner));
}
