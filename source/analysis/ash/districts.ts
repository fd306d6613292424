import { CellsBuilder } from '../../engine/cells/builder';
import type { Cells } from '../../engine/cells/cells';
import { LEAF_SIDE } from '../../engine/cells/quadtree';
import { alignedWith } from '../../engine/cells/reframe';
import { forEachStrip } from '../../engine/cells/walk';
import type { Point } from '../../engine/geometry';
import type { World } from '../../engine/world';
import { DisjointSets } from '../disjoint-sets';
import { Stepper } from '../objects/stepper';
import { cellsOf, indexOf, originOf, shapeOf } from '../shape';
import { advanceTo, type Task } from '../task';

/**
 * Splits the plane's cells into districts, which keep out of each other's reach for some generations to come.
 * That parts oscillators that stand close together, whose common period may be too long ever to be seen.
 * The world is left that much older.
 */
export function* districtsOf(world: World, generations: number, mostCells: number): Task<Cells[]> {
  const { cells: present, rule, edges } = world.snapshot();
  const corner = originOf(present);
  const swept = yield* envelopeOf(world, corner, generations);
  if (swept.population() > mostCells) return [present];
  const envelope = yield* shapeOf(swept, corner);

  const districts = new DisjointSets(envelope.length);
  const owners = Int32Array.from(envelope.keys());
  yield* new Stepper(rule, edges).step({ cells: envelope, owners }, (contact) =>
    districts.joinAll([...contact.keys()]),
  );

  const residents = yield* shapeOf(present, corner);
  const found: Cells[] = [];
  for (const district of yield* districts.groups(envelope)) {
    const cells = yield* cellsOf(district.filter((cell) => indexOf(residents, cell) >= 0));
    found.push(cells.movedBy(corner.x, corner.y));
    yield;
  }
  return found;
}

/** Every cell that is alive at some time in the generations to come, starting with this one. */
function* envelopeOf(world: World, origin: Point, generations: number): Task<Cells> {
  const builder = new CellsBuilder();
  for (let age = 0; age < generations; age++) {
    const cells = alignedWith(world.snapshot().cells, origin);
    forEachStrip(cells, origin, (leaves, xs, y) => {
      for (const [index, leaf] of leaves.entries()) {
        builder.addBlock(xs[index] / LEAF_SIDE, y / LEAF_SIDE, cells.words.subarray(leaf, leaf + LEAF_SIDE));
      }
    });
    yield* advanceTo(world, world.generation + 1n);
  }
  return builder.build(origin.x, origin.y);
}
