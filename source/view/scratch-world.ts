import { unlessRefused } from '../base/errors';
import { finish } from '../base/task';
import { createWorld } from '../engine/create-world';
import { advanceTo, type Resources, type Snapshot, type World } from '../engine/world';

/** A spare world for looking a few generations ahead. It is kept from one use to the next, since making one is slow. */
export class ScratchWorld {
  readonly #resources: Resources;
  #world?: World;

  constructor(resources: Resources) {
    this.#resources = resources;
  }

  /** A snapshot's world some generations later, unless memory is short. It is good until the next call. */
  after(snapshot: Snapshot, generations: number): World | undefined {
    return unlessRefused(() => {
      const world = this.#worldOf(snapshot);
      finish(advanceTo(world, snapshot.generation + BigInt(generations)));
      return world;
    });
  }

  #worldOf(snapshot: Snapshot): World {
    const { rule, edges } = snapshot;
    if (this.#world?.rule === rule && this.#world.edges === edges) this.#world.restore(snapshot);
    else this.#world = createWorld(snapshot, this.#resources);
    return this.#world;
  }
}
