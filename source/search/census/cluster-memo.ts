import { type CensusEntry, takeCensus } from '../../analysis/census';
import type { Motion } from '../../analysis/motion';
import { ObjectFinder } from '../../analysis/objects/object-finder';
import type { Orbit } from '../../analysis/objects/orbit';
import { MEBIBYTE } from '../../base/limits';
import { getOrInsert } from '../../base/maps';
import { finish } from '../../base/task';
import { CellsBuilder } from '../../cells/builder';
import type { TwoStateRule } from '../../rules/rule';
import { type CellList, xOf, yOf } from '../arena/arena';

/** How many there are of one kind of object. */
export type ObjectCount = Omit<CensusEntry, 'cells'>;

/** The memo is emptied when it has this many clusters, so that a search of any length takes the same memory. */
const MAX_CLUSTERS = 50_000;
/** Larger clusters hardly ever come again. */
const MAX_POPULATION = 256;

export const FINDER_BYTES = 64 * MEBIBYTE;
/**
 * A finder remembers orbits, which saves time, but they use up its room, and one that is short of room gives `ov_`
 * codes. So it is replaced once it has been through this many cells, far fewer than it has room for.
 */
const MAX_FINDER_WORK = 100_000;

/**
 * The objects in clusters that repeat alone. What such a cluster holds depends on nothing but its cells, and the key
 * spells every one of them, so a hit is never wrong. A miss goes to the object finder.
 */
export class ClusterMemo {
  readonly #rule: TwoStateRule;
  readonly #clusters = new Map<string, readonly ObjectCount[]>();
  readonly #objects = new WeakMap<Orbit, ObjectCount>();
  #finder?: ObjectFinder;
  #finderWork = 0;

  constructor(rule: TwoStateRule) {
    this.#rule = rule;
  }

  /** A kind may come more than once. Gives nothing for a cluster that is too much for the object finder. */
  objectsIn(cluster: CellList, motion: Motion): readonly ObjectCount[] | undefined {
    if (cluster.length > MAX_POPULATION) return this.#find(cluster, motion);
    const key = keyOf(cluster);
    const known = this.#clusters.get(key);
    if (known) return known;
    const objects = this.#find(cluster, motion);
    if (this.#clusters.size === MAX_CLUSTERS) this.#clusters.clear();
    if (objects) this.#clusters.set(key, objects);
    return objects;
  }

  #find(cluster: CellList, motion: Motion): ObjectCount[] | undefined {
    const work = cluster.length * motion.period;
    if (!this.#finder || this.#finderWork + work > MAX_FINDER_WORK) {
      this.#finder = new ObjectFinder(this.#rule, FINDER_BYTES);
      this.#finderWork = 0;
    }
    this.#finderWork += work;
    const builder = new CellsBuilder();
    for (const cell of cluster) builder.addRun(xOf(cell - cluster[0]), yOf(cell - cluster[0]));
    return finish(this.#finder.collect(builder.build(), motion))?.map(({ orbit }) => this.#objectOf(orbit));
  }

  #objectOf(orbit: Orbit): ObjectCount {
    return getOrInsert(this.#objects, orbit, () => {
      const [{ apgcode, name }] = finish(takeCensus([{ orbit }]));
      return { apgcode, name, count: 1 };
    });
  }
}

/** The step from each cell to the next, as two characters. */
function keyOf(cluster: CellList): string {
  const codes: number[] = [];
  for (let index = 1; index < cluster.length; index++) {
    const step = cluster[index] - cluster[index - 1];
    codes.push(step >>> 16, step & 0xffff);
  }
  return String.fromCharCode(...codes);
}
