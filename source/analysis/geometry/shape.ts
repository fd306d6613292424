import { type Extent, longerSideOf, type Point } from '../../base/geometry';
import { countBefore } from '../../base/integers';
import { isPauseDue, type Task } from '../../base/task';
import { CellsBuilder } from '../../cells/builder';
import type { Cells } from '../../cells/cells';

/**
 * Live cells in reading order, each as the one number y * ROW + x. So the order of the numbers is the order
 * of the cells, the neighbours of a cell are at ±1 and ±ROW, and a translation is an addition.
 */
export type Shape = readonly number[];

export const ROW = 2 ** 26;

/** The longest side of a shape. It leaves room to move as far again before x runs into the next row. */
export const LONGEST_SIDE = ROW / 4;

/** Cells this far apart have a neighbour in common, so they can affect each other. */
export const REACH = 2;

export function cellAt(x: number, y: number): number {
  return y * ROW + x;
}

export function yOf(cell: number): number {
  return Math.floor(cell / ROW + 0.5);
}

export function xOf(cell: number): number {
  return cell - yOf(cell) * ROW;
}

export function extentOf(shape: Shape): Extent {
  let left = Number.POSITIVE_INFINITY;
  let right = Number.NEGATIVE_INFINITY;
  for (const cell of shape) {
    left = Math.min(left, xOf(cell));
    right = Math.max(right, xOf(cell));
  }
  return { left, top: yOf(shape[0]), right: right + 1, bottom: yOf(shape[shape.length - 1]) + 1 };
}

/** Whether cells lie close enough together to be listed as a shape. */
export function fitsShape(cells: Cells): boolean {
  const box = cells.bounds();
  return !box || longerSideOf(box) <= LONGEST_SIDE;
}

/** Cells in any order, as a shape. */
export function inReadingOrder(cells: Iterable<number>): Shape {
  return Array.from(Float64Array.from(cells).sort());
}

/** The same shape, with its first cell at (0, 0). */
export function anchored(shape: Shape): Shape {
  return shape.map((cell) => cell - shape[0]);
}

/** Whether one shape is the other plus an offset. */
export function isOffsetBy(shape: Shape, moved: Shape, offset: number): boolean {
  return shape.length === moved.length && shape.every((cell, index) => cell + offset === moved[index]);
}

/** Where a cell is in a shape, or -1. */
export function indexOf(shape: Shape, cell: number): number {
  const index = countBefore(shape, cell);
  return shape[index] === cell ? index : -1;
}

/** Visits each live cell in reading order, with its place counted from `origin`. */
export function* visitCells(cells: Cells, origin: Point, visit: (x: number, y: number) => void): Task<void> {
  const runs: number[] = [];
  cells.forEachRun(origin, (x, y, length) => runs.push(x, y, length));
  for (let at = 0; at < runs.length; at += 3) {
    for (let offset = 0; offset < runs[at + 2]; offset++) visit(runs[at] + offset, runs[at + 1]);
    if (isPauseDue(at / 3)) yield;
  }
}

export function* shapeOf(cells: Cells, origin: Point): Task<Shape> {
  const shape: number[] = [];
  yield* visitCells(cells, origin, (x, y) => shape.push(cellAt(x, y)));
  return shape;
}

/** The reverse of `shapeOf`, though the cells may come in any order. */
export function* cellsOf(shape: Shape, origin?: Point): Task<Cells> {
  const builder = new CellsBuilder();
  for (const [index, cell] of shape.entries()) {
    builder.addRun(xOf(cell), yOf(cell));
    if (isPauseDue(index)) yield;
  }
  return builder.build(origin?.x, origin?.y);
}
