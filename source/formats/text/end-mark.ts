import type { Point } from '../../base/geometry';
import type { Metadata } from '../metadata';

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
