// Large patterns: their files are made and read in slices, and refused with advice that is true.
import { describe, expect, test } from 'vitest';
import { finish } from '../../source/base/task';
import { Board } from '../../source/cells/board';
import { CellsBuilder } from '../../source/cells/builder';
import { Cells } from '../../source/cells/cells';
import { sow } from '../../source/cells/soup';
import { estimateSizes } from '../../source/formats/estimate';
import { readPattern } from '../../source/formats/read';
import { TooLargeError } from '../../source/formats/size-limits';
import { FORMATS, smallestFormat, writePattern } from '../../source/formats/write';
import { box, read, written } from './samples';

const soup = (side) => finish(sow({ width: side, height: side, percent: 35, seed: 1 }));

/** A large soup, made in a fraction of the time by shuffling the rows of a small one's blocks. */
function noise(blocks) {
  const rows = [];
  soup(1024).forEachBlock({ x: 0n, y: 0n }, (_, __, block) => rows.push(...block));
  const builder = new CellsBuilder();
  const block = new Uint32Array(32);
  for (let index = 0, seed = 1; index < blocks ** 2; index++) {
    for (let y = 0; y < 32; y++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      block[y] = rows[seed >>> 17];
    }
    builder.addBlock(index % blocks, Math.floor(index / blocks), block);
  }
  return { board: Board.of(builder.build()) };
}

function scattered(count, side) {
  const builder = new CellsBuilder();
  for (let index = 1; index <= count; index++) {
    builder.addRun(
      Math.floor(((index * Math.SQRT2) % 1) * side),
      Math.floor(((index * Math.E) % 1) * side),
      3,
    );
  }
  return builder.build();
}

/** Does a task, and checks that it reports its progress often and in order. */
function watched(task) {
  const shares = [];
  let step = task.next();
  for (; !step.done; step = task.next()) shares.push(step.value);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(new Set(shares).size).toBeGreaterThan(3);
  expect([shares[0], shares.at(-1) > 0.6, shares.at(-1) <= 1]).toEqual([0, true, true]);
  return step.value;
}

test.each(FORMATS)('a soup goes through %s in slices', (format) => {
  const cells = soup(1100).movedTo(0n, 0n);
  const { content } = watched(writePattern({ board: Board.of(cells) }, format));
  expect(watched(readPattern(content, 'sample')).board.occupied.equals(cells)).toBe(true);
});

test.each(['rle', 'mc', 'lif'])('cells far apart go through %s', (format) => {
  const cells = scattered(3000, 1e12);
  expect(read(written({ board: Board.of(cells) }, format)).board.occupied.equals(cells)).toBe(true);
});

test('a long run is read in slices', () => {
  const task = readPattern('x = 0, y = 0, rule = /2/3\n9b3000001B$3000001A!', 'sample');
  let [step, slices] = [task.next(), 0];
  for (; !step.done; step = task.next()) slices++;
  const { board } = step.value;
  expect(slices).toBeGreaterThan(10);
  expect(board.bitPlanes.map((bitPlane) => bitPlane.bounds())).toEqual([
    box(0, 1, 3000001, 1),
    box(9, 0, 3000001, 1),
  ]);
  expect(board.occupied.population()).toBe(6000002n);
});

test.each(FORMATS)('%s keeps to a smaller limit to the byte', (format) => {
  const pattern = { board: Board.of(soup(50)) };
  const { length } = written(pattern, format);
  expect(finish(writePattern(pattern, format, length)).content).toHaveLength(length);
  expect(() => finish(writePattern(pattern, format, length - 1))).toThrow(TooLargeError);
});

test.each([
  ['a soup', () => soup(2100)],
  ['cells far apart', () => scattered(3000, 1e9)],
])('the size of the files of %s is estimated within a third', (_, make) => {
  const pattern = { board: Board.of(make()) };
  for (const [format, { bytes }] of Object.entries(estimateSizes(pattern))) {
    expect(Math.abs(bytes / written(pattern, format).length - 1)).toBeLessThan(1 / 3);
  }
});

describe('the format that is advised', () => {
  test('is RLE for small and for sparse worlds', () => {
    for (const cells of [Cells.NONE, soup(100), scattered(100, 1e9)]) {
      expect(smallestFormat({ board: Board.of(cells) })).toBe('rle');
    }
  });

  test('is macrocell for what repeats on a huge scale', () => {
    expect(smallestFormat({ board: Board.of(Cells.filling(box(0, 0, 1e9, 1e9))) })).toBe('mc');
  });

  test('is RLE for a soup of 12,000 a side, which is too large as macrocell', () => {
    const pattern = noise(375);
    expect(smallestFormat(pattern)).toBe('rle');
    expect(() => written(pattern, 'mc')).toThrow(/128 MiB.*Save it as \.rle/);
  });

  test('is none for a soup of 16,384 a side', () => {
    const pattern = noise(512);
    expect(smallestFormat(pattern)).toBeUndefined();
    expect(() => written(pattern, 'rle')).toThrow(/128 MiB.*No other format/);
  });
});
