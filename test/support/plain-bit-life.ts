// Bit-parallel Life on a torus, as plainly as it can be written. A row is one BigInt, whose bit x is the cell in
// column x. So one AND or XOR is a logic gate for a whole row, and the rule is a circuit of such gates.
// source/engine/circuits/circuit.ts writes the same circuit, for any rule and for 128 cells at a time.

/** Adds three one-bit numbers in every column at once. The sum has two binary digits. */
function add(a, b, c) {
  return { ones: a ^ b ^ c, twos: (a & b) | (c & (a ^ b)) };
}

/** Each cell's western neighbour and its eastern one, moved into the cell's own column. */
function besides(row, width) {
  const last = BigInt(width - 1);
  const west = BigInt.asUintN(width, row << 1n) | (row >> last);
  const east = (row >> 1n) | ((row & 1n) << last);
  return [west, east];
}

/** The next generation of the middle one of three rows. */
function nextRow(above, middle, below, width) {
  const top = add(above, ...besides(above, width));
  const sides = add(0n, ...besides(middle, width));
  const bottom = add(below, ...besides(below, width));

  // The count of neighbours is low.ones + 2 * low.twos + 2 * high.ones + 4 * high.twos.
  const low = add(top.ones, sides.ones, bottom.ones);
  const high = add(top.twos, sides.twos, bottom.twos);

  const hasTwoOrThree = (low.twos ^ high.ones) & ~high.twos;
  // With an odd count that is three, which is enough. With two, the cell must be alive already.
  return hasTwoOrThree & (low.ones | middle);
}

export function stepRows(rows, width) {
  return rows.map((row, y) => nextRow(rows.at(y - 1), row, rows[(y + 1) % rows.length], width));
}

/** The cells some generations on. They are a Set of "x,y", on a torus that is centred on (0, 0). */
export function evolveByBits(cells, generations, { width, height }) {
  const [left, top] = [-(width >> 1), -(height >> 1)];
  let rows = Array(height).fill(0n);
  for (const cell of cells) {
    const [x, y] = cell.split(',').map(Number);
    rows[y - top] |= 1n << BigInt(x - left);
  }
  for (let done = 0; done < generations; done++) rows = stepRows(rows, width);
  const cellsIn = (row, y) =>
    [...row.toString(2)].reverse().flatMap((bit, x) => (bit === '1' ? `${x + left},${y + top}` : []));
  return new Set(rows.flatMap(cellsIn));
}
