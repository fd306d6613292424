// Rebuilding a quadtree so that its root covers another square.
import { type Box, encloses, type Point } from '../../base/geometry';
import { finish, type Task } from '../../base/task';
import { BLOCK_SIDE } from '../block';
import { EMPTY, LEAF_LEVEL, NE, NodeStore, NW, type Quadtree, SE, SW, sideOf } from './quadtree';
import { SlicedRecursion } from './sliced-recursion';
import { TupleTable } from './tuple-table';

/** A quad is four nodes of one level that form a square. Their children form a grid of 4x4, listed row by row. */
const GRID_SIDE = 4;
const GRID_NODES = 16;

export function reframe(tree: Quadtree, corner: Point, level: number): Quadtree {
  return finish(reframing(tree, corner, level));
}

/**
 * The cells that lie in the square of side 2^level at `corner`, in a tree whose root is that square.
 * Shared nodes stay shared, so this takes time by the node and not by the cell.
 *
 * Each new node overlaps a quad of old ones, at an offset that depends on the level alone:
 *
 *     +-------+-------+
 *     |   +---+---+   |
 *     +---|  new  |---+
 *     |   +---+---+   |
 *     +-------+-------+
 */
export function* reframing(tree: Quadtree, corner: Point, level: number): Task<Quadtree> {
  const { words } = tree;
  const store = new NodeStore();
  // What has been built for each quad, plus 1. Most quads of a sparse tree have one node, and those need no hashing.
  // The array for them is as large as the tree, so a small part of a tree does without it.
  const loneUpTo = level >= tree.level - 1 ? tree.level : 0;
  const builtForLoneNode = new Uint32Array(loneUpTo > 0 ? words.length : 0);
  const builtForQuad = new TupleTable(5);
  const recursion = new SlicedRecursion();
  const [dx, dy] = [corner.x - tree.x, corner.y - tree.y];
  const top = Math.max(level, tree.level);
  const [columns, rows] = [offsetsByLevel(dx, top), offsetsByLevel(dy, top)];
  const grids = new Array<number>((top + 1) * GRID_NODES).fill(EMPTY);

  /** Lists a quad's children, and returns where the quad under the new node's NW child starts among them. */
  const split = (at: number, nw: number, ne: number, sw: number, se: number): number => {
    const start = at * GRID_NODES;
    putChildren(nw, at, start);
    putChildren(ne, at, start + 2);
    putChildren(sw, at, start + 2 * GRID_SIDE);
    putChildren(se, at, start + 2 * GRID_SIDE + 2);
    return start + columns.halves[at] + GRID_SIDE * rows.halves[at];
  };

  // Above its own root, the old tree is thought of as the NW corner of ever larger empty squares.
  const putChildren = (node: number, at: number, start: number): void => {
    const branch = at > tree.level ? EMPTY : node;
    grids[start] = at > tree.level ? node : words[branch + NW];
    grids[start + 1] = words[branch + NE];
    grids[start + GRID_SIDE] = words[branch + SW];
    grids[start + GRID_SIDE + 1] = words[branch + SE];
  };

  const leafRows = new Uint32Array(BLOCK_SIDE);
  const [shiftX, shiftY] = [dx, dy].map((offset) => Number(BigInt.asUintN(LEAF_LEVEL, offset)));
  const buildLeaf = (nw: number, ne: number, sw: number, se: number): number => {
    for (let y = 0; y < BLOCK_SIDE; y++) {
      const isNorth = y + shiftY < BLOCK_SIDE;
      const row = (y + shiftY) % BLOCK_SIDE;
      const carried = words[(isNorth ? ne : se) + row] << (BLOCK_SIDE - shiftX);
      leafRows[y] = (words[(isNorth ? nw : sw) + row] >>> shiftX) | carried;
    }
    return store.leaf(leafRows);
  };

  /** The new node of level `at` over the quad that starts at this place in the grids. */
  const build = (at: number, start: number): number => {
    const [isWide, isHigh] = [at > columns.alignedUpTo, at > rows.alignedUpTo];
    const nw = grids[start];
    const ne = isWide ? grids[start + 1] : EMPTY;
    const sw = isHigh ? grids[start + GRID_SIDE] : EMPTY;
    const se = isWide && isHigh ? grids[start + GRID_SIDE + 1] : EMPTY;
    if ((nw | ne | sw | se) === EMPTY) return EMPTY;
    const place = nw ? NW : ne ? NE : sw ? SW : SE;
    const isLone = at <= loneUpTo && nw + ne + sw + se === (nw || ne || sw || se);
    const entry = isLone ? nw + ne + sw + se + place : builtForQuad.findNode(at, nw, ne, sw, se);
    const built = isLone ? builtForLoneNode[entry] : builtForQuad.value(entry);
    if (built > 0) return built - 1;
    if (!recursion.mayEnter()) return EMPTY;

    let node: number;
    if (at === LEAF_LEVEL) {
      node = buildLeaf(nw, ne, sw, se);
    } else {
      const first = split(at, nw, ne, sw, se);
      const newNw = build(at - 1, first);
      const newNe = build(at - 1, first + 1);
      const newSw = build(at - 1, first + GRID_SIDE);
      const newSe = build(at - 1, first + GRID_SIDE + 1);
      if (recursion.isSpent) return EMPTY;
      node = store.branch(newNw, newNe, newSw, newSe);
    }
    if (isLone) builtForLoneNode[entry] = node + 1;
    else builtForQuad.setValue(entry, node + 1);
    return node;
  };

  // The grid of level 0 is free, and holds the topmost quad.
  const [column, row] = [dx, dy].map((offset) => Number(-(offset >> BigInt(top))));
  if (column >= 0 && column <= 1 && row >= 0 && row <= 1) grids[column + GRID_SIDE * row] = tree.root;
  let start = 0;
  for (let at = top; at > level; at--) {
    start = split(at, grids[start], grids[start + 1], grids[start + GRID_SIDE], grids[start + GRID_SIDE + 1]);
  }
  const root = yield* recursion.run(
    () => build(level, start),
    () => store.bytes / words.byteLength,
  );
  return { words: store.finish(), root, level, x: corner.x, y: corner.y };
}

