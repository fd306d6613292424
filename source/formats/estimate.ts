// Estimates how large a file would be, by writing a sample of the pattern's blocks.
import type { Point } from '../base/geometry';
import { MAX_FILE_BYTES } from '../base/limits';
import { finish } from '../base/task';
import { BLOCK_BYTES, BLOCK_SIDE } from '../cells/block';
import { Board } from '../cells/board';
import { CellsBuilder } from '../cells/builder';
import type { BlockCounts } from '../cells/cells';
import { LIFE } from '../rules/rule-string';
import { ROOT_CENTRE } from './macrocell/layout';
import { listNodes } from './macrocell/list-nodes';
import type { Pattern } from './pattern';
import { writeRleBody } from './rle/write';
import { LONGEST_LISTED_SIDE, ROOM_FOR_CELLS } from './size-limits';
import { digitsIn, FileWriter } from './text/file-writer';

const SAMPLED_BLOCKS = 64;
const FEWEST_DENSE_BLOCKS = 4096;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

export interface Estimate {
  readonly bytes: number;
  /** How much the file would take of the nearest limit, which is on its bytes or on its cells. Above 1 it is too large. */
  readonly shareOfLimit: number;
}

export function estimateSizes({ board, rule = LIFE }: Pattern): Record<'rle' | 'mc', Estimate> {
  const { used, distinct, distinctBranches, storedBytes, corners } =
    denseBlocksOf(board) ?? countedBlocksOf(board);
  const blocks = board.bitPlanes.map((bitPlane) => corners.map((corner) => bitPlane.blockAt(corner)));
  const [sample, halfSample] = [1, 2].map((stride) => sideBySide(blocks, stride));

  const rleSample = new FileWriter('rle', MAX_FILE_BYTES);
  finish(writeRleBody(sample, rule.states, rleSample));
  const { width = 0n, height = 0n } = board.bounds() ?? {};
  // In the sample, no row has a wide gap before each of its blocks.
  const isSparse = 2 * used * BLOCK_SIDE ** 2 < width * height;
  const gapBytes = isSparse ? filledRowsIn(blocks) * (String(width).length - 1) : 0;
  const rleBytes = ((rleSample.length + gapBytes) / Math.max(corners.length, 1)) * used;
  const isListable = width <= LONGEST_LISTED_SIDE && height <= LONGEST_LISTED_SIDE;

  // Macrocell writes equal squares once, so the rest of the blocks cost what the sample's second half added.
  const [whole, half] = [sample, halfSample].map((part) => finish(listNodes(part, rule)).bytes);
  const bytesPerBlock = (whole - half) / Math.max(corners.length >> 1, 1);
  // A branch has its level and up to four numbers, and each branch or block is named by another once.
  const branchBytes =
    distinctBranches * '9 0 0 0 0\n'.length + (distinctBranches + distinct) * digitsIn(distinct);
  const mcBytes = whole + bytesPerBlock * (distinct - corners.length) + branchBytes;

  const estimate = (bytes: number, cellsBytes: number) => ({
    bytes,
    shareOfLimit: Math.max(bytes / MAX_FILE_BYTES, cellsBytes / ROOM_FOR_CELLS),
  });
  return {
    rle: estimate(rleBytes, isListable ? (storedBytes * used) / Math.max(distinct, 1) : Infinity),
    mc: estimate(mcBytes, bytesPerBlock > 0 ? storedBytes : 0),
  };
}

/** How many blocks hold cells, and where some of them are. */
interface Blocks extends Pick<BlockCounts, 'used' | 'distinct' | 'distinctBranches'> {
  /** Of all bit planes, with a shared part counted once. */
  readonly storedBytes: number;
  readonly corners: Point[];
}

function countedBlocksOf({ occupied, bitPlanes }: Board): Blocks {
  const storedBytes = bitPlanes.reduce((sum, bitPlane) => sum + bitPlane.blockCounts().distinctBytes, 0);
  return { ...occupied.blockCounts(), storedBytes, corners: occupied.sampledBlocks(SAMPLED_BLOCKS) };
}

/** A board that stores about as many blocks as its box has, such as a soup, need not be walked to count them. */
function denseBlocksOf(board: Board): Blocks | undefined {
  const box = board.bounds();
  if (!box) return undefined;
  const [columns, rows] = [box.width, box.height].map((side) => Math.ceil(Number(side) / BLOCK_SIDE));
  const used = columns * rows;
  if (used < FEWEST_DENSE_BLOCKS || board.bitPlanes.every((bitPlane) => bitPlane.bytes < used * BLOCK_BYTES))
    return undefined;
  // Going down evenly and across by the golden ratio spreads the points over the box, in step with no lattice.
  const along = (share: number, blocks: number) => BigInt(Math.floor((share % 1) * blocks) * BLOCK_SIDE);
  const corners = Array.from({ length: SAMPLED_BLOCKS }, (_, index) => ({
    x: box.x + along((index + 0.5) * GOLDEN_RATIO, columns),
    y: box.y + along((index + 0.5) / SAMPLED_BLOCKS, rows),
  }));
  return { used, distinct: used, distinctBranches: used / 3, storedBytes: board.bytes, corners };
}

/** One in every `stride` of each bit plane's blocks, in a row. They line up with the nodes of a macrocell file. */
function sideBySide(bitPlanes: Uint32Array[][], stride: number): Board {
  return new Board(
    bitPlanes.map((blocks) => {
      const builder = new CellsBuilder();
      for (let at = 0; at < blocks.length; at += stride) builder.addBlock(at / stride, 0, blocks[at]);
      return builder.build(ROOT_CENTRE.x, ROOT_CENTRE.y);
    }),
  );
}

/** In the plane that has the most. */
function filledRowsIn(bitPlanes: Uint32Array[][]): number {
  const counts = bitPlanes.map((blocks) =>
    blocks.reduce((sum, rows) => sum + rows.filter(Boolean).length, 0),
  );
  return Math.max(0, ...counts);
}
