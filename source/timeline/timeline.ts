import { type Clock, SYSTEM_CLOCK } from '../base/clock';
import { LifeError } from '../base/errors';
import { finish, type Task } from '../base/task';
import { Board, type Edit } from '../cells/board';
import type { Snapshot, World } from '../engine/world';
import type { Pattern } from '../formats/pattern';
import type { Edges } from '../rules/edges';
import type { Rule } from '../rules/rule';
import { Checkpoints } from './checkpoints';
import { Playhead } from './playhead';
import { type Change, firstSegment, type Segment } from './segment';
import { checkFits, checkStates, type Start } from './start';
import { UndoHistory } from './undo-history';
import { type UnsavedBranch, UnsavedEdits } from './unsaved-edits';

export interface TimelineBudget {
  readonly worldBytes: number;
  readonly checkpointBytes: number;
  /** With 0, nothing can be undone. */
  readonly undoBytes: number;
}

/** A world that can be looked at and not changed. */
export type ReadonlyWorld = Omit<World, 'advanceTowards' | 'edit' | 'restore'>;

/** A world with a past: it can go to any generation since its start, be edited there, and have that undone. */
export class Timeline {
  readonly #playhead: Playhead;
  readonly #checkpoints: Checkpoints;
  readonly #history: UndoHistory;
  readonly #unsaved = new UnsavedEdits();
  readonly #clock: Clock;

