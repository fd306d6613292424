// Positions and generations, as files write them.
import { LifeError } from '../../base/errors';
import type { Point } from '../../base/geometry';
import { MAX_GENERATION, MAX_LEVEL } from '../../base/limits';
import { quoted } from '../../base/text';
import { Board } from '../../cells/board';
import { CellsBuilder } from '../../cells/builder';
import type { Metadata } from '../metadata';

/** The side of the deepest quadtree has 155 digits. Longer numbers are refused before they are converted. */
const PAIR = /^([+-]?\d{1,160})(?:\s*,\s*|\s+)([+-]?\d{1,160})$/;
const FARTHEST = 1n << BigInt(MAX_LEVEL - 1);

export function isPoint(text: string): boolean {
  return PAIR.test(text.trim());
}

/** Reads two whole numbers, x and y, with blanks or a comma between them. */
export function parsePoint(text: string): Point {
  const pair = PAIR.exec(text.trim());
  if (!pair) throw new LifeError(`${quoted(text.trim())} is not a position, which is two whole numbers.`);
  return pointAt(pair[1], pair[2]);
}

/** The position with these whole numbers for its x and y. */
export function pointAt(xText: string, yText: string): Point {
  const x = BigInt(xText);
  const y = BigInt(yText);
  if (x > FARTHEST || -x > FARTHEST || y > FARTHEST || -y > FARTHEST) {
    throw new LifeError(`The position is past the limit of 2^${MAX_LEVEL - 1} cells from the origin.`);
  }
  return { x, y };
}

export function parseGeneration(text: string): bigint {
  const written = text.trim();
  if (!/^\d[\d,]*$/.test(written)) throw new LifeError(`${quoted(written)} is not a generation.`);
  const generation = written.length > 200 ? null : BigInt(written.replaceAll(',', ''));
  if (generation === null || generation > MAX_GENERATION) {
    throw new LifeError('The generation is past the limit of 10^100.');
  }
  return generation;
}

/** Collects cells at the positions that a file gives. They count from the first, so they may lie any distance away. */
export class AnchoredBuilder {
  readonly cells = new CellsBuilder();
  #anchor?: Point;

  /** Where a position is for `cells`. */
  place(point: Point): { x: number; y: number } {
    this.#anchor ??= point;
    return { x: Number(point.x - this.#anchor.x), y: Number(point.y - this.#anchor.y) };
  }

  add(point: Point): void {
    const { x, y } = this.place(point);
    this.cells.addRun(x, y);
  }

  build(): Board {
    return Board.of(this.cells.build(this.#anchor?.x, this.#anchor?.y));
  }
}

/** Watches a list of coordinates for a closing -1 -1, which many small programs write to end their input. */
export class EndMarkCheck {
  #last?: Point;
  #count = 0;
  #negatives = 0;

  see(point: Point): void {
    this.#last = point;
    this.#count++;
    if (point.x < 0n || point.y < 0n) this.#negatives++;
  }

  finish(metadata: Metadata): void {
    if (this.#count > 1 && this.#negatives === 1 && this.#last?.x === -1n && this.#last.y === -1n)
      metadata.warn('The last pair, -1 -1, was read as a cell. If it is an end mark, delete it.');
  }
}
