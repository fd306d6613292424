import type { Snapshot } from '../engine/world';
import { branchOf, lastEditOf, type Segment } from './segment';

/** A branch that has unsaved edits, and the world with which its last segment began, if that was at hand. */
export interface UnsavedBranch {
  readonly last: Segment;
  readonly opening?: Snapshot;
}

/**
 * So many of the latest branches are kept with their openings, which are whole worlds. An older one is kept without,
 * and only for as long as undo holds it anyway.
 */
const MAX_WHOLE_BRANCHES = 8;

/** Which edits are safe in a file, and the branches that were left before theirs were. */
export class UnsavedEdits {
  leftBranches: readonly UnsavedBranch[] = [];
  /** How many left branches are no longer kept. */
  lostCount = 0;
  readonly #saved = new WeakSet<Segment>();

  areIn(last: Segment): boolean {
    const edit = lastEditOf(last);
    return edit !== undefined && !this.#saved.has(edit);
  }

  /** Notes that a segment, and so every edit up to it, is in a file. */
  markSaved(segment: Segment): void {
    const edit = lastEditOf(segment);
    if (edit) this.#saved.add(edit);
  }

  /** Whether going from one branch to another would leave unsaved edits behind. */
  areLeftBehind(last: Segment, next: Segment): boolean {
    const edit = lastEditOf(last);
    if (!edit || this.#saved.has(edit)) return false;
    let segment: Segment | undefined = next;
    while (segment && segment.index > edit.index) segment = segment.previous;
    return segment !== edit;
  }

  /** Keeps a branch whose edits are left behind. `undoable` has the last segment of each that undo can go back to. */
  leave(branch: UnsavedBranch, undoable: ReadonlySet<Segment>): void {
    const branches = [...this.leftBranches, branch];
    const older = branches.slice(0, -MAX_WHOLE_BRANCHES);
    const held = older.filter(({ last }) => undoable.has(last)).map(({ last }) => ({ last }));
    this.lostCount += older.length - held.length;
    this.leftBranches = [...held, ...branches.slice(-MAX_WHOLE_BRANCHES)];
  }

  returnTo(last: Segment): void {
    this.leftBranches = this.leftBranches.filter((branch) => branch.last !== last);
  }

  /**
   * The segments whose first worlds hold a branch's unsaved edits, the latest first. Cells that were drawn may die
   * or be cleared later, so there is one for each generation that was edited, and one before each clearing.
   */
  segmentsToRescue(last: Segment): Segment[] {
    const branch = branchOf(last);
    const unsaved = branch.slice(branch.findLastIndex((segment) => this.#saved.has(segment)) + 1);
    const found: Segment[] = [];
    let hasEdits = false;
    for (const [index, segment] of unsaved.entries()) {
      hasEdits ||= segment.isEdit;
      const next = unsaved.at(index + 1);
      if (next?.generation === segment.generation && ('edit' in next.change || keepsCells(next))) continue;
      if (hasEdits) found.unshift(segment);
      hasEdits = false;
    }
    return found;
  }
}

/** A change of rule keeps every cell of a world that has two states, but may drop others. */
function keepsCells({ change, previous, start }: Segment): boolean {
  const earlier = previous && branchOf(previous).findLast((segment) => 'rule' in segment.change)?.change;
  const { states } = earlier && 'rule' in earlier ? earlier.rule : start.snapshot.rule;
  return 'rule' in change && states === 2;
}