/**
 * How new nodes lie on old ones along one axis: for each level, 1 if they start in the old node's second half, and
 * the highest level at which the two line up.
 */
function offsetsByLevel(offset: bigint, top: number): { halves: number[]; alignedUpTo: number } {
  const bits = [...BigInt.asUintN(top, offset).toString(2).padStart(top, '0')].reverse().map(Number);
  return { halves: [0, ...bits], alignedUpTo: bits.includes(1) ? bits.indexOf(1) : top };
}

/** The square of side 2^level round a point. */
export function squareRound(centre: Point, level: number): Box {
  const half = sideOf(level - 1);
  return { x: centre.x - half, y: centre.y - half, width: 2n * half, height: 2n * half };
}

/** The level, from `minLevel` up, of the smallest square round a point that encloses a box. */
export function levelEnclosing(box: Box | null, centre: Point, minLevel = LEAF_LEVEL + 1): number {
  let level = minLevel;
  while (box && !encloses(squareRound(centre, level), box)) level++;
  return level;
}

/** The same cells, in a tree whose leaves line up with a lattice of 32x32 blocks through a point. */
export function alignedWith(tree: Quadtree, point: Point): Quadtree {
  const dx = BigInt.asUintN(LEAF_LEVEL, tree.x - point.x);
  const dy = BigInt.asUintN(LEAF_LEVEL, tree.y - point.y);
  return dx === 0n && dy === 0n ? tree : reframe(tree, { x: tree.x - dx, y: tree.y - dy }, tree.level + 1);
}
