// How the edges of a world are glued to each other.
import type { BoundedEdges } from './edges';

export type Place = readonly [x: number, y: number];

/** A lap is one crossing of the whole world. The copy that is no laps away is the world itself. */
const LAPS = [0, -1, 1];

/**
 * The cell that is seen at (x, y), one step outside a world numbered from (0, 0), or null if nothing is.
 * The joins are Golly's.
 */
export function cellBeyond(edges: BoundedEdges, x: number, y: number): [x: number, y: number] | null {
  const { kind, width, height, axis, shift = 0 } = edges;
  const lapX = Math.floor(x / width);
  const lapY = Math.floor(y / height);
  const wrapped = (column: number, row: number): [number, number] => [
    ((column % width) + width) % width,
    ((row % height) + height) % height,
  ];
  const reversedX = lapY ? width - 1 - shift - x : x;
  const reversedY = lapX ? height - 1 - shift - y : y;

  switch (kind) {
    case 'dead':
      return null;
    case 'torus':
      return axis === 'y' ? wrapped(x, y + lapX * shift) : wrapped(x + lapY * shift, y);
    case 'klein':
      return axis === 'x' ? wrapped(reversedX, y) : wrapped(x, reversedY);
    case 'cross':
      return wrapped(reversedX, reversedY);
    case 'sphere':
      return lapX && lapY ? wrapped(reversedX, reversedY) : [y - lapY, x - lapX];
  }
}

/** Visits each place one step outside a world at which some cell is seen, in reading order. */
export function forEachBeyond(edges: BoundedEdges, visit: (x: number, y: number, seen: Place) => void): void {
  for (let y = -1; y <= edges.height; y++) {
    const stride = y < 0 || y === edges.height ? 1 : edges.width + 1;
    for (let x = -1; x <= edges.width; x += stride) {
      const seen = cellBeyond(edges, x, y);
      if (seen) visit(x, y, seen);
    }
  }
}

/** Where a cell is seen in the world and in the copies of it that lie beyond its edges: the inverse of `cellBeyond`. */
export function imagesOf(
  { kind, width, height, axis, shift = 0 }: BoundedEdges,
  x: number,
  y: number,
): Place[] {
  if (kind === 'sphere') {
    const far = 2 * width - 1;
    return [
      [x, y],
      [y, -1 - x],
      [-1 - y, x],
      [y, far - x],
      [far - y, x],
    ];
  }
  const across = (place: number, side: number, along: 'x' | 'y', laps: number) => {
    if (laps === 0 || (kind !== 'cross' && axis !== along)) return place;
    return kind === 'torus' ? (place - laps * shift + side) % side : side - 1 - shift - place;
  };
  return LAPS.flatMap((lapX) =>
    LAPS.map(
      (lapY): Place => [
        across(x, width, 'x', lapY) + lapX * width,
        across(y, height, 'y', lapX) + lapY * height,
      ],
    ),
  );
}

/** Translations of a torus that do the same as this one. The shortest of all such is among them. */
export function equivalentShifts(
  { width, height, axis, shift = 0 }: BoundedEdges,
  dx: number,
  dy: number,
): Place[] {
  const centred = (offset: number, side: number) => offset - side * Math.ceil(offset / side - 0.5);
  return LAPS.map((laps) =>
    axis === 'y'
      ? [dx - laps * width, centred(dy + laps * shift, height)]
      : [centred(dx + laps * shift, width), dy - laps * height],
  );
}
