import { isPauseDue, type Task } from '../../base/task';

/** The numbers from 0 up to a size, in groups that can be joined but never split. */
export class DisjointSets {
  /** How many groups there are. */
  count: number;
  /** Each member's parent plus one, so that zero marks a root. */
  readonly #parents: Int32Array;

  constructor(size: number) {
    this.count = size;
    this.#parents = new Int32Array(size);
  }

  /** The member that stands for a whole group. */
  rootOf(member: number): number {
    const parents = this.#parents;
    let at = member;
    while (parents[at] !== 0) {
      parents[at] = parents[parents[at] - 1] || parents[at];
      at = parents[at] - 1;
    }
    return at;
  }

  join(a: number, b: number): void {
    const rootA = this.rootOf(a);
    const rootB = this.rootOf(b);
    if (rootA === rootB) return;
    this.#parents[Math.max(rootA, rootB)] = Math.min(rootA, rootB) + 1;
    this.count--;
  }

  /** Joins several members, and returns their root. */
  joinAll(members: readonly number[]): number {
    for (const member of members) this.join(members[0], member);
    return this.rootOf(members[0]);
  }

  /** Sorts into groups a list that has one item for each member, keeping its order. */
  groups<Item>(items: readonly Item[]): Task<Item[][]> {
    return groupsOf(items, (member) => this.rootOf(member));
  }
}

/** Gathers the items that have the same label, keeping their order. */
export function* groupsOf<Item>(items: readonly Item[], labelOf: (index: number) => number): Task<Item[][]> {
  const groups = new Map<number, Item[]>();
  for (let index = 0; index < items.length; index++) {
    const label = labelOf(index);
    const group = groups.get(label);
    if (group) group.push(items[index]);
    else groups.set(label, [items[index]]);
    if (isPauseDue(index)) yield;
  }
  return [...groups.values()];
}
