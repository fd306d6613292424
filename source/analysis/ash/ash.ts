import { CellsBuilder } from '../../engine/cells/builder';
import { LEAF_SIDE } from '../../engine/cells/quadtree';
import { INFINITE } from '../../engine/edges';
import type { Point } from '../../engine/geometry';
import type { Snapshot, World } from '../../engine/world';
import type { Sighting } from '../cycles/sighting';
import { commonMotion, type Motion } from '../motion';
import { Stepper } from '../objects/stepper';
import { findOnset } from '../onset';
import { xOf, yOf } from '../shape';
import { isPauseDue, type Task } from '../task';
import type { Onset } from '../verdict';
import { findMeeting } from './encounters';
import { type Body, type Flock, poseAt } from './flock';

/** The point from which the objects of a sighting are placed. Cells built there line up with the engine's. */
export function originOf({ cells }: Sighting): Point {
  const { x, y } = cells.bounds() ?? cells;
  return { x: x & -BigInt(LEAF_SIDE), y: y & -BigInt(LEAF_SIDE) };
}

/** A sighting of the plane, taken apart into objects that each repeat. Its generation is their time 0. */
export class Ash {
  readonly #sighting: Sighting;
  readonly #flocks: readonly Flock[];
  readonly #stepper: Stepper;

  constructor(sighting: Sighting, flocks: readonly Flock[]) {
    this.#sighting = sighting;
    this.#flocks = flocks;
    this.#stepper = new Stepper(sighting.rule, INFINITE);
  }

  /** How the ash repeats as a whole, if it does. */
  get motion(): Motion | undefined {
    return commonMotion(this.#flocks.map(({ motion }) => motion));
  }

  *bodies(): Task<Body[]> {
    yield;
    return this.#flocks.flatMap(({ bodies }) => bodies);
  }

  *isSettled(): Task<boolean> {
    const future = { from: 0, to: Number.POSITIVE_INFINITY };
    return (yield* findMeeting(this.#flocks, future, this.#stepper)) === undefined;
  }

  /**
   * The generation from which the world has been these objects, run backwards.
   *
   * Two objects can brush each other and both recover. The world then matches before and after but not during,
   * which misleads a bisection, so the search starts again after any meeting that follows its answer.
   */
  *onset(world: World, start: Snapshot): Task<Onset> {
    const now = this.#sighting.generation;
    for (let earliest = start.generation; ; ) {
      const onset = yield* findOnset(world, start, earliest, this.#sighting, (past) =>
        this.#explains(world, past),
      );
      const since = { from: Number(onset.since - now), to: -1 };
      const meeting = since.from < 0 ? yield* findMeeting(this.#flocks, since, this.#stepper) : undefined;
      if (meeting === undefined) return onset;
      earliest = now + BigInt(meeting) + 1n;
    }
  }

  /** Whether the world, which is at this sighting, holds the objects and nothing else. */
  *#explains(world: World, { generation, population }: Sighting): Task<boolean> {
    const time = Number(generation - this.#sighting.generation);
    let expected = 0;
    yield* this.#visitPoses(time, ({ shape }) => {
      expected += shape.length;
    });
    if (BigInt(expected) !== population) return false;

    const builder = new CellsBuilder();
    yield* this.#visitPoses(time, ({ shape, x, y }) => {
      for (const cell of shape) builder.addRun(x + xOf(cell), y + yOf(cell));
    });
    const { x, y } = originOf(this.#sighting);
    world.paint(builder.build(x, y), false);
    return world.population() === 0n;
  }

  *#visitPoses(time: number, visit: (pose: ReturnType<typeof poseAt>) => void): Task<void> {
    let visited = 0;
    for (const { bodies } of this.#flocks) {
      for (const body of bodies) {
        visit(poseAt(body, time));
        if (isPauseDue(visited++)) yield;
      }
    }
  }
}
