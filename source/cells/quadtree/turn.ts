import { swapAndReversalsOf, type Turn } from '../../base/geometry';
import { BLOCK_SIDE } from '../block';
import {
  BRANCH_WORDS,
  EMPTY,
  LEAF_LEVEL,
  NE,
  NodeStore,
  NW,
  nodeSlots,
  type Quadtree,
  SE,
  SW,
  sideOf,
} from './quadtree';

/** For each width of 16, 8, 4, 2 and 1 columns, the left one of each pair of bands that wide. */
const LEFT_BANDS = [0x0000ffff, 0x00ff00ff, 0x0f0f0f0f, 0x33333333, 0x55555555];

/** Swaps a block's axes: first its NE and SW quarters, then those of each quarter, and so on. */
function transpose(rows: Uint32Array): void {
  for (let step = 0, width = BLOCK_SIDE / 2; width > 0; step++, width >>= 1) {
    for (let y = 0; y < BLOCK_SIDE; y++) {
      if (y & width) continue;
      const differing = ((rows[y] >>> width) ^ rows[y + width]) & LEFT_BANDS[step];
      rows[y] ^= differing << width;
      rows[y + width] ^= differing;
    }
  }
}

/** Reverses each row: first its halves change places, then those of each half, and so on. */
function mirror(rows: Uint32Array): void {
  for (let step = 0, width = BLOCK_SIDE / 2; width > 0; step++, width >>= 1) {
    const left = LEFT_BANDS[step];
    for (let y = 0; y < BLOCK_SIDE; y++) rows[y] = ((rows[y] & left) << width) | ((rows[y] >>> width) & left);
  }
}

/** The cells turned or flipped about the cell (0, 0). */
export function turned(tree: Quadtree, turn: Turn): Quadtree {
  if (turn === 'none') return tree;
  const { swap, reverseX, reverseY } = swapAndReversalsOf(turn);
  const store = new NodeStore();
  const done = new Uint32Array(nodeSlots(tree));
  const rows = new Uint32Array(BLOCK_SIDE);

  /** For each place in a branch, where the child that goes there was. */
  const sources = [NW, NE, SW, SE].map((place) => {
    const [east, south] = [(place & 1) ^ Number(reverseX), (place >> 1) ^ Number(reverseY)];
    return swap ? south + 2 * east : east + 2 * south;
  });

  const turnLeaf = (leaf: number) => {
    for (let y = 0; y < BLOCK_SIDE; y++) rows[y] = tree.words[leaf + y];
    if (swap) transpose(rows);
    if (reverseX) mirror(rows);
    if (reverseY) rows.reverse();
    return store.leaf(rows);
  };

  const turnNode = (node: number, level: number): number => {
    if (node === EMPTY) return EMPTY;
    const part = (place: number) => turnNode(tree.words[node + sources[place]], level - 1);
    done[node / BRANCH_WORDS] ||=
      level === LEAF_LEVEL ? turnLeaf(node) : store.branch(part(NW), part(NE), part(SW), part(SE));
    return done[node / BRANCH_WORDS];
  };

  const root = turnNode(tree.root, tree.level);
  const [x, y] = swap ? [tree.y, tree.x] : [tree.x, tree.y];
  const reversed = (start: bigint) => 1n - start - sideOf(tree.level);
  return {
    words: store.finish(),
    root,
    level: tree.level,
    x: reverseX ? reversed(x) : x,
    y: reverseY ? reversed(y) : y,
  };
}