  constructor(
    start: Start,
    { worldBytes, checkpointBytes, undoBytes }: TimelineBudget,
    clock = SYSTEM_CLOCK,
  ) {
    const first = firstSegment(start);
    this.#clock = clock;
    this.#checkpoints = new Checkpoints(checkpointBytes);
    this.#playhead = new Playhead(first, first.generation, this.#checkpoints, {
      memoryBytes: worldBytes,
      clock,
    });
    this.#history = new UndoHistory(undoBytes);
  }

  /** The present. Only the timeline may change it. */
  get world(): ReadonlyWorld {
    return this.#playhead.world;
  }

  /** The stretch of undisturbed evolution that the present is in. */
  get segment(): Segment {
    return this.#playhead.segment;
  }

  get start(): Start {
    return this.segment.start;
  }

  get hasUnsavedEdits(): boolean {
    return this.#unsaved.areIn(this.#playhead.last);
  }

  /** Whether a new soup, a file or a change to the past has left unsaved edits behind. */
  get hasEarlierEdits(): boolean {
    return this.#unsaved.leftBranches.length + this.#unsaved.lostCount > 0;
  }

  /** The world with which the present segment began. */
  opening(): Snapshot {
    return this.#playhead.opening();
  }

  /** Goes to any generation since the start. */
  seek(target: bigint): Task<void> {
    return this.#playhead.seek(target);
  }

  /** Visits some generations of the past, in order, on a world of its own. The present stays where it is. */
  *replay(
    generations: readonly bigint[],
    memoryBytes: number,
    visit: (world: ReadonlyWorld) => void,
  ): Task<void> {
    if (generations.length === 0) return;
    const resources = { memoryBytes, clock: this.#clock };
    const playhead = new Playhead(
      this.segment,
      generations[0],
      this.#checkpoints.borrowed(),
      resources,
      false,
    );
    for (const generation of generations) {
      yield* playhead.seek(generation);
      visit(playhead.world);
      yield;
    }
  }

  /** Draws on the present. If it `continues` the last edit, the two are undone together. */
  edit(edit: Edit, continues = false): void {
    checkFits(edit.put, this.world.edges);
    checkStates(edit.put, this.world.rule);
    this.#append({ change: { edit }, isEdit: true }, continues);
  }

  /** Empties the world. What is drawn in it afterwards is no longer the work of the pattern's author. */
  clear(): void {
    const { generation, rule, edges } = this.world;
    const snapshot = { board: Board.EMPTY, generation, rule, edges };
    this.#append({ change: { snapshot }, isEdit: true, credits: {} });
  }

  changeRule(rule: Rule, edges: Edges = this.world.edges): void {
    if (edges !== this.world.edges) checkFits(this.world.snapshot().board, edges);
    this.#append({ change: { rule, edges }, isEdit: false });
  }

  /** Begins again with another world. */
  restart(start: Start, { isUndoable } = { isUndoable: true }): void {
    const { last, world } = this.#playhead;
    const { generation } = world;
    const first = firstSegment(start);
    this.#leaveFor(first, () => this.#playhead.switchBranch(first, first.generation));
    if (isUndoable) this.#history.record(last, first, generation);
    if (!this.#history.latest) this.#checkpoints.clear();
  }

  /** Takes back the last step, if there is one, and returns the generation to seek to see it gone. */
  undo(): bigint | undefined {
    const step = this.#history.latest;
    if (!step) return undefined;
    this.#playhead.switchBranch(step.before, step.generation);
    this.#history.undo();
    this.#unsaved.returnTo(step.before);
    return step.generation;
  }

  redo(): bigint | undefined {
    const after = this.#history.next?.after;
    if (!after) return undefined;
    this.#leaveFor(after, () => this.#playhead.switchBranch(after, after.generation));
    this.#history.redo();
    return after.generation;
  }

  /** Notes that the present, and so every edit up to it, is safe in a file. */
  markSaved(): void {
    this.#unsaved.markSaved(this.segment);
  }

  /**
   * Each world as unsaved edits left it, the latest first, or the reason why it cannot be had. This moves the present,
   * so it is for the program's end.
   */
  *rescue(): Generator<Pattern | Error> {
    const { leftBranches, lostCount } = this.#unsaved;
    const present = this.hasUnsavedEdits ? [{ last: this.#playhead.last }] : [];
    const branches: UnsavedBranch[] = [...present, ...leftBranches.toReversed()];
    // Branches may share their first segments.
    const seen = new Set<Segment>();
    for (const { last, opening } of branches) {
      for (const segment of this.#unsaved.segmentsToRescue(last).filter((one) => !seen.has(one))) {
        seen.add(segment);
        try {
          const snapshot = (segment === last && opening) || this.#openingOf(segment);
          if (!snapshot.board.isEmpty) yield { ...segment.credits, ...snapshot };
        } catch (error) {
          yield error as Error;
        }
      }
    }
    if (lostCount === 0) return;
    const worlds = lostCount === 1 ? '1 earlier world' : `${lostCount} earlier worlds`;
    yield new LifeError(`The memory limit left no room for ${worlds}.`);
  }

  #openingOf(segment: Segment): Snapshot {
    if (segment === this.segment) return this.opening();
    const kept = this.#checkpoints.latest(segment, segment.generation);
    if (kept) return kept;
    this.#playhead.switchBranch(segment, segment.generation);
    finish(this.seek(segment.generation));
    return this.world.snapshot();
  }

  #presentBranch(): UnsavedBranch {
    const { last, segment } = this.#playhead;
    return {
      last,
      opening: segment === last ? this.opening() : this.#checkpoints.latest(last, last.generation),
    };
  }

  /** Changes to the branch that ends in `next`. Unsaved edits that it does not have are kept for the rescue. */
  #leaveFor(next: Segment, change: () => void): void {
    const unsaved = this.#unsaved.areLeftBehind(this.#playhead.last, next)
      ? this.#presentBranch()
      : undefined;
    change();
    if (unsaved) this.#unsaved.leave(unsaved, this.#history.undoableBranches());
  }

  #append(fields: { change: Change; isEdit: boolean } & Partial<Segment>, continues = false): void {
    const { segment: previous, last, world } = this.#playhead;
    const { generation } = world;
    const segment = {
      ...previous,
      previous,
      index: previous.index + 1,
      generation,
      reached: generation,
      ...fields,
    };
    this.#leaveFor(segment, () => this.#playhead.append(segment));
    this.#history.record(last, segment, generation, continues);
  }
}
