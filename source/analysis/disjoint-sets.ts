import { isPauseDue, type Task } from './task';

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
  *groups<Item>(items: readonly Item[]): Task<Item[][]> {
    const groups: Item[][] = [];
    const places = new Int32Array(items.length);
    for (let member = 0; member < items.length; member++) {
      // A root is the least of its group, so it comes first.
      const root = this.rootOf(member);
      if (root === member) places[root] = groups.push([]) - 1;
      groups[places[root]].push(items[member]);
      if (isPauseDue(member)) yield;
    }
    return groups;
  }
}
